#pragma once

#include "input/action.hpp"
#include "sdl/handles.hpp"

#include "refract/core/phrase.hpp"

#include <chrono>
#include <map>
#include <vector>

namespace refract::app {

/// Every game controller that is plugged in, acting as one.
class Controllers {
public:
    /// An action's control went down or came up.
    struct Change {
        Action action;
        bool pressed;
    };

    /// Until this is called there are none.
    void start();
    /// Has SDL look at the controllers, and send events for what has changed. Left to itself, SDL would look
    /// a thousand times a second for as long as any joystick is plugged in.
    void poll() const;
    /// How soon to poll again: quickly while a controller is open, and otherwise only to notice a new one.
    [[nodiscard]] std::chrono::milliseconds poll_interval() const {
        return std::chrono::milliseconds{any() ? 25 : 2000};
    }

    /// Also opens and closes controllers as they come and go.
    [[nodiscard]] std::vector<Change> handle(const SDL_Event& event);

    [[nodiscard]] bool any() const { return !open_.empty(); }

    /// What is printed on the control for `action`, on the controller used last; empty if it has none.
    [[nodiscard]] Phrase label(Action action) const;

private:
    std::vector<Change> handle_axis(const SDL_ControllerAxisEvent& event);

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> open_;
    SDL_JoystickID last_used_ = -1;
    std::array<int, SDL_CONTROLLER_AXIS_MAX> axes_{};
    /// What the left stick, the right stick and each trigger are holding down.
    std::array<std::optional<Action>, 4> held_{};
};

} // namespace refract::app
