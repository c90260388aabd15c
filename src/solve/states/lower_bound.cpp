#include "lower_bound.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace refract {

int LowerBound::moves_to_win(const State& state) {
    if (!errands_.has_movers()) {
        return 0;
    }
    errands_.look_at(state);
    return std::max(moves_to_light_goals(), errands_.moves_to_finish());
}

/// Dijkstra's search along the light, in which a route costs its dearest step and not their sum.
int LowerBound::moves_to_light_goals() {
    dark_goals_ = errands_.count_goals();
    marks_.assign(errands_.spots().size().area(), {});
    budget_.charge(price::entry_scanned * std::ssize(departures_));
    for (std::vector<Departure>& departures : departures_) {
        departures.clear();
    }
    for (const Ray source : errands_.sources()) {
        schedule({source.from, only(source.heading)}, 0);
    }
    for (std::size_t moves = 0; moves < departures_.size(); ++moves) {
        // Each departure may schedule more, for now or for later.
        for (std::size_t index = 0; index < departures_[moves].size(); ++index) {
            depart(departures_[moves][index], static_cast<int>(moves));
            if (dark_goals_ == 0) {
                return static_cast<int>(moves);
            }
        }
    }
    return dark_goals_ == 0 ? 0 : never;
}

void LowerBound::depart(Departure departure, int moves) {
    light(departure.cell);
    Headings& left = marks_of(departure.cell).left;
    unsigned fresh = departure.headings & ~unsigned{left};
    left |= departure.headings;
    for (; fresh != 0; fresh &= fresh - 1) {
        shine(departure.cell, static_cast<Direction>(std::countr_zero(fresh)), moves);
    }
}

/// Follows light over bare cells, until it joins light that went the same way.
void LowerBound::shine(Cell from, Direction heading, int moves) {
    for (Cell cell = stepped(from, heading); errands_.spots().contains(cell); cell = stepped(cell, heading)) {
        budget_.charge(price::cell_estimated);
        if (!errands_.spots()[cell].is_bare) {
            enter(cell, heading, moves);
            return;
        }
        Marks& marks = marks_of(cell);
        if (!std::exchange(marks.entered, true)) {
            schedule({cell, every_heading}, errands_.moves_to_bring_mirror(cell, moves));
        }
        if ((marks.left & only(heading)) != 0) {
            return;
        }
        marks.left |= only(heading);
    }
}

void LowerBound::enter(Cell cell, Direction heading, int moves) {
    light(cell);
    const Errands::Spot& spot = errands_.spots()[cell];
    if (const Headings onward = spot.onward.at(static_cast<std::size_t>(heading)); onward != 0) {
        const int open_after = std::max(moves, errands_.moves_to_open(cell));
        schedule({spot.outlet, onward}, open_after);
        schedule({spot.outlet, every_heading}, errands_.moves_to_bring_mirror(cell, open_after));
    }
}

void LowerBound::light(Cell cell) {
    if (errands_.is_goal(cell) && !std::exchange(marks_of(cell).lit, true)) {
        --dark_goals_;
    }
}

void LowerBound::schedule(Departure departure, int moves) {
    if (moves >= never) {
        return;
    }
    const auto index = static_cast<std::size_t>(moves);
    assert(index <= 2 * max_board_cells); // A walk and a haul at most.
    if (index >= departures_.size()) {
        departures_.resize(index + 1);
    }
    budget_.charge(price::route_scheduled);
    departures_[index].push_back(departure);
}

} // namespace refract
