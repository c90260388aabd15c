#pragma once

#include <cmath>

namespace refract::synth {

/// The frequency of a MIDI note: 60 is C4, and 69 is A4.
inline double hertz(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

} // namespace refract::synth
