#pragma once

#include "lanes.hpp"

#include "refract/solve/budget.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract::circuit {

/// A selection of a cell's changes, with one bit for each.
using ChangeSet = std::uint64_t;

/// A way to change one cell: placing a piece on it, or turning the piece that the level has there.
struct Change {
    CellOption option;
    LaneTable table;
};

/// All the changes that one cell allows. For each question that the search asks, such as which changes would
/// stop some light, the answer is worked out beforehand as a `ChangeSet`.
class ChangeList {
public:
    ChangeList(const Level& level, Cell cell, Budget& budget) : own_(level, cell, level.board[cell]) {
        Tile tile = level.board[cell];
        for (const CellOption& option : options_of(level, level.board, cell)) {
            tile.optic = option.optic;
            if (option.cost > 0) {
                add({option, {level, cell, tile}});
                budget.charge(price::passages_tabled);
            }
        }
    }

    const Change& operator[](std::size_t index) const { return changes_[index]; }
    [[nodiscard]] ChangeSet all() const { return (ChangeSet{1} << changes_.size()) - 1; }
    /// Returns the changes that take a piece of this kind from the tray. See `CellOption::stock`.
    [[nodiscard]] ChangeSet taking(std::size_t stock) const { return taking_[stock]; }

    /// Returns the changes after which one of `lanes` can still go through from one heading to the other.
    [[nodiscard]] ChangeSet keeping(Direction entering, Direction leaving, Lanes lanes) const {
        ChangeSet set = 0;
        for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
            set |= (lanes & lanes_of_primary(primary)) != 0 ? keeping_[slot(entering, leaving)][primary] : 0;
        }
        return set;
    }
    /// Returns the changes that put a shutter in the way of light with this heading.
    [[nodiscard]] ChangeSet shutting(Direction heading) const {
        return shutting_[static_cast<std::size_t>(heading)];
    }
    /// Returns the changes that open a new way for some light to leave with this heading.
    [[nodiscard]] ChangeSet sending(Direction leaving) const {
        return sending_[static_cast<std::size_t>(leaving)];
    }
    [[nodiscard]] ChangeSet sending_anywhere() const {
        return sending_[0] | sending_[1] | sending_[2] | sending_[3];
    }
    /// Returns the lanes that can take a change's passage, and could not go that way before.
    [[nodiscard]] Lanes gained_by(const Passage& passage) const {
        return passage.shifts ? passage.lanes : passage.lanes & ~own_.kept(passage.entering, passage.leaving);
    }

private:
    static std::size_t slot(Direction entering, Direction leaving) {
        return 4 * static_cast<std::size_t>(entering) + static_cast<std::size_t>(leaving);
    }

    void add(const Change& change) {
        const ChangeSet bit = ChangeSet{1} << changes_.size();
        changes_.push_back(change);
        taking_.at(change.option.stock) |= bit;
        for (const Direction heading : all_directions) {
            shutting_.at(static_cast<std::size_t>(heading)) |= change.table.can_shut(heading) ? bit : 0;
            for (const Passage& passage : change.table.entered(heading)) {
                sending_.at(static_cast<std::size_t>(passage.leaving)) |= gained_by(passage) != 0 ? bit : 0;
                for (std::size_t primary = 0; primary < primaries.size() && !passage.shifts; ++primary) {
                    keeping_.at(slot(heading, passage.leaving)).at(primary) |=
                        (passage.lanes & lanes_of_primary(primary)) != 0 ? bit : 0;
                }
            }
        }
    }

    LaneTable own_;
    std::vector<Change> changes_;
    std::array<ChangeSet, max_tray_kinds + 1> taking_{};
    std::array<std::array<ChangeSet, primaries.size()>, 16> keeping_{};
    std::array<ChangeSet, 4> shutting_{};
    std::array<ChangeSet, 4> sending_{};
};

} // namespace refract::circuit
