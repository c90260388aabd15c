#include "state_search.hpp"

#include "../light_search.hpp"
#include "frontier.hpp"
#include "narrow_frontier.hpp"

#include <algorithm>
#include <cassert>

namespace refract {
namespace {

using Id = StateStore::Id;

/// A win: the way to the stored state `node`, then `edits`, then a walk to `finish` if the level has one.
struct FoundWin {
    Cost cost;
    Id node = 0;
    std::vector<Move> edits;
    std::optional<Cell> finish;
};

/// What is known about the cheapest edits that meet the final aim, for one arrangement of optics.
struct CachedEdits {
    /// The highest limit searched so far.
    int limit = stop_search;
    /// The cheapest edits, or nothing if there are none within `limit`.
    std::optional<std::vector<Move>> cheapest{};
};

/// The search that state_search.hpp describes. `Order` is `Frontier` or `NarrowFrontier`, and chooses the
/// next state to expand.
template <class Order>
class StateSearch {
public:
    /// Looks only for wins of fewer than `ceiling` moves. Given a `known` win, it stops at the first win that
    /// ends on a different board.
    StateSearch(const Level& level, const State& from, Budget& budget, Order order,
                int ceiling = infinite_moves, const KnownWin* known = nullptr)
        : level_(level), budget_(budget), ceiling_(ceiling), known_(known), store_(from, budget),
          frontier_(std::move(order)), trial_{from, {}}, walkable_(level, WalkableArea::Lifts::Avoided),
          goals_(goals_of(from.board)),
          has_cell_moves_(level.drift_period || std::ranges::any_of(from.board, &Tile::is_drivable)) {
        offer(from, {}, {});
    }

    /// Returns the best win found before the search ended or the budget ran out, or nothing if none was
    /// found.
    std::optional<std::vector<Move>> run() {
        // Once the budget is spent, no further state may be taken. A state whose expansion was cut short is
        // missing from the frontier, so the next one's estimate would not be a true lower bound.
        while (!budget_.is_spent() && (known_ == nullptr || !best_)) {
            const std::optional<Id> id = frontier_.take(tree_, cost_to_beat());
            if (!id || !budget_.spend(price::state_expanded + work_to_scan(current_.board))) {
                break;
            }
            expand(*id);
        }
        return best_ ? std::optional{moves_to(*best_)} : std::nullopt;
    }

private:
    /// Returns what the last edits of a win must achieve.
    [[nodiscard]] Aim final_aim() const {
        return !goals_.receivers.empty() ? Aim::SatisfyReceivers : Aim::LightCollector;
    }

    [[nodiscard]] Cost cost_to_beat() const { return best_ ? best_->cost : Cost{ceiling_}; }
    [[nodiscard]] bool can_improve(Cost cost) const { return cost < cost_to_beat(); }

    /// Checks whether a win can be finished from a state, and offers each of its successors.
    void expand(Id id) {
        current_id_ = id;
        current_cost_ = tree_.edge_to(id).cost;
        current_ = store_.load(id);
        walkable_.explore(current_);
        budget_.charge(price::cell_walked * std::ssize(walkable_));
        if (level_.drift_period) {
            check_for_win();
        } else {
            check_for_win_after_edits();
        }
        trial_.state = current_;
        try_cell_moves();
        for (const auto& [walk_to, move] : walkable_.other_moves()) {
            try_move(walk_to, move);
        }
    }

    /// Checks the current state as it stands, in a level with drift. Charges the collector if it is lit.
    void check_for_win() {
        const Work before = budget_.work();
        const Light light = charged_trace(level_, current_.board, budget_);
        budget_.charge(work_to_scan(current_.board));
        work_to_check_ = budget_.work() - before;
        current_.charged = current_.charged || (goals_.collector && light.is_lit(*goals_.collector));
        if (are_light_goals_met(current_, light)) {
            offer_win({});
        }
    }

    /// Looks for the edits that win from the current state or charge its collector, in a level without drift.
    void check_for_win_after_edits() {
        if (current_.charged || !goals_.collector) {
            if (goals_.receivers.empty()) {
                offer_win({});
            } else {
                with_cheapest_edits(&StateSearch::offer_win);
            }
        } else if (!goals_.receivers.empty()) {
            // Every way to charge is offered, and not only the cheapest, because a more expensive one may
            // leave the mirrors closer to what the receivers need.
            LightSearch{level_, current_.board, Aim::LightCollector, budget_}.visit_all(
                edit_limit(), [this](const Board& board, int /*cost*/) {
                    offer_charge(edits_between(current_.board, board));
                    return edit_limit();
                });
        } else {
            // Without receivers the optics no longer matter once the collector is charged, so the cheapest
            // edits are enough.
            with_cheapest_edits(goals_.finishes.empty() ? &StateSearch::offer_win
                                                        : &StateSearch::offer_charge);
        }
    }

