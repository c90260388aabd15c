#pragma once

#include "ui/page.hpp"

#include "refract/play/editor.hpp"

namespace refract::app {

/// "mirror", "gate", "character": the same for every variety of a thing.
[[nodiscard]] std::string_view label_of(const Brush& brush);

/// Everything that can be painted, and under it the properties of `brush`.
/// `choose` is given a new kind of thing, and `adjust` the same thing with a property changed.
void compose_palette(Page& page, Rect area, const Brush& brush, const std::function<void(Brush)>& choose,
                     const std::function<void(Brush)>& adjust);

} // namespace refract::app
