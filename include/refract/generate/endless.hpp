#pragma once

#include "refract/core/level.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace refract {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array all_difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                             Difficulty::Expert};

[[nodiscard]] std::string_view keyword(Difficulty difficulty);

/// Throws `InputError` unless `word` names a difficulty.
[[nodiscard]] Difficulty parse_difficulty(std::string_view word);

/// An 8x6 puzzle with one solution at par, named like "Hard 12345". Every seed gives one, and the same one
/// on every platform. The Daily puzzle relies on that, so no seed's puzzle may change once released.
[[nodiscard]] Level generate_endless(Difficulty difficulty, std::uint64_t seed);

} // namespace refract
