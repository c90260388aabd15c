#include "refract/io/level_file.hpp"

#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

constexpr std::size_t most_warnings = 20;

/// A message with a code in it may start with a brace or a hash sign too, but has none of these.
bool has_marks_of_a_file(std::string_view text) {
    const std::string lower = lowercased(text);
    for (const std::string_view mark : {R"("format")", R"("size")", R"("pieces")"}) {
        if (lower.find(mark) != std::string::npos) {
            return true;
        }
    }
    return lower.substr(0, lower.find('\n')).find("mirrorpuzzle") != std::string::npos;
}

LoadedLevel read_any_format(std::string_view text) {
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        throw InputError("it is empty");
    }
    const bool starts_as_json = start.starts_with('{') || start.starts_with("//") || start.starts_with("/*");
    const bool starts_as_map = start.starts_with('#');
    const bool is_file = (starts_as_json || starts_as_map) && has_marks_of_a_file(start);
    if (!is_file && holds_share_code(start)) {
        return read_share_code(start);
    }
    if (starts_as_json) {
        return read_level_json(text);
    }
    if (starts_as_map) {
        return read_dungeon_map(text);
    }
    throw InputError(fmt::format("this is not a level file, a Puzzle Dungeon map, a Solstice Crypt code or a "
                                 "share code, which starts with {}",
                                 share_code_marker));
}

} // namespace

LoadedLevel parse_level(std::string_view bytes) {
    LoadedLevel loaded = read_any_format(decode_text(bytes));
    validate(loaded.level);
    if (const std::size_t count = loaded.warnings.size(); count > most_warnings) {
        loaded.warnings.resize(most_warnings);
        loaded.warnings.push_back(fmt::format("and {} more warnings", count - most_warnings));
    }
    return loaded;
}

int format_needed(const Level& level) {
    const auto is_in_format_1 = [](const Tile& tile) { return tile.optic.index() < optics_in_format(1); };
    return !level.has_tray() && std::ranges::all_of(level.board, is_in_format_1) ? 1 : 2;
}

std::string fingerprint(const Level& level) {
    Level bare = level;
    bare.name = bare.author = bare.story = bare.lesson = bare.hint = "";
    bare.solution.clear();
    // Par is the same at any pace.
    if (bare.drift_period) {
        bare.drift_period = std::chrono::seconds{1};
    }
    // FNV-1a, over the file from its size on: a new format number must not disown old records.
    const std::string text = write_level(bare);
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : std::string_view{text}.substr(text.find("\"size\""))) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return fmt::format("{:016x}", hash);
}

} // namespace refract
