#include "guess.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace refract {

/// For a goal that no route reaches, since each takes the nearest mirrors and may so use up the wrong ones.
constexpr int moves_for_lost_goal = 60;
/// In moves. No scout would get to the end of a longer one.
constexpr int longest_route = 2000;

int Guess::moves_to_win(const State& state) {
    errands_.look_at(state);
    marks_.assign(state.board.size().area(), {});
    budget_.charge(price::entry_scanned * std::ssize(routes_));
    for (std::vector<Route>& routes : routes_) {
        routes.clear();
    }
    dark_goals_ = errands_.count_goals();
    total_ = errands_.moves_to_finish();
    for (const Ray source : errands_.sources()) {
        schedule({0, source.from, only(source.heading)}, 0);
    }
    for (std::size_t moves = 0; moves < routes_.size() && dark_goals_ > 0; ++moves) {
        // Each route may schedule more, for now or for later.
        for (std::size_t index = 0; index < routes_[moves].size() && dark_goals_ > 0; ++index) {
            depart(routes_[moves][index], static_cast<int>(moves));
        }
    }
    return total_ + moves_for_lost_goal * dark_goals_;
}

void Guess::depart(Route route, int moves) {
    Headings& left = marks_of(route.cell).left;
    unsigned fresh = route.headings & ~unsigned{left};
    left |= route.headings;
    for (; fresh != 0; fresh &= fresh - 1) {
        shine(route, static_cast<Direction>(std::countr_zero(fresh)), moves);
    }
}

void Guess::shine(const Route& route, Direction heading, int moves) {
    const Grid<Errands::Spot>& spots = errands_.spots();
    Cell cell = stepped(route.cell, heading);
    for (; spots.contains(cell) && spots[cell].is_bare; cell = stepped(cell, heading)) {
        turn_at(cell, route, moves);
        // From here on it would only follow light that came for less.
        if (Headings& left = marks_of(cell).left;
            (std::exchange(left, left | only(heading)) & only(heading)) != 0) {
            return;
        }
    }
    if (!spots.contains(cell)) {
        return;
    }
    if (errands_.is_goal(cell) && !std::exchange(marks_of(cell).lit, true)) {
        --dark_goals_;
        total_ += moves;
    }
    if (const Headings onward = spots[cell].onward.at(static_cast<std::size_t>(heading)); onward != 0) {
        const int open_after = moves + errands_.moves_to_open(cell);
        schedule({route.used, spots[cell].outlet, onward}, open_after);
        turn_at(cell, route, open_after);
    }
}

void Guess::turn_at(Cell cell, const Route& route, int moves) {
    budget_.charge(price::cell_estimated);
    int& fewest = marks_of(cell).to_turn;
    if (moves >= fewest) {
        return;
    }
    std::optional<std::uint64_t> chosen;
    std::uint64_t bit = 1;
    budget_.charge(price::supply_weighed * std::ssize(errands_.supplies()));
    for (const Errands::Supply& supply : errands_.supplies()) {
        // One walk leads to several mirrors, so only a part of each is counted.
        const int errand = supply.cell == cell ? 0 : (*supply.hauls)[cell] + supply.approach / 4;
        if ((route.used & bit) == 0 && moves + errand < fewest) {
            fewest = moves + errand;
            chosen = bit;
        }
        bit <<= 1U;
    }
    if (chosen) {
        schedule({route.used | *chosen, errands_.spots()[cell].outlet, every_heading}, fewest);
    }
}

void Guess::schedule(const Route& route, int moves) {
    if (moves < longest_route) {
        budget_.charge(price::route_scheduled);
        routes_.resize(std::max(routes_.size(), static_cast<std::size_t>(moves) + 1));
        routes_[static_cast<std::size_t>(moves)].push_back(route);
    }
}

} // namespace refract
