#pragma once

#include "refract/core/tile.hpp"

#include <string>
#include <string_view>

/// The words of files, fingerprints, move texts and JSON, which never change. What a player reads is in
/// `words`. Parsers throw `InputError`.
namespace refract {

/// Like "C4", which is also what the board shows.
[[nodiscard]] std::string name_of(Cell cell);

[[nodiscard]] std::string_view keyword(Color color);
[[nodiscard]] std::string_view keyword(Direction direction);
[[nodiscard]] std::string_view keyword(Slope slope);
[[nodiscard]] std::string_view keyword(Ways ways);
[[nodiscard]] std::string_view keyword(Carrier carrier);
[[nodiscard]] std::string_view keyword(Item item);
[[nodiscard]] std::string_view keyword(Terrain terrain);
[[nodiscard]] std::string_view keyword(const Optic& optic);

[[nodiscard]] Cell parse_cell(std::string_view text);
[[nodiscard]] Color parse_color(std::string_view text);
[[nodiscard]] Direction parse_direction(std::string_view text);
[[nodiscard]] Slope parse_slope(std::string_view text);
[[nodiscard]] Ways parse_ways(std::string_view text);

} // namespace refract
