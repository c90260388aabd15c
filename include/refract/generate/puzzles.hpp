#pragma once

#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/core/text.hpp"

#include <atomic>

/// Generates puzzles from seeds, for Endless, Daily and the Refract campaign.
///
/// Players share seeds, and their records are keyed by a level's content. So a released seed must give the
/// same puzzle on every platform and in every later release. Each released generator has a folder of its own
/// in src/generate, whose output the tests pin; an improved generator belongs in a new folder.
namespace refract {

/// The four grades of generated puzzle.
enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array all_difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                             Difficulty::Expert};

template <>
inline constexpr auto keywords<Difficulty> = word_list("easy", "medium", "hard", "expert");

/// Returns the difficulty that `word` names. Throws `InputError` if it names none.
[[nodiscard]] inline Difficulty parse_difficulty(std::string_view word) {
    return all_difficulties.at(find_word(word, keywords<Difficulty>, untranslated("difficulty")));
}

/// Returns an 8x6 puzzle of sockets and turnable mirrors that has one winning board, named like "Hard 12345".
/// Every seed gives a puzzle.
[[nodiscard]] Level generate_endless(Difficulty difficulty, std::uint64_t seed);

/// Returns a puzzle with a tray from version 1 of that generator, named like "Hard T1-12345". It has one
/// winning board, which uses the whole tray. Every seed gives a puzzle.
[[nodiscard]] Level generate_tray_puzzle(Difficulty difficulty, std::uint64_t seed);

/// Thrown by a generator whose result is no longer wanted.
struct GenerationCancelled : std::exception {};

/// Does the same with version 2. The puzzle can also be solved without a guess, and `difficulty` is its grade
/// (see `grade_of` in grading.hpp). An Expert puzzle can take seconds, so this throws `GenerationCancelled`
/// soon after the optional flag is set.
[[nodiscard]] Level generate_reasoned_puzzle(Difficulty difficulty, std::uint64_t seed,
                                             const std::atomic<bool>* is_cancelled = nullptr);

enum class PuzzleKind : std::uint8_t { WithSockets, WithTray };

inline constexpr std::array all_puzzle_kinds{PuzzleKind::WithSockets, PuzzleKind::WithTray};

template <>
inline constexpr auto keywords<PuzzleKind> = word_list("sockets", "tray");

/// One version of the generator for one kind of puzzle.
struct Generator {
    PuzzleKind kind = PuzzleKind::WithSockets;
    int version = 1;

    [[nodiscard]] static constexpr Generator newest(PuzzleKind kind) {
        return {kind, kind == PuzzleKind::WithTray ? 2 : 1};
    }

    /// The version must not be later than the newest.
    [[nodiscard]] Level generate(Difficulty difficulty, std::uint64_t seed,
                                 const std::atomic<bool>* is_cancelled = nullptr) const;
    /// Returns a seed in the form that players share. A tray puzzle's seed starts with its generator's
    /// version, as in "T2-12345"; any other is a bare number.
    [[nodiscard]] std::string seed_text(std::uint64_t seed) const;

    friend auto operator<=>(Generator, Generator) = default;
};

/// The parts of a seed that a player has typed.
struct ParsedSeed {
    /// The text after any version prefix. It has not been checked to be a number, and points into the parsed
    /// text.
    std::string_view number;
    /// The generator that the prefix names. It is empty for a bare number, which is a version 1 seed of
    /// either kind.
    std::optional<Generator> generator{};
};

/// Splits the version prefix off a seed. Throws `InputError` if the prefix names a later version than this
/// release has.
[[nodiscard]] ParsedSeed parse_seed_text(std::string_view text);

/// Returns the 30 levels of the Refract campaign, exactly as they are shipped.
[[nodiscard]] std::vector<Level> generate_campaign();

} // namespace refract
