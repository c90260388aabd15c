#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/progress/campaign.hpp"

/// The titles and texts that come with levels. Those that ship with the game are translated, and those that a
/// player wrote are shown unchanged.
namespace refract::words {

/// Returns `name` unchanged, or "Untitled" if it is empty.
[[nodiscard]] Phrase shown_name(const std::string& name);
/// Returns a credit like "By Ada", or an empty phrase if `author` is empty.
[[nodiscard]] Phrase byline(const std::string& author);

/// These return a title, translated unless a player wrote it. A player's level or pack without one is
/// "Untitled", but a pack's chapter without one gives an empty phrase.
[[nodiscard]] Phrase title_of(const Puzzle& puzzle);
[[nodiscard]] Phrase title_of(const Campaign& campaign);
[[nodiscard]] Phrase title_of(const Chapter& chapter, const Campaign& campaign);

/// Returns the translated name of a level that ships with the game.
[[nodiscard]] Phrase shipped_name(const Level& level);
/// Returns a lesson, story, hint, tagline or ending. It is translated if it equals one of the game's own
/// texts, even in a player's copy of a level.
[[nodiscard]] Phrase level_text(const std::string& text);

} // namespace refract::words
