#include "refract/io/level_file.hpp"

#include "readers.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

/// Replaces carriage returns by line feeds, and drops those that come just before a line feed.
std::string normalize_line_endings(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r')) {
        const std::size_t end = std::min(text.find_first_not_of('\r', at), text.size());
        plain.append(text.substr(0, at)).append(text.substr(end).starts_with('\n') ? 0 : end - at, '\n');
        text.remove_prefix(end);
    }
    return plain.append(text);
}

} // namespace

DecodedText::DecodedText(std::string_view bytes)
    : text(normalize_line_endings(decode_text(bytes))), encoded_size(bytes.size()) {}

void require_level_size(std::size_t size) {
    if (size > max_level_bytes) {
        throw InputError(
            tr("it is too large to be a level; the limit is {most} MiB", max_level_bytes >> 20U));
    }
}

FoundLevels find_levels(std::string_view text) {
    const Message message = split_message(text);
    FoundLevels found = find_codes(message.words);
    if (!message.files.empty()) {
        std::erase_if(found, std::mem_fn(&FoundLevel::may_be_word));
    }
    const auto first_damaged = std::ranges::find_if(found, &FoundLevel::is_damaged);
    found.insert(message.starts_with_file ? found.begin() : first_damaged, message.files.begin(),
                 message.files.end());
    return found;
}

FoundLevels find_required_levels(const DecodedText& input) {
    require_level_size(input.encoded_size);
    const std::string& text = input.text;
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        throw InputError(tr("it is empty"));
    }
    if (FoundLevels found = find_levels(text); !found.empty()) {
        return found;
    }
    // A text that starts like a file is given to that file's reader, whose error says what is wrong with it.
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

LoadedLevel read_valid_level(const FoundLevel& found) {
    LoadedLevel loaded = found.read();
    validate(loaded.level);
    truncate_warnings(loaded.warnings);
    return loaded;
}

void truncate_warnings(std::vector<Phrase>& warnings) {
    constexpr std::size_t most_warnings = 20;
    if (const std::size_t count = warnings.size(); count > most_warnings) {
        warnings.resize(most_warnings);
        warnings.push_back(
            tr_n(count - most_warnings, "and {count} more warning", "and {count} more warnings"));
    }
}

Phrase level_left_out_warning(const Phrase& cause) {
    return tr("another level in the text is left out: {cause}", cause);
}

LoadedLevel read_first_level(const FoundLevels& found) {
    LoadedLevel first = read_valid_level(found.front());
    const auto others = std::span{found}.subspan(1);
    if (!std::ranges::all_of(others, &FoundLevel::is_damaged)) {
        first.warnings.push_back(tr("the text holds more than one level, and only the first is read"));
    }
    // A damaged code is sorted last, but it may have stood first in the text and be the level that was meant.
    for (const FoundLevel& other : others) {
        try {
            if (other.is_damaged) {
                other.read();
            }
        } catch (const InputError& error) {
            first.warnings.push_back(level_left_out_warning(error.message()));
        }
    }
    return first;
}

LoadedLevel parse_level(std::string_view bytes) {
    const DecodedText input{bytes};
    if (!find_packs(input.text).packs.empty()) {
        throw InputError(tr("it is a pack of levels, and a single level is needed here"));
    }
    return read_first_level(find_required_levels(input));
}

int format_needed(const Level& level) {
    if (level.is_circuit() || level.is_build) {
        return format_of_circuits;
    }
    const auto is_in_format_1 = [](const Tile& tile) { return tile.optic.index() < optics_in_format(1); };
    return !level.has_tray() && std::ranges::all_of(level.board, is_in_format_1) ? 1 : 2;
}

std::string fingerprint(const Level& level) {
    Level bare = level;
    bare.name = bare.author = bare.story = bare.lesson = bare.hint = bare.identity = "";
    bare.look.reset();
    bare.is_build = false;
    bare.solution.clear();
    // Par does not depend on the drift period, so only its presence is hashed.
    if (bare.drift_period) {
        bare.drift_period = std::chrono::seconds{1};
    }
    // The hash starts at "size", so that a change of format number does not orphan old records.
    const std::string text = write_level(bare);
    return fmt::format("{:016x}", stable_hash(std::string_view{text}.substr(text.find("\"size\""))));
}

} // namespace refract
