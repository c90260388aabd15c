#include "screens/play/play_input.hpp"

#include "screens/play/bindings.hpp"

#include <cmath>

namespace refract::app {
namespace {

/// In a level with a tray, a press that strays further than this is a drag.
constexpr float least_carry = 12;
/// In a room, a press that strays further than this share of a cell is a swipe.
constexpr float least_swipe = 0.45F;
constexpr float flight_seconds = 0.16F;

std::optional<Optic> kind_in(const TrayLayout::Slot* slot) {
    return slot != nullptr && slot->count > 0 ? std::optional{slot->piece} : std::nullopt;
}

} // namespace

bool PlayInput::on_pointer(const Pointer& pointer, Device device) {
    const bool goes_on = pointer.phase == Pointer::Phase::Hold || pointer.phase == Pointer::Phase::Drag ||
                         pointer.phase == Pointer::Phase::Up;
    if (is_dragging_ && !goes_on) {
        is_dragging_ = false;
        controls_.perform(CancelDrag{});
    }
    pointer_ = pointer;
    if (const std::optional<BeginDrag> drag = goes_on && !is_dragging_ ? drag_to_begin() : std::nullopt) {
        const std::optional<Intent> intent = controls_.perform(*drag);
        // A press with nothing to carry may still end as a click. One that was refused is not tried again.
        is_dragging_ = controls_.state().in_mode<Moving>() == nullptr ||
                       (intent && std::holds_alternative<Refuse>(intent->effect));
        has_left_origin_ = false;
    }

    const std::optional<Cell> cell = layout_.board.cell_at(pointer.at);
    has_left_origin_ = has_left_origin_ || cell != layout_.board.cell_at(pointer.origin) ||
                       layout_.tray.slot_at(pointer.at) != layout_.tray.slot_at(pointer.origin);
    is_cross_hidden_ = is_cross_hidden_ && is_on_cross();
    if (cell) {
        const Point off_center = pointer.at - layout_.board.center(*cell);
        points_at_row_ = std::abs(off_center.y) < std::abs(off_center.x);
    }
    controls_.perform(PointAt{cell, is_pressed()});

    // A long press waits for its release only where it may still become a drag.
    const bool acts_at_once = pointer.phase == Pointer::Phase::Hold && is_long_press(device) && cell &&
                              controls_.state().style != BoardStyle::WithTray &&
                              !session_.game().state().board[*cell].is_drivable();
    if (acts_at_once || pointer.phase == Pointer::Phase::Up) {
        release(device);
    }
    if (acts_at_once || !is_pressed()) {
        pointer_ = {.at = pointer.at, .origin = pointer.at};
    }
    return acts_at_once;
}

void PlayInput::release(Device device) {
    if (is_dragging_ && !is_drag_meant()) {
        is_dragging_ = false;
        controls_.perform(CancelDrag{});
    }
    const std::optional<BoardInput> input = input_on_release(device);
    const auto* const holding = controls_.state().in_mode<Holding>();
    if (is_dragging_ && holding != nullptr && !holding->held.fits(session_.game().state().board)) {
        const HeldPiece& held = holding->held;
        const bool goes_home = held.home && !std::get<EndDrag>(input.value()).is_over_tray;
        flight_ = {held.piece, pointer_.at,
                   goes_home ? layout_.board.center(*held.home)
                             : layout_.tray.slot_for(held.piece).box.center()};
    }
    is_dragging_ = false;
    if (input) {
        controls_.perform(*input);
    }
    if (device == Device::Mouse && is_on_cross() &&
        controls_.state().just_changed == controls_.state().pointed) {
        is_cross_hidden_ = true;
    }
}

std::optional<BoardInput> PlayInput::input_on_release(Device device) const {
    const ControlState& controls = controls_.state();
    const auto& [board, tray] = layout_;
    const Point way = pointer_.at - pointer_.origin;
    if (is_dragging_ && is_drag_meant()) {
        // All the room on the tray's side of the board counts as the tray, which makes that hard to miss.
        const Rect bed = board.visible();
        const Point at = pointer_.at;
        const bool is_on_its_side = tray.box.y > bed.bottom()
                                        ? at.y > bed.bottom() && at.x > bed.x && at.x < bed.right()
                                        : at.x < bed.x && at.y > bed.y && at.y < bed.bottom();
        return EndDrag{is_on_its_side || tray.box.contains(at)};
    }
    if (tray.box.contains(pointer_.origin) && tray.box.contains(pointer_.at)) {
        return TrayClick{kind_in(tray.slot_at(pointer_.at))};
    }
    const std::optional<Cell> cell = board.cell_at(pointer_.origin);
    if (cell && controls.style == BoardStyle::Room && controls.in_mode<Moving>() != nullptr &&
        way.length() > least_swipe * board.cell) {
        return Swipe{*cell, main_direction(way)};
    }

    Action button = Action::Primary;
    if (pointer_.button == Pointer::Button::Middle) {
        button = Action::Remove;
    } else if (pointer_.button == Pointer::Button::Secondary || is_long_press(device)) {
        button = Action::Secondary;
    }
    const std::optional<Command> command = command_for(button, context_of(controls), device);
    if (!command || !cell || cell != board.cell_at(pointer_.at)) {
        return std::nullopt;
    }
    return Click{*command, *cell, is_on_cross() && !is_cross_hidden_, device == Device::Touch};
}

std::optional<BeginDrag> PlayInput::drag_to_begin() const {
    const std::optional<Cell> origin = layout_.board.cell_at(pointer_.origin);
    if (controls_.state().in_mode<Noting>() != nullptr) {
        const std::optional<Cell> cell = layout_.board.cell_at(pointer_.at);
        return origin && cell && cell != origin ? std::optional{BeginDrag{*origin}} : std::nullopt;
    }
    if (controls_.state().style != BoardStyle::WithTray || pointer_.button != Pointer::Button::Primary ||
        (pointer_.at - pointer_.origin).length() <= least_carry) {
        return std::nullopt;
    }
    if (const std::optional<Optic> kind = kind_in(layout_.tray.slot_at(pointer_.origin))) {
        return BeginDrag{*kind};
    }
    return origin ? std::optional{BeginDrag{*origin}} : std::nullopt;
}

bool PlayInput::is_drag_meant() const {
    const auto* const holding = controls_.state().in_mode<Holding>();
    return has_left_origin_ || (holding != nullptr && holding->drag && holding->drag->has_turned);
}

bool PlayInput::is_long_press(Device device) const {
    const std::optional<Cell> cell = layout_.board.cell_at(pointer_.origin);
    if (!pointer_.is_held || pointer_.button != Pointer::Button::Primary || !cell ||
        controls_.state().in_mode<Noting>() != nullptr) {
        return false;
    }
    // A finger often rests on a piece before it drags it, so with a tray its long press is a plain one.
    return controls_.state().style == BoardStyle::WithTray
               ? device != Device::Touch
               : session_.game().state().board[*cell].is_editable();
}

bool PlayInput::is_on_cross() const {
    const std::optional<Cell> cell = layout_.board.cell_at(pointer_.at);
    return cell && layout_.board.remove_badge(*cell).contains(pointer_.at);
}

bool PlayInput::is_pressed() const {
    return pointer_.phase == Pointer::Phase::Down || pointer_.phase == Pointer::Phase::Hold ||
           pointer_.phase == Pointer::Phase::Drag;
}

std::optional<Board> PlayInput::preview(Device device) const {
    const ControlState& controls = controls_.state();
    const bool is_room = controls.style == BoardStyle::Room;
    std::optional<Cell> cell = controls.cursor;
    std::optional<BoardInput> input = command_for(Action::Primary, context_of(controls), device);
    if (device == Device::Mouse || (device == Device::Touch && is_pressed())) {
        cell = layout_.board.cell_at(pointer_.at);
        input = input_on_release(device);
    } else if (device == Device::Touch && !is_room) {
        // A finger that is up aims at nothing, except in a room, where a tap on the selected piece uses it.
        return std::nullopt;
    }

    // While a hint is on show, any ghost that is not its own would be taken for advice.
    const bool hint_is_in_way = session_.is_helping();
    // A held piece is shown on the board itself, and during a walk the position is about to change.
    if (!cell || !input || hint_is_in_way || (cell == controls.just_changed && !is_room) ||
        (controls.in_mode<Moving>() == nullptr && controls.in_mode<Copying>() == nullptr) ||
        session_.has_queued_moves()) {
        return std::nullopt;
    }
    const std::optional<Intent> intent = controls_.interpret(*input);
    if (!intent || intent->moves().empty()) {
        return std::nullopt;
    }
    return replay(session_.game().level(), session_.game().state(), intent->moves()).board;
}

void PlayInput::advance(float seconds) {
    if (flight_) {
        flight_->progress += seconds / flight_seconds;
        if (flight_->progress >= 1) {
            flight_.reset();
        }
    }
}

} // namespace refract::app
