#include "faults.hpp"

#include "../beam_cap.hpp"

namespace refract::circuit {
namespace {

/// Deciding a shutter branches two ways: it is open in the case, or it is shut.
constexpr int branches_of_decision = 2;

/// Ranks a shutter that is merely undecided behind every other fault. Neither of its branches uses up a
/// change, so deciding it early would only double the work below it.
constexpr int breadth_of_decision = 1000;

} // namespace

FaultFinder::FaultFinder(const Level& level, Plan& plan, Budget& budget)
    : plan_(plan), budget_(budget), slot_of_(level.size().area()),
      safe_forks_(forks_within_beam_cap(static_cast<int>(plan.board().count_sources()))), sets_(budget) {
    const Size size = level.size();
    for (const Cell cell : cells_holding<Receiver>(level.board)) {
        Goal& goal = goals_.emplace_back(
            Goal{{size.index(cell)}, lanes_of(level.board[cell].optic, level.count_cases())});
        for (const auto& [portal, exit] : level.exits) {
            if (exit == cell) {
                goal.cells.push_back(size.index(portal));
            }
        }
    }
    std::size_t count = 0;
    for (const Index cell : plan.changeable_cells()) {
        slot_of_[cell] = count++ % Set::capacity;
        every_slot_.add(slot_of_[cell]);
    }
    const auto recolors = [](const Optic& optic) { return traits_of(optic).makes_color; };
    makes_colors_ = std::ranges::any_of(level.board, recolors, &Tile::optic) ||
                    std::ranges::any_of(level.tray, recolors, &Stock::piece);
}

bool FaultFinder::find(std::vector<Step>& steps, int room, bool may_reach_beam_cap) {
    room_ = room;
    may_reach_beam_cap_ = may_reach_beam_cap;
    narrowest_.reset();
    sets_.clear();
    common_ = every_slot_;
    lit_sets_.clear();
    plan_.board().trace();
    if (!find_stray_light(steps) || !find_missing_light(steps)) {
        return false;
    }
    find_undecided_shutter(steps);
    return true;
}

ChangeSet FaultFinder::changes_that_stop(Arrival light, Direction leaving) const {
    const ChangeSet allowed = plan_.allowed_at(light.cell);
    if (allowed == 0) {
        return 0;
    }
    const ChangeList& list = plan_.list_at(light.cell);
    return allowed & (~list.keeping(light.heading, leaving, light.lanes) | list.shutting(light.heading));
}

void FaultFinder::offer(const Fault& fault) {
    if (!narrowest_ || fault.breadth < narrowest_->breadth) {
        narrowest_ = fault;
    }
}

bool FaultFinder::add_set(Set cells) {
    is_hopeless_ = !cells.any();
    common_ &= cells;
    if (!sets_.full()) {
        sets_.add(cells);
    }
    return room_ > 1 ? cells.any() : room_ == 1 && common_.any();
}

bool FaultFinder::find_stray_light(std::vector<Step>& steps) {
    const LaneBoard& board = plan_.board();
    const auto keeps_out = [&](Index cell, Lanes lanes, const auto& is_watched) {
        budget_.charge(price::lanes_passed);
        return (board.light_at(cell) & lanes) == 0 ||
               std::ranges::all_of(all_directions, [&](Direction heading) {
                   const Lanes stray = board.light_at(cell, heading) & lanes;
                   return stray == 0 || !is_watched(heading) ||
                          add_stray(steps, {cell, heading, first_lane(stray)});
               });
    };
    for (const Goal& goal : goals_) {
        for (const Index cell : goal.cells) {
            if (!keeps_out(cell, ~goal.wanted, [](Direction /*heading*/) { return true; })) {
                return false;
            }
        }
    }
    return std::ranges::all_of(plan_.shutters(), [&](Index cell) {
        return keeps_out(cell, plan_.open_at(cell),
                         [&](Direction heading) { return !board.table_at(cell).can_shut(heading); });
    });
}

bool FaultFinder::add_stray(std::vector<Step>& steps, Arrival light) {
    Fault fault{Fault::Kind::Stray, plan_.board().add_way_from_source(steps, light), steps.size(), 0};
    Set cells;
    bool needs_change = true;
    int forks = 0;
    std::size_t length = 0;
    for (const Step* step = &steps[fault.first]; step->next != Step::no_step; step = &steps[step->next]) {
        const Arrival here = step->arrival;
        const Arrival next = steps[step->next].arrival;
        if (const ChangeSet changes = changes_that_stop(here, next.heading); changes != 0) {
            cells.add(slot_of_[here.cell]);
            fault.breadth += std::popcount(changes);
        } else if (plan_.meets_undecided_shutter(here)) {
            needs_change = false;
            fault.breadth += branches_of_decision;
        }
        forks += plan_.board().table_at(here.cell).branches() ? 1 : 0;
        length += plan_.board().is_clear(here.cell) ? 0U : 1U;
    }
    // A cap might stop this light before it arrives, and a win could then leave its way as it is. Ignoring a
    // fault is always safe, since the real tracer has the last word.
    if (length + 2 >= max_segments_per_beam || (forks > safe_forks_ && may_reach_beam_cap_)) {
        return true;
    }
    offer(fault);
    return !needs_change || add_set(cells);
}

bool FaultFinder::find_missing_light(std::vector<Step>& steps) {
    const LaneBoard& board = plan_.board();
    // The newest subgoals come first, since they are the narrowest, and so the likeliest to end the branch.
    for (auto subgoal = plan_.subgoals().rbegin(); subgoal != plan_.subgoals().rend(); ++subgoal) {
        budget_.charge(price::lanes_passed);
        if (std::ranges::any_of(subgoal->headings, [&](Direction heading) {
                return (board.light_at(subgoal->cell, heading) & subgoal->lanes) != 0;
            })) {
            continue;
        }
        const std::size_t first = steps.size();
        for (const Direction heading : subgoal->headings) {
            steps.push_back({{subgoal->cell, heading, subgoal->lanes}, Step::no_step});
        }
        if (!add_cells_lit_in(subgoal->lanes) || !add_missing(steps, first)) {
            return false;
        }
    }
    return std::ranges::all_of(goals_, [&](const Goal& goal) { return find_missing_light(goal, steps); });
}

bool FaultFinder::find_missing_light(const Goal& goal, std::vector<Step>& steps) {
    Lanes missing = goal.wanted;
    for (const Index cell : goal.cells) {
        missing &= ~plan_.board().light_at(cell);
    }
    for (Lanes left = missing; left != 0; left &= left - 1) {
        if (!add_cells_lit_in(first_lane(left))) {
            return false;
        }
    }
    // The ways back of one primary hardly differ from case to case, so one case stands for all.
    for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
        const Lanes lane = first_lane(missing & lanes_of_primary(primary));
        if (lane == 0) {
            continue;
        }
        const std::size_t first = steps.size();
        for (const Index cell : goal.cells) {
            for (const Direction heading : all_directions) {
                steps.push_back({{cell, heading, lane}, Step::no_step});
            }
        }
        if (!add_missing(steps, first)) {
            return false;
        }
    }
    return true;
}

