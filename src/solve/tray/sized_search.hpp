#pragma once

#include "../deepening.hpp"
#include "conflicts.hpp"

#include "refract/solve/cell_options.hpp"
#include "refract/solve/metered_trace.hpp"

#include <set>

/// The body of the search that tray_search.hpp describes.
namespace refract::tray_search {

/// A way to change one cell: placing a piece on it, or turning the piece that the level has there.
struct CellChange {
    CellOption option;
    PassageTable passages;
    bool lets_light_through = false;
    /// The most beams that the change can add to the board.
    int beams = 0;
};

/// Returns every change that can be made to `cell` on the level's own board.
inline std::vector<CellChange> changes_to(const Level& level, Cell cell) {
    std::vector<CellChange> changes;
    Tile tile = level.board[cell];
    for (const CellOption& option : options_of(level, level.board, cell)) {
        tile.optic = option.optic;
        if (option.cost > 0) {
            const PassageTable passages{level, cell, tile};
            changes.push_back({option, passages, passages.lets_light_through(),
                               option.stock > 0 ? most_beams_from(option.optic) : 0});
        }
    }
    return changes;
}

/// Implements `TraySearch` for boards that fit into `Set`. Each branch changes a cell at most once.
template <class Set>
class SizedSearch {
public:
    SizedSearch(const Level& level, std::span<const Demand> demands, int most_pieces, Budget& budget)
        : level_(level), demands_(demands.begin(), demands.end()), budget_(budget), map_(level, budget),
          conflicts_(level, demands, map_, budget), changes_(1), list_of_(level.size().area()),
          counts_left_(counts_of(level.tray)), pieces_left_(std::min(most_pieces, count_pieces(level.tray))),
          most_changes_(pieces_left_), beams_(most_beams_on(level.board)),
          beams_with_tray_(beams_ + most_beams_from(level.tray)) {
        for (const Cell cell : level.board.cells()) {
            const Index index = level.size().index(cell);
            if (level.board[cell].is_editable()) {
                list_of_[index] = changes_.size();
                changes_.push_back(changes_to(level, cell));
                turnable_.add(index);
                ++most_changes_;
            } else if (level.board[cell].is_free()) {
                if (!free_.any()) {
                    changes_.front() = changes_to(level, cell);
                }
                free_.add(index);
            }
        }
        for (const std::vector<CellChange>& changes : changes_) {
            budget_.charge(price::passages_tabled * std::ssize(changes));
        }
    }

    bool visit_all(int limit, const BoardVisitor& visitor) {
        visitor_ = &visitor;
        limit_ = limit;
        hit_limit_ = false;
        reported_.clear();
        if (limit >= 0) {
            explore({free_ | turnable_, {}}, 0);
        }
        return hit_limit_ && !budget_.is_spent();
    }

private:
    using Conflict = typename ConflictFinder<Set>::Conflict;
    /// Changes, each with the cell that it is made on.
    using ChangeList = std::vector<std::pair<Index, const CellChange*>>;

    /// The cells that a branch may still change.
    struct OpenCells {
        Set cells;
        /// The cells that a subgoal's light must cross on its way to the goal. They may take only a piece
        /// that lets light through.
        Set crossed;
        /// True if such a piece is left in the tray. Otherwise the crossed cells cannot change at all.
        bool may_cross = true;

        /// Marks the cells of `way` as crossed.
        void cross(const Set& way) {
            crossed |= way;
            if (!may_cross) {
                cells = cells.without(crossed);
            }
        }
    };

    /// A cell to change next. `try_changes` tries each change that suits it.
    struct Branch {
        Index cell;
        /// The cells that stay open below this branch.
        OpenCells left;
        /// True if the cell may take only a piece that lets light through.
        bool is_crossed;
        /// This is set if the change is to be the last one on a missing color's way. Its heading and primary
        /// describe the light as it must leave the cell. `try_changes` works out from them how the light must
        /// enter.
        std::optional<Subgoal> subgoal;
    };

    /// True if the change needs no piece from the tray, or its piece is left.
    [[nodiscard]] bool is_available(const CellChange& change) const {
        return change.option.stock == 0 || (pieces_left_ > 0 && counts_left_[change.option.stock] > 0);
    }

    /// True if a piece that lets light through is left in the tray.
    [[nodiscard]] bool has_see_through_piece() const {
        return std::ranges::any_of(changes_.front(), [this](const CellChange& change) {
            return change.lets_light_through && is_available(change);
        });
    }

