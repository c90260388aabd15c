#pragma once

#include "app/rig.hpp"

#include "refract/core/level.hpp"

namespace refract::test {

/// Someone who has one device, and plays with nothing else.
class Player {
public:
    Player() = default;
    virtual ~Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    virtual void use(std::string_view control) = 0;
    virtual void go_back() = 0;
    virtual void open_menu() = 0;
    /// `state` is the position before the move.
    virtual void make(const Move& move, const State& state) = 0;

    /// Makes the level's stored moves.
    void solve(const Level& level);
};

[[nodiscard]] std::unique_ptr<Player> player_with(app::Device device, Rig& rig);

/// A game controller that SDL takes for a real one, plugged in for as long as this lives.
class VirtualController {
public:
    explicit VirtualController(Rig& rig);
    ~VirtualController();
    VirtualController(const VirtualController&) = delete;
    VirtualController& operator=(const VirtualController&) = delete;

    void set(SDL_GameControllerButton button, bool pressed);
    void press(SDL_GameControllerButton button);
    /// Pushes a stick or trigger all the way, and lets it go.
    void flick(SDL_GameControllerAxis axis, bool positive = true);

private:
    Rig& rig_;
    int index_;
    app::Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

} // namespace refract::test
