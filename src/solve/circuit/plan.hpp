#pragma once

#include "changes.hpp"
#include "lane_board.hpp"

namespace refract::circuit {

/// Light that the search has committed itself to: one of `lanes`, which are all of one case, enters `cell`
/// with one of `headings`.
struct Subgoal {
    Index cell;
    BoundedList<Direction, 2> headings;
    Lanes lanes;
};

/// What one branch of the search has decided about the win that it looks for: the changes made so far, the
/// changes that each cell may still get, the cases in which each shutter is open or shut, and the subgoals.
/// Every decision can be taken back by `undo_to`.
class Plan {
public:
    /// A point in the order of decisions.
    struct Mark {
        std::size_t cells;
        std::size_t subgoals;
        std::size_t changes;
    };
    using Changes = std::vector<std::pair<Index, const Change*>>;

    /// Starts with nothing decided. The plan may take at most `most_pieces` from the tray.
    Plan(const Level& level, Budget& budget, int most_pieces);

    [[nodiscard]] LaneBoard& board() { return board_; }
    [[nodiscard]] const LaneBoard& board() const { return board_; }
    [[nodiscard]] const Changes& changes() const { return made_; }
    [[nodiscard]] const std::vector<Subgoal>& subgoals() const { return subgoals_; }
    /// The cells that the level lets the player change, in reading order.
    [[nodiscard]] const std::vector<Index>& changeable_cells() const { return changeable_; }
    /// The cells that have a shutter now.
    [[nodiscard]] const std::vector<Index>& shutters() const { return shutters_; }
    /// The most changes that can still be made: one for each piece that is left, and each turnable piece.
    [[nodiscard]] int count_changes_left() const { return most_changes_ - static_cast<int>(made_.size()); }

    /// The cell must be a changeable one.
    [[nodiscard]] const ChangeList& list_at(Index cell) const { return *cells_[cell].list; }
    /// Returns the changes that the cell may still get, and whose pieces are left.
    [[nodiscard]] ChangeSet allowed_at(Index cell) const {
        const CellPlan& plan = cells_[cell];
        return plan.list == free_list_ ? plan.allowed & in_stock_ : plan.allowed;
    }
    /// True if the cell may still get a change that sends light a new way.
    [[nodiscard]] bool can_redirect(Index cell) const {
        return (allowed_at(cell) & list_at(cell).sending_anywhere()) != 0;
    }
    /// Returns the lanes in which the cell's shutter has been decided to be open.
    [[nodiscard]] Lanes open_at(Index cell) const { return cells_[cell].open; }
    /// True if light with this heading runs along a shutter on the cell, whose state in its case is
    /// undecided.
    [[nodiscard]] bool meets_undecided_shutter(Arrival light) const {
        return board_.table_at(light.cell).can_shut(light.heading) &&
               (light.lanes & (open_at(light.cell) | board_.shut_at(light.cell))) == 0;
    }

    [[nodiscard]] Mark mark() const { return {trail_.size(), subgoals_.size(), made_.size()}; }
    void undo_to(Mark mark);

    /// Makes an allowed change. The cell gets no further one.
    void make(Index cell, const Change& change);
    /// Decides that the cell gets none but these changes. With an empty set, it stays as it is.
    void allow_only(Index cell, ChangeSet changes);
    /// Decides that the light goes through its cell as it does now, and leaves it with that heading.
    void let_pass(Arrival light, Direction leaving);
    /// These two decide the state of a shutter in the cases of `lanes`. Shutting it adds the subgoal of
    /// crossing it.
    void open(Index shutter, Lanes lanes);
    void shut(Index shutter, Lanes lanes);
    /// Decides that light in one of these lanes must arrive so.
    void add_subgoal(Arrival light);

private:
    struct CellPlan {
        const ChangeList* list = nullptr;
        ChangeSet allowed = 0;
        Lanes open = 0;
    };
    /// What a cell was before a decision.
    struct Former {
        Index cell;
        CellPlan plan;
        Lanes shut;
    };

    CellPlan& edit(Index cell) {
        trail_.push_back({cell, cells_[cell], board_.shut_at(cell)});
        return cells_[cell];
    }
    /// Takes pieces of one kind from the tray, or with a negative number puts them back.
    void take(std::size_t stock, int number);

    LaneBoard board_;
    std::deque<ChangeList> lists_;
    /// The list that all free cells share.
    const ChangeList* free_list_ = nullptr;
    std::vector<CellPlan> cells_;
    std::vector<Index> changeable_;
    std::vector<Index> shutters_;
    TrayCounts counts_left_;
    std::size_t kinds_;
    int pieces_left_;
    int most_changes_;
    /// The changes of `free_list_` whose pieces are left.
    ChangeSet in_stock_ = 0;
    Changes made_;
    std::vector<Subgoal> subgoals_;
    std::vector<Former> trail_;
};

} // namespace refract::circuit
