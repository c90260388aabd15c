#pragma once

#include "refract/play/progress/preferences.hpp"
#include "refract/play/progress/progress.hpp"

/// Two copies of the game may change one save. Each `merged` is given what both started from, and keeps what
/// either has changed since, entry by entry. Where both changed one entry and just one can stay, it is
/// `mine`.
namespace refract {

/// Of two records the better stays. A reset clears what its copy knew of, and nothing else.
[[nodiscard]] Progress merge_changes(const Progress& base, const Progress& mine, const Progress& theirs);
[[nodiscard]] Preferences merge_changes(const Preferences& base, const Preferences& mine,
                                        const Preferences& theirs);

/// `later`, with the records and games that only `earlier` has, unless a reset or a win accounts for their
/// going. For a save that an older file, or one from another machine, may have replaced.
[[nodiscard]] Progress restore_missing(Progress later, const Progress& earlier);

/// All that either holds, for progress that was made apart, as on two machines. Of two records the better
/// stays. Resets count for nothing here, since one made elsewhere was not meant for these records.
[[nodiscard]] Progress combine_progress(Progress mine, const Progress& theirs);

/// Two games of one level as one. It stands as `mine` does, and undoing past its start leads into `theirs`.
[[nodiscard]] Journal merge_games(const Journal& mine, const Journal& theirs);

/// Two sets of notes on one level as one. Where both mark a cell, `mine` stands.
[[nodiscard]] Notes merge_notes(Notes mine, const Notes& theirs);

} // namespace refract
