#include "circuit_search.hpp"

#include "../beam_cap.hpp"
#include "faults.hpp"

#include "refract/solve/metered_trace.hpp"

#include <set>

namespace refract {

class CircuitSearch::Explorer {
public:
    Explorer(const Level& level, Budget& budget, int most_pieces)
        : level_(level), budget_(budget), plan_(level, budget, most_pieces), faults_(level, plan_, budget),
          // An emitter that is off in the first case still starts a beam in another.
          beams_(most_beams_on(level.board) + static_cast<int>(cells_holding<Emitter>(level.board).size())) {}

    bool visit_all(int limit, const BoardVisitor& visitor) {
        visitor_ = &visitor;
        limit_ = limit;
        reported_.clear();
        const int tray_beams = most_beams_from(level_.tray);
        may_reach_beam_cap_ = exceeds_beam_cap(
            beams_ + std::min(tray_beams, std::min(limit, tray_beams) * most_beams_from(Splitter{})));
        // Under a higher limit, more pieces might push stray light past the cap on beams.
        hit_limit_ = !may_reach_beam_cap_ && exceeds_beam_cap(beams_ + tray_beams);
        if (limit >= 0) {
            pose_shutters(0, 0);
        }
        return hit_limit_ && !budget_.is_spent();
    }

private:
    using Arrival = circuit::Arrival;
    using ChangeSet = circuit::ChangeSet;
    using Fault = circuit::Fault;
    using Index = circuit::Index;
    using Step = circuit::Step;

    /// A decision about a shutter holds only for one axis. So the level's own turnable shutters, from the one
    /// with the index `first` on, get their poses before anything else.
    void pose_shutters(std::size_t first, int cost) {
        const auto mark = plan_.mark();
        for (std::size_t index = first; index < plan_.shutters().size(); ++index) {
            const Index cell = plan_.shutters()[index];
            try_changes(
                cell, plan_.allowed_at(cell), cost,
                [&](const circuit::Change& /*change*/, int total) { pose_shutters(index + 1, total); });
            plan_.allow_only(cell, 0);
        }
        explore(cost);
        plan_.undo_to(mark);
    }

    /// Makes each of `changes` that is within the limit, calls `go_on` with it and the new cost, and takes it
    /// back.
    template <class GoOn>
    void try_changes(Index cell, ChangeSet changes, int cost, const GoOn& go_on) {
        for (; changes != 0 && limit_ >= 0; changes &= changes - 1) {
            const circuit::Change& change =
                plan_.list_at(cell)[static_cast<std::size_t>(std::countr_zero(changes))];
            if (cost + change.option.cost > limit_) {
                hit_limit_ = true;
                continue;
            }
            const auto mark = plan_.mark();
            plan_.make(cell, change);
            go_on(change, cost + change.option.cost);
            plan_.undo_to(mark);
        }
    }

    /// Searches the boards that fit the plan, whose changes have cost `cost` moves.
    void explore(int cost) {
        if (cost > limit_) {
            return;
        }
        if (!budget_.spend(price::conflicts_sought)) {
            limit_ = stop_search;
            return;
        }
        const bool is_limited = limit_ - cost < plan_.count_changes_left();
        const std::size_t steps_before = steps_.size();
        const auto mark = plan_.mark();
        if (!faults_.find(steps_, std::min(limit_ - cost, plan_.count_changes_left()), may_reach_beam_cap_)) {
            hit_limit_ = hit_limit_ || (is_limited && !faults_.is_hopeless());
        } else if (const std::optional<Fault> fault = faults_.narrowest()) {
            mend(*fault, cost, is_limited);
        } else if (!report_if_won(cost)) {
            change_any_lit_cell(cost);
        }
        plan_.undo_to(mark);
        steps_.resize(steps_before);
    }

    void mend(const Fault& fault, int cost, bool is_limited) {
        // The finder is used again below each branch, so what it knows of this board is asked for first.
        const std::size_t first = posts_.size();
        const auto add_post = [&](std::size_t step, Index cell, ChangeSet changes) {
            if (changes != 0 && !faults_.leaves_room(cell)) {
                hit_limit_ = hit_limit_ || is_limited;
                changes = 0;
            }
            if (changes != 0 || fault.kind == Fault::Kind::Stray) {
                posts_.push_back({step, cell, changes});
            }
        };
        switch (fault.kind) {
        case Fault::Kind::Stray:
            for (std::size_t step = fault.first; steps_[step].next != Step::no_step;
                 step = steps_[step].next) {
                add_post(step, steps_[step].arrival.cell,
                         faults_.changes_that_stop(steps_[step].arrival, leaving_from(step)));
            }
            break;
        case Fault::Kind::Missing:
            for (std::size_t step = fault.first; step < fault.end; ++step) {
                const Arrival light = steps_[step].arrival;
                for (const Index feeder : plan_.board().feeders_of(light.cell, light.heading)) {
                    const ChangeSet allowed = plan_.allowed_at(feeder);
                    add_post(step, feeder,
                             allowed == 0 ? 0 : allowed & plan_.list_at(feeder).sending(light.heading));
                }
            }
            break;
        case Fault::Kind::Undecided: decide_shutter(steps_[fault.first].arrival, cost); break;
        }
        for (std::size_t index = first; index < posts_.size() && limit_ >= 0; ++index) {
            if (fault.kind == Fault::Kind::Stray) {
                stop_light_at(posts_[index], cost);
            } else {
                send_light_from(posts_[index], fault.is_tree, cost);
            }
        }
        posts_.resize(first);
    }