    /// Returns false if `room` more pieces cannot bring the number of beams to the cap. Because only `room`
    /// pieces count, spare pieces in the tray make no difference to the search.
    [[nodiscard]] bool may_reach_beam_cap(int room) const {
        return exceeds_beam_cap(std::min(beams_with_tray_, beams_ + room * most_beams_from(Splitter{})));
    }

    /// Searches the boards that extend the current one, which has cost `cost` moves, by changes within
    /// `open`.
    void explore(OpenCells open, int cost) {
        if (!budget_.spend(price::conflicts_sought + 2 * Set::surcharge +
                           price::change_tried * std::ssize(subgoals_))) {
            limit_ = stop_search;
            return;
        }
        open.may_cross = open.may_cross && has_see_through_piece();
        open.cross({});
        // Each change costs at least one move and uses up a piece or a turnable cell, so no win within the
        // limit makes more than `room` further changes. `is_limited` says that a higher limit would give more
        // room.
        const int changes_left = most_changes_ - static_cast<int>(made_.size());
        const bool is_limited = limit_ - cost < changes_left;
        const int room = std::min(limit_ - cost, changes_left);
        bool has_room = conflicts_.find(open.cells, room, may_reach_beam_cap(room), subgoals_);
        // Under a higher limit, more pieces might push a wrong color that counted here past the cap on beams.
        hit_limit_ = hit_limit_ || (conflicts_.relies_on_beam_cap() && may_reach_beam_cap(changes_left));
        if (has_room && conflicts_.is_empty()) {
            // Any further change would only add moves to a board that wins already.
            if (report_if_won(cost)) {
                return;
            }
            has_room = conflicts_.add_lit_cells();
        }
        if (!has_room) {
            hit_limit_ = hit_limit_ || (is_limited && !conflicts_.is_hopeless());
            return;
        }
        const std::size_t first = branches_.size();
        const Conflict conflict = conflicts_.narrowest();
        const bool has_all =
            conflict.missing ? list_last_changes(conflict, open) : list_first_changes(conflict, open);
        hit_limit_ = hit_limit_ || (is_limited && !has_all);
        for (std::size_t index = first; index < branches_.size() && !budget_.is_spent(); ++index) {
            try_changes(branches_[index], cost);
        }
        branches_.resize(first);
    }

    /// Lists the branches for a conflict of lit cells: one for each cell, as the first of them that the win
    /// changes. Each branch closes the cells before its own. A win has exactly one first changed cell, so it
    /// is in exactly one branch. Returns false if a branch was left out for lack of room.
    bool list_first_changes(const Conflict& conflict, OpenCells open) {
        bool has_all = true;
        for (const auto& run : conflict.runs) {
            for (Set left = run.cells & conflict.cells & open.cells; left.any(); left &= open.cells) {
                const Index cell = left.first(run.heading);
                open.cells.remove(cell);
                has_all = offer({cell, open, open.crossed.contains(cell), {}}) && has_all;
            }
        }
        return has_all;
    }

    /// Lists the branches for a way back: one for each cell and direction, as the place of the last change
    /// that the missing light needs. Returns false if a branch was left out for lack of room.
    ///
    /// Take the light's path to the goal in some win, and the longest final part of it that already works on
    /// the current board. That part lies on the way back, and begins at a cell that the win changes, so one
    /// of the branches is right. The win may still put pieces on the rest of that part, but only ones that
    /// let this light through, so those cells are marked as crossed. If the ways back merge, the light could
    /// take either, and only the cells of the branch's own run are certain to be crossed.
    bool list_last_changes(const Conflict& conflict, const OpenCells& open) {
        bool has_all = true;
        for (const auto& run : conflict.runs) {
            OpenCells ahead = open;
            ahead.cross(conflict.is_tree ? run.before & free_ : Set{});
            for (Set left = run.cells & conflict.cells & ahead.cells; left.any();) {
                const Index cell = left.first(run.heading);
                left.remove(cell);
                Branch branch{cell, ahead, ahead.crossed.contains(cell),
                              Subgoal{*conflict.missing, cell, opposite(run.heading), run.color}};
                branch.left.cells.remove(cell);
                has_all = offer(branch) && has_all;
                ahead.cross(Set::only(cell));
            }
        }
        return has_all;
    }

    /// Lists a branch, unless the changes left after it could not hit the other conflicts. Returns true if it
    /// was listed.
    bool offer(const Branch& branch) {
        budget_.charge(price::branch_offered + Set::surcharge);
        const bool fits = conflicts_.leaves_room(branch.cell, branch.left.cells);
        if (fits) {
            branches_.push_back(branch);
        }
        return fits;
    }

