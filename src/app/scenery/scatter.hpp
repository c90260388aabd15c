#pragma once

#include "refract/core/random.hpp"

namespace refract::app {

/// Gives the same arbitrary numbers every time, to place stars, waves and raindrops without storing them.
class Scatter {
public:
    explicit Scatter(std::uint64_t seed) : random_(seed) {}

    /// Returns the next number between `low` and `high`.
    float operator()(float low = 0, float high = 1) {
        constexpr int steps = 1 << 16;
        return low + (high - low) * static_cast<float>(random_.below(steps)) / steps;
    }

private:
    Random random_;
};

} // namespace refract::app