    /// A cell on which one of `changes` could mend a fault, for the light of the step with that index.
    struct Post {
        std::size_t step;
        Index cell;
        ChangeSet changes;
    };

    [[nodiscard]] Direction leaving_from(std::size_t step) const {
        return steps_[steps_[step].next].arrival.heading;
    }

    /// Tries the post as the first cell that stops stray light. The later posts are then tried with the light
    /// passing this one.
    void stop_light_at(Post post, int cost) {
        const Arrival light = steps_[post.step].arrival;
        try_changes(post.cell, post.changes & plan_.allowed_at(post.cell), cost,
                    [&](const circuit::Change& change, int total) {
                        if (change.table.can_shut(light.heading)) {
                            plan_.shut(post.cell, light.lanes);
                        }
                        explore(total);
                    });
        if (plan_.meets_undecided_shutter(light)) {
            const auto mark = plan_.mark();
            plan_.shut(post.cell, light.lanes);
            explore(cost);
            plan_.undo_to(mark);
        }
        plan_.let_pass(light, leaving_from(post.step));
    }

    /// Tries the post as the last change on missing light's way. If the way from there is the only one, the
    /// light must pass all its cells.
    void send_light_from(Post post, bool is_only_way, int cost) {
        const auto mark = plan_.mark();
        const Arrival light = steps_[post.step].arrival;
        for (std::size_t step = post.step; is_only_way && steps_[step].next != Step::no_step;
             step = steps_[step].next) {
            plan_.let_pass(steps_[step].arrival, leaving_from(step));
        }
        const circuit::ChangeList& list = plan_.list_at(post.cell);
        try_changes(post.cell, post.changes & plan_.allowed_at(post.cell), cost,
                    [&](const circuit::Change& change, int total) {
                        for (const circuit::Passage& passage : change.table.left(light.heading)) {
                            const circuit::Lanes entering =
                                passage.backward(light.lanes) & list.gained_by(passage);
                            if (entering != 0 && plan_.board().can_be_entered(post.cell, passage.entering)) {
                                const auto before = plan_.mark();
                                plan_.add_subgoal({post.cell, passage.entering, entering});
                                explore(total);
                                plan_.undo_to(before);
                            }
                        }
                    });
        plan_.undo_to(mark);
    }

    void decide_shutter(Arrival light, int cost) {
        const auto mark = plan_.mark();
        plan_.shut(light.cell, light.lanes);
        explore(cost);
        plan_.undo_to(mark);
        plan_.open(light.cell, light.lanes);
        explore(cost);
    }

    /// Tries each cell that light reaches with every shutter open as the first of those that the win changes.
    /// A change to any other cell would leave the real light as it is.
    void change_any_lit_cell(int cost) {
        plan_.board().trace(0);
        std::vector<Index> lit = plan_.changeable_cells();
        std::erase_if(lit, [this](Index cell) { return plan_.board().light_at(cell) == 0; });
        for (const Index cell : lit) {
            try_changes(cell, plan_.allowed_at(cell), cost,
                        [this](const circuit::Change& /*change*/, int total) { explore(total); });
            plan_.allow_only(cell, 0);
        }
    }

    /// Checks the plan's board with the real tracer. If it wins, passes it to the visitor, unless another
    /// branch has done so already, and returns true.
    bool report_if_won(int cost) {
        budget_.charge(price::win_looked_up);
        circuit::Plan::Changes sorted = plan_.changes();
        std::ranges::sort(sorted);
        if (reported_.contains(sorted)) {
            return true;
        }
        State state{level_.board};
        for (const auto& [cell, change] : sorted) {
            state.board[level_.size().cell(static_cast<std::ptrdiff_t>(cell))].optic = change->option.optic;
        }
        if (!is_solved_charged(level_, state, budget_)) {
            return false;
        }
        // This is roughly what a set node and a vector cost, in bytes, beyond the changes that they hold.
        constexpr std::size_t bookkeeping = 96;
        budget_.note_memory(reported_.size() * (bookkeeping + sorted.size() * sizeof(sorted.front())));
        reported_.insert(std::move(sorted));
        limit_ = (*visitor_)(state.board, cost);
        return true;
    }

    const Level& level_;
    Budget& budget_;
    circuit::Plan plan_;
    circuit::FaultFinder faults_;
    /// The most beams that the level's own board can have.
    int beams_;
    /// The steps and the posts of all levels of the recursion, as stacks.
    std::vector<Step> steps_;
    std::vector<Post> posts_;
    std::set<circuit::Plan::Changes> reported_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    bool may_reach_beam_cap_ = false;
    /// True if a higher limit might find boards that this call of `visit_all` has cut off.
    bool hit_limit_ = false;
};

CircuitSearch::CircuitSearch(const Level& level, Budget& budget, int most_pieces)
    : explorer_(std::make_unique<Explorer>(level, budget, most_pieces)) {}

CircuitSearch::~CircuitSearch() = default;

bool CircuitSearch::visit_all(int limit, const BoardVisitor& visitor) {
    return explorer_->visit_all(limit, visitor);
}

} // namespace refract
