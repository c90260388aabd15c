#pragma once

#include "../deepening.hpp"
#include "needs.hpp"

#include "refract/solve/cell_options.hpp"
#include "refract/solve/metered_trace.hpp"

#include <set>

namespace refract::tray_search {

/// One of a cell's options, other than leaving it as it is.
struct Change {
    CellOption option;
    Passages passages;
    bool lets_light_by = false;
    /// The most beams that it adds to the board.
    int beams = 0;
};

inline std::vector<Change> changes_to(const Level& level, Cell cell) {
    std::vector<Change> changes;
    Tile tile = level.board[cell];
    for (const CellOption& option : options_of(level, level.board, cell)) {
        tile.optic = option.optic;
        if (option.cost > 0) {
            const Passages passages{level, cell, tile};
            changes.push_back({option, passages, passages.lets_light_by(),
                               option.stock > 0 ? most_beams_from(option.optic) : 0});
        }
    }
    return changes;
}

/// `TraySearch`, for boards that fit into `Set`.
template <class Set>
class SizedSearch {
public:
    SizedSearch(const Level& level, std::span<const Demand> demands, int most_pieces, Budget& budget)
        : level_(level), demands_(demands.begin(), demands.end()), budget_(budget), map_(level, budget),
          needs_(level, demands, map_, budget), changes_(1), list_of_(level.size().area()),
          supply_(supply_of(level.tray)), pieces_left_(std::min(most_pieces, count_pieces(level.tray))),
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
        for (const std::vector<Change>& changes : changes_) {
            budget_.charge(price::passages_tabled * std::ssize(changes));
        }
    }

    bool visit_all(int limit, const BoardVisitor& visitor) {
        visitor_ = &visitor;
        limit_ = limit;
        limit_cut_in_ = false;
        reported_.clear();
        if (limit >= 0) {
            explore({free_ | turnable_, {}}, 0);
        }
        return limit_cut_in_ && !budget_.is_spent();
    }

private:
    using Need = typename Needs<Set>::Need;
    using Made = std::vector<std::pair<Index, const Change*>>;

    /// The cells that may still change.
    struct Openings {
        Set cells;
        /// Those that an errand's light must cross, and so take only a piece that lets light by.
        Set crossed;
        /// Such a piece is left.
        bool may_cross = true;

        void cross(const Set& way) {
            crossed |= way;
            cells = may_cross ? cells : cells.without(crossed);
        }
    };

    /// A cell to change, and what is open afterwards.
    struct Choice {
        Index cell;
        Openings left;
        bool is_crossed;
        /// If the piece is to be the last new one on a primary's way: the goal, and how the light must leave.
        std::optional<Errand> purpose;
    };

    [[nodiscard]] bool is_left(const Change& change) const {
        return change.option.stock == 0 || (pieces_left_ > 0 && supply_[change.option.stock] > 0);
    }

    [[nodiscard]] bool can_let_light_by() const {
        return std::ranges::any_of(changes_.front(), [this](const Change& change) {
            return change.lets_light_by && is_left(change);
        });
    }

    /// False if `room` more pieces cannot bring the beams to their cap. So pieces that the limit leaves in
    /// the tray make no difference to the search.
    [[nodiscard]] bool may_crowd(int room) const {
        return exceeds_beam_cap(std::min(beams_with_tray_, beams_ + room * most_beams_from(Splitter{})));
    }

    void explore(Openings open, int cost) {
        if (!budget_.spend(price::survey + 2 * Set::surcharge + price::change_tried * std::ssize(errands_))) {
            limit_ = stop_search;
            return;
        }
        open.may_cross = open.may_cross && can_let_light_by();
        open.cross({});
        const int changes_left = most_changes_ - static_cast<int>(made_.size());
        const bool is_limited = limit_ - cost < changes_left;
        const int room = std::min(limit_ - cost, changes_left);
        bool has_room = needs_.survey(open.cells, room, may_crowd(room), errands_);
        // Under a higher limit, more pieces might crowd out a wrong color that has counted here.
        limit_cut_in_ = limit_cut_in_ || (needs_.has_late_spoil() && may_crowd(changes_left));
        if (has_room && needs_.are_met()) {
            if (report_if_won(cost)) {
                return;
            }
            has_room = needs_.add_lit_cells();
        }
        if (!has_room) {
            limit_cut_in_ = limit_cut_in_ || (is_limited && !needs_.are_hopeless());
            return;
        }
        const std::size_t first = choices_.size();
        const Need need = needs_.most_pressing();
        const bool has_all = need.lack ? list_last_changes(need, open) : list_first_changes(need, open);
        limit_cut_in_ = limit_cut_in_ || (is_limited && !has_all);
        for (std::size_t index = first; index < choices_.size() && !budget_.is_spent(); ++index) {
            try_changes(choices_[index], cost);
        }
        choices_.resize(first);
    }

