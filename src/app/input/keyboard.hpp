#pragma once

#include "input/action.hpp"
#include "sdl/platform.hpp"

#include "refract/core/phrase.hpp"

#include <SDL.h>

#include <functional>
#include <map>

namespace refract::app {

/// An action whose key the player may choose.
struct Shortcut {
    Action action;
    /// Its name in the save.
    std::string_view id;
    /// In the catalog, under "action".
    const char* title;
    SDL_Keycode default_key;
};

inline constexpr std::array<Shortcut, 21> shortcuts{{
    {Action::Up, "up", tr_later("action", "Up"), SDLK_UP},
    {Action::Down, "down", tr_later("action", "Down"), SDLK_DOWN},
    {Action::Left, "left", tr_later("action", "Left"), SDLK_LEFT},
    {Action::Right, "right", tr_later("action", "Right"), SDLK_RIGHT},
    {Action::Primary, "primary", tr_later("action", "Turn or place"), SDLK_SPACE},
    {Action::Remove, "remove", tr_later("action", "Remove"), SDLK_DELETE},
    {Action::Undo, "undo", tr_later("action", "Undo"), SDLK_z},
    {Action::Redo, "redo", tr_later("action", "Redo"), SDLK_y},
    {Action::Hint, "hint", tr_later("action", "Hint"), SDLK_h},
    {Action::Restart, "restart", tr_later("action", "Restart"), SDLK_r},
    {Action::Wait, "wait", tr_later("action", "Wait for drift"), SDLK_n},
    {Action::Toggle, "toggle", tr_later("action", "Mirror on or off"), SDLK_t},
    {Action::Flip, "flip", tr_later("action", "Flip mirror"), SDLK_f},
    {Action::Press, "press", tr_later("action", "Press plate"), SDLK_e},
    {Action::TestRun, "test_run", tr_later("action", "Design or play"), SDLK_p},
    {Action::Menu, "menu", tr_later("action", "Menu"), SDLK_m},
    {Action::Guide, "guide", tr_later("action", "Guide"), SDLK_g},
    // Later ones give way, so that a key which a player chose before they existed keeps its meaning.
    {Action::Notes, "notes", tr_later("action", "Notes"), SDLK_v},
    {Action::Mark, "mark", tr_later("action", "Mark a cell"), SDLK_x},
    {Action::Keep, "keep", tr_later("action", "Keep a checkpoint"), SDLK_c},
    {Action::Return, "return", tr_later("action", "Return to it"), SDLK_b},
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

    [[nodiscard]] std::optional<Action> action_for(const SDL_Keysym& key, KeyMode mode) const;
    /// While text is being typed, a key is one of these, or has an action, or else types.
    [[nodiscard]] std::optional<TextCommand> text_command(const SDL_Keysym& key) const;
    /// What is printed on a key that does `action` in that mode; empty if none does. It asks `action_for`, so
    /// it never names a key that does something else.
    [[nodiscard]] Phrase label(Action action, KeyMode mode) const;
    /// The labels of up, left, down and right.
    [[nodiscard]] Phrase steering_label(KeyMode mode) const;
    /// `key` as it is written when it is pressed with the system's key for commands.
    [[nodiscard]] Phrase with_command(const Phrase& key) const {
        return is_mac_ ? tr("Cmd+{key}", key) : tr("Ctrl+{key}", key);
    }
    /// What is printed on the four keys that a US keyboard calls WASD; empty unless all of them walk.
    [[nodiscard]] std::string walking_label() const;

    /// The name under which `key` would be saved, unless it is a modifier or keeps a fixed meaning.
    [[nodiscard]] static std::optional<std::string> bindable_name(const SDL_Keysym& key);

    /// Gives `shortcut` that key. An action that had it gets the old key in exchange.
    void bind(const Shortcut& shortcut, const std::string& key_name);

private:
    [[nodiscard]] SDL_Keycode key_for(const Shortcut& shortcut) const;
    /// The action of a key that is pressed without Ctrl or Alt.
    [[nodiscard]] std::optional<Action> plain_action_for(const SDL_Keysym& key, KeyMode mode) const;
    /// A press of the key that has this code on the player's layout.
    [[nodiscard]] SDL_Keysym press_of(SDL_Keycode code, SDL_Keymod modifier) const;

    Choices& choices_;
    Layout layout_;
    bool is_mac_;
};

} // namespace refract::app
