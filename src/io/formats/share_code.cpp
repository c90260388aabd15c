// Writes a level's share code, and finds codes in a text.

#include "code_envelope.hpp"
#include "readers.hpp"

#include "refract/core/apply.hpp"

#include <algorithm>

namespace refract {
namespace {

constexpr CodeEnvelope level_envelope{
    .marker = share_code_marker, .length_size = 3, .newest_version = newest_level_format};

/// Checks the text at each occurrence of the marker, until a limit on codes or on damaged codes is reached.
std::vector<CodeCandidate> candidates_in(std::string_view text) {
    std::vector<CodeCandidate> found;
    int failures = 0;
    for (std::size_t start = text.find(share_code_marker);
         start != std::string_view::npos && failures < max_damaged_codes &&
         found.size() <= max_levels_in_text;
         start = text.find(share_code_marker, start + std::max<std::size_t>(1, found.back().code.size()))) {
        found.push_back(level_envelope.examine(text.substr(start)));
        if (!found.back().fault.empty()) {
            ++failures;
        }
    }
    return found;
}

LoadedLevel decode_level(const CodeCandidate& candidate) {
    LoadedLevel loaded;
    Level& level = loaded.level;
    level_envelope.decode(candidate, [&](BitReader& reader, int version) {
        level = read_level_bits(reader, version);
        if (version >= format_of_circuits) {
            level.solution = read_move_bits(reader);
            loaded.shown_solution = read_move_bits(reader);
        }
    });
    for (const std::vector<Move>* const moves : {&level.solution, &loaded.shown_solution}) {
        if (!moves->empty()) {
            validate(level);
            if (!is_win(level, start_state(level), *moves)) {
                throw InputError(tr("the solution in it does not win"));
            }
        }
    }
    return loaded;
}

std::string encode_level(const Level& level, int version, const std::vector<Move>& shown) {
    BitWriter writer;
    write_level_bits(writer, level, version);
    if (version >= format_of_circuits) {
        const bool has_mark = level.is_build && is_win(level, start_state(level), level.solution);
        write_move_bits(writer, has_mark ? level.solution : std::vector<Move>{});
        write_move_bits(writer, shown);
    }
    return level_envelope.encode(version, writer.bits());
}

} // namespace

std::string share_code(const Level& level) {
    return encode_level(level, format_needed(level), {});
}

std::string solution_code(const Level& level, const std::vector<Move>& win) {
    return encode_level(level, format_of_circuits, win);
}

bool seems_to_hold_code(std::string_view text) {
    return !find_codes(text).empty();
}

FoundLevels find_codes(std::string_view text) {
    const std::string joined = unwrapped(text);
    std::vector<CodeCandidate> own_codes = candidates_in(joined);
    const FoundLevels solstice_codes = find_solstice_codes(joined);
    const auto is_sound = [](const CodeCandidate& candidate) { return candidate.fault.empty(); };
    // The marker may occur by chance in a word or inside a Solstice Crypt code. Such a match is dropped if
    // the text has a real code.
    if (!solstice_codes.empty() || std::ranges::any_of(own_codes, is_sound)) {
        std::erase_if(own_codes, [&](const CodeCandidate& candidate) {
            return !is_sound(candidate) && (!candidate.has_header || !solstice_codes.empty());
        });
    }
    FoundLevels found;
    for (const CodeCandidate& candidate : own_codes) {
        found.push_back(
            {[candidate] { return at_location(tr("share code"), [&] { return decode_level(candidate); }); },
             !is_sound(candidate), !candidate.has_header});
    }
    found.insert(found.end(), solstice_codes.begin(), solstice_codes.end());
    std::ranges::stable_partition(found, std::logical_not{}, &FoundLevel::is_damaged);
    return found;
}

} // namespace refract
