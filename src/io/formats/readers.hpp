#pragma once

#include "bit_stream.hpp"

#include "refract/io/json_reader.hpp"
#include "refract/io/level_file.hpp"
#include "refract/io/parcel.hpp"

#include <functional>

/// The readers of the individual formats, and the searches that find levels and packs in a text. They take
/// decoded text (see `DecodedText`) and throw `InputError`. A level that they return has not been validated,
/// unless the function says so.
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

/// Replaces the warnings after the first twenty with one that gives their number.
void truncate_warnings(std::vector<Phrase>& warnings);

/// Reads the key "look". An unknown look gives nothing and a warning, because a later release may have more
/// looks.
[[nodiscard]] std::optional<Look> read_look(JsonObject& file, std::vector<Phrase>& warnings);

/// Reads an optional key, and takes a bad value for a warning. This is for keys that came after their format:
/// a file that had such a key for another purpose opened with a warning then, and must still open.
template <class Read>
[[nodiscard]] auto read_or_warn(JsonObject& file, std::string_view key, const Read& read,
                                std::vector<Phrase>& warnings) {
    try {
        return file.optional(key, read);
    } catch (const InputError& error) {
        warnings.push_back(tr("{cause}; it is ignored", error.message()));
        return decltype(file.optional(key, read)){};
    }
}

/// Reads a level file. `lines_before` is added to the line numbers in errors.
[[nodiscard]] LoadedLevel read_level_json(std::string_view text, std::size_t lines_before = 0);
[[nodiscard]] LoadedLevel read_dungeon_map(std::string_view text);

/// A level that has been located in a text, but not yet read.
struct FoundLevel {
    std::function<LoadedLevel()> read;
    /// True for a share code that has failed its checks, so that `read` is certain to throw.
    bool is_damaged = false;
    /// True for a damaged code without a valid header, which may be just a word that contains the marker.
    bool may_be_word = false;
};
/// Each search stops once it has found more than `max_levels_in_text`.
using FoundLevels = std::vector<FoundLevel>;

/// Finds share codes and Solstice Crypt codes. The order is intact share codes, Solstice Crypt codes, and
/// then damaged share codes.
[[nodiscard]] FoundLevels find_codes(std::string_view text);
/// Finds Solstice Crypt codes in a text that has been `unwrapped`.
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

/// A text that has been split into its level files and the words around them.
struct Message {
    /// The level files and Puzzle Dungeon maps.
    FoundLevels files;
    /// The text to search for codes. Complete level files are cut out, because their stories may mention
    /// codes.
    std::string words;
    bool starts_with_file = false;
};
[[nodiscard]] Message split_message(std::string_view text);

/// The state and result of a search for pack files and pack codes.
struct PackSearch {
    /// For each pack, in the text's order, a function that reads it and validates its levels.
    std::vector<std::function<LoadedPack()>> packs;
    /// The text without the packs. Their line feeds are kept, so that errors name the right line.
    std::string rest;
    int damaged_codes = 0;

    /// False once the search has found too many packs, at which point it stops.
    [[nodiscard]] bool is_within_limit() const { return packs.size() <= max_packs_in_text; }
    /// Appends to `rest` a stand-in for a pack: a dot, which keeps the words on either side apart, and the
    /// pack's line feeds.
    void skip_pack(std::string_view part) {
        rest.append(".").append(static_cast<std::size_t>(std::ranges::count(part, '\n')), '\n');
    }
};

/// Finds the pack files and pack codes in a text.
[[nodiscard]] PackSearch find_packs(std::string_view text);
/// Continues a search over `words`, a part of the text that lies between JSON objects.
void find_pack_codes(std::string_view words, PackSearch& search);
/// Reads a pack file, and validates its levels. One that is unreadable or invalid goes into `left_out`.
[[nodiscard]] LoadedPack read_pack_json(std::string_view text);
/// Reads the contents of a pack code, and validates its levels. Unlike in a file, one invalid level makes the
/// whole pack unreadable.
[[nodiscard]] LoadedPack read_pack_bits(BitReader& reader, int version);
/// Throws if `bytes` is larger than `max_pack_bytes`.
void require_pack_size(std::string_view bytes);

/// The start of every share code. These letters occur together in no ordinary word.
inline constexpr std::string_view share_code_marker = "Rfx";

/// The format that brought cases, shutters and builds, and codes that hold a solution.
inline constexpr int format_of_circuits = 3;

/// Returns how many of `optic_kinds`, counted from the first, a file or a code of that format can hold.
constexpr std::size_t optics_in_format(int format) {
    return std::array<std::size_t, 3>{9, 11, 12}.at(static_cast<std::size_t>(format) - 1);
}
static_assert(optics_in_format(newest_level_format) == optic_kinds.size(), "a new optic needs a new format");

/// Writes the contents of a level's share code, which `read_level_bits` reads back.
void write_level_bits(BitWriter& writer, Level level, int version);
[[nodiscard]] Level read_level_bits(BitReader& reader, int version);

/// Writes a list of legal moves for a share code, which `read_move_bits` reads back.
void write_move_bits(BitWriter& writer, std::vector<Move> moves);
[[nodiscard]] std::vector<Move> read_move_bits(BitReader& reader);

/// Converts a drift period from seconds. Zero means that the level has no drift, and gives nothing.
[[nodiscard]] std::optional<std::chrono::milliseconds> drift_period_from(double seconds);

/// A level file's symbol for each `Terrain`, in the enumeration's order. Sockets and portals share the
/// floor's symbol, because a file lists them as pieces.
inline constexpr std::string_view terrain_symbols = "...#=~:H-!,_12>v<^F*O";
static_assert(terrain_symbols.size() == terrain_kinds);

} // namespace refract
