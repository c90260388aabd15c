#pragma once

#include "refract/play/progress/preferences.hpp"
#include "refract/play/progress/progress.hpp"

/// Brings two versions of a player's progress together without losing anything of either.
namespace refract {

/// A three-way merge, for two running copies of the game that share one save. `base` is what both started
/// from, and whatever either has changed since is kept, entry by entry. Of two records the better stays, two
/// games or sets of notes are merged, and in any other clash `mine` wins. A reset clears only what its copy
/// knew of.
[[nodiscard]] Progress merge_changes(const Progress& base, const Progress& mine, const Progress& theirs);
[[nodiscard]] Preferences merge_changes(const Preferences& base, const Preferences& mine,
                                        const Preferences& theirs);

/// Returns `later` with the records, games and notes that only `earlier` has. It repairs a save that an older
/// file has replaced. Nothing is restored if `later` has had more resets. A level's game and notes are not
/// restored if `later` has any record for it, since a win may have ended them.
[[nodiscard]] Progress restore_missing(Progress later, const Progress& earlier);

/// Returns all that either holds, for progress that was made apart, as on two machines. Of two records the
/// better stays. Resets count for nothing here, since one made elsewhere was not meant for these records.
[[nodiscard]] Progress combine_progress(Progress mine, const Progress& theirs);

/// Makes one game of two on the same level. Its position is that of `mine`, and undoing past the start of
/// `mine` leads into `theirs`.
[[nodiscard]] Journal merge_games(const Journal& mine, const Journal& theirs);

/// Makes one set of notes of two on the same level. Where both mark a cell, the mark in `mine` stays.
[[nodiscard]] Notes merge_notes(Notes mine, const Notes& theirs);

} // namespace refract
