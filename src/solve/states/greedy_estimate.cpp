#include "greedy_estimate.hpp"

#include <algorithm>
#include <bit>

namespace refract {

/// The moves that are charged for a goal that no route reaches. The state may still be winnable, because
/// routes take the nearest mirrors and may use up the wrong ones.
constexpr int unreachable_goal_penalty = 60;
/// Routes that cost this many moves are dropped, since no scout would get to the end of one.
constexpr int max_route_moves = 2000;

int GreedyEstimate::moves_to_win(const State& state) {
    relaxed_.set_state(state);
    light_.assign(state.board.size().area(), {});
    budget_.charge(price::entry_scanned * std::ssize(departures_));
    for (std::vector<Departure>& departures : departures_) {
        departures.clear();
    }
    dark_goals_ = relaxed_.count_goals();
    total_ = relaxed_.moves_to_finish();
    for (const Ray source : relaxed_.sources()) {
        schedule({0, source.from, only(source.heading)}, 0);
    }
    for (std::size_t moves = 0; moves < departures_.size() && dark_goals_ > 0; ++moves) {
        // Each departure may schedule more, in this bucket or a later one.
        for (std::size_t index = 0; index < departures_[moves].size() && dark_goals_ > 0; ++index) {
            depart(departures_[moves][index], static_cast<int>(moves));
        }
    }
    return total_ + unreachable_goal_penalty * dark_goals_;
}

void GreedyEstimate::depart(Departure departure, int moves) {
    Headings& departed = light_in(departure.cell).departed;
    unsigned fresh = departure.headings & ~unsigned{departed};
    departed |= departure.headings;
    for (; fresh != 0; fresh &= fresh - 1) {
        shine(departure, static_cast<Direction>(std::countr_zero(fresh)), moves);
    }
}

void GreedyEstimate::shine(const Departure& departure, Direction heading, int moves) {
    const Grid<RelaxedBoard::CellInfo>& cells = relaxed_.cells();
    Cell cell = stepped(departure.cell, heading);
    for (; cells.contains(cell) && cells[cell].is_bare; cell = stepped(cell, heading)) {
        turn_at(cell, departure, moves);
        Headings& departed = light_in(cell).departed;
        // Light has already left this cell in this direction, at no greater cost.
        if ((departed & only(heading)) != 0) {
            return;
        }
        departed |= only(heading);
    }
    if (!cells.contains(cell)) {
        return;
    }
    if (relaxed_.is_goal(cell) && !light_in(cell).lit) {
        light_in(cell).lit = true;
        --dark_goals_;
        total_ += moves;
    }
    if (const Headings onward = cells[cell].onward.at(static_cast<std::size_t>(heading)); onward != 0) {
        const int open_after = moves + relaxed_.moves_to_open(cell);
        schedule({departure.used, cells[cell].outlet, onward}, open_after);
        turn_at(cell, departure, open_after);
    }
}

void GreedyEstimate::turn_at(Cell cell, const Departure& departure, int moves) {
    budget_.charge(price::cell_estimated);
    int& fewest = light_in(cell).to_turn;
    if (moves >= fewest) {
        return;
    }
    std::optional<std::uint64_t> chosen;
    std::uint64_t bit = 1;
    budget_.charge(price::mirror_weighed * std::ssize(relaxed_.movable_mirrors()));
    for (const RelaxedBoard::MovableMirror& mirror : relaxed_.movable_mirrors()) {
        // One walk often leads to several mirrors, so only a quarter of each approach is counted.
        const int to_fetch = mirror.cell == cell ? 0 : (*mirror.distances)[cell] + mirror.approach / 4;
        if ((departure.used & bit) == 0 && moves + to_fetch < fewest) {
            fewest = moves + to_fetch;
            chosen = bit;
        }
        bit <<= 1U;
    }
    if (chosen) {
        schedule({departure.used | *chosen, relaxed_.cells()[cell].outlet, every_heading}, fewest);
    }
}

void GreedyEstimate::schedule(const Departure& departure, int moves) {
    if (moves < max_route_moves) {
        budget_.charge(price::route_scheduled);
        departures_.resize(std::max(departures_.size(), static_cast<std::size_t>(moves) + 1));
        departures_[static_cast<std::size_t>(moves)].push_back(departure);
    }
}

} // namespace refract
