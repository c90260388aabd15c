#pragma once

#include "refract/play/progress/progress.hpp"

#include <optional>
#include <string>
#include <vector>

/// How one edition of a pack relates to another, and what becomes of a player's records between them.
namespace refract {

/// Returns, for each level of `after`, the index of the same level in `before`, or nothing if it is new.
/// Levels are the same if they have one identity. Of those that are left, two with one board are the same,
/// and after that two with one name.
[[nodiscard]] std::vector<std::optional<std::size_t>> match_levels(const Campaign& before,
                                                                   const Campaign& after);

/// How the levels of one edition differ from those of another. The lists hold the levels' names.
struct EditionChange {
    /// The number of levels that have the same board, and so the same records. Their texts may differ.
    int kept = 0;
    std::vector<std::string> reworded{};
    std::vector<std::string> changed{};
    std::vector<std::string> added{};
    std::vector<std::string> dropped{};

    [[nodiscard]] std::size_t count_shared() const { return static_cast<std::size_t>(kept) + changed.size(); }
};

[[nodiscard]] EditionChange compare_editions(const Campaign& before, const Campaign& after);

/// Returns what a level of a pack has in common with its other editions: its identity, or failing that its
/// pack and its name. The text is empty for a level that has neither.
[[nodiscard]] std::string lineage_of(const Puzzle& puzzle);

/// Ties the records of the levels in `before` to their revisions in `after`, so that `carry_records` finds
/// them even if a level was renamed, or if it was won before records had a lineage.
void link_records(Progress& progress, const Campaign& before, const Campaign& after);

/// Looks for earlier editions' wins of each level that has no record. If the winning layout still wins, the
/// record is copied to the revised level. If not, the puzzle is marked as cleared in an earlier edition.
/// Returns whether a record was copied.
bool carry_records(Progress& progress, Campaign& pack);

} // namespace refract
