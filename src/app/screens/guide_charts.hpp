#pragma once

#include "input/input_mapper.hpp"
#include "ui/page.hpp"

/// The guide's two pages that are tables, not boards.
namespace refract::app {

void compose_color_chart(Page& page, Rect area);
void compose_control_chart(Page& page, Rect area, const InputMapper& input);

} // namespace refract::app