    /// Explores each change that is available for the branch's cell.
    void try_changes(Branch branch, int cost) {
        budget_.charge(price::change_tried * std::ssize(changes_[list_of_[branch.cell]]));
        const PassageTable& present = map_.passages_at(branch.cell);
        for (const CellChange& change : changes_[list_of_[branch.cell]]) {
            if (!is_available(change) || (branch.is_crossed && !change.lets_light_through)) {
                continue;
            }
            if (!branch.subgoal) {
                make(branch, change, cost);
                continue;
            }
            // The change must send the light on in a way that the current tile does not, or it would not be
            // the last change that the light needs. Each way in which the light could enter for that becomes
            // a subgoal.
            const auto [missing, cell, leaving, primary] = *branch.subgoal;
            HeadingColors ways_in =
                change.passages.backward(leaving, primary).without(present.backward(leaving, primary));
            while (!ways_in.empty()) {
                const auto [heading, entering] = ways_in.take();
                subgoals_.push_back({missing, cell, heading, entering});
                make(branch, change, cost);
                subgoals_.pop_back();
            }
        }
    }

    /// Makes a change if it is within the limit, explores the new board, and undoes the change.
    void make(const Branch& branch, const CellChange& change, int cost) {
        if (cost + change.option.cost > limit_) {
            hit_limit_ = true;
            return;
        }
        const int pieces = change.option.stock > 0 ? 1 : 0;
        --counts_left_[change.option.stock];
        pieces_left_ -= pieces;
        beams_ += change.beams;
        made_.emplace_back(branch.cell, &change);
        map_.with_piece(branch.cell, change.passages,
                        [&] { explore(branch.left, cost + change.option.cost); });
        made_.pop_back();
        beams_ -= change.beams;
        pieces_left_ += pieces;
        ++counts_left_[change.option.stock];
    }

    /// Checks the current board with the real tracer. If it meets the demands, passes it to the visitor,
    /// unless that has been done already, and returns true.
    bool report_if_won(int cost) {
        // Branches on a way back can overlap, so a board in which light takes two ways to a goal may be
        // reached twice.
        budget_.charge(price::win_looked_up);
        ChangeList sorted = made_;
        std::ranges::sort(sorted);
        if (reported_.contains(sorted)) {
            return true;
        }
        Board board = level_.board;
        for (const auto& [cell, change] : made_) {
            board[board.size().cell(static_cast<std::ptrdiff_t>(cell))].optic = change->option.optic;
        }
        const Light light = charged_trace(level_, board, budget_);
        const auto is_met = [&light](const Demand& demand) {
            return includes(light[demand.cell], demand.wanted) &&
                   (light[demand.cell] & demand.forbidden) == Color::None;
        };
        if (!std::ranges::all_of(demands_, is_met)) {
            return false;
        }
        reported_.insert(std::move(sorted));
        // This is roughly what a set node and a vector cost, in bytes, beyond the changes that they hold.
        constexpr std::size_t bookkeeping = 96;
        budget_.note_memory(reported_.size() * (bookkeeping + made_.size() * sizeof(made_.front())));
        limit_ = (*visitor_)(board, cost);
        return true;
    }

    const Level& level_;
    std::vector<Demand> demands_;
    Budget& budget_;
    LightMap<Set> map_;
    ConflictFinder<Set> conflicts_;
    /// The lists of possible changes. All free cells share the first, and each turnable piece has its own.
    std::vector<std::vector<CellChange>> changes_;
    /// For each cell, the index of its list in `changes_`.
    std::vector<std::size_t> list_of_;
    Set free_;
    Set turnable_;
    TrayCounts counts_left_;
    int pieces_left_;
    /// The most changes that any board can have: one for each piece allowed from the tray, and one for each
    /// turnable piece.
    int most_changes_;
    /// The most beams that the current board can have.
    int beams_;
    /// The most beams that the board can have with the whole tray placed.
    int beams_with_tray_;

    /// The changes that lead from the level's board to the current one.
    ChangeList made_;
    std::vector<Subgoal> subgoals_;
    /// The branches of all levels of the recursion, as a stack.
    std::vector<Branch> branches_;
    /// The boards that this call of `visit_all` has reported, each as its sorted changes.
    std::set<ChangeList> reported_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    /// True if a higher limit might find boards that this call of `visit_all` has cut off.
    bool hit_limit_ = false;
};

} // namespace refract::tray_search
