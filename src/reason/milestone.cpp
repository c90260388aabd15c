#include "refract/reason/milestone.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"

namespace refract {
namespace {

using Kind = Milestone::Kind;

/// Returns the milestone for the first event of a move that is one. Walking and changing a mirror are not.
std::optional<Milestone> milestone_in(const Events& events) {
    const bool has_walked = std::ranges::count(events, Event::Kind::Walked, &Event::kind) > 0;
    for (const Event& event : events) {
        switch (event.kind) {
        case Event::Kind::Pushed: return {{Kind::Barrel, event.at, event.from}};
        case Event::Kind::Rolled: return {{Kind::Cart, event.at, event.from}};
        case Event::Kind::Slid: return {{has_walked ? Kind::Ride : Kind::Lift, event.at, event.from}};
        case Event::Kind::Collected: return {{Kind::Key, event.at}};
        case Event::Kind::Unlocked: return {{Kind::Lock, event.at}};
        case Event::Kind::Pressed: return {{Kind::Plate, event.at}};
        case Event::Kind::Charged: return {{Kind::Collector, event.at}};
        default: break;
        }
    }
    return std::nullopt;
}

/// Extends a carrier's milestone over the later moves of `win` that take the same carrier further. It stops
/// when another milestone intervenes, the carrier would be back where it began, or a collector is charged.
/// `last` is the outcome of the move that `carried` ends with.
Milestone extend_carrier_milestone(const Level& level, Outcome last, Milestone carried,
                                   std::span<const Move> win) {
    const auto has_charged = [&last] {
        return std::ranges::count(last.events, Event::Kind::Charged, &Event::kind) > 0;
    };
    for (std::size_t made = carried.moves; made < win.size() && !has_charged(); ++made) {
        last = std::get<Outcome>(apply_move(level, last.state, win[made]));
        if (const std::optional<Milestone> next = milestone_in(last.events)) {
            if (next->kind != carried.kind || next->from != carried.cell || next->cell == carried.from) {
                break;
            }
            carried = {carried.kind, next->cell, carried.from, made + 1};
        }
    }
    return carried;
}

/// Explains a wait on `board`, given the light `before` the moves that led there. If those moves lit or
/// darkened a drifting piece, that was their purpose. Otherwise the wait is for the first dark drifting piece
/// to turn. Returns nothing if there is no such piece either.
std::optional<Milestone> purpose_of_drift(const Level& level, const Light& before, const Board& board) {
    const Light light = trace(level, board);
    std::optional<Milestone> purpose;
    for (const Cell cell : board.cells_where([](const Tile& tile) { return drifts(tile.optic); })) {
        if (light.is_lit(cell) != before.is_lit(cell)) {
            return {{light.is_lit(cell) ? Kind::Hold : Kind::Release, cell}};
        }
        if (!purpose && !light.is_lit(cell)) {
            purpose = Milestone{Kind::Drift, cell};
        }
    }
    return purpose;
}

} // namespace

std::optional<Milestone> next_milestone(const Level& level, const State& state, std::span<const Move> win) {
    if (win.empty()) {
        return std::nullopt;
    }
    const Light before = trace(level, state.board);
    Outcome last{state, {}};
    for (std::size_t made = 1; made <= win.size(); ++made) {
        const bool is_wait = std::holds_alternative<Wait>(win[made - 1]);
        std::optional<Milestone> found =
            is_wait ? purpose_of_drift(level, before, last.state.board) : std::nullopt;
        last = std::get<Outcome>(apply_move(level, last.state, win[made - 1]));
        if (!found) {
            found = milestone_in(last.events);
        }
        if (found) {
            found->moves = made;
            return found->from == found->cell ? *found : extend_carrier_milestone(level, last, *found, win);
        }
    }
    for (const Cell cell : cells_holding<Receiver>(state.board)) {
        if (!is_satisfied(*state.board[cell].get<Receiver>(), before[cell])) {
            return {{Kind::Receiver, cell, cell, win.size()}};
        }
    }
    if (is_on_finish(last.state)) {
        return {{Kind::Finish, *last.state.character, *last.state.character, win.size()}};
    }
    return std::nullopt;
}

} // namespace refract
