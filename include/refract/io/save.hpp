#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/progress/preferences.hpp"
#include "refract/play/progress/progress.hpp"

#include <stdexcept>

/// Converts the save to and from JSON.
///
/// A save holds `format`, `records`, `unfinished`, `last_played`, `seeds`, `resets` and `settings`, as
/// tests/fixtures/save-format1.json shows. The keys `notes`, `helped` and `played_since`, a record's
/// `unaided`, and the settings `author`, `language` and `opens_all_chapters` are written only once they are
/// used; see save-format1-notes.json. A game that has been shortened (play/game/shortening.hpp) has a `count`
/// step; see save-format1-shortened.json. Records, games and notes are keyed by their level's `fingerprint`.
namespace refract {

inline constexpr int save_format = 1;
/// The size limit for both reading and writing a save. It has room for half a million records.
inline constexpr std::size_t max_save_bytes = std::size_t{64} << 20U;

/// Everything that is saved for a player, apart from their levels and packs.
struct SaveData {
    Progress progress;
    Preferences preferences;

    friend bool operator==(const SaveData&, const SaveData&) = default;
};

/// Thrown for a save in a later release's format. Such a save is not damaged, and must not be replaced.
class NewerSaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The entries of a save that this version does not understand, kept so that they can be written back. The
/// outer key is the path of keys to an object, and the inner map holds that object's keys and their JSON
/// text.
using UnknownEntries = std::map<std::vector<std::string>, std::map<std::string, std::string>>;

/// The result of parsing a save.
struct SaveFile {
    SaveData data{};
    UnknownEntries unknown{};
    /// For each value that was invalid and has been reset to its default, what was wrong with it. An invalid
    /// record, game, note, seed or key binding is not listed here, and is kept in `unknown` instead.
    std::vector<Phrase> faults{};
};

/// Parses a save. An invalid entry is skipped without affecting the others. Throws `NewerSaveError`, or
/// `InputError` if the file as a whole is damaged.
[[nodiscard]] SaveFile parse_save(std::string_view bytes);

/// Returns the text of a save. An entry of `unknown` is written back if its object still exists and has no
/// such key. To stay within `max_bytes` the text is first made compact, and then loses the earlier attempts
/// of its games. If that is not enough this throws `FileError`, because a save that is too large to read must
/// never replace a readable one.
[[nodiscard]] std::string write_save(const SaveData& data, const UnknownEntries& unknown = {},
                                     std::size_t max_bytes = max_save_bytes);

} // namespace refract
