#include "ui/page.hpp"

namespace refract::app {
namespace {

/// How far `to` lies beyond `from` in a direction, with a heavy price on being out of line.
std::optional<float> travel(Rect from, Rect to, Direction direction) {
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
        const auto length = control.focusable ? travel(from.box, control.box, direction) : std::nullopt;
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

/// With no sheets to turn, the keys go to either end, and the wheel does nothing.
void turn_page(const Page& page, FocusState& focus, const Control& from, Action action) {
    const bool is_forward = action == Action::PageDown || action == Action::WheelDown;
    if (page.turning()) {
        focus.last_place = from.box.center();
        page.turning()(is_forward ? 1 : -1);
    } else if (action == Action::PageUp || action == Action::PageDown) {
        for (const Control* here = nullptr; here != page.find(focus.focused);) {
            here = page.find(focus.focused);
            move_focus(page, focus, *here, is_forward ? Direction::Down : Direction::Up);
        }
    }
}

} // namespace

void settle_focus(const Page& page, FocusState& focus) {
    const std::optional<Point> place = std::exchange(focus.last_place, std::nullopt);
    if (const Control* focused = page.find(focus.focused); focused == nullptr || !focused->focusable) {
        const auto best = std::ranges::min_element(page.controls(), {}, [&place](const Control& control) {
            return std::pair{!control.focusable, place ? (control.box.center() - *place).length() : 0};
        });
        focus.focused = best != page.controls().end() && best->focusable ? best->id : "";
    }
}

std::string target_of(const Input& input, const Page& page) {
    const auto* const pointer = std::get_if<Pointer>(&input);
    const Control* const control =
        pointer != nullptr ? page.control_at(pointer->at) : page.find(page.focus().focused);
    return control != nullptr ? control->id : "";
}

bool steer(const Page& page, FocusState& focus, Action action) {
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

bool point(const Page& page, FocusState& focus, const Pointer& pointer) {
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
    // A press on a slider's caption is not a wish to turn it all the way down.
    if (pressed->slide && pointer.origin.x >= pressed->track.x - 14) {
        pressed->slide((pointer.at.x - pressed->track.x) / pressed->track.w);
    } else if (pointer.phase == Pointer::Phase::Up && pressed == under && pressed->activate) {
        pressed->activate();
        return true;
    }
    return false;
}

} // namespace refract::app
