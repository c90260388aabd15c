#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// The 30 levels of the Refract campaign: the same on every call and every platform.
[[nodiscard]] std::vector<Level> generate_campaign();

} // namespace refract
