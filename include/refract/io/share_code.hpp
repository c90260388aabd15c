#pragma once

#include "refract/core/level.hpp"

#include <string>
#include <string_view>

namespace refract {

/// The level as one word of letters and digits, without its solution. `parse_level` reads it back.
/// The format is in docs/share-codes.md.
[[nodiscard]] std::string share_code(const Level& level);

/// True if `text` seems to hold one of our codes or a Solstice Crypt code, sound or not.
[[nodiscard]] bool holds_share_code(std::string_view text);

} // namespace refract
