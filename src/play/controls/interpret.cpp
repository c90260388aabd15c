#include "interpreter.hpp"

namespace refract {

std::span<const Move> Intent::moves() const {
    if (const auto* const made = std::get_if<MakeMoves>(&effect)) {
        return made->moves;
    }
    if (const auto* const path = std::get_if<WalkPath>(&effect)) {
        return path->steps;
    }
    return {};
}

std::optional<Intent> interpret(const ControlState& controls, const PlaySession& session,
                                const BoardInput& input) {
    ControlState after = controls;
    Interpreter::Answer effect = Interpreter{after, session}.interpret(input);
    return effect ? std::optional{Intent{std::move(after), *std::move(effect)}} : std::nullopt;
}

Interpreter::Answer Interpreter::interpret(const BoardInput& input) {
    const auto* const command = std::get_if<Command>(&input);
    if (const std::optional<PickCase> pick = case_picked_by(input)) {
        return *pick;
    }
    if (controls_.in_mode<Watching>() != nullptr) {
        return command != nullptr && *command >= Command::PauseOrPlay ? Answer{*command} : std::nullopt;
    }
    if (session_.win()) {
        const bool leaves_win =
            command != nullptr && ((*command >= Command::Undo && *command <= Command::Restart) ||
                                   (*command == Command::KeepBuilding && level_.is_build));
        return leaves_win ? Answer{*command} : std::nullopt;
    }
    if (Answer answer = command != nullptr ? shared_command(*command) : std::nullopt) {
        return answer;
    }
    if (const auto* const pick = std::get_if<PickCheckpoint>(&input)) {
        controls_.close_notes(state_);
        return *pick;
    }
    if (const auto* const pointer = std::get_if<PointAt>(&input)) {
        return point_at(*pointer);
    }
    if (controls_.in_mode<Noting>() != nullptr) {
        return while_noting(input);
    }
    if (controls_.in_mode<Copying>() != nullptr) {
        return while_copying(input);
    }
    return controls_.in_mode<Holding>() != nullptr ? while_holding(input) : while_moving(input);
}

std::optional<PickCase> Interpreter::case_picked_by(const BoardInput& input) const {
    const std::size_t count = session_.game().cases().size();
    const auto* const command = std::get_if<Command>(&input);
    if (command != nullptr && count > 1 &&
        (*command == Command::NextCase || *command == Command::PreviousCase)) {
        return PickCase{(session_.game().shown_case() + (*command == Command::NextCase ? 1 : count - 1)) %
                        count};
    }
    const auto* const pick = std::get_if<PickCase>(&input);
    return pick != nullptr ? std::optional{*pick} : std::nullopt;
}

Interpreter::Answer Interpreter::shared_command(Command command) {
    const bool is_noting = controls_.in_mode<Noting>() != nullptr;
    switch (command) {
    case Command::Undo:
    case Command::Redo:
    case Command::Restart: return command;
    case Command::ToggleCheckpoint:
        return session_.notebook().can_toggle_checkpoint() ? InputEffect{command}
                                                           : Refuse{CommandRefusal::TooManyCheckpoints};
    case Command::ReturnToCheckpoint: {
        const Notebook& notebook = session_.notebook();
        if (const std::vector<std::size_t> others = notebook.checkpoints_elsewhere(); !others.empty()) {
            return interpret(PickCheckpoint{others.back()});
        }
        return Refuse{notebook.is_at_checkpoint() ? CommandRefusal::AtOnlyCheckpoint
                                                  : CommandRefusal::NoCheckpoint};
    }
    case Command::Hint:
        if (session_.is_offering()) {
            controls_.close_notes(state_);
        }
        return command;
    // A hint dims the light or stops the clock, so there must be a way out of it.
    case Command::Back: return session_.is_helping() ? Answer{command} : std::nullopt;
    case Command::CopyRegion:
        if (!level_.is_build) {
            return std::nullopt;
        }
        controls_.close_notes(state_);
        controls_.mode = controls_.in_mode<Copying>() != nullptr ? ControlMode{Moving{}} : Copying{};
        return no_effect;
    case Command::OpenOrCloseNotes:
        if (is_noting) {
            controls_.close_notes(state_);
        } else {
            controls_.mode = Noting{.selection_before = controls_.cursor};
            controls_.cursor = controls_.cursor.value_or(state_.character.value_or(Cell{0, 0}));
        }
        return no_effect;
    case Command::Mark: {
        // A room's cursor reaches only what can be selected, so there the mouse may say which cell is meant.
        const bool is_pointed_at = controls_.style == BoardStyle::Room && !is_noting && controls_.pointed;
        const std::optional<Cell> cell = is_pointed_at ? controls_.pointed : controls_.cursor;
        // A piece that is marked as certain cannot be moved, so it does not stay in the hand.
        if (const auto* const holding = controls_.in_mode<Holding>();
            holding != nullptr && holding->held.home == cell) {
            controls_.mode = Moving{};
        }
        return cell ? mark(*cell) : Refuse{CommandRefusal::NothingSelected};
    }
    default: return std::nullopt;
    }
}

InputEffect Interpreter::point_at(PointAt pointer) {
    controls_.pointed = pointer.cell;
    if (pointer.is_pressed || pointer.cell != controls_.just_changed) {
        controls_.just_changed.reset();
    }
    const bool is_noting = controls_.in_mode<Noting>() != nullptr;
    if (pointer.cell && (controls_.style != BoardStyle::Room || is_noting)) {
        controls_.cursor = pointer.cell;
    }
    if (auto* const holding = std::get_if<Holding>(&controls_.mode)) {
        holding->held.over = pointer.cell;
    }
    return is_noting && pointer.cell && line() && line()->is_dragged ? draw_to(*pointer.cell) : no_effect;
}

void Interpreter::step_cursor(Direction direction) {
    if (const Cell next = stepped(controls_.cursor.value(), direction); board_.contains(next)) {
        controls_.move_cursor(state_, next);
        controls_.just_changed.reset();
    }
}

InputEffect Interpreter::attempt(const Move& move) const {
    if (std::optional<BoardMessage> objection = session_.objection_to(move)) {
        return Refuse{*std::move(objection)};
    }
    return MakeMoves{{move}};
}

} // namespace refract
