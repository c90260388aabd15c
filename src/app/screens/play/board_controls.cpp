#include "screens/play/board_controls.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/movement.hpp"
#include "refract/play/game/walking.hpp"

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
    pointed_.reset();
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
            session_.say(CommandRefusal::NothingSelected);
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
        just_changed_.reset();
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

Move BoardControls::move_on(Cell cell, Action action) const {
    if (const std::vector<Move> shown = session_.placement_shown_on(cell);
        !shown.empty() && action == Action::Primary) {
        return shown.back();
    }
    const std::vector<Edit> wishes = edits_for(action, cell);
    const auto allowed =
        std::ranges::find_if(wishes, [&](const Edit& wish) { return accepts(board()[cell], wish); });
    return as_move(allowed != wishes.end() ? *allowed : wishes.front());
}

std::optional<Move> BoardControls::steering_to(Cell cell) const {
    const std::optional<Cell> vehicle = steered();
    for (const Direction direction : all_directions) {
        if (vehicle && drive_target(board(), *vehicle, direction) == cell) {
            return move_toward(direction);
        }
    }
    return std::nullopt;
}

void BoardControls::point_to(Cell cell) {
    if (!is_room_ || is_selectable(cell)) {
        selected_ = cell;
    } else {
        deselect();
    }
}

void BoardControls::deselect() {
    selected_ = session_.game().state().character ? std::nullopt : selected_;
}

std::optional<Cell> BoardControls::aimed_at(Device device) const {
    const bool is_pointing = device == Device::Mouse || (device == Device::Touch && is_pressed_);
    const std::optional<Cell> cell = is_pointing ? pointed_ : selected_;
    const bool is_idle_finger = device == Device::Touch && !is_pressed_ && !is_room_;
    return is_idle_finger || (cell == just_changed_ && !is_room_) ? std::nullopt : cell;
}

std::optional<Move> BoardControls::intended(Device device) const {
    const std::optional<Cell> cell = aimed_at(device);
    if (!cell) {
        return std::nullopt;
    }
    if (const std::optional<Move> drive = steering_to(*cell)) {
        return drive;
    }
    if (cell == selected_ && board()[*cell].is_editable()) {
        const bool removes = points_at_badge_ && cell == pointed_ && accepts(board()[*cell], Remove{*cell});
        return move_on(*cell, removes ? Action::Remove : Action::Primary);
    }
    const std::optional<Cell> character = session_.game().state().character;
    const bool pushes = character && distance(*character, *cell) == 1 && !is_selectable(*cell) &&
                        board()[*cell].carrier == Carrier::Barrel;
    return pushes ? std::optional<Move>{Walk{main_direction(position_of(*cell) - position_of(*character))}}
                  : std::nullopt;
}

void BoardControls::track(const Pointer& pointer, const BoardLayout& layout, Device device) {
    is_mouse_ = device == Device::Mouse;
    pointed_ = layout.cell_at(pointer.at);
    is_pressed_ = pointer.phase == Pointer::Phase::Down || pointer.phase == Pointer::Phase::Hold ||
                  pointer.phase == Pointer::Phase::Drag;
    just_changed_ = pointed_ == just_changed_ && !is_pressed_ ? just_changed_ : std::nullopt;
    if (pointed_) {
        const Point off_center = pointer.at - layout.center(*pointed_);
        points_at_row_ = std::abs(off_center.y) < std::abs(off_center.x);
        const bool is_in_badge = layout.remove_badge(*pointed_).contains(pointer.at);
        is_badge_asleep_ = is_badge_asleep_ && is_in_badge;
        points_at_badge_ = is_in_badge && !is_badge_asleep_;
        selected_ = is_room_ ? selected_ : pointed_;
    }
}

void BoardControls::on_pointer(const Pointer& pointer, const BoardLayout& layout) {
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
    const Action click = pointer.button == Pointer::Button::Primary ? Action::Primary : Action::Secondary;
    const bool is_removal =
        pointer.button == Pointer::Button::Middle || (accepts(tile, Remove{cell}) && points_at_badge_);
    if (is_room_) {
        click_in_room(cell, is_removal ? Action::Remove : click);
    } else if (is_removal || tile.is_editable() || (is_mouse_ && mounting_of(tile.optic))) {
        act_on(cell, is_removal ? Action::Remove : click);
    }
}

void BoardControls::click_in_room(Cell cell, Action action) {
    const State& state = session_.game().state();
    const bool is_first_button = action == Action::Primary;
    if (const std::optional<Move> drive = steering_to(cell); drive && is_first_button) {
        session_.play(*drive);
    } else if (cell == selected_ && board()[cell].is_editable()) {
        act_on(cell, action);
    } else if (cell == state.character && (selected_ || !is_selectable(cell))) {
        if (!std::exchange(selected_, std::nullopt) && is_on_plate(state)) {
            session_.play(Press{});
        }
    } else if (is_selectable(cell)) {
        selected_ = cell;
    } else if (state.character && is_first_button) {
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
        session_.play_one_by_one(*path);
    } else if (distance(cell, *state.character) == 1 &&
               state.board[*state.character].carrier != Carrier::Lift) {
        // Its refusal says why.
        session_.play(Walk{main_direction(position_of(cell) - position_of(*state.character))});
    } else if (state.board[cell].carrier == Carrier::Barrel) {
        session_.say(CommandRefusal::NoRoomToPush);
    } else {
        const std::optional<Obstacle> obstacle = obstacle_before(session_.game().level(), state, cell);
        session_.say(obstacle ? BoardMessage{*obstacle} : CommandRefusal::NoWayThere);
    }
}

void BoardControls::follow(const Events& events) {
    just_changed_ = events.empty() ? std::nullopt : std::optional{events.back().at};
    if (is_mouse_ && points_at_badge_ && pointed_ && just_changed_ == pointed_) {
        is_badge_asleep_ = true;
        points_at_badge_ = false;
    }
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
