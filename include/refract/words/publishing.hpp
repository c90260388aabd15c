#pragma once

#include "refract/core/phrase.hpp"
#include "refract/generate/review.hpp"
#include "refract/play/editing/editions.hpp"

/// Text about checking a pack, and about its editions.
namespace refract::words {

/// Describes one of the flaws of `review`.
[[nodiscard]] Phrase sentence_for(DesignFlaw flaw, const Review& review);

/// Returns a sentence like "This is edition 2, of January 31, 2026.", or nothing if the edition has no
/// number.
[[nodiscard]] Phrase sentence_for(const Edition& edition);

/// Says which is newer of the edition that the player has, and the one that has arrived.
[[nodiscard]] Phrase which_is_newer(const Edition& mine, const Edition& arriving);

/// Names the levels that would be changed, reworded, added and dropped if a pack were replaced by another
/// edition, and says what would become of the player's records.
[[nodiscard]] Phrase sentences_for(const EditionChange& change);

} // namespace refract::words
