#include "state_search.hpp"

#include "../light_search.hpp"
#include "frontier.hpp"
#include "narrow_frontier.hpp"

#include <algorithm>
#include <cassert>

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

struct KnownEdits {
    /// The highest limit searched so far.
    int limit = stop_search;
    std::optional<std::vector<Move>> cheapest{};
};

/// A search of states in the order that `Order` gives, with two savings. Steps that disturb nothing are
/// folded into the move they lead to. And without drift, optics can be set at any time from anywhere, so
/// `LightSearch` sets them when needed.
template <class Order>
class StateSearch {
public:
    /// It looks only for wins of less than `ceiling` moves; and given a `known` win, only for one other.
    StateSearch(const Level& level, const State& from, Budget& budget, Order order, int ceiling = never,
                const KnownWin* known = nullptr)
        : level_(level), budget_(budget), ceiling_(ceiling), known_(known), store_(from, budget),
          frontier_(std::move(order)), trial_{from, {}}, walkable_(level, WalkableArea::Lifts::Avoided),
          goals_(goals_of(from.board)),
          has_cell_moves_(level.drift_period || std::ranges::any_of(from.board, &Tile::is_drivable)) {
        offer(from, {}, {});
    }

    /// The best win found before the search ended or the budget ran out.
    std::optional<std::vector<Move>> run() {
        // A state whose expansion was cut short is gone from the frontier, which then bounds nothing.
        while (!budget_.is_spent() && (known_ == nullptr || !best_)) {
            const std::optional<Id> id = frontier_.take(tree_, cost_to_beat());
            if (!id || !budget_.spend(price::state_expanded + work_to_scan(present_.board))) {
                break;
            }
            expand(*id);
        }
        return best_ ? std::optional{moves_to(*best_)} : std::nullopt;
    }

private:
    [[nodiscard]] Aim final_aim() const {
        return !goals_.receivers.empty() ? Aim::SatisfyReceivers : Aim::LightCollector;
    }

    [[nodiscard]] Cost cost_to_beat() const { return best_ ? best_->cost : Cost{ceiling_}; }
    [[nodiscard]] bool can_improve(Cost cost) const { return cost < cost_to_beat(); }

    void expand(Id id) {
        present_id_ = id;
        present_cost_ = tree_.step_to(id).cost;
        present_ = store_.load(id);
        walkable_.explore(present_);
        budget_.charge(price::cell_walked * std::ssize(walkable_));
        if (level_.drift_period) {
            judge_as_it_stands();
        } else {
            judge_with_edits();
        }
        trial_.state = present_;
        try_cell_moves();
        for (const auto& [stand, move] : walkable_.other_moves()) {
            try_move(stand, move);
        }
    }

    void judge_as_it_stands() {
        const Work before = budget_.work();
        const Light light = charged_trace(level_, present_.board, budget_);
        budget_.charge(work_to_scan(present_.board));
        work_to_judge_ = budget_.work() - before;
        present_.charged = present_.charged || (goals_.collector && light.is_lit(*goals_.collector));
        if (is_light_done(present_, light)) {
            offer_win({});
        }
    }

    void judge_with_edits() {
        if (present_.charged || !goals_.collector) {
            if (goals_.receivers.empty()) {
                offer_win({});
            } else {
                with_cheapest_edits(&StateSearch::offer_win);
            }
        } else if (!goals_.receivers.empty()) {
            // A dearer way to charge may leave the mirrors nearer to what the receivers need.
            LightSearch{level_, present_.board, Aim::LightCollector, budget_}.visit_all(
                edit_limit(), [this](const Board& board, int /*cost*/) {
                    offer_charge(edits_between(present_.board, board));
                    return edit_limit();
                });
        } else {
            with_cheapest_edits(goals_.finishes.empty() ? &StateSearch::offer_win
                                                        : &StateSearch::offer_charge);
        }
    }

    [[nodiscard]] int edit_limit() const {
        const int to_beat = cost_to_beat().moves;
        return to_beat < never ? to_beat - present_cost_.moves - 1 : no_limit;
    }

    /// Null if none are within the limit, though dearer ones come back if they are known already.
    const std::vector<Move>* cheapest_edits() {
        const std::size_t arrangement = store_.optical_class();
        edit_cache_.resize(std::max(edit_cache_.size(), arrangement + 1));
        KnownEdits& known = edit_cache_[arrangement];
        if (!known.cheapest && known.limit < edit_limit()) {
            known.limit = edit_limit();
            LightSearch search{level_, present_.board, final_aim(), budget_};
            if (const auto found = deepen(search, final_aim(), known.limit)) {
                edit_bytes_ +=
                    known.cheapest.emplace(edits_between(present_.board, found->board)).capacity() *
                    sizeof(Move);
            }
        }
        return known.cheapest ? &*known.cheapest : nullptr;
    }

