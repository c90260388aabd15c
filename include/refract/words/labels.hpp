#pragma once

#include "refract/core/phrase.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/reason/ideas.hpp"

#include <fmt/format.h>

/// What a player reads, in lower case. Labels may be reworded at any time; no file or id may hold one.
namespace refract::words {

[[nodiscard]] Phrase label(Color color);
/// Like "red light".
[[nodiscard]] Phrase light_of(Color color);
[[nodiscard]] Phrase label(Direction direction);
[[nodiscard]] Phrase label(Ways ways);
[[nodiscard]] Phrase label(Difficulty difficulty);
[[nodiscard]] Phrase label(PuzzleKind kind);
[[nodiscard]] Phrase label(Idea idea);
/// Of the topmost layer: the same for every variety of a thing.
[[nodiscard]] Phrase label(const Tile& tile);

/// A par, or "?" if it is unknown.
[[nodiscard]] inline std::string figure_for(std::optional<int> par) {
    return par ? std::to_string(*par) : "?";
}

/// Like "B2, C4 and D1", and "B2, C4 or D1". There must be at least one.
[[nodiscard]] Phrase all_of(std::span<const Cell> cells);
[[nodiscard]] Phrase any_of(std::span<const Cell> cells);

/// The first of some messages, and how many more there are. There must be at least one.
[[nodiscard]] Phrase first_and_count(std::span<const Phrase> messages);

} // namespace refract::words
