#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/reason/ideas.hpp"

#include <fmt/format.h>

/// What a player reads, in lower case. Labels may be reworded at any time; no file or id may hold one.
namespace refract::words {

[[nodiscard]] std::string_view label(Color color);
[[nodiscard]] std::string_view label(Direction direction);
[[nodiscard]] std::string_view label(Ways ways);
[[nodiscard]] std::string_view label(Difficulty difficulty);
[[nodiscard]] std::string_view label(PuzzleKind kind);
[[nodiscard]] std::string_view label(Idea idea);
/// Of the topmost layer: the same for every variety of a thing.
[[nodiscard]] std::string_view label(const Tile& tile);

/// A par, or "?" if it is unknown.
[[nodiscard]] inline std::string figure_for(std::optional<int> par) {
    return par ? std::to_string(*par) : "?";
}

/// Like "B2, C4 and D1", and "B2, C4 or D1". There must be at least one.
[[nodiscard]] std::string all_of(std::span<const Cell> cells);
[[nodiscard]] std::string any_of(std::span<const Cell> cells);

/// Whole sentences, one after another. Empty ones are left out.
[[nodiscard]] std::string in_turn(std::vector<std::string> sentences);

/// The first of some messages, and how many more there are. There must be at least one.
[[nodiscard]] std::string first_and_count(std::span<const std::string> messages);

/// Formats the text that suits `count`, which is its first argument.
template <class... More>
[[nodiscard]] std::string plural(std::ptrdiff_t count, std::string_view one, std::string_view many,
                                 const More&... more) {
    return fmt::format(fmt::runtime(count == 1 ? one : many), count, more...);
}

} // namespace refract::words
