#pragma once

#include "input/action.hpp"
#include "sdl/platform.hpp"

#include <SDL.h>

#include <functional>
#include <map>

namespace refract::app {

/// An action whose key the player may choose.
struct Shortcut {
    Action action;
    /// Its name in the save.
    std::string_view id;
    std::string_view title;
    SDL_Keycode default_key;
};

inline constexpr std::array<Shortcut, 21> shortcuts{{
    {Action::Up, "up", "Up", SDLK_UP},
    {Action::Down, "down", "Down", SDLK_DOWN},
    {Action::Left, "left", "Left", SDLK_LEFT},
    {Action::Right, "right", "Right", SDLK_RIGHT},
    {Action::Primary, "primary", "Turn or place", SDLK_SPACE},
    {Action::Remove, "remove", "Remove", SDLK_DELETE},
    {Action::Undo, "undo", "Undo", SDLK_z},
    {Action::Redo, "redo", "Redo", SDLK_y},
    {Action::Hint, "hint", "Hint", SDLK_h},
    {Action::Restart, "restart", "Restart", SDLK_r},
    {Action::Wait, "wait", "Wait for drift", SDLK_n},
    {Action::Toggle, "toggle", "Mirror on or off", SDLK_t},
    {Action::Flip, "flip", "Flip mirror", SDLK_f},
    {Action::Press, "press", "Press plate", SDLK_e},
    {Action::TestRun, "test_run", "Design or play", SDLK_p},
    {Action::Menu, "menu", "Menu", SDLK_m},
    {Action::Guide, "guide", "Guide", SDLK_g},
    // Later ones give way, so that a key which a player chose before they existed keeps its meaning.
    {Action::Notes, "notes", "Notes", SDLK_v},
    {Action::Mark, "mark", "Mark a cell", SDLK_x},
    {Action::Keep, "keep", "Keep a checkpoint", SDLK_c},
    {Action::Return, "return", "Return to it", SDLK_b},
}};

/// Shortcuts follow letters, so Z is wherever the layout puts Z. A layout without Latin letters uses the
/// keys' US places. WASD follows places, and wins over a letter only while the character is walking.
class Keyboard {
public:
    /// Says what each physical key types.
    using Layout = std::function<SDL_Keycode(SDL_Scancode)>;
    using Choices = std::map<std::string, std::string>;

    /// `choices` are the player's, and must outlive this.
    Keyboard(Choices& choices, Layout layout, bool is_mac = app::is_mac())
        : choices_(choices), layout_(std::move(layout)), is_mac_(is_mac) {}

    [[nodiscard]] std::optional<Action> action_for(const SDL_Keysym& key, bool walking) const;

    /// While text is being typed, a key is one of these two, or else types.
    [[nodiscard]] std::optional<TextCommand> text_command(const SDL_Keysym& key) const;
    [[nodiscard]] static std::optional<Action> action_while_typing(const SDL_Keysym& key);

    /// What is printed on the key for `action`; empty if it has none.
    [[nodiscard]] std::string label(Action action, bool walking) const;

    /// What goes before a key that is pressed with the system's key for commands.
    [[nodiscard]] std::string command_label() const { return is_mac_ ? "Cmd+" : "Ctrl+"; }
    /// What is printed on the four keys that a US keyboard calls WASD.
    [[nodiscard]] std::string walking_label() const;

    /// The name under which `key` would be saved, unless it is a modifier or keeps a fixed meaning.
    [[nodiscard]] static std::optional<std::string> bindable_name(const SDL_Keysym& key);

    /// Gives `shortcut` that key. An action that had it gets the old key in exchange.
    void bind(const Shortcut& shortcut, const std::string& key_name);

private:
    [[nodiscard]] SDL_Keycode key_for(const Shortcut& shortcut) const;

    Choices& choices_;
    Layout layout_;
    bool is_mac_;
};

} // namespace refract::app
