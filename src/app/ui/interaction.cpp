#include "ui/page.hpp"

// Moves the focus among a page's controls, and passes input on to them. The functions are declared in
// page.hpp.

namespace refract::app {
namespace {

/// Returns the cost of moving the focus from one box to another in `direction`, or nothing if `to` does not
/// lie that way. A sideways offset costs three times as much as distance, so the focus keeps to its row or
/// column.
std::optional<float> focus_move_cost(Rect from, Rect to, Direction direction) {
    if (!is_horizontal(direction)) {
        from = {from.y, from.x, from.h, from.w};
        to = {to.y, to.x, to.h, to.w};
    }
    const bool forward = direction == Direction::Right || direction == Direction::Down;
    const float ahead = forward ? to.x - from.right() : from.x - to.right();
    const float aside = std::max({0.F, to.y - from.bottom(), from.y - to.bottom()});
    if (ahead < -1) {
        return std::nullopt;
    }
    return ahead + 3 * aside + 0.01F * std::abs(to.center().y - from.center().y);
}

void move_focus(const Page& page, FocusState& focus, const Control& from, Direction direction) {
    std::optional<float> shortest;
    for (const Control& control : page.controls()) {
        const auto length =
            control.focusable ? focus_move_cost(from.box, control.box, direction) : std::nullopt;
        if (length && (!shortest || *length < *shortest)) {
            shortest = length;
            focus.focused = control.id;
        }
    }
}

void cycle_focus(const Page& page, FocusState& focus, const Control& from, bool forward) {
    const std::vector<Control>& controls = page.controls();
    auto index = static_cast<std::size_t>(&from - controls.data());
    do {
        index = (index + (forward ? 1 : controls.size() - 1)) % controls.size();
    } while (!controls[index].focusable);
    focus.focused = controls[index].id;
}

/// Handles Page Up, Page Down and the wheel. On a page that has no sheets to turn, the keys move the focus as
/// far up or down as it goes, and the wheel does nothing.
void turn_page(const Page& page, FocusState& focus, const Control& from, Action action) {
    const bool is_forward = action == Action::PageDown || action == Action::WheelDown;
    if (page.turn_handler()) {
        focus.last_position = from.box.center();
        page.turn_handler()(is_forward ? 1 : -1);
    } else if (action == Action::PageUp || action == Action::PageDown) {
        for (const Control* here = nullptr; here != page.find(focus.focused);) {
            here = page.find(focus.focused);
            move_focus(page, focus, *here, is_forward ? Direction::Down : Direction::Up);
        }
    }
}

} // namespace

void ensure_focus(const Page& page, FocusState& focus) {
    const std::optional<Point> place = std::exchange(focus.last_position, std::nullopt);
    if (const Control* focused = page.find(focus.focused); focused == nullptr || !focused->focusable) {
        const auto best = std::ranges::min_element(page.controls(), {}, [&place](const Control& control) {
            return std::pair{!control.focusable, place ? (control.box.center() - *place).length() : 0};
        });
        focus.focused = best != page.controls().end() && best->focusable ? best->id : "";
    }
}

std::string target_control_id(const Input& input, const Page& page) {
    const auto* const pointer = std::get_if<Pointer>(&input);
    const Control* const control =
        pointer != nullptr ? page.control_at(pointer->at) : page.find(page.focus().focused);
    return control != nullptr ? control->id : "";
}

bool route_action(const Page& page, FocusState& focus, Action action) {
    const Control* const focused = page.find(focus.focused);
    if (focused == nullptr || !focused->focusable) {
        return false;
    }
    if (const auto direction = direction_of(action)) {
        if (focused->nudge && is_horizontal(*direction)) {
            focused->nudge(direction == Direction::Right ? 1 : -1);
        } else {
            move_focus(page, focus, *focused, *direction);
        }
    } else if (action == Action::Next || action == Action::Previous) {
        cycle_focus(page, focus, *focused, action == Action::Next);
    } else if (action >= Action::PageUp && action <= Action::WheelDown) {
        turn_page(page, focus, *focused, action);
    } else if (action == Action::Primary && focused->activate) {
        focused->activate();
        return true;
    }
    return false;
}

bool route_pointer(const Page& page, FocusState& focus, const Pointer& pointer) {
    const Control* const under = page.control_at(pointer.at);
    focus.hovered = under != nullptr ? under->id : "";
    if (pointer.phase == Pointer::Phase::Down) {
        focus.pressed = focus.hovered;
        if (under != nullptr && under->focusable) {
            focus.focused = under->id;
        }
    } else if (pointer.phase == Pointer::Phase::Cancel) {
        focus.pressed = focus.hovered = "";
    }
    const Control* const pressed = page.find(focus.pressed);
    if (pointer.phase == Pointer::Phase::Up) {
        focus.pressed.clear();
    }
    if (pressed == nullptr) {
        return false;
    }
    // A press on a slider's caption, left of the track, must not set the slider to its minimum.
    if (pressed->slide && pointer.origin.x >= pressed->track.x - 14) {
        pressed->slide((pointer.at.x - pressed->track.x) / pressed->track.w);
    } else if (pointer.phase == Pointer::Phase::Up && pressed == under && pressed->activate) {
        pressed->activate();
        return true;
    }
    return false;
}

} // namespace refract::app
