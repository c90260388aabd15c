#pragma once

#include "refract/author/suggestions.hpp"
#include "refract/core/phrase.hpp"
#include "refract/generate/grading.hpp"
#include "refract/play/editor.hpp"
#include "refract/play/pack.hpp"

/// What is said to someone who makes levels and packs.
namespace refract::words {

[[nodiscard]] Phrase sentence_for(const Verdict& verdict);

/// Empty if there is nothing to measure.
[[nodiscard]] Phrase sentences_for(const Measures& measures, const Verdict& verdict);

[[nodiscard]] Phrase sentences_for(const Suggestion& suggestion);

/// What replacing one edition by the other would do.
[[nodiscard]] Phrase sentences_for(const EditionChange& change);

/// The same for every variety of a thing.
[[nodiscard]] Phrase label(const Brush& brush);
[[nodiscard]] Phrase explanation_of(const Brush& brush);

[[nodiscard]] Phrase label(Look look);

} // namespace refract::words