    /// Returns the most edits that can be added to the current state's cost and still beat the best win.
    [[nodiscard]] int edit_limit() const {
        const int to_beat = cost_to_beat().moves;
        return to_beat < infinite_moves ? to_beat - current_cost_.moves - 1 : no_limit;
    }

    /// Returns the cheapest edits that meet the final aim from the current state, or null if there are none
    /// within `edit_limit`. A cached result is returned even if it is over that limit.
    const std::vector<Move>* cheapest_edits() {
        const std::size_t arrangement = store_.optical_class();
        edit_cache_.resize(std::max(edit_cache_.size(), arrangement + 1));
        CachedEdits& known = edit_cache_[arrangement];
        if (!known.cheapest && known.limit < edit_limit()) {
            known.limit = edit_limit();
            LightSearch search{level_, current_.board, final_aim(), budget_};
            if (const auto found = deepen(search, final_aim(), known.limit)) {
                known.cheapest = edits_between(current_.board, found->board);
                edit_bytes_ += known.cheapest->capacity() * sizeof(Move);
            }
        }
        return known.cheapest ? &*known.cheapest : nullptr;
    }

    /// Calls `use` with the cheapest edits, if there are any. One set of them is enough for par. A search for
    /// a rival gets every set of that cost, because the first may lead to the known win.
    void with_cheapest_edits(void (StateSearch::*use)(const std::vector<Move>&)) {
        const auto* edits = cheapest_edits();
        if (edits == nullptr) {
            return;
        }
        if (known_ == nullptr) {
            (this->*use)(*edits);
        } else if (const int least = cost(*edits); least <= edit_limit()) {
            LightSearch{level_, current_.board, final_aim(), budget_}.visit_all(
                least, [&](const Board& board, int /*cost*/) {
                    (this->*use)(edits_between(current_.board, board));
                    return least;
                });
        }
    }

    /// Returns the current state after `edits`. It does not charge the collector, which would take a trace
    /// for each edit.
    [[nodiscard]] State after_edits(const std::vector<Move>& edits) const {
        Outcome outcome{current_, {}};
        for (const Move& move : edits) {
            [[maybe_unused]] const auto refusal = apply_in_place(level_, outcome, move);
            assert(!refusal);
        }
        budget_.charge(work_to_scan(current_.board) + price::move_tried * std::ssize(edits));
        return std::move(outcome.state);
    }

    /// True if a rival is sought, and `edits` would lead to the known win's board.
    [[nodiscard]] bool ends_as_known(const std::vector<Move>& edits) const {
        return known_ != nullptr && after_edits(edits).board == known_->board;
    }

    /// Records a win if it is the best so far. `edits` must meet the light goals from the current state. If
    /// the level has finish cells, the character must also be able to walk to one.
    void offer_win(const std::vector<Move>& edits) {
        const auto consider = [&](std::optional<Cell> finish) {
            const Cost total = current_cost_.plus(cost(edits) + (finish ? walkable_.steps_to(*finish) : 0));
            if (can_improve(total) && !ends_as_known(edits)) {
                best_ = FoundWin{total, current_id_, edits, finish};
                budget_.note_win(total.moves);
            }
        };
        if (goals_.finishes.empty()) {
            consider(std::nullopt);
        }
        budget_.charge(price::entry_scanned * std::ssize(goals_.finishes));
        for (const Cell finish : goals_.finishes) {
            if (walkable_.reaches(finish)) {
                consider(finish);
            }
        }
    }

    /// Offers the successor in which `edits` have charged the collector.
    void offer_charge(const std::vector<Move>& edits) {
        State charged = after_edits(edits);
        charged.charged = true;
        offer(charged, editable_cells(charged.board), {current_cost_.plus(cost(edits)), current_id_});
    }

    /// Tries the moves that need no walk: drives and, with drift, edits and a wait.
    void try_cell_moves() {
        if (!has_cell_moves_) {
            return;
        }
        cell_moves_.clear();
        for (const Cell cell : current_.board.cells()) {
            if (current_.board[cell].is_drivable() ||
                (level_.drift_period && current_.board[cell].is_editable())) {
                add_cell_moves(current_.board, cell, cell_moves_);
            }
        }
        budget_.charge(work_to_scan(current_.board) + price::move_listed * std::ssize(cell_moves_));
        if (level_.drift_period) {
            // A wait traces the board again, to find the pieces that are dark.
            budget_.charge(work_to_check_);
            try_move(current_.character, Wait{});
        }
        for (const Move& move : cell_moves_) {
            if (level_.drift_period || std::holds_alternative<Drive>(move)) {
                try_move(current_.character, move);
            }
        }
    }

