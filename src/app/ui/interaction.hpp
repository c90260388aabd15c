#pragma once

#include "ui/page.hpp"

/// How input works a page's controls. Each returns whether a control was used.
namespace refract::app {

/// Puts the focus on the first control that takes it, if it is on none.
void settle_focus(const Page& page, FocusState& focus);

/// Directions and Next move the focus, and Primary uses what has it.
bool steer(const Page& page, FocusState& focus, Action action);

/// A control is used when the pointer is pressed and released on it.
bool point(const Page& page, FocusState& focus, const Pointer& pointer);

} // namespace refract::app