bool FaultFinder::add_missing(std::vector<Step>& steps, std::size_t first) {
    const bool is_tree = plan_.board().add_ways_back(steps, first);
    Fault fault{Fault::Kind::Missing, first, steps.size(), 0, is_tree};
    Set cells;
    for (const Step& step : std::span{steps}.subspan(first)) {
        for (const Index feeder : plan_.board().feeders_of(step.arrival.cell, step.arrival.heading)) {
            const ChangeSet allowed = plan_.allowed_at(feeder);
            if (const ChangeSet changes =
                    allowed == 0 ? 0 : allowed & plan_.list_at(feeder).sending(step.arrival.heading);
                changes != 0) {
                cells.add(slot_of_[feeder]);
                fault.breadth += std::popcount(changes);
            }
        }
    }
    offer(fault);
    return add_set(cells);
}

bool FaultFinder::add_cells_lit_in(Lanes lanes) {
    // With glass, any primary of the case may become the missing one.
    lanes = makes_colors_ ? whole_cases(lanes) : lanes;
    if (lit_sets_.contains(lanes) || lit_sets_.full()) {
        return true;
    }
    lit_sets_.push_back(lanes);
    budget_.charge(price::entry_scanned * std::ssize(plan_.changeable_cells()));
    Set cells;
    for (const Index cell : plan_.changeable_cells()) {
        if ((plan_.board().light_at(cell) & lanes) != 0 && plan_.can_redirect(cell)) {
            cells.add(slot_of_[cell]);
        }
    }
    return add_set(cells);
}

void FaultFinder::find_undecided_shutter(std::vector<Step>& steps) {
    const LaneBoard& board = plan_.board();
    for (const Index cell : plan_.shutters()) {
        const Direction along =
            board.table_at(cell).can_shut(Direction::Right) ? Direction::Right : Direction::Down;
        const auto cases_lit = [&](Direction heading) {
            return whole_cases(board.light_at(cell, heading) | board.light_at(cell, opposite(heading)));
        };
        const Lanes open_question =
            cases_lit(along) & cases_lit(rotated(along, 1)) & ~(plan_.open_at(cell) | board.shut_at(cell));
        if (open_question != 0) {
            steps.push_back({{cell, along, first_lane(open_question)}, Step::no_step});
            offer({Fault::Kind::Undecided, steps.size() - 1, steps.size(), breadth_of_decision});
            return;
        }
    }
}

} // namespace refract::circuit
