#pragma once

#include "refract/core/level.hpp"
#include "refract/search/budget.hpp"

#include <cstdint>
#include <string>
#include <variant>

namespace refract {

/// Hides lit mirrors of a finished layout, and adds receivers until one best solution is left: to put them
/// back. Gives the puzzle with that solution stored, or else a sentence that tells the author what to do.
[[nodiscard]] std::variant<Level, std::string> make_puzzle(const Level& solved_layout, std::uint64_t seed,
                                                           SearchLimits limits = {});

} // namespace refract
