#include "state_search.hpp"

#include "edit_cache.hpp"
#include "lower_bound.hpp"
#include "search_tree.hpp"

#include "refract/core/movement.hpp"

#include <algorithm>

namespace refract {
namespace {

using Id = StateStore::Id;

/// A win: edits at a stored state, then a walk to the finish.
struct Win {
    Cost cost;
    Id node = 0;
    std::vector<Move> edits;
    std::optional<Cell> finish;
};

/// A* with two savings. Steps that disturb nothing are folded into the move they lead to.
/// And without drift, optics can be set at any time from anywhere, so `BeamSearch` sets them when needed.
class StateSearch {
public:
    StateSearch(const Level& level, const State& from, Budget& budget)
        : level_(level), budget_(budget), store_(from), bound_(level, from), trial_{from, {}},
          steps_to_(from.board.size(), -1), finishes_(cells_of(from.board, Terrain::Finish)),
          has_collector_(!cells_of(from.board, Terrain::Collector).empty()),
          has_receivers_(!cells_holding<Receiver>(from.board).empty()),
          has_cell_moves_(level.drift_period || std::ranges::any_of(from.board, &Tile::is_drivable)),
          edit_cache_(level, has_receivers_ ? Aim::SatisfyReceivers : Aim::LightCollector, budget) {
        offer(from, {}, {});
    }

    Solution run() {
        while (const auto id = tree_.take_best(cost_to_beat())) {
            if (!budget_.spend()) {
                break;
            }
            expand(*id);
        }
        if (budget_.is_spent()) {
            return {SolveStatus::Unknown};
        }
        return best_ ? Solution{SolveStatus::Solved, moves_to(*best_)} : Solution{SolveStatus::Unsolvable};
    }

private:
    [[nodiscard]] Cost cost_to_beat() const { return best_ ? best_->cost : Cost{never}; }
    [[nodiscard]] bool can_improve(Cost cost) const { return cost < cost_to_beat(); }

    void expand(Id id) {
        present_id_ = id;
        present_cost_ = tree_.step_to(id).cost;
        present_ = store_.load(id);
        walk_around();
        if (level_.drift_period) {
            judge_as_it_stands();
        } else {
            judge_with_edits();
        }
        trial_.state = present_;
        try_cell_moves();
        for (const auto& [stand, move] : character_moves_) {
            try_move(stand, move);
        }
    }

    /// Finds where quiet steps lead, and the other moves that the character could make from there.
    void walk_around() {
        for (const Cell cell : reached_) {
            steps_to_[cell] = -1;
        }
        reached_.clear();
        character_moves_.clear();
        if (!present_.character) {
            return;
        }
        reached_.push_back(*present_.character);
        steps_to_[reached_.front()] = 0;
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t index = 0; index < reached_.size(); ++index) {
            step_from(reached_[index]);
        }
    }

    void step_from(Cell from) {
        const Board& board = present_.board;
        // A lift may be driven between any two steps on or off it, so those steps are moves of their own.
        const auto is_lift = [&](Cell cell) {
            return board[cell].carrier == Carrier::Lift && board[cell].is_drivable();
        };
        if (board[from].terrain == Terrain::Plate) {
            character_moves_.emplace_back(from, Press{});
        }
        const bool on_lift = is_lift(from);
        for (const Direction direction : all_directions) {
            const Cell next = stepped(from, direction);
            if (!board.contains(next) || board[next].terrain == Terrain::Wall) {
                continue;
            }
            const auto to = on_lift ? std::nullopt : quiet_step(level_, board, from, direction);
            if (!to || is_lift(*to)) {
                character_moves_.emplace_back(from, Walk{direction});
            } else if (steps_to_[*to] < 0) {
                steps_to_[*to] = steps_to_[from] + 1;
                reached_.push_back(*to);
            }
        }
    }

    void judge_as_it_stands() {
        const Light light = trace(level_, present_.board);
        present_.charged = present_.charged || is_collector_lit(present_.board, light);
        const auto receivers = std::ranges::count_if(present_.board, &Tile::holds<Receiver>);
        if (present_.charged == has_collector_ && count_satisfied(present_.board, light) == receivers) {
            offer_win({});
        }
    }

    void judge_with_edits() {
        if (present_.charged == has_collector_) {
            if (!has_receivers_) {
                offer_win({});
            } else if (const auto* edits = cheapest_edits()) {
                offer_win(*edits);
            }
        } else if (has_receivers_) {
            // A dearer way to charge may leave the mirrors nearer to what the receivers need.
            BeamSearch{level_, present_.board, Aim::LightCollector, budget_}.visit_all(
                edit_limit(), [this](const BeamSearch::Result& result) {
                    offer_charge(edits_between(present_.board, result.board));
                    return edit_limit();
                });
        } else if (const auto* edits = cheapest_edits()) {
            if (finishes_.empty()) {
                offer_win(*edits);
            } else {
                offer_charge(*edits);
            }
        }
    }

