#include "input/controllers.hpp"

namespace refract::app {
namespace {

/// A stick or trigger must move further to press than to stay pressed, so that it does not chatter at the
/// threshold. Full travel is 32767.
constexpr int press_threshold = 18000;
constexpr int release_threshold = 12000;

constexpr std::array<std::pair<SDL_GameControllerButton, Action>, 14> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_A, Action::Primary},
    {SDL_CONTROLLER_BUTTON_B, Action::Back},
    {SDL_CONTROLLER_BUTTON_X, Action::Secondary},
    {SDL_CONTROLLER_BUTTON_Y, Action::Remove},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::Undo},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::Redo},
    {SDL_CONTROLLER_BUTTON_BACK, Action::Hint},
    {SDL_CONTROLLER_BUTTON_START, Action::Menu},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Action::Notes},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Action::Restart},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::Right},
}};

/// The caption of an action's control on each family of controllers. SDL names a Switch controller's buttons
/// by their letters rather than by their positions.
struct PadCaptions {
    Action action;
    const char* xbox;
    const char* playstation;
    const char* nintendo;
};

constexpr std::array<PadCaptions, 16> pad_captions{{
    {Action::Primary, "A", "×", "A"},
    {Action::Back, "B", "○", "B"},
    {Action::Secondary, "X", "□", "X"},
    {Action::Remove, "Y", "△", "Y"},
    {Action::Undo, "LB", "L1", "L"},
    {Action::Redo, "RB", "R1", "R"},
    {Action::Flip, "LT", "L2", "ZL"},
    {Action::Wait, "RT", "R2", "ZR"},
    {Action::Hint, "View", "Share", "−"},
    {Action::Menu, "Start", "Opt", "+"},
    {Action::Notes, "LS", "L3", "LS"},
    {Action::Restart, "RS", "R3", "RS"},
    {Action::Up, "↑", "↑", "↑"},
    {Action::Down, "↓", "↓", "↓"},
    {Action::Left, "←", "←", "←"},
    {Action::Right, "→", "→", "→"},
}};

const char* PadCaptions::*captions_for(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return &PadCaptions::playstation;
    }
#if SDL_VERSION_ATLEAST(2, 24, 0)
    if (type >= SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT &&
        type <= SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR) {
        return &PadCaptions::nintendo;
    }
#endif
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? &PadCaptions::nintendo : &PadCaptions::xbox;
}

/// Returns the direction in which a stick is pushed, or nothing if neither axis reaches `threshold`.
std::optional<Action> stick_direction(int x, int y, int threshold) {
    if (std::max(std::abs(x), std::abs(y)) < threshold) {
        return std::nullopt;
    }
    if (std::abs(x) > std::abs(y)) {
        return x > 0 ? Action::Right : Action::Left;
    }
    return y > 0 ? Action::Down : Action::Up;
}

} // namespace

void Controllers::start() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
}

void Controllers::poll() const {
    if (subsystem_ && subsystem_->is_running()) {
        SDL_GameControllerUpdate();
    }
}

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
        for (const auto& [button, action] : pad_buttons) {
            if (button == event.cbutton.button) {
                return {{action, event.type == SDL_CONTROLLERBUTTONDOWN}};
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
    // SDL's axes are left x and y, right x and y, and the two triggers. `control` is an index into `held_`.
    const std::size_t control = is_trigger ? event.axis - 2U : event.axis / 2U;
    std::optional<Action>& held = held_.at(control);
    const int threshold = held ? release_threshold : press_threshold;

    std::optional<Action> now;
    if (!is_trigger) {
        now = stick_direction(axes_.at(2 * control), axes_.at(2 * control + 1), threshold);
    } else if (event.value >= threshold) {
        now = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Action::Flip : Action::Wait;
    }
    // The right stick steps to the next or previous item, instead of moving the cursor.
    if (now && control == 1) {
        now = now == Action::Right || now == Action::Down ? Action::Next : Action::Previous;
    }
    std::vector<Change> changes;
    if (held && held != now) {
        changes.push_back({*held, false});
    }
    if (now && held != now) {
        changes.push_back({*now, true});
        last_used_ = event.which;
    }
    held = now;
    return changes;
}

Phrase Controllers::label(Action action) const {
    const auto used = open_.contains(last_used_) ? open_.find(last_used_) : open_.begin();
    const SDL_GameControllerType type =
        used == open_.end() ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(used->second.get());
    switch (action) {
    // These actions share a button with another action, which never applies to the same thing.
    case Action::Toggle: return label(Action::Remove);
    case Action::Press: return label(Action::Primary);
    case Action::NextCase: return label(Action::Wait);
    case Action::Next: return tr("Right stick");
    default: break;
    }
    if (action == Action::Hint && type == SDL_CONTROLLER_TYPE_PS5) {
        return untranslated("Create");
    }
    const auto found = std::ranges::find(pad_captions, action, &PadCaptions::action);
    return untranslated(found == pad_captions.end() ? "" : (*found).*captions_for(type));
}

} // namespace refract::app
