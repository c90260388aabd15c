#include "screens/play/board_controls.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/movement.hpp"

namespace refract::app {
namespace {

/// A drag shorter than this share of a cell is a click.
constexpr float least_drag = 0.45F;

bool needs_selection(const Level& level) {
    return level.character || std::ranges::any_of(level.board, [](const Tile& tile) {
               return tile.is_drivable() || accepts(tile, Toggle{});
           });
}

/// What an action may mean on a cell. The first that the cell accepts is made; if none, the first says why.
std::vector<Edit> edits_for(Action action, Cell cell) {
    switch (action) {
    case Action::Primary: return {Turn{cell, Spin::Clockwise}, Place{cell, Slope::Slash}, Toggle{cell}};
    case Action::Secondary: return {Turn{cell, Spin::Back}, Place{cell, Slope::Backslash}, Flip{cell}};
    case Action::Toggle: return {Toggle{cell}};
    case Action::Flip: return {Flip{cell}};
    default: return {Remove{cell}, Toggle{cell}};
    }
}

Direction main_direction(Point way) {
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x > 0 ? Direction::Right : Direction::Left;
    }
    return way.y > 0 ? Direction::Down : Direction::Up;
}

/// Quiet steps to `goal`; or to a cell beside it, and then the step that takes, opens or crumbles it.
std::optional<std::vector<Move>> path_to(const Level& level, const State& state, Cell goal) {
    WalkableArea area{level, WalkableArea::Lifts::Crossed};
    area.explore(state);
    const auto quiet_path = [&](Cell cell) {
        return state.board.contains(cell) && area.reaches(cell) ? std::optional{area.path_to(cell)}
                                                                : std::nullopt;
    };
    auto best = state.board[goal].terrain == Terrain::Portal ? std::nullopt : quiet_path(goal);
    for (const Direction direction : all_directions) {
        const Cell beside = stepped(goal, opposite(direction));
        auto path = quiet_path(beside);
        // A barrel is pushed only from where the player stands: which side is their choice to make.
        if (!path || (best && best->size() <= path->size() + 1) ||
            (state.board[goal].carrier == Carrier::Barrel && !path->empty())) {
            continue;
        }
        State there = state;
        there.character = beside;
        const MoveResult result = apply_move(level, there, Walk{direction});
        const auto reaches_goal = [goal](const Event& event) {
            return event.kind == Event::Kind::Walked && event.at == goal;
        };
        if (const auto* outcome = std::get_if<Outcome>(&result);
            outcome != nullptr && std::ranges::any_of(outcome->events, reaches_goal)) {
            path->emplace_back(Walk{direction});
            best = path;
        }
    }
    return best;
}

} // namespace

BoardControls::BoardControls(PlaySession& session)
    : session_(session), is_room_(needs_selection(session.game().level())) {
    if (!session.game().level().character) {
        cycle(true);
    }
    if (!is_room_ && !selected_) {
        const Size size = session.game().level().size();
        selected_ = session.game().level().has_tray() ? Cell{size.width / 2, size.height / 2} : Cell{0, 0};
    }
}

bool BoardControls::on_action(Action action) {
    const bool has_character = session_.game().state().character.has_value();
    if (const auto direction = direction_of(action)) {
        go(*direction);
        return true;
    }
    switch (action) {
    case Action::Next:
    case Action::Previous: cycle(action == Action::Next); return true;
    case Action::Press: session_.play(Press{}); return true;
    case Action::Back: return has_character && std::exchange(selected_, std::nullopt);
    case Action::Primary:
    case Action::Secondary:
    case Action::Remove:
    case Action::Toggle:
    case Action::Flip:
        if (selected_) {
            act_on(*selected_, action);
        } else if (action == Action::Primary) {
            session_.play(Press{});
        } else {
            session_.deny(Denial::NothingSelected);
        }
        return true;
    default: return false;
    }
}

std::optional<Cell> BoardControls::steered() const {
    if (selected_ && board()[*selected_].is_drivable()) {
        return selected_;
    }
    const std::optional<Cell> character = session_.game().state().character;
    return character && board()[*character].carrier == Carrier::Lift ? character : std::nullopt;
}

Move BoardControls::move_toward(Direction direction) const {
    if (selected_ && board()[*selected_].is_drivable()) {
        return Drive{*selected_, direction};
    }
    return Walk{direction};
}

void BoardControls::go(Direction direction) {
    const bool is_driving = selected_ && board()[*selected_].is_drivable();
    if (is_driving || session_.game().state().character) {
        session_.play(move_toward(direction));
    } else if (is_room_) {
        cycle(direction == Direction::Right || direction == Direction::Down);
    } else if (selected_ && board().contains(stepped(*selected_, direction))) {
        selected_ = stepped(*selected_, direction);
    }
}

