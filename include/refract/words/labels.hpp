#pragma once

#include "refract/core/phrase.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/reason/ideas.hpp"

#include <fmt/format.h>

/// Labels: the lower-case names of things, for a player to read. A label is translated and may be reworded at
/// any time, so it must never be stored in a file or used as an id. Keywords (`core/keywords.hpp`) serve for
/// that.
namespace refract::words {

[[nodiscard]] Phrase label(Color color);
/// Returns a phrase like "red light", or "no light".
[[nodiscard]] Phrase light_of(Color color);
[[nodiscard]] Phrase label(Direction direction);
[[nodiscard]] Phrase label(Ways ways);
[[nodiscard]] Phrase label(Difficulty difficulty);
[[nodiscard]] Phrase label(PuzzleKind kind);
[[nodiscard]] Phrase label(Idea idea);
/// Returns the name of the tile's topmost layer. Variants share a name, so an open and a closed gate are both
/// "gate".
[[nodiscard]] Phrase label(const Tile& tile);

/// Returns `par` in digits, or "?" if it is unknown.
[[nodiscard]] inline std::string par_text(std::optional<int> par) {
    return par ? std::to_string(*par) : "?";
}

/// Returns a list like "B2, C4 and D1". `cells` must not be empty.
[[nodiscard]] Phrase list_with_and(std::span<const Cell> cells);
/// Returns a list like "B2, C4 or D1". `cells` must not be empty.
[[nodiscard]] Phrase list_with_or(std::span<const Cell> cells);

/// Returns the first message, followed by a note like "(and 2 more)" if there are others. `messages` must not
/// be empty.
[[nodiscard]] Phrase first_and_count(std::span<const Phrase> messages);

} // namespace refract::words