    /// Which of the need's cells is the first that changes. False if one is left out for want of room.
    bool list_first_changes(const Need& need, Openings open) {
        bool has_all = true;
        for (const auto& run : need.runs) {
            for (Set left = run.cells & need.cells & open.cells; left.any(); left &= open.cells) {
                const Index cell = left.first(run.heading);
                open.cells.remove(cell);
                has_all = offer({cell, open, open.crossed.contains(cell), {}}) && has_all;
            }
        }
        return has_all;
    }

    /// Which cell has the last change that the missing light needs on its way.
    bool list_last_changes(const Need& need, const Openings& open) {
        bool has_all = true;
        for (const auto& run : need.runs) {
            Openings ahead = open;
            ahead.cross(need.is_tree ? run.before & free_ : Set{});
            for (Set left = run.cells & need.cells & ahead.cells; left.any();) {
                const Index cell = left.first(run.heading);
                left.remove(cell);
                Choice choice{cell, ahead, ahead.crossed.contains(cell),
                              Errand{*need.lack, cell, opposite(run.heading), run.color}};
                choice.left.cells.remove(cell);
                has_all = offer(choice) && has_all;
                ahead.cross(Set::only(cell));
            }
        }
        return has_all;
    }

    bool offer(const Choice& choice) {
        budget_.charge(price::choice_offered + Set::surcharge);
        const bool fits = needs_.leaves_room(choice.cell, choice.left.cells);
        if (fits) {
            choices_.push_back(choice);
        }
        return fits;
    }

    void try_changes(Choice choice, int cost) {
        budget_.charge(price::change_tried * std::ssize(changes_[list_of_[choice.cell]]));
        const Passages& present = map_.passages_at(choice.cell);
        for (const Change& change : changes_[list_of_[choice.cell]]) {
            if (!is_left(change) || (choice.is_crossed && !change.lets_light_by)) {
                continue;
            }
            if (!choice.purpose) {
                make(choice, change, cost);
                continue;
            }
            const auto [lack, cell, leaving, primary] = *choice.purpose;
            Fan ways_in =
                change.passages.backward(leaving, primary).without(present.backward(leaving, primary));
            while (!ways_in.empty()) {
                const auto [heading, entering] = ways_in.take();
                errands_.push_back({lack, cell, heading, entering});
                make(choice, change, cost);
                errands_.pop_back();
            }
        }
    }

    void make(const Choice& choice, const Change& change, int cost) {
        if (cost + change.option.cost > limit_) {
            limit_cut_in_ = true;
            return;
        }
        const int pieces = change.option.stock > 0 ? 1 : 0;
        --supply_[change.option.stock];
        pieces_left_ -= pieces;
        beams_ += change.beams;
        made_.emplace_back(choice.cell, &change);
        map_.with_piece(choice.cell, change.passages,
                        [&] { explore(choice.left, cost + change.option.cost); });
        made_.pop_back();
        beams_ -= change.beams;
        pieces_left_ += pieces;
        ++supply_[change.option.stock];
    }

    /// False if the real tracer shows that the board does not meet the demands.
    bool report_if_won(int cost) {
        // Light that takes two ways to a goal leads to its board twice.
        budget_.charge(price::win_looked_up);
        Made sorted = made_;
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
                   (light[demand.cell] & demand.shunned) == Color::None;
        };
        if (!std::ranges::all_of(demands_, is_met)) {
            return false;
        }
        reported_.insert(std::move(sorted));
        constexpr std::size_t bookkeeping = 96;
        budget_.note_memory(reported_.size() * (bookkeeping + made_.size() * sizeof(made_.front())));
        limit_ = (*visitor_)(board, cost);
        return true;
    }

    const Level& level_;
    std::vector<Demand> demands_;
    Budget& budget_;
    LightMap<Set> map_;
    Needs<Set> needs_;
    /// The first list is that of every free cell.
    std::vector<std::vector<Change>> changes_;
    std::vector<std::size_t> list_of_;
    Set free_;
    Set turnable_;
    Supply supply_;
    int pieces_left_;
    int most_changes_;
    /// The most beams on the board as it is now, and with the whole tray placed.
    int beams_;
    int beams_with_tray_;

    Made made_;
    std::vector<Errand> errands_;
    /// Those of every depth, one after the other.
    std::vector<Choice> choices_;
    std::set<Made> reported_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    bool limit_cut_in_ = false;
};

} // namespace refract::tray_search