void BoardControls::cycle(bool forward) {
    std::vector<std::optional<Cell>> stops;
    if (session_.game().state().character) {
        stops.emplace_back();
    }
    for (const Cell cell : board().cells()) {
        if (is_selectable(cell)) {
            stops.emplace_back(cell);
        }
    }
    if (stops.empty()) {
        return;
    }
    if (forward) {
        const auto next = std::ranges::upper_bound(stops, selected_);
        selected_ = next == stops.end() ? stops.front() : *next;
    } else {
        const auto here = std::ranges::lower_bound(stops, selected_);
        selected_ = here == stops.begin() ? stops.back() : *(here - 1);
    }
}

void BoardControls::act_on(Cell cell, Action action) {
    const std::vector<Edit> wishes = edits_for(action, cell);
    const auto allowed =
        std::ranges::find_if(wishes, [&](const Edit& wish) { return accepts(board()[cell], wish); });
    session_.play(as_move(allowed != wishes.end() ? *allowed : wishes.front()));
}

void BoardControls::track(Point at, const BoardLayout& layout) {
    pointed_ = layout.cell_at(at);
    if (pointed_) {
        const Point off_center = at - layout.center(*pointed_);
        points_at_row_ = std::abs(off_center.y) < std::abs(off_center.x);
        selected_ = is_room_ ? selected_ : pointed_;
    }
}

void BoardControls::on_pointer(const Pointer& pointer, const BoardLayout& layout, Device device) {
    track(pointer.at, layout);
    if (pointer.phase != Pointer::Phase::Up || !layout.cell_at(pointer.origin)) {
        return;
    }
    if (is_room_ && (pointer.at - pointer.origin).length() > least_drag * layout.cell) {
        drag_in_room(pointer, layout);
        return;
    }
    if (!pointed_ || pointed_ != layout.cell_at(pointer.origin)) {
        return;
    }
    const Cell cell = *pointed_;
    const Tile tile = board()[cell];
    if (pointer.button == Pointer::Button::Middle ||
        (accepts(tile, Remove{cell}) && layout.remove_badge(cell).contains(pointer.at))) {
        act_on(cell, Action::Remove);
    } else if (is_room_ && pointer.button == Pointer::Button::Primary) {
        click_in_room(cell);
    } else if (tile.is_editable() || (device == Device::Mouse && mounting_of(tile.optic))) {
        selected_ = tile.is_editable() ? cell : selected_;
        act_on(cell, pointer.button == Pointer::Button::Primary ? Action::Primary : Action::Secondary);
    }
}

void BoardControls::click_in_room(Cell cell) {
    const std::optional<Cell> character = session_.game().state().character;
    const std::optional<Cell> vehicle = steered();
    for (const Direction direction : all_directions) {
        if (vehicle && drive_target(board(), *vehicle, direction) == cell) {
            session_.play(move_toward(direction));
            return;
        }
    }
    // Where turning is all there is to do, there is no need to select first.
    const bool only_turns = accepts(board()[cell], Turn{cell}) && !accepts(board()[cell], Toggle{cell}) &&
                            !board()[cell].is_drivable();
    if (cell == character && (selected_ || !is_selectable(cell))) {
        if (!std::exchange(selected_, std::nullopt) && is_on_plate(session_.game().state())) {
            session_.play(Press{});
        }
    } else if (is_selectable(cell) && selected_ != cell && !only_turns) {
        selected_ = cell;
    } else if (board()[cell].is_editable()) {
        selected_ = cell;
        act_on(cell, Action::Primary);
    } else if (character) {
        selected_.reset();
        walk_to(cell);
    }
}

void BoardControls::drag_in_room(const Pointer& pointer, const BoardLayout& layout) {
    const std::optional<Cell> grabbed = layout.cell_at(pointer.origin);
    const Direction direction = main_direction(pointer.at - pointer.origin);
    if (grabbed && board()[*grabbed].is_drivable() && grabbed != session_.game().state().character) {
        selected_ = grabbed;
        session_.play(Drive{*grabbed, direction});
    } else if (session_.game().state().character) {
        selected_.reset();
        session_.play(Walk{direction});
    }
}

void BoardControls::walk_to(Cell cell) {
    const State& state = session_.game().state();
    if (const auto path = path_to(session_.game().level(), state, cell)) {
        session_.play_in_turn(*path);
    } else if (state.board[cell].carrier == Carrier::Barrel) {
        session_.deny(Denial::NoRoomToPush);
    } else {
        session_.deny(Denial::NoWayThere);
    }
}

void BoardControls::follow(const Events& events) {
    for (const Event& event : events) {
        const bool is_carrier = event.kind == Event::Kind::Pushed || event.kind == Event::Kind::Rolled ||
                                event.kind == Event::Kind::Slid;
        if (is_carrier && selected_ == event.from) {
            selected_ = event.at;
        }
    }
    if (is_room_ && selected_ && !is_selectable(*selected_)) {
        selected_.reset();
        if (!session_.game().state().character) {
            cycle(true);
        }
    }
}

} // namespace refract::app