    [[nodiscard]] int edit_limit() const {
        return best_ ? best_->cost.moves - present_cost_.moves - 1 : BeamSearch::no_limit;
    }

    /// For the receivers if there are any, and else for the collector.
    const std::vector<Move>* cheapest_edits() {
        return edit_cache_.cheapest(store_.optical_class(), present_.board, edit_limit());
    }

    void offer_win(const std::vector<Move>& edits) {
        const auto consider = [&](std::optional<Cell> finish) {
            const Cost total = present_cost_.plus(cost(edits) + (finish ? steps_to_[*finish] : 0));
            if (can_improve(total)) {
                best_ = Win{total, present_id_, edits, finish};
            }
        };
        if (finishes_.empty()) {
            consider(std::nullopt);
        }
        for (const Cell finish : finishes_) {
            if (steps_to_[finish] >= 0) {
                consider(finish);
            }
        }
    }

    void offer_charge(const std::vector<Move>& edits) {
        State charged = replay(level_, present_, edits);
        charged.charged = true;
        offer(charged, editable_cells(charged.board), {present_cost_.plus(cost(edits)), present_id_});
    }

    void try_cell_moves() {
        if (!has_cell_moves_) {
            return;
        }
        cell_moves_.clear();
        for (const Cell cell : present_.board.cells()) {
            if (present_.board[cell].is_drivable() ||
                (level_.drift_period && present_.board[cell].is_editable())) {
                add_cell_moves(present_.board, cell, cell_moves_);
            }
        }
        if (level_.drift_period) {
            try_move(present_.character, Wait{});
        }
        for (const Move& move : cell_moves_) {
            if (level_.drift_period || std::holds_alternative<Drive>(move)) {
                try_move(present_.character, move);
            }
        }
    }

    void try_move(std::optional<Cell> stand, const Move& move) {
        const Cost total = present_cost_.plus((stand ? steps_to_[*stand] : 0) + cost(move), 1 - cost(move));
        if (!can_improve(total) || !budget_.spend()) {
            return;
        }
        trial_.state.character = stand;
        trial_.events.clear();
        const bool accepted = !apply_in_place(level_, trial_, move);
        touched_.clear();
        for (const Event& event : trial_.events) {
            touched_.insert(touched_.end(), {event.at, event.from});
        }
        if (accepted) {
            offer(trial_.state, touched_, {total, present_id_, stand, move});
        }
        for (const Cell cell : touched_) {
            trial_.state.board[cell] = present_.board[cell];
        }
        trial_.state.keys = present_.keys;
    }

    void offer(const State& state, std::span<const Cell> touched, const SearchTree::Step& step) {
        if (const auto [id, is_new] = store_.store(state, touched); is_new) {
            tree_.add(step, bound_.moves_to_win(state));
            budget_.note_memory(store_.bytes() + tree_.bytes() + edit_cache_.bytes());
        } else {
            tree_.offer(id, step);
        }
    }

    std::vector<Move> moves_to(const Win& win) {
        std::vector<Move> moves;
        const auto append = [&moves](const std::vector<Move>& more) {
            moves.insert(moves.end(), more.begin(), more.end());
        };
        const auto append_walk = [&](Id from, std::optional<Cell> to) {
            if (const auto path = to ? quiet_path(level_, store_.load(from), *to) : std::nullopt) {
                append(*path);
            }
        };
        for (const Id id : tree_.path_to(win.node)) {
            const SearchTree::Step& step = tree_.step_to(id);
            append_walk(step.parent, step.stand);
            const Board before = store_.load(step.parent).board;
            append(step.move ? std::vector{*step.move} : edits_between(before, store_.load(id).board));
        }
        append(win.edits);
        append_walk(win.node, win.finish);
        return moves;
    }

    const Level& level_;
    Budget& budget_;
    StateStore store_;
    LowerBound bound_;
    Outcome trial_;
    Grid<int> steps_to_;
    std::vector<Cell> finishes_;
    bool has_collector_;
    bool has_receivers_;
    bool has_cell_moves_;

    EditCache edit_cache_;
    SearchTree tree_;
    std::optional<Win> best_;

    // The state being expanded, and buffers kept between states.
    Id present_id_ = 0;
    Cost present_cost_;
    State present_;
    std::vector<Cell> reached_;
    std::vector<std::pair<Cell, Move>> character_moves_;
    std::vector<Move> cell_moves_;
    std::vector<Cell> touched_;
};

} // namespace

Solution search_states(const Level& level, const State& from, Budget& budget) {
    return StateSearch{level, from, budget}.run();
}

} // namespace refract
