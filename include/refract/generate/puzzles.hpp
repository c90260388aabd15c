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
    return all_difficulties.at(find_word(word, keywords<Difficulty>, untranslated("difficulty")));
}

/// An 8x6 puzzle with one solution at par, named like "Hard 12345". Every seed gives one, and the same one
/// on every platform. The Daily puzzle relies on that, so no seed's puzzle may change once released.
[[nodiscard]] Level generate_endless(Difficulty difficulty, std::uint64_t seed);

/// A level with a tray, named like "Hard T1-12345". It has one winning board, which uses the whole tray. From
/// Hard on it needs an idea, and has a false trail. No seed's puzzle may change either.
[[nodiscard]] Level generate_tray_puzzle(Difficulty difficulty, std::uint64_t seed);

enum class PuzzleKind : std::uint8_t { WithSockets, WithTray };

template <>
inline constexpr auto keywords<PuzzleKind> = word_list("sockets", "tray");

[[nodiscard]] inline Level generate_puzzle(PuzzleKind kind, Difficulty difficulty, std::uint64_t seed) {
    return kind == PuzzleKind::WithTray ? generate_tray_puzzle(difficulty, seed)
                                        : generate_endless(difficulty, seed);
}

/// A seed as players pass it on. That of a tray puzzle names its generator's version: "T1-12345".
[[nodiscard]] std::string seed_text(PuzzleKind kind, std::uint64_t seed);

struct TypedSeed {
    /// Not yet checked to be a number.
    std::string_view number;
    /// If a version told it. A bare number is of the first version.
    std::optional<PuzzleKind> kind{};
};

/// Throws `InputError` for a version that this release does not have.
[[nodiscard]] TypedSeed without_version(std::string_view text);

/// The 30 levels of the Refract campaign: the same on every call and every platform.
[[nodiscard]] std::vector<Level> generate_campaign();

} // namespace refract
