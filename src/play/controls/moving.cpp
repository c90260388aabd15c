// What inputs mean while the hand is empty and the notes are closed.

#include "interpreter.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/movement.hpp"
#include "refract/play/game/walking.hpp"

#include <algorithm>

namespace refract {
namespace {

/// The moves that a command may stand for on a cell. The first that the cell accepts is meant. If it accepts
/// none, the refusal of the first says why.
std::vector<Edit> meanings_of(Command command, Cell cell) {
    switch (command) {
    case Command::Use: return {Turn{cell, Spin::Clockwise}, Place{cell, Slope::Slash}, Toggle{cell}};
    case Command::UseOtherWay: return {Turn{cell, Spin::Back}, Place{cell, Slope::Backslash}, Flip{cell}};
    case Command::Toggle: return {Toggle{cell}};
    case Command::Flip: return {Flip{cell}};
    default: return {Remove{cell}, Toggle{cell}};
    }
}

/// A walk that wins on its way, by crossing a finish, ends there.
void cut_at_win(std::vector<Move>& path, const Level& level, State state) {
    for (std::size_t count = 1; count < path.size(); ++count) {
        state = replay(level, std::move(state), {&path[count - 1], 1});
        if (is_on_finish(state) && is_solved(level, state)) {
            path.resize(count);
        }
    }
}

} // namespace

Interpreter::Answer Interpreter::while_moving(const BoardInput& input) {
    const bool has_tray = controls_.style == BoardStyle::WithTray;
    return std::visit(
        Overloaded{
            [&](Command command) { return command_while_moving(command); },
            [&](Click on_cell) -> Answer { return click(on_cell); },
            [&](Swipe stroke) { return controls_.style == BoardStyle::Room ? swipe(stroke) : Answer{}; },
            [&](const TrayClick& on_tray) { return has_tray ? click_tray(on_tray.kind) : Answer{}; },
            [&](const BeginDrag& drag) { return has_tray ? begin_carrying(drag.source) : Answer{}; },
            [](const auto& /*other*/) { return Answer{}; }},
        input);
}

Interpreter::Answer Interpreter::command_while_moving(Command command) {
    controls_.pointed.reset();
    if (const std::optional<Direction> direction = direction_of(command)) {
        return go(*direction);
    }
    switch (command) {
    case Command::SelectNext:
    case Command::SelectPrevious:
        controls_.select_next(state_, command == Command::SelectNext);
        return no_effect;
    case Command::TakeNextKind:
    case Command::TakePreviousKind: return take_next_kind(command == Command::TakeNextKind);
    case Command::Press: return attempt(Press{});
    case Command::Wait: return attempt(Wait{});
    case Command::Back:
        if (!state_.character || !controls_.cursor) {
            return std::nullopt;
        }
        controls_.deselect(state_);
        return no_effect;
    case Command::Use:
    case Command::UseOtherWay:
    case Command::Remove:
    case Command::Toggle:
    case Command::Flip:
        if (controls_.cursor) {
            return use_cell(command, *controls_.cursor);
        }
        return command == Command::Use ? attempt(Press{}) : Refuse{CommandRefusal::NothingSelected};
    default: return std::nullopt;
    }
}

Move Interpreter::move_toward(Direction direction) const {
    if (controls_.cursor && board_[*controls_.cursor].is_drivable()) {
        return Drive{*controls_.cursor, direction};
    }
    return Walk{direction};
}

InputEffect Interpreter::go(Direction direction) {
    if (state_.character || controls_.steered_vehicle(state_)) {
        return attempt(move_toward(direction));
    }
    if (controls_.style == BoardStyle::Room) {
        controls_.select_next(state_, direction == Direction::Right || direction == Direction::Down);
    } else {
        step_cursor(direction);
    }
    return no_effect;
}

InputEffect Interpreter::use_cell(Command command, Cell cell) {
    if (std::vector<Move> shown = session_.placement_shown_on(cell);
        command == Command::Use && !shown.empty()) {
        if (std::optional<BoardMessage> objection = session_.objection_to(shown.front())) {
            return Refuse{*std::move(objection)};
        }
        return MakeMoves{std::move(shown), true};
    }
    if (Answer answer =
            controls_.style == BoardStyle::WithTray ? use_cell_with_tray(command, cell) : std::nullopt) {
        return *std::move(answer);
    }
    const std::vector<Edit> meanings = meanings_of(command, cell);
    const auto accepted =
        std::ranges::find_if(meanings, [&](const Edit& meaning) { return accepts(board_[cell], meaning); });
    return attempt(as_move(accepted != meanings.end() ? *accepted : meanings.front()));
}

InputEffect Interpreter::click(Click click) {
    const Tile& tile = board_[click.cell];
    const bool was_placed = is_placed(level_, board_, click.cell);
    const bool has_cross = was_placed || accepts(tile, Remove{click.cell});
    const Command command = has_cross && click.is_on_cross ? Command::Remove : click.command;
    if (controls_.style == BoardStyle::Room) {
        return click_in_room(command, click.cell);
    }
    const bool can_change = tile.is_editable() || was_placed || (level_.has_tray() && tile.is_free());
    // Other cells are clicked only to be read about. But with a mouse, a fixed mirror says that it cannot
    // turn.
    const bool is_meant =
        can_change || command == Command::Remove || (!click.is_tap && mounting_of(tile.optic));
    return is_meant ? use_cell(command, click.cell) : no_effect;
}

InputEffect Interpreter::click_in_room(Command command, Cell cell) {
    const std::optional<Cell> vehicle = controls_.steered_vehicle(state_);
    for (const Direction direction : all_directions) {
        if (command == Command::Use && vehicle && drive_target(board_, *vehicle, direction) == cell) {
            return attempt(move_toward(direction));
        }
    }
    const Tile& tile = board_[cell];
    if (cell == controls_.cursor && tile.is_editable()) {
        return use_cell(command, cell);
    }
    if (cell == state_.character && controls_.cursor) {
        controls_.deselect(state_);
    } else if (tile.takes_commands()) {
        controls_.cursor = cell;
    } else if (cell == state_.character) {
        return is_on_plate(state_) ? attempt(Press{}) : no_effect;
    } else if (state_.character && command == Command::Use) {
        controls_.deselect(state_);
        return walk_to(cell);
    }
    return no_effect;
}

InputEffect Interpreter::swipe(Swipe swipe) {
    if (board_[swipe.from].is_drivable() && swipe.from != state_.character) {
        controls_.cursor = swipe.from;
        return attempt(Drive{swipe.from, swipe.direction});
    }
    controls_.deselect(state_);
    return state_.character ? attempt(Walk{swipe.direction}) : no_effect;
}

InputEffect Interpreter::walk_to(Cell cell) {
    if (std::optional<std::vector<Move>> path = path_to(level_, state_, cell)) {
        cut_at_win(*path, level_, state_);
        const std::optional<Cell> certain = session_.notebook().certain_piece_changed_by(*path);
        return certain ? InputEffect{Refuse{CertainPiece{*certain}}} : WalkPath{*std::move(path)};
    }
    // The refusal of a single step names the cause best. From a lift, that step would drive it instead.
    for (const Direction direction : all_directions) {
        if (stepped(*state_.character, direction) == cell &&
            board_[*state_.character].carrier != Carrier::Lift) {
            return attempt(Walk{direction});
        }
    }
    if (board_[cell].carrier == Carrier::Barrel) {
        return Refuse{CommandRefusal::NoRoomToPush};
    }
    const std::optional<Obstacle> obstacle = obstacle_before(level_, state_, cell);
    return Refuse{obstacle ? BoardMessage{*obstacle} : CommandRefusal::NoWayThere};
}

} // namespace refract
