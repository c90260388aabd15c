#include "refract/reason/milestone.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"

namespace refract {
namespace {

using Kind = Milestone::Kind;

/// The first thing that a move did, besides steps and settings.
std::optional<Milestone> deed_in(const Events& events) {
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

/// Follows a carrier for as long as nothing else is done, and its light does no work on the way.
Milestone carried_on(const Level& level, Outcome last, Milestone carried, std::span<const Move> win) {
    const auto has_charged = [&last] {
        return std::ranges::count(last.events, Event::Kind::Charged, &Event::kind) > 0;
    };
    for (std::size_t made = carried.moves; made < win.size() && !has_charged(); ++made) {
        last = std::get<Outcome>(apply_move(level, last.state, win[made]));
        if (const std::optional<Milestone> next = deed_in(last.events)) {
            if (next->kind != carried.kind || next->from != carried.cell || next->cell == carried.from) {
                break;
            }
            carried = {carried.kind, next->cell, carried.from, made + 1};
        }
    }
    return carried;
}

/// Of the moves that have led from the light `before` to a drift of `board`.
std::optional<Milestone> purpose_of_drift(const Level& level, const Light& before, const Board& board) {
    const Light light = trace(level, board);
    std::optional<Milestone> purpose;
    for (const Cell cell : board.cells_where([](const Tile& tile) { return drifts(tile.optic); })) {
        if (light.is_lit(cell) != before.is_lit(cell)) {
            return {{light.is_lit(cell) ? Kind::Hold : Kind::Release, cell}};
        }
        purpose = purpose || light.is_lit(cell) ? purpose : Milestone{Kind::Drift, cell};
    }
    return purpose;
}

} // namespace

std::optional<Milestone> next_milestone(const Level& level, const State& state, std::span<const Move> win) {
    const Light before = trace(level, state.board);
    Outcome last{state, {}};
    for (std::size_t made = 1; made <= win.size(); ++made) {
        const bool is_wait = std::holds_alternative<Wait>(win[made - 1]);
        std::optional<Milestone> found =
            is_wait ? purpose_of_drift(level, before, last.state.board) : std::nullopt;
        last = std::get<Outcome>(apply_move(level, last.state, win[made - 1]));
        found = found ? found : deed_in(last.events);
        if (found) {
            found->moves = made;
            return found->from == found->cell ? *found : carried_on(level, last, *found, win);
        }
    }
    for (const Cell cell : win.empty() ? std::vector<Cell>{} : cells_holding<Receiver>(state.board)) {
        if (!is_satisfied(*state.board[cell].get<Receiver>(), before[cell])) {
            return {{Kind::Receiver, cell, cell, win.size()}};
        }
    }
    if (!win.empty() && is_on_finish(last.state)) {
        return {{Kind::Finish, *last.state.character, *last.state.character, win.size()}};
    }
    return std::nullopt;
}

} // namespace refract
