#include "input/controllers.hpp"

namespace refract::app {
namespace {

/// A stick must go further to press than to stay pressed, so that it does not chatter at the edge.
constexpr int press_reach = 18000;
constexpr int release_reach = 12000;

struct Button {
    SDL_GameControllerButton button;
    Action action;
    const char* xbox;
    const char* playstation;
};

constexpr std::array<Button, 14> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_A, Action::Primary, "A", "×"},
    {SDL_CONTROLLER_BUTTON_B, Action::Back, "B", "○"},
    {SDL_CONTROLLER_BUTTON_X, Action::Secondary, "X", "□"},
    {SDL_CONTROLLER_BUTTON_Y, Action::Remove, "Y", "△"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::Undo, "LB", "L1"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::Redo, "RB", "R1"},
    {SDL_CONTROLLER_BUTTON_BACK, Action::Hint, "View", "Share"},
    {SDL_CONTROLLER_BUTTON_START, Action::Menu, "Start", "Opt"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Action::Notes, "LS", "L3"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Action::Restart, "RS", "R3"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::Up, "↑", "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::Down, "↓", "↓"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::Left, "←", "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::Right, "→", "→"},
}};

std::optional<Action> lean_of(int x, int y, int reach) {
    if (std::max(std::abs(x), std::abs(y)) < reach) {
        return std::nullopt;
    }
    if (std::abs(x) > std::abs(y)) {
        return x > 0 ? Action::Right : Action::Left;
    }
    return y > 0 ? Action::Down : Action::Up;
}

} // namespace

std::vector<Controllers::Change> Controllers::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (SDL_GameController* const added = SDL_GameControllerOpen(event.cdevice.which)) {
            open_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(added))].reset(added);
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        open_.erase(event.cdevice.which);
        axes_ = {};
        held_ = {};
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        last_used_ = event.cbutton.which;
        for (const Button& button : pad_buttons) {
            if (button.button == event.cbutton.button) {
                return {{button.action, event.type == SDL_CONTROLLERBUTTONDOWN}};
            }
        }
        break;
    case SDL_CONTROLLERAXISMOTION: return handle_axis(event.caxis);
    default: break;
    }
    return {};
}

std::vector<Controllers::Change> Controllers::handle_axis(const SDL_ControllerAxisEvent& event) {
    if (event.axis >= axes_.size()) {
        return {};
    }
    axes_.at(event.axis) = event.value;
    const bool is_trigger = event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const std::size_t control = is_trigger ? event.axis - 2U : event.axis / 2U;
    std::optional<Action>& held = held_.at(control);
    const int reach = held ? release_reach : press_reach;

    std::optional<Action> now;
    if (!is_trigger) {
        now = lean_of(axes_.at(2 * control), axes_.at(2 * control + 1), reach);
    } else if (event.value >= reach) {
        now = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Action::Flip : Action::Wait;
    }
    if (now && control == 1) {
        now = now == Action::Right || now == Action::Down ? Action::Next : Action::Previous;
    }
    std::vector<Change> changes;
    if (held && held != now) {
        changes.push_back({*held, false});
    }
    if (now && held != now) {
        changes.push_back({*now, true});
    }
    held = now;
    return changes;
}

std::string Controllers::label(Action action) const {
    const auto used = open_.find(last_used_);
    const SDL_GameControllerType type =
        used == open_.end() ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(used->second.get());
    const bool is_playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    switch (action) {
    // One button each serves two actions, which never apply to the same thing.
    case Action::Toggle: return label(Action::Remove);
    case Action::Press: return label(Action::Primary);
    case Action::Flip: return is_playstation ? "L2" : "LT";
    case Action::Wait: return is_playstation ? "R2" : "RT";
    case Action::Next: return "Right stick";
    default: break;
    }
    const auto found = std::ranges::find(pad_buttons, action, &Button::action);
    if (found == pad_buttons.end()) {
        return "";
    }
    return is_playstation ? found->playstation : found->xbox;
}

} // namespace refract::app
