#pragma once

#include "refract/io/level_file.hpp"

/// One reader per format. Each takes decoded text, throws `InputError`, and leaves validation to its caller.
namespace refract {

[[nodiscard]] LoadedLevel read_level_json(std::string_view text);
[[nodiscard]] LoadedLevel read_solstice_code(std::string_view text);
[[nodiscard]] LoadedLevel read_dungeon_map(std::string_view text);

/// True if `text` starts as every Solstice Crypt code does, whatever follows.
[[nodiscard]] bool looks_like_solstice_code(std::string_view text);

/// Zero seconds is no drift.
[[nodiscard]] std::optional<std::chrono::milliseconds> drift_period_from(double seconds);

/// A level file's symbol for each terrain, in the enumeration's order. Sockets and portals are pieces.
inline constexpr std::string_view terrain_symbols = "...#=~:H-!,_12>v<^F*O";
static_assert(terrain_symbols.size() == static_cast<std::size_t>(Terrain::Collector) + 1);

} // namespace refract
