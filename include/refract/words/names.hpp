#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/campaign.hpp"

/// The texts that come with levels. Ours are translated, and a player's stay as they are.
namespace refract::words {

/// "Untitled" for an empty one.
[[nodiscard]] Phrase shown_name(const std::string& name);
/// Empty if there is none.
[[nodiscard]] Phrase byline(const std::string& author);

[[nodiscard]] Phrase title_of(const Puzzle& puzzle);
[[nodiscard]] Phrase title_of(const Campaign& campaign);
[[nodiscard]] Phrase title_of(const Chapter& chapter, const Campaign& campaign);

/// The name of one of the game's own level files.
[[nodiscard]] Phrase shipped_name(const Level& level);
/// A lesson, story, hint, tagline or ending. One of ours is translated wherever it is, in a player's copy
/// too.
[[nodiscard]] Phrase level_text(const std::string& text);

} // namespace refract::words
