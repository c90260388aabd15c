#pragma once

#include "refract/core/optic.hpp"
#include "refract/core/phrase.hpp"

/// How a sentence names a mirror's slope. Plain text has a sign in quotes, such as “/”. The window draws a
/// small mirror instead: its catalog translates each sign to a character of Unicode's private use area, which
/// the typesetter knows.
namespace refract {

/// Returns the sign for a slope, which becomes an icon in a catalog that `add_slope_icons` has changed.
[[nodiscard]] Phrase slope_symbol(Slope slope);

/// Makes `catalog` give the characters for icons in place of the signs.
void add_slope_icons(Catalog& catalog);

/// Returns the slope whose icon this character stands for, if any.
[[nodiscard]] std::optional<Slope> slope_of_icon(char32_t letter);

} // namespace refract
