#pragma once

#include "input/action.hpp"
#include "sdl/platform.hpp"

#include "refract/core/phrase.hpp"

#include <SDL.h>

#include <functional>
#include <map>

/// The key bindings: which action each key performs, and which key to name for an action.
namespace refract::app {

/// An action that the player can bind to another key.
struct Shortcut {
    Action action;
    /// The shortcut's name in the save, which must never change.
    std::string_view id;
    /// The English name in Settings. It is translated in the context "action".
    const char* title;
    SDL_Keycode default_key;
};

/// Every shortcut. If two have the same key, the earlier one wins.
inline constexpr std::array<Shortcut, 22> shortcuts{{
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
    // Add new shortcuts at the end, so that a key that a player has already bound keeps its meaning.
    {Action::Notes, "notes", tr_later("action", "Notes"), SDLK_v},
    {Action::Mark, "mark", tr_later("action", "Mark a cell"), SDLK_x},
    {Action::Keep, "keep", tr_later("action", "Set a checkpoint"), SDLK_c},
    {Action::Return, "return", tr_later("action", "Go to a checkpoint"), SDLK_b},
    {Action::NextCase, "next_case", tr_later("action", "Next case"), SDLK_q},
}};

/// Maps key presses to actions and text commands, and actions back to the captions of their keys.
///
/// Shortcuts follow letters, so Z is wherever the layout puts Z. On a layout without Latin letters, a key
/// counts as the letter in its position on a US keyboard. WASD follows positions instead, and wins over a
/// shortcut's default letter only in `KeyMode::Walking`.
class Keyboard {
public:
    /// Returns the key code that a physical key produces.
    using Layout = std::function<SDL_Keycode(SDL_Scancode)>;
    /// The player's bindings, from `Shortcut::id` to SDL's name for the key.
    using Choices = std::map<std::string, std::string>;

    /// `choices` must outlive this object, and `bind` writes to it.
    Keyboard(Choices& choices, Layout layout, bool is_mac = app::is_mac())
        : choices_(choices), layout_(std::move(layout)), is_mac_(is_mac) {}

    /// While this is true, a key for listening wins over a built-in key in the same place.
    bool is_listening = false;

    /// Returns the action that `key` performs in `mode`, or nothing if it has none.
    [[nodiscard]] std::optional<Action> action_for(const SDL_Keysym& key, KeyMode mode) const;
    /// Returns the editing command that `key` stands for in a text field, or nothing if it is not an editing
    /// key.
    [[nodiscard]] std::optional<TextCommand> text_command(const SDL_Keysym& key) const;
    /// Returns the caption of a key that performs `action` in `mode`, or an empty phrase if none does. Each
    /// candidate is checked with `action_for`, so the caption never names a key that does something else.
    [[nodiscard]] Phrase label(Action action, KeyMode mode) const;
    /// Returns the captions of the keys for up, left, down and right.
    [[nodiscard]] Phrase steering_label(KeyMode mode) const;
    /// Returns the caption of `key` pressed with Ctrl, or with Cmd on a Mac.
    [[nodiscard]] Phrase with_command(const Phrase& key) const {
        return is_mac_ ? tr("Cmd+{key}", key) : tr("Ctrl+{key}", key);
    }
    /// Returns the letters on the four keys that a US keyboard calls WASD, or an empty string unless all four
    /// walk.
    [[nodiscard]] std::string walking_label() const;

    /// Returns the name under which `key` would be saved. Returns nothing if the key cannot be bound: a
    /// modifier, a key with a fixed meaning, or one that SDL cannot find again by its name.
    [[nodiscard]] static std::optional<std::string> bindable_name(const SDL_Keysym& key);

    /// Binds `shortcut` to the key called `key_name`. A shortcut that had this key gets the old key in
    /// exchange.
    void bind(const Shortcut& shortcut, const std::string& key_name);

private:
    [[nodiscard]] SDL_Keycode key_for(const Shortcut& shortcut) const;
    /// Returns the action of a key, ignoring all modifiers.
    [[nodiscard]] std::optional<Action> plain_action_for(const SDL_Keysym& key, KeyMode mode) const;
    /// Returns a press of the key that produces `code` on the player's layout.
    [[nodiscard]] SDL_Keysym press_of(SDL_Keycode code, SDL_Keymod modifier) const;

    Choices& choices_;
    Layout layout_;
    bool is_mac_;
};

} // namespace refract::app
