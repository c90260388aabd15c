#include "refract/io/level_file.hpp"

#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

constexpr std::size_t most_warnings = 20;

/// A carriage return ends a line too, unless a line feed follows.
std::string with_line_feeds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of('\r', at), text.size());
        plain.append(text.substr(0, at)).append(text.substr(end).starts_with('\n') ? 0 : end - at, '\n');
        text.remove_prefix(end);
    }
    return plain.append(text);
}

/// There is at least one.
Findings find_levels(std::string_view bytes) {
    const std::string text = with_line_feeds(decode_text(bytes));
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        throw InputError("it is empty");
    }
    Message message = take_apart(text);
    Findings found = find_codes(message.words);
    if (!message.files.empty()) {
        std::erase_if(found, std::mem_fn(&Finding::is_damaged));
    }
    found.insert(message.starts_with_file ? found.begin() : found.end(), message.files.begin(),
                 message.files.end());
    if (!found.empty()) {
        return found;
    }
    // What looks like a file is read as one, to learn what is wrong with it.
    if (start.starts_with('{') || start.starts_with("//") || start.starts_with("/*")) {
        return {{[text] { return read_level_json(text); }}};
    }
    if (start.starts_with('#')) {
        return {{[text] { return read_dungeon_map(text); }}};
    }
    throw InputError(fmt::format("this is not a level file, a Puzzle Dungeon map, a Solstice Crypt code or a "
                                 "share code, which starts with {}",
                                 share_code_marker));
}

LoadedLevel read_valid(const Finding& finding) {
    LoadedLevel loaded = finding.read();
    validate(loaded.level);
    if (const std::size_t count = loaded.warnings.size(); count > most_warnings) {
        loaded.warnings.resize(most_warnings);
        loaded.warnings.push_back(fmt::format("and {} more warnings", count - most_warnings));
    }
    return loaded;
}

} // namespace

LoadedLevel parse_level(std::string_view bytes) {
    const Findings found = find_levels(bytes);
    LoadedLevel first = read_valid(found.front());
    if (!std::all_of(found.begin() + 1, found.end(), std::mem_fn(&Finding::is_damaged))) {
        first.warnings.emplace_back("the text holds more than one level, and only the first is read");
    }
    return first;
}

std::vector<LoadedLevel> parse_levels(std::string_view bytes) {
    const Findings found = find_levels(bytes);
    if (found.size() > max_levels_in_text) {
        throw InputError(
            fmt::format("it holds more than {} levels, which is the limit for one text", max_levels_in_text));
    }
    std::vector<LoadedLevel> levels;
    std::vector<std::string> faults;
    for (const Finding& finding : found) {
        try {
            levels.push_back(read_valid(finding));
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    }
    if (levels.empty()) {
        throw InputError(faults.front());
    }
    for (const std::string& fault : faults) {
        levels.front().warnings.push_back(fmt::format("another level in the text is left out: {}", fault));
    }
    return levels;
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
