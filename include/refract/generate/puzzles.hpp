#pragma once

#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/core/text.hpp"

namespace refract {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array all_difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                             Difficulty::Expert};

template <>
inline constexpr auto keywords<Difficulty> = word_list("easy", "medium", "hard", "expert");

/// Throws `InputError` unless `word` names a difficulty.
[[nodiscard]] inline Difficulty parse_difficulty(std::string_view word) {
    return all_difficulties.at(find_word(word, keywords<Difficulty>, "difficulty"));
}

/// An 8x6 puzzle with one solution at par, named like "Hard 12345". Every seed gives one, and the same one
/// on every platform. The Daily puzzle relies on that, so no seed's puzzle may change once released.
[[nodiscard]] Level generate_endless(Difficulty difficulty, std::uint64_t seed);

/// The 30 levels of the Refract campaign: the same on every call and every platform.
[[nodiscard]] std::vector<Level> generate_campaign();

} // namespace refract
