#pragma once

#include "refract/core/goals.hpp"

#include <string>

namespace refract::cli {

/// The board with its light, then each receiver's state. Without `color`, it has no escape codes.
[[nodiscard]] std::string board_text(const State& state, const Light& light, bool color);

} // namespace refract::cli
