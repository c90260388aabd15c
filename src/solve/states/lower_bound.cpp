#include "lower_bound.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace refract {

int LowerBound::moves_to_win(const State& state) {
    if (!relaxed_.has_movers()) {
        return 0;
    }
    relaxed_.set_state(state);
    return std::max(moves_to_light_goals(), relaxed_.moves_to_finish());
}

// This is Dijkstra's algorithm for bottleneck paths: a route costs the maximum of its steps, and not their
// sum. Departures are handled in order of cost, so light first reaches each cell by its cheapest route.
int LowerBound::moves_to_light_goals() {
    dark_goals_ = relaxed_.count_goals();
    light_.assign(relaxed_.cells().size().area(), {});
    budget_.charge(price::entry_scanned * std::ssize(departures_));
    for (std::vector<Departure>& departures : departures_) {
        departures.clear();
    }
    for (const Ray source : relaxed_.sources()) {
        schedule({source.from, only(source.heading)}, 0);
    }
    for (std::size_t moves = 0; moves < departures_.size(); ++moves) {
        // Each departure may schedule more, in this bucket or a later one.
        for (std::size_t index = 0; index < departures_[moves].size(); ++index) {
            depart(departures_[moves][index], static_cast<int>(moves));
            if (dark_goals_ == 0) {
                return static_cast<int>(moves);
            }
        }
    }
    return dark_goals_ == 0 ? 0 : infinite_moves;
}

void LowerBound::depart(Departure departure, int moves) {
    light(departure.cell);
    Headings& departed = light_in(departure.cell).departed;
    unsigned fresh = departure.headings & ~unsigned{departed};
    departed |= departure.headings;
    for (; fresh != 0; fresh &= fresh - 1) {
        shine(departure.cell, static_cast<Direction>(std::countr_zero(fresh)), moves);
    }
}

void LowerBound::shine(Cell from, Direction heading, int moves) {
    for (Cell cell = stepped(from, heading); relaxed_.cells().contains(cell); cell = stepped(cell, heading)) {
        budget_.charge(price::cell_estimated);
        if (!relaxed_.cells()[cell].is_bare) {
            enter(cell, heading, moves);
            return;
        }
        CellLight& seen = light_in(cell);
        if (!seen.entered) {
            seen.entered = true;
            schedule({cell, every_heading}, relaxed_.moves_to_bring_mirror(cell, moves));
        }
        // Light has already left this cell in this direction, at no greater cost.
        if ((seen.departed & only(heading)) != 0) {
            return;
        }
        seen.departed |= only(heading);
    }
}

void LowerBound::enter(Cell cell, Direction heading, int moves) {
    light(cell);
    const RelaxedBoard::CellInfo& info = relaxed_.cells()[cell];
    if (const Headings onward = info.onward.at(static_cast<std::size_t>(heading)); onward != 0) {
        const int open_after = std::max(moves, relaxed_.moves_to_open(cell));
        schedule({info.outlet, onward}, open_after);
        schedule({info.outlet, every_heading}, relaxed_.moves_to_bring_mirror(cell, open_after));
    }
}

void LowerBound::light(Cell cell) {
    if (relaxed_.is_goal(cell) && !light_in(cell).lit) {
        light_in(cell).lit = true;
        --dark_goals_;
    }
}

void LowerBound::schedule(Departure departure, int moves) {
    if (moves >= infinite_moves) {
        return;
    }
    const auto index = static_cast<std::size_t>(moves);
    assert(index <= 2 * max_board_cells); // At most one walk plus one carrier's trip.
    if (index >= departures_.size()) {
        departures_.resize(index + 1);
    }
    budget_.charge(price::route_scheduled);
    departures_[index].push_back(departure);
}

} // namespace refract
