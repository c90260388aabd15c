// What inputs mean in a level with a tray. A piece is dragged, or taken in hand and then put down. With an
// empty hand, a free cell gets the kind that was used last.

#include "interpreter.hpp"

#include <algorithm>

namespace refract {

Interpreter::Answer Interpreter::while_holding(const BoardInput& input) {
    const std::optional<Holding::Drag> drag = std::get<Holding>(controls_.mode).drag;
    return std::visit(
        Overloaded{[&](Command command) { return command_while_holding(command); },
                   [&](Click on_cell) {
                       controls_.move_cursor(state_, on_cell.cell);
                       return command_while_holding(on_cell.command);
                   },
                   [&](const TrayClick& on_tray) -> Answer { return click_tray(on_tray.kind); },
                   [&](const BeginDrag& begun) -> Answer { return begin_carrying(begun.source); },
                   [&](EndDrag end) -> Answer {
                       if (!drag) {
                           return std::nullopt;
                       }
                       return end.is_over_tray ? return_to_tray() : put_down();
                   },
                   [&](CancelDrag) -> Answer {
                       if (drag) {
                           controls_.mode =
                               drag->held_before ? ControlMode{Holding{*drag->held_before}} : Moving{};
                       }
                       return no_effect;
                   },
                   [](const auto& /*other*/) { return Answer{}; }},
        input);
}

Interpreter::Answer Interpreter::command_while_holding(Command command) {
    if (const std::optional<Direction> direction = direction_of(command)) {
        controls_.pointed.reset();
        controls_.move_cursor(state_, *controls_.cursor);
        step_cursor(*direction);
        return no_effect;
    }
    switch (command) {
    case Command::TakeNextKind:
    case Command::TakePreviousKind: return take_next_kind(command == Command::TakeNextKind);
    case Command::PutDown: controls_.move_cursor(state_, *controls_.cursor); return put_down();
    case Command::TurnInHand: turn_in_hand(); return no_effect;
    case Command::ReturnToTray: return return_to_tray();
    case Command::Back: controls_.mode = Moving{}; return no_effect;
    case Command::Press:
    case Command::Wait: return command_while_moving(command);
    default: return std::nullopt;
    }
}

Interpreter::Answer Interpreter::use_cell_with_tray(Command command, Cell cell) {
    const Tile& tile = board_[cell];
    if (command != Command::Use && command != Command::UseOtherWay) {
        return std::nullopt;
    }
    if (is_placed(level_, board_, cell)) {
        return command == Command::Use && is_turnable(tile.optic) ? Answer{} : lift(cell);
    }
    if (mounting_of(tile.optic)) {
        return std::nullopt;
    }
    const std::optional<Optic> piece = controls_.next_piece(level_, board_);
    if (!piece) {
        return Refuse{tile.is_free() ? BoardMessage{CommandRefusal::TrayEmpty} : RefusalReason::NotFree};
    }
    HeldPiece placed{*piece};
    if (command == Command::UseOtherWay) {
        placed.turn();
    }
    return attempt(placing(cell, placed.piece));
}

InputEffect Interpreter::click_tray(const std::optional<Optic>& kind) {
    const auto* const holding = controls_.in_mode<Holding>();
    if (holding != nullptr && (holding->held.home || !kind)) {
        return return_to_tray();
    }
    // A second click on the kind in hand turns it, or puts it back if it has only one pose.
    if (holding != nullptr && as_stocked(holding->held.piece) == kind) {
        if (!is_turnable(holding->held.piece)) {
            return return_to_tray();
        }
        turn_in_hand();
    } else if (kind) {
        take_from_tray(*kind);
    }
    return no_effect;
}

InputEffect Interpreter::begin_carrying(const std::variant<Cell, Optic>& source) {
    Holding::Drag drag;
    if (const auto* const holding = controls_.in_mode<Holding>()) {
        drag.held_before = holding->held;
    }
    InputEffect effect;
    if (const auto* const kind = std::get_if<Optic>(&source)) {
        take_from_tray(*kind);
    } else if (!drag.held_before && is_placed(level_, board_, std::get<Cell>(source))) {
        effect = lift(std::get<Cell>(source));
    }
    if (auto* const holding = std::get_if<Holding>(&controls_.mode)) {
        holding->drag = drag;
    }
    return effect;
}

void Interpreter::take_from_tray(const Optic& kind) {
    if (as_stocked(controls_.last_taken) != kind) {
        controls_.last_taken = kind;
    }
    // A drag that is under way goes on with the new piece.
    const auto* const holding = controls_.in_mode<Holding>();
    controls_.mode = Holding{{controls_.last_taken}, holding != nullptr ? holding->drag : std::nullopt};
}

InputEffect Interpreter::take_next_kind(bool is_forward) {
    const std::optional<Optic> usual = controls_.next_piece(level_, board_);
    if (!usual) {
        return Refuse{CommandRefusal::TrayEmpty};
    }
    // The first press takes the kind that an empty hand would place, and each further press the next.
    const std::vector<Optic> kinds = kinds_left(level_, board_);
    auto index = static_cast<std::size_t>(std::ranges::find(kinds, as_stocked(*usual)) - kinds.begin());
    if (const auto* const holding = controls_.in_mode<Holding>(); holding != nullptr && !holding->held.home) {
        index = (index + (is_forward ? 1 : kinds.size() - 1)) % kinds.size();
    }
    take_from_tray(kinds[index]);
    controls_.move_cursor(state_, *controls_.cursor);
    controls_.pointed.reset();
    return no_effect;
}

InputEffect Interpreter::lift(Cell cell) {
    if (session_.notebook().is_certain(cell)) {
        return Refuse{CertainPiece{cell}};
    }
    controls_.mode = Holding{{.piece = board_[cell].optic, .home = cell, .over = cell}};
    return no_effect;
}

void Interpreter::turn_in_hand() {
    auto& [held, drag] = std::get<Holding>(controls_.mode);
    held.turn();
    if (drag) {
        drag->has_turned = true;
    }
    if (!held.home) {
        controls_.last_taken = held.piece;
    }
}

InputEffect Interpreter::put_down() {
    const HeldPiece held = std::get<Holding>(controls_.mode).held;
    controls_.mode = Moving{};
    if (!held.fits(board_)) {
        return held.over ? Refuse{RefusalReason::NotFree} : no_effect;
    }
    return MakeMoves{held.putting_down(board_)};
}

InputEffect Interpreter::return_to_tray() {
    const std::optional<Cell> home = std::get<Holding>(controls_.mode).held.home;
    controls_.mode = Moving{};
    return home ? attempt(Remove{*home}) : no_effect;
}

} // namespace refract
