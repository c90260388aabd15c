#pragma once

#include "screens/lab/editing.hpp"

namespace refract::app {

/// What the buttons of the verdict do.
struct VerdictActions {
    std::function<void(const Phrase& heading, const std::vector<Move>&)> watch;
    std::function<void()> suggest;
    bool& marks_idle;
};

/// From the bottom of `area`.
void compose_verdict(Page& page, Rect& area, Editing& editing, const VerdictActions& actions);

} // namespace refract::app