    /// Any one of the cheapest will do for par, but a rival may need another.
    void with_cheapest_edits(void (StateSearch::*use)(const std::vector<Move>&)) {
        const auto* edits = cheapest_edits();
        if (edits == nullptr) {
            return;
        }
        if (known_ == nullptr) {
            (this->*use)(*edits);
        } else if (const int least = cost(*edits); least <= edit_limit()) {
            LightSearch{level_, present_.board, final_aim(), budget_}.visit_all(
                least, [&](const Board& board, int /*cost*/) {
                    (this->*use)(edits_between(present_.board, board));
                    return least;
                });
        }
    }

    /// Whether they charge the collector on the way is left out, as that takes a trace for each.
    [[nodiscard]] State after_edits(const std::vector<Move>& edits) const {
        Outcome outcome{present_, {}};
        for (const Move& move : edits) {
            [[maybe_unused]] const auto refusal = apply_in_place(level_, outcome, move);
            assert(!refusal);
        }
        budget_.charge(work_to_scan(present_.board) + price::move_tried * std::ssize(edits));
        return std::move(outcome.state);
    }

    [[nodiscard]] bool ends_as_known(const std::vector<Move>& edits) const {
        return known_ != nullptr && after_edits(edits).board == known_->board;
    }

    void offer_win(const std::vector<Move>& edits) {
        const auto consider = [&](std::optional<Cell> finish) {
            const Cost total = present_cost_.plus(cost(edits) + (finish ? walkable_.steps_to(*finish) : 0));
            if (can_improve(total) && !ends_as_known(edits)) {
                best_ = Win{total, present_id_, edits, finish};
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

    void offer_charge(const std::vector<Move>& edits) {
        State charged = after_edits(edits);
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
        budget_.charge(work_to_scan(present_.board) + price::move_listed * std::ssize(cell_moves_));
        if (level_.drift_period) {
            // A wait traces the board again, to see what is dark.
            budget_.charge(work_to_judge_);
            try_move(present_.character, Wait{});
        }
        for (const Move& move : cell_moves_) {
            if (level_.drift_period || std::holds_alternative<Drive>(move)) {
                try_move(present_.character, move);
            }
        }
    }

    void try_move(std::optional<Cell> stand, const Move& move) {
        const Cost total =
            present_cost_.plus((stand ? walkable_.steps_to(*stand) : 0) + cost(move), 1 - cost(move));
        if (!can_improve(total) || !budget_.spend(price::move_tried)) {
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
            budget_.charge(price::state_added);
            tree_.add(step);
            frontier_.meet(state);
            frontier_.enqueue(id, step.cost);
            budget_.note_memory(store_.bytes() + tree_.bytes() + frontier_.bytes() +
                                edit_cache_.size() * sizeof(KnownEdits) + edit_bytes_);
        } else if (tree_.improve(id, step)) {
            frontier_.enqueue(id, step.cost);
        }
    }

    std::vector<Move> moves_to(const Win& win) {
        std::vector<Move> moves;
        const auto append = [&moves](const std::vector<Move>& more) {
            moves.insert(moves.end(), more.begin(), more.end());
        };
        const auto append_walk = [&](Id from, std::optional<Cell> to) {
            walkable_.explore(store_.load(from));
            append(to ? walkable_.path_to(*to) : std::vector<Move>{});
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
    int ceiling_;
    const KnownWin* known_;
    StateStore store_;
    Order frontier_;
    Outcome trial_;
    WalkableArea walkable_;
    Goals goals_;
    bool has_cell_moves_;

    /// By `StateStore::optical_class`, which many states share.
    std::deque<KnownEdits> edit_cache_;
    std::size_t edit_bytes_ = 0;
    SearchTree tree_;
    std::optional<Win> best_;

    // The state being expanded, and buffers kept between states.
    Id present_id_ = 0;
    Cost present_cost_;
    State present_;
    Work work_to_judge_ = 0;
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

std::optional<std::vector<Move>> scout_states(const Level& level, const State& from, Scouting scouting,
                                              Budget& budget) {
    return StateSearch{level, from, budget, NarrowFrontier{level, from, scouting.width, budget},
                       scouting.to_beat.value_or(never)}
        .run();
}

std::vector<Rival> search_states_for_rival(const Level& level, const KnownWin& known, Budget& budget) {
    const State start = start_state(level);
    const auto moves =
        StateSearch{level, start, budget, Frontier{level, start, budget}, known.par + 1, &known}.run();
    return moves ? std::vector{Rival{replay(level, start, *moves).board, *moves}} : std::vector<Rival>{};
}

} // namespace refract
