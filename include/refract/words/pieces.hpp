#pragma once

#include "refract/core/optic.hpp"
#include "refract/core/slope_text.hpp"

/// Names for pieces inside a sentence.
namespace refract::words {

/// Returns a name like "mirror" or "red filter".
[[nodiscard]] Phrase kind_of_piece(const Optic& piece);

/// Returns a phrase like "a red filter".
[[nodiscard]] Phrase a_piece(const Optic& piece);

/// Returns a phrase like "a mirror set to “/”".
[[nodiscard]] Phrase a_posed_piece(const Optic& piece);

} // namespace refract::words
