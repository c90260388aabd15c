#pragma once

#include "refract/core/tile.hpp"

#include <string>
#include <string_view>

/// The words for the core's values, shared by files, moves and messages. Parsers throw `InputError`.
namespace refract {

[[nodiscard]] std::string name_of(Cell cell);
[[nodiscard]] std::string_view name_of(Color color);
[[nodiscard]] std::string_view name_of(Direction direction);
[[nodiscard]] std::string_view name_of(Slope slope);
[[nodiscard]] std::string_view name_of(Ways ways);
[[nodiscard]] std::string_view name_of(Carrier carrier);
[[nodiscard]] std::string_view name_of(Terrain terrain);
[[nodiscard]] std::string_view name_of(const Optic& optic);

[[nodiscard]] Cell parse_cell(std::string_view text);
[[nodiscard]] Color parse_color(std::string_view text);
[[nodiscard]] Direction parse_direction(std::string_view text);
[[nodiscard]] Slope parse_slope(std::string_view text);
[[nodiscard]] Ways parse_ways(std::string_view text);

} // namespace refract
