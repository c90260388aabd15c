#pragma once

#include "refract/play/progress/progress.hpp"

#include <optional>
#include <string>
#include <vector>

/// How one edition of a pack relates to another, and what becomes of a player's records between them.
namespace refract {

/// Returns, for each level of `after`, the index of the same level in `before`, or nothing if it is new.
/// Levels are paired first by equal identities. Those that are left are paired by equal boards, and the rest
/// by equal names.
[[nodiscard]] std::vector<std::optional<std::size_t>> match_levels(const Campaign& before,
                                                                   const Campaign& after);

/// How the levels of one edition differ from those of another. The lists hold the levels' names.
struct EditionChange {
    /// The number of levels that have the same board, and so the same records. Their texts may differ.
    int kept = 0;
    /// Those of the kept levels whose name, story, lesson or hint differs.
    std::vector<std::string> reworded{};
    /// The levels that are in both editions, with different boards.
    std::vector<std::string> changed{};
    std::vector<std::string> added{};
    std::vector<std::string> dropped{};

    /// The number of levels that are in both editions, changed or not.
    [[nodiscard]] std::size_t count_shared() const { return static_cast<std::size_t>(kept) + changed.size(); }
};

[[nodiscard]] EditionChange compare_editions(const Campaign& before, const Campaign& after);

/// Returns a level's *lineage*, the text by which a record of a win finds the level in other editions. That
/// is its identity, or failing that its pack and its name. The text is empty for a level that has neither.
[[nodiscard]] std::string lineage_of(const Puzzle& puzzle);

/// Ties the records of the levels in `before` to their revisions in `after`, so that `carry_records` finds
/// them even if a level was renamed, or if it was won before records had a lineage.
void link_records(Progress& progress, const Campaign& before, const Campaign& after);

/// Looks for earlier editions' wins of each level that has no record. If the winning layout still wins, the
/// record is copied to the revised level. Either way, the puzzle is marked as cleared in an earlier edition.
/// Returns whether a record was copied.
bool carry_records(Progress& progress, Campaign& pack);

} // namespace refract
