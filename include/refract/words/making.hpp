#pragma once

#include "refract/author/suggestions.hpp"
#include "refract/core/phrase.hpp"
#include "refract/generate/grading.hpp"
#include "refract/play/editing/editor.hpp"

/// Text for the authors of levels and packs, as the Lab shows it.
namespace refract::words {

/// Says whether the level can be solved, with its par or the reason why not.
[[nodiscard]] Phrase sentence_for(const Verdict& verdict);

/// Describes how hard the level is. The phrase is empty if the level has neither a grade nor a solution with
/// any moves.
[[nodiscard]] Phrase sentences_for(const Measures& measures, const Verdict& verdict);

/// Describes a suggested edit, with one sentence for each cell that it changes.
[[nodiscard]] Phrase sentences_for(const Suggestion& suggestion);

/// Returns the name of what `brush` paints. Variants of a piece share a name.
[[nodiscard]] Phrase label(const Brush& brush);
/// Explains the rule for what `brush` paints. The phrase is empty for plain floor.
[[nodiscard]] Phrase explanation_of(const Brush& brush);

[[nodiscard]] Phrase label(Look look);

} // namespace refract::words
