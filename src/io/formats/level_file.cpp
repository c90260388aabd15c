#include "refract/io/level_file.hpp"

#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

void require_level_size(std::string_view bytes) {
    if (bytes.size() > max_level_bytes) {
        throw InputError(
            tr("it is too large to be a level; the limit is {most} MiB", max_level_bytes >> 20U));
    }
}

FoundLevels levels_among_words(std::string_view text) {
    const Message message = split_message(text);
    FoundLevels found = find_codes(message.words);
    if (!message.files.empty()) {
        std::erase_if(found, std::mem_fn(&FoundLevel::is_damaged));
    }
    found.insert(message.starts_with_file ? found.begin() : found.end(), message.files.begin(),
                 message.files.end());
    return found;
}

/// There is at least one.
FoundLevels find_levels(std::string_view bytes) {
    const std::string text = normalize_line_endings(decode_text(bytes));
    if (!find_packs(text).packs.empty()) {
        throw InputError(tr("it is a pack of levels, and a single level is needed here"));
    }
    require_level_size(bytes);
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        throw InputError(tr("it is empty"));
    }
    if (FoundLevels found = levels_among_words(text); !found.empty()) {
        return found;
    }
    // What looks like a file is read as one, to learn what is wrong with it.
    if (start.starts_with('{') || start.starts_with("//") || start.starts_with("/*")) {
        return {{[text] { return read_level_json(text); }}};
    }
    if (start.starts_with('#')) {
        return {{[text] { return read_dungeon_map(text); }}};
    }
    throw InputError(tr("this is not a level file, a Puzzle Dungeon map, a Solstice Crypt code or a share "
                        "code, which starts with {marker}",
                        share_code_marker));
}

LoadedLevel read_valid(const FoundLevel& finding) {
    LoadedLevel loaded = finding.read();
    validate(loaded.level);
    truncate_warnings(loaded.warnings);
    return loaded;
}

} // namespace

std::string normalize_line_endings(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of('\r', at), text.size());
        plain.append(text.substr(0, at)).append(text.substr(end).starts_with('\n') ? 0 : end - at, '\n');
        text.remove_prefix(end);
    }
    return plain.append(text);
}

void truncate_warnings(std::vector<Phrase>& warnings) {
    constexpr std::size_t most_warnings = 20;
    if (const std::size_t count = warnings.size(); count > most_warnings) {
        warnings.resize(most_warnings);
        warnings.push_back(
            tr_n(count - most_warnings, "and {count} more warning", "and {count} more warnings"));
    }
}

LoadedLevel parse_level(std::string_view bytes) {
    const FoundLevels found = find_levels(bytes);
    LoadedLevel first = read_valid(found.front());
    if (!std::all_of(found.begin() + 1, found.end(), std::mem_fn(&FoundLevel::is_damaged))) {
        first.warnings.emplace_back(tr("the text holds more than one level, and only the first is read"));
    }
    return first;
}

std::vector<LoadedLevel> parse_levels(std::string_view bytes) {
    const FoundLevels found = find_levels(bytes);
    if (found.size() > max_levels_in_text) {
        throw InputError(
            tr("it holds more than {most} levels, which is the limit for one text", max_levels_in_text));
    }
    std::vector<LoadedLevel> levels;
    std::vector<Phrase> faults;
    for (const FoundLevel& finding : found) {
        try {
            levels.push_back(read_valid(finding));
        } catch (const InputError& error) {
            faults.emplace_back(error.message());
        }
    }
    if (levels.empty()) {
        throw InputError(faults.front());
    }
    for (const Phrase& fault : faults) {
        levels.front().warnings.push_back(tr("another level in the text is left out: {cause}", fault));
    }
    return levels;
}

std::vector<LoadedLevel> levels_if_any(std::string_view text) {
    require_level_size(text);
    return levels_among_words(text).empty() ? std::vector<LoadedLevel>{} : parse_levels(text);
}

int format_needed(const Level& level) {
    const auto is_in_format_1 = [](const Tile& tile) { return tile.optic.index() < optics_in_format(1); };
    return !level.has_tray() && std::ranges::all_of(level.board, is_in_format_1) ? 1 : 2;
}

std::string fingerprint(const Level& level) {
    Level bare = level;
    bare.name = bare.author = bare.story = bare.lesson = bare.hint = "";
    bare.look.reset();
    bare.solution.clear();
    // Par is the same at any pace.
    if (bare.drift_period) {
        bare.drift_period = std::chrono::seconds{1};
    }
    // Over the file from its size on: a new format number must not disown old records.
    const std::string text = write_level(bare);
    return fmt::format("{:016x}", lasting_hash(std::string_view{text}.substr(text.find("\"size\""))));
}

} // namespace refract
