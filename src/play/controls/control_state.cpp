#include "refract/play/controls/control_state.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/functional.hpp"

#include <algorithm>

namespace refract {

BoardStyle style_of(const Level& level) {
    const auto needs_selection = [](const Tile& tile) {
        return tile.is_drivable() || accepts(tile, Toggle{});
    };
    if (level.character || std::ranges::any_of(level.board, needs_selection)) {
        return BoardStyle::Room;
    }
    return level.has_tray() ? BoardStyle::WithTray : BoardStyle::Plain;
}

std::vector<Optic> kinds_left(const Level& level, const Board& board) {
    Tray left = left_in_tray(level, board);
    std::erase_if(left, [](const Stock& stock) { return stock.count == 0; });
    return mapped(left, &Stock::piece);
}

ControlState::ControlState(const Level& level, const State& state) : style(style_of(level)) {
    if (!state.character) {
        select_next(state, true);
    }
    if (style != BoardStyle::Room && !cursor) {
        const Size size = level.size();
        cursor = style == BoardStyle::WithTray ? Cell{size.width / 2, size.height / 2} : Cell{0, 0};
    }
}

void ControlState::move_cursor(const State& state, Cell cell) {
    if (style == BoardStyle::Room && in_mode<Noting>() == nullptr && !state.board[cell].takes_commands()) {
        deselect(state);
        return;
    }
    cursor = cell;
    if (auto* const holding = std::get_if<Holding>(&mode)) {
        holding->held.over = cell;
    }
}

void ControlState::select_next(const State& state, bool is_forward) {
    // An empty optional stands for the character, and sorts before every cell.
    std::vector<std::optional<Cell>> stops;
    if (state.character) {
        stops.emplace_back();
    }
    std::ranges::copy(state.board.cells_where(&Tile::takes_commands), std::back_inserter(stops));
    if (stops.empty()) {
        return;
    }
    if (is_forward) {
        const auto next = std::ranges::upper_bound(stops, cursor);
        cursor = next == stops.end() ? stops.front() : *next;
    } else {
        const auto here = std::ranges::lower_bound(stops, cursor);
        cursor = here == stops.begin() ? stops.back() : *(here - 1);
    }
}

void ControlState::deselect(const State& state) {
    if (state.character) {
        cursor.reset();
    }
}

void ControlState::close_notes(const State& state) {
    if (const auto* const noting = in_mode<Noting>()) {
        if (style == BoardStyle::Room) {
            cursor = noting->selection_before;
        }
        mode = Moving{};
        // The board may have changed while the notes were open.
        follow_change(state, {});
    }
}

void ControlState::follow_change(const State& state, const Events& events) {
    just_changed = events.empty() ? std::nullopt : std::optional{events.back().at};
    if (in_mode<Holding>() != nullptr || in_mode<Copying>() != nullptr) {
        mode = Moving{};
    }
    if (style != BoardStyle::Room || in_mode<Noting>() != nullptr) {
        return;
    }
    for (const Event& event : events) {
        const bool is_carrier = event.kind == Event::Kind::Pushed || event.kind == Event::Kind::Rolled ||
                                event.kind == Event::Kind::Slid;
        if (is_carrier && cursor == event.from) {
            cursor = event.at;
        }
    }
    if (cursor && !state.board[*cursor].takes_commands()) {
        cursor.reset();
        if (!state.character) {
            select_next(state, true);
        }
    }
}

std::optional<Cell> ControlState::steered_vehicle(const State& state) const {
    if (cursor && state.board[*cursor].is_drivable()) {
        return cursor;
    }
    return state.character && state.board[*state.character].carrier == Carrier::Lift ? state.character
                                                                                     : std::nullopt;
}

std::optional<Optic> ControlState::next_piece(const Level& level, const Board& board) const {
    const std::vector<Optic> kinds = kinds_left(level, board);
    if (std::ranges::count(kinds, as_stocked(last_taken)) > 0) {
        return last_taken;
    }
    return kinds.empty() ? std::nullopt : std::optional{kinds.front()};
}

} // namespace refract
