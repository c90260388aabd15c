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

    /// Activates the control. A player takes a moment to find it, in which waiting background work gets done.
    virtual void use(std::string_view control) = 0;
    void use_all(std::initializer_list<const char*> controls) {
        for (const char* const control : controls) {
            use(control);
        }
    }
    virtual void go_back() = 0;
    virtual void open_menu() = 0;
    /// By its key or button, or else by pointing at that control.
    virtual void trigger(app::Action action, std::string_view control) = 0;
    /// The one so many steps on, which is that control.
    virtual void use_note_tool(int steps, std::string_view control) = 0;
    /// With the notes open, uses the tool on one cell, or takes the pencil from corner to corner.
    virtual void draw(std::span<const Cell> corners) = 0;
    /// `state` is the position before the move.
    virtual void make_on_board(const Move& move, const State& state) = 0;

    /// Takes a piece from the tray, turns it in the hand as far as need be, and puts it on `cell`.
    virtual void place(const Optic& piece, Cell cell, const Tray& left) = 0;

    /// Either of those. Of the moves with a tray, it knows only how to place.
    void make(const Level& level, const Move& move, const State& state);
    /// Makes the level's stored moves.
    void solve(const Level& level);

protected:
    /// How far along the tray the piece is from the kind that comes to hand first.
    [[nodiscard]] int count_kinds_until(const Optic& piece, const Tray& left);
    /// The turns that the piece in hand still needs. The tray keeps the pose that was last taken.
    [[nodiscard]] int count_turns_for(const Optic& piece);

private:
    Optic last_taken_;
};

[[nodiscard]] std::unique_ptr<Player> player_with(Device device, Rig& rig);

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
    app::UniqueHandle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

} // namespace refract::test