    /// Offers the successor in which the character walks to `walk_to` and `move` is then made, if that is
    /// legal.
    void try_move(std::optional<Cell> walk_to, const Move& move) {
        // Costs never fall along a path, so a successor that already costs as much as the best win cannot
        // improve on it.
        const Cost total =
            current_cost_.plus((walk_to ? walkable_.steps_to(*walk_to) : 0) + cost(move), 1 - cost(move));
        if (!can_improve(total) || !budget_.spend(price::move_tried)) {
            return;
        }
        trial_.state.character = walk_to;
        trial_.events.clear();
        const bool accepted = !apply_in_place(level_, trial_, move);
        // The events name every cell that the move changed, so only those need to be stored and then
        // restored.
        touched_.clear();
        for (const Event& event : trial_.events) {
            touched_.insert(touched_.end(), {event.at, event.from});
        }
        if (accepted) {
            offer(trial_.state, touched_, {total, current_id_, walk_to, move});
        }
        for (const Cell cell : touched_) {
            trial_.state.board[cell] = current_.board[cell];
        }
        trial_.state.keys = current_.keys;
    }

    /// Stores a successor, and queues it if it is new or `edge` is a cheaper way to it. It may differ from
    /// the current state's board only in the `touched` cells.
    void offer(const State& state, std::span<const Cell> touched, const SearchTree::Edge& edge) {
        if (const auto [id, is_new] = store_.store(state, touched); is_new) {
            budget_.charge(price::state_added);
            tree_.add(edge);
            frontier_.add_state(state);
            frontier_.enqueue(id, edge.cost);
            budget_.note_memory(store_.bytes() + tree_.bytes() + frontier_.bytes() +
                                edit_cache_.size() * sizeof(CachedEdits) + edit_bytes_);
        } else if (tree_.improve(id, edge)) {
            frontier_.enqueue(id, edge.cost);
        }
    }

    /// Reconstructs all the moves of a win, including the walks and edits that the edges leave out.
    std::vector<Move> moves_to(const FoundWin& win) {
        std::vector<Move> moves;
        const auto append = [&moves](const std::vector<Move>& more) {
            moves.insert(moves.end(), more.begin(), more.end());
        };
        const auto append_walk = [&](Id from, std::optional<Cell> to) {
            walkable_.explore(store_.load(from));
            append(to ? walkable_.path_to(*to) : std::vector<Move>{});
        };
        for (const Id id : tree_.path_to(win.node)) {
            const SearchTree::Edge& edge = tree_.edge_to(id);
            append_walk(edge.parent, edge.walk_to);
            const Board before = store_.load(edge.parent).board;
            append(edge.move ? std::vector{*edge.move} : edits_between(before, store_.load(id).board));
        }
        append(win.edits);
        append_walk(win.node, win.finish);
        return moves;
    }

    const Level& level_;
    Budget& budget_;
    int ceiling_;
    const KnownWin* known_;
    StateStore store_;
    Order frontier_;
    /// A copy of the current state, on which moves are tried.
    Outcome trial_;
    WalkableArea walkable_;
    Goals goals_;
    bool has_cell_moves_;

    /// Indexed by `StateStore::optical_class`. Many states share a class, and so one search for edits.
    std::deque<CachedEdits> edit_cache_;
    std::size_t edit_bytes_ = 0;
    SearchTree tree_;
    std::optional<FoundWin> best_;

    // The state being expanded, and buffers kept between states.
    Id current_id_ = 0;
    Cost current_cost_;
    State current_;
    Work work_to_check_ = 0;
    std::vector<Move> cell_moves_;
    std::vector<Cell> touched_;
};

} // namespace

Solution search_states(const Level& level, const State& from, Budget& budget) {
    auto moves = StateSearch{level, from, budget, Frontier{level, from, budget}}.run();
    if (budget.is_spent()) {
        return {.lower_bound = budget.lower_bound(), .best_found = std::move(moves)};
    }
    return moves ? Solution{SolveStatus::Solved, *std::move(moves)} : Solution{SolveStatus::Unsolvable};
}

std::optional<std::vector<Move>> scout_states(const Level& level, const State& from, ScoutOptions options,
                                              Budget& budget) {
    return StateSearch{level, from, budget, NarrowFrontier{level, from, options.width, budget},
                       options.to_beat.value_or(infinite_moves)}
        .run();
}

std::vector<Rival> search_states_for_rival(const Level& level, const KnownWin& known, Budget& budget) {
    const State start = start_state(level);
    const auto moves =
        StateSearch{level, start, budget, Frontier{level, start, budget}, known.par + 1, &known}.run();
    return moves ? std::vector{Rival{replay(level, start, *moves).board, *moves}} : std::vector<Rival>{};
}

} // namespace refract
