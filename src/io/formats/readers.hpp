#pragma once

#include "bit_stream.hpp"

#include "refract/io/json_reader.hpp"
#include "refract/io/level_file.hpp"
#include "refract/io/parcel.hpp"

#include <functional>

/// One reader per format. Each takes decoded text, throws `InputError`, and leaves validation to its caller.
namespace refract {

/// Input that has been converted to UTF-8, with a line feed alone at the end of each line.
struct DecodedText {
    /// Throws `InputError` if `bytes` are neither UTF-8 nor UTF-16.
    explicit DecodedText(std::string_view bytes);

    std::string text;
    /// The size in bytes before decoding, which is what the size limits apply to.
    std::size_t encoded_size;
};

/// Returns the progress in a text that looks like a save, or nothing for any other text.
[[nodiscard]] std::optional<Progress> read_progress(std::string_view text);

/// Counts those past the first few, in place of listing them.
void truncate_warnings(std::vector<Phrase>& warnings);

/// One that is not known is a warning, since a later release may have more.
[[nodiscard]] std::optional<Look> read_look(JsonObject& file, std::vector<Phrase>& warnings);

/// Errors count lines as if so many came before the text.
[[nodiscard]] LoadedLevel read_level_json(std::string_view text, std::size_t lines_before = 0);
[[nodiscard]] LoadedLevel read_dungeon_map(std::string_view text);

/// A level that has been found in a text, and is still to be read.
struct FoundLevel {
    std::function<LoadedLevel()> read;
    /// Reading it is sure to fail.
    bool is_damaged = false;
    /// True for a damaged code without a valid header, which may be just a word that contains the marker.
    bool may_be_word = false;
};
/// A search for these stops once it has more than `max_levels_in_text`.
using FoundLevels = std::vector<FoundLevel>;

/// Codes of either kind: ours before the others, and sound ones before damaged.
[[nodiscard]] FoundLevels find_codes(std::string_view text);
/// For a text without line breaks.
[[nodiscard]] FoundLevels find_solstice_codes(std::string_view text);

/// Finds the level files, maps and codes in a text without packs, and may find none. The order decides which
/// level is the first: files come before codes only if the text starts with a file, and damaged codes come
/// last.
[[nodiscard]] FoundLevels find_levels(std::string_view text);
/// Does what `find_levels` does, but throws if the input is too large or holds nothing that resembles a
/// level.
[[nodiscard]] FoundLevels find_required_levels(const DecodedText& input);
/// Reads a level, validates it and truncates its warnings.
[[nodiscard]] LoadedLevel read_valid_level(const FoundLevel& found);
/// Reads the first of `found`, which must not be empty, and adds warnings about the levels that are ignored.
[[nodiscard]] LoadedLevel read_first_level(const FoundLevels& found);
/// Returns the warning that tells of another level in the same text, which is unreadable for `cause`.
[[nodiscard]] Phrase level_left_out_warning(const Phrase& cause);
/// Throws if `size` is more than `max_level_bytes`.
void require_level_size(std::size_t size);

/// A text taken apart. Its lines must end in line feeds.
struct Message {
    /// Level files and maps.
    FoundLevels files;
    /// The text without its level files, whose stories may hold codes.
    std::string words;
    bool starts_with_file = false;
};
[[nodiscard]] Message split_message(std::string_view text);

/// The packs of a text, as files or codes, in their order. They are still to be read.
struct PackSearch {
    std::vector<std::function<LoadedPack()>> packs;
    /// The text without them. Each line is where it was.
    std::string rest;
    int damaged_codes = 0;

    /// The search stops once it has one too many.
    [[nodiscard]] bool is_within_limit() const { return packs.size() <= max_packs_in_text; }
    /// Passes over a part of the text that is a pack.
    void skip_pack(std::string_view part) {
        rest.append(".").append(static_cast<std::size_t>(std::ranges::count(part, '\n')), '\n');
    }
};

/// The text's lines must end in line feeds.
[[nodiscard]] PackSearch find_packs(std::string_view text);
/// Goes on with a search, over a part of the text that is no JSON.
void find_pack_codes(std::string_view words, PackSearch& search);
[[nodiscard]] LoadedPack read_pack_json(std::string_view text);
[[nodiscard]] LoadedPack read_pack_bits(BitReader& reader);
void require_pack_size(std::string_view bytes);

/// How each of our codes starts. No word holds these letters.
inline constexpr std::string_view share_code_marker = "Rfx";

/// How many of `optic_kinds`, from the first, a format or a code of that version can hold.
constexpr std::size_t optics_in_format(int format) {
    return format == 1 ? 9 : 11;
}
static_assert(optics_in_format(newest_level_format) == optic_kinds.size(), "a new optic needs a new format");

/// The level inside one of our codes.
void write_level_bits(BitWriter& writer, Level level, int version);
[[nodiscard]] Level read_level_bits(BitReader& reader, int version);

/// Zero seconds is no drift.
[[nodiscard]] std::optional<std::chrono::milliseconds> drift_period_from(double seconds);

/// A level file's symbol for each terrain, in the enumeration's order. Sockets and portals are pieces.
inline constexpr std::string_view terrain_symbols = "...#=~:H-!,_12>v<^F*O";
static_assert(terrain_symbols.size() == terrain_kinds);

} // namespace refract
