#pragma once

#include "refract/author/suggestions.hpp"
#include "refract/generate/grading.hpp"
#include "refract/play/editor.hpp"
#include "refract/play/pack.hpp"

/// What is said to someone who makes levels and packs.
namespace refract::words {

[[nodiscard]] std::string sentence_for(const Verdict& verdict);

/// Empty if there is nothing to measure.
[[nodiscard]] std::string sentences_for(const Measures& measures, const Verdict& verdict);

[[nodiscard]] std::string sentences_for(const Suggestion& suggestion);

/// What replacing one edition by the other would do.
[[nodiscard]] std::string sentences_for(const EditionChange& change);

/// The same for every variety of a thing.
[[nodiscard]] std::string_view label(const Brush& brush);
[[nodiscard]] std::string_view explanation_of(const Brush& brush);

[[nodiscard]] std::string_view label(Look look);

} // namespace refract::words
