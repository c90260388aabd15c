#include "refract/synth/placing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace refract::synth {

SoundPlace place_on_board(int column, int row, int columns, int rows) {
    const auto spread = [](int index, int count) {
        return count > 1 ? 2 * static_cast<float>(index) / static_cast<float>(count - 1) - 1 : 0;
    };
    return {spread(column, columns), -spread(row, rows)};
}

std::vector<float> placed(std::span<const std::int16_t> mono, SoundPlace place) {
    // The far ear keeps a little, since a sound in one ear alone seems to be inside it.
    constexpr float most_damping = 0.85F;
    constexpr float full_scale = std::numeric_limits<std::int16_t>::max();
    const float left = 1 - most_damping * std::max(0.F, place.across);
    const float right = 1 - most_damping * std::max(0.F, -place.across);
    const double speed = std::exp2(place.up / 2);
    const auto frames = static_cast<std::size_t>(static_cast<double>(mono.size()) / speed);
    std::vector<float> stereo;
    stereo.reserve(2 * frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const double time = static_cast<double>(frame) * speed;
        const auto before = static_cast<std::size_t>(time);
        const float sample = std::lerp(static_cast<float>(mono[before]),
                                       static_cast<float>(mono[std::min(before + 1, mono.size() - 1)]),
                                       static_cast<float>(time - static_cast<double>(before))) /
                             full_scale;
        stereo.insert(stereo.end(), {sample * left, sample * right});
    }
    return stereo;
}

} // namespace refract::synth
