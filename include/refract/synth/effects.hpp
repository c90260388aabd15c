#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace refract::synth {

inline constexpr int sample_rate = 44100;
/// No effect is louder than this, which leaves room for several at once.
inline constexpr float effect_peak = 0.3F;

/// The frequency of a MIDI note: 60 is C4, and 69 is A4.
inline double hertz(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

/// Mono, from -1 to 1. Every sound starts and ends in silence.
using Samples = std::vector<float>;

enum class Effect : std::uint8_t {
    Turn,
    Place,
    Remove,
    Undo,
    Refuse,
    Hint,
    Win,
    Select,
    Drift,
    Lock,
    Step,
    Push,
    Roll,
    Slide,
    Teleport,
    Collect,
    Unlock,
    Crumble,
    Press,
    Switch,
    Charge,
};

inline constexpr unsigned effect_count = static_cast<unsigned>(Effect::Charge) + 1;

[[nodiscard]] Samples render(Effect effect);

/// The pitch for a color's three bits. All eight lie in C major ninth, so any of them make a chord.
[[nodiscard]] double color_pitch(unsigned color_bits);
[[nodiscard]] Samples color_note(unsigned color_bits);

inline constexpr unsigned pip_variants = 6;

/// The soft triangle-wave tick of a console. Variants differ in pitch.
[[nodiscard]] Samples pip(unsigned variant);

/// Leaves quiet samples as they are, and bends loud ones so that none reaches full scale.
[[nodiscard]] float soft_limit(float sample);

} // namespace refract::synth
