// What inputs mean while a region of a build is being copied. The player gives two corners, by two clicks or
// one drag, and then puts the copy down.

#include "interpreter.hpp"

namespace refract {

Interpreter::Answer Interpreter::while_copying(const BoardInput& input) {
    auto& copying = std::get<Copying>(controls_.mode);
    return std::visit(
        Overloaded{[&](Command command) { return command_while_copying(command); },
                   [&](Click on_cell) {
                       controls_.move_cursor(state_, on_cell.cell);
                       return command_while_copying(on_cell.command);
                   },
                   [&](const BeginDrag& drag) -> Answer {
                       if (const auto* const cell = std::get_if<Cell>(&drag.source);
                           cell != nullptr && !copying.stamp) {
                           copying.corner = *cell;
                       }
                       return no_effect;
                   },
                   [&](EndDrag) {
                       return controls_.pointed || !copying.stamp ? command_while_copying(Command::PutDown)
                                                                  : Answer{no_effect};
                   },
                   [&](CancelDrag) -> Answer {
                       copying.corner.reset();
                       return no_effect;
                   },
                   [&](const TrayClick& /*on_tray*/) { return command_while_copying(Command::Back); },
                   [](const auto& /*other*/) { return Answer{}; }},
        input);
}

Interpreter::Answer Interpreter::command_while_copying(Command command) {
    auto& [corner, stamp] = std::get<Copying>(controls_.mode);
    const Cell cursor = controls_.cursor.value();
    if (const std::optional<Direction> direction = direction_of(command)) {
        controls_.pointed.reset();
        step_cursor(*direction);
    } else if (command == Command::Back || command == Command::ReturnToTray) {
        controls_.mode = Moving{};
    } else if (command == Command::TurnInHand && stamp) {
        stamp->turn();
    } else if (command != Command::PutDown) {
        return std::nullopt;
    } else if (stamp) {
        return put_stamp_down(stamp->pieces_at(cursor));
    } else if (!corner) {
        corner = cursor;
    } else if (const Stamp copy{level_, board_, *std::exchange(corner, std::nullopt), cursor}; copy.empty()) {
        return Refuse{CommandRefusal::NothingToCopy};
    } else {
        stamp = copy;
    }
    return no_effect;
}

InputEffect Interpreter::put_stamp_down(const std::vector<PlacePiece>& pieces) const {
    const std::vector<Move> moves =
        mapped(pieces, [](const PlacePiece& piece) { return placing(piece.cell, piece.piece); });
    try {
        static_cast<void>(replay(level_, state_, moves));
    } catch (const IllegalMove& illegal) {
        return Refuse{illegal.refusal == RefusalReason::NoneLeft ? CommandRefusal::TooFewToCopy
                                                                 : CommandRefusal::NoRoomForCopy};
    }
    return MakeMoves{moves};
}

} // namespace refract
