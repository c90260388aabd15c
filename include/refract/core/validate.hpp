#pragma once

#include "refract/core/level.hpp"

namespace refract {

inline constexpr std::chrono::milliseconds min_drift_period{100};
inline constexpr std::chrono::milliseconds max_drift_period = std::chrono::hours{1};
inline constexpr std::size_t max_name_bytes = 200;
inline constexpr std::size_t max_story_bytes = 4000;

/// Throws `InputError` unless a board may have this size.
void validate(Size size);

/// Throws `InputError`, naming the cell, unless the rules make sense of this level.
/// A level that cannot be won, or is won already, is still valid.
void validate(const Level& level);

} // namespace refract
