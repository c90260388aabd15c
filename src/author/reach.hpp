#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// Cells that some beam enters, if each arrival could find a cell in any state that play can give it.
/// That is more than play allows, so a cell left out is never entered.
[[nodiscard]] Grid<char> reachable_cells(const Level& level);

} // namespace refract
