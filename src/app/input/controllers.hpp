#pragma once

#include "input/action.hpp"
#include "sdl/handles.hpp"

#include "refract/core/phrase.hpp"

#include <chrono>
#include <map>
#include <vector>

namespace refract::app {

/// Turns the events of every connected game controller into actions, as if they were one controller.
class Controllers {
public:
    /// A press or a release of the button, stick or trigger for an action.
    struct Change {
        Action action;
        bool pressed;
    };

    /// Starts SDL's controller subsystem. No controller is seen before this call.
    void start();
    /// Makes SDL read the controllers, and queue events for what has changed. SDL's automatic polling is
    /// turned off, because it wakes the game a thousand times a second while any joystick is connected.
    void poll() const;
    /// Returns how soon `poll` should be called again. With no controller open, polling only has to notice a
    /// new one.
    [[nodiscard]] std::chrono::milliseconds poll_interval() const {
        return std::chrono::milliseconds{any() ? 25 : 2000};
    }

    /// Returns the presses and releases that `event` stands for, if any. Also opens and closes controllers as
    /// they are connected and removed.
    [[nodiscard]] std::vector<Change> handle(const SDL_Event& event);

    /// Returns true if a controller is connected.
    [[nodiscard]] bool any() const { return !open_.empty(); }

    /// Returns the caption of the control for `action` on the controller that was used last. The phrase is
    /// empty if no control performs the action.
    [[nodiscard]] Phrase label(Action action) const;

private:
    std::vector<Change> handle_axis(const SDL_ControllerAxisEvent& event);

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, UniqueHandle<SDL_GameController, SDL_GameControllerClose>> open_;
    SDL_JoystickID last_used_ = -1;
    /// The last value of each axis.
    std::array<int, SDL_CONTROLLER_AXIS_MAX> axes_{};
    /// The action that the left stick, the right stick, the left trigger and the right trigger are each
    /// holding.
    std::array<std::optional<Action>, 4> held_{};
};

} // namespace refract::app
