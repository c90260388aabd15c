#include "input/keyboard.hpp"

#include "refract/core/unicode.hpp"

#include <algorithm>

namespace refract::app {
namespace {

constexpr std::array<std::pair<SDL_Keycode, Action>, 6> fixed_keys{{
    {SDLK_ESCAPE, Action::Back},
    {SDLK_TAB, Action::Next},
    {SDLK_RETURN, Action::Primary},
    {SDLK_KP_ENTER, Action::Primary},
    {SDLK_F1, Action::Guide},
    {SDLK_F11, Action::FullScreen},
}};

/// These work unless the player has given them to something else.
constexpr std::array<std::pair<SDL_Keycode, Action>, 12> spare_keys{{
    {SDLK_BACKSPACE, Action::Remove},
    {SDLK_UP, Action::Up},
    {SDLK_DOWN, Action::Down},
    {SDLK_LEFT, Action::Left},
    {SDLK_RIGHT, Action::Right},
    {SDLK_PAGEUP, Action::PageUp},
    {SDLK_PAGEDOWN, Action::PageDown},
    {SDLK_PLUS, Action::ZoomIn},
    {SDLK_EQUALS, Action::ZoomIn},
    {SDLK_KP_PLUS, Action::ZoomIn},
    {SDLK_MINUS, Action::ZoomOut},
    {SDLK_KP_MINUS, Action::ZoomOut},
}};

/// What else is printed on the keypad's keys.
constexpr std::array<std::pair<SDL_Keycode, SDL_Keycode>, 9> keypad_keys{{
    {SDLK_KP_8, SDLK_UP},
    {SDLK_KP_2, SDLK_DOWN},
    {SDLK_KP_4, SDLK_LEFT},
    {SDLK_KP_6, SDLK_RIGHT},
    {SDLK_KP_9, SDLK_PAGEUP},
    {SDLK_KP_3, SDLK_PAGEDOWN},
    {SDLK_KP_7, SDLK_HOME},
    {SDLK_KP_1, SDLK_END},
    {SDLK_KP_PERIOD, SDLK_DELETE},
}};

constexpr std::array<std::pair<SDL_Scancode, Action>, 4> wasd{{
    {SDL_SCANCODE_W, Action::Up},
    {SDL_SCANCODE_A, Action::Left},
    {SDL_SCANCODE_S, Action::Down},
    {SDL_SCANCODE_D, Action::Right},
}};

constexpr std::array<std::pair<SDL_Keycode, Action>, 9> command_keys{{
    {SDLK_z, Action::Undo},
    {SDLK_y, Action::Redo},
    {SDLK_c, Action::Copy},
    {SDLK_v, Action::Paste},
    {SDLK_x, Action::Cut},
    {SDLK_a, Action::SelectAll},
    {SDLK_PLUS, Action::ZoomIn},
    {SDLK_EQUALS, Action::ZoomIn},
    {SDLK_MINUS, Action::ZoomOut},
}};

/// Windows reports AltGr, which types letters, as Ctrl and Alt together.
bool has_command(const SDL_Keysym& key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

template <class Table, class Key>
auto look_up(const Table& table, Key key) {
    const auto found = std::ranges::find(table, key, &Table::value_type::first);
    return found == table.end() ? std::nullopt : std::optional{found->second};
}

SDL_Keycode latin_key(SDL_Scancode place, SDL_Keycode typed) {
    constexpr SDL_Keycode last_latin = 0x24F;
    const bool is_other_script = typed > last_latin && (typed & SDLK_SCANCODE_MASK) == 0;
    return is_other_script && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z
               ? SDLK_a + (place - SDL_SCANCODE_A)
               : typed;
}

std::optional<TextCommand> clipboard_command(SDL_Keycode code, bool command, bool shift) {
    using enum TextCommand::Kind;
    constexpr std::array<std::pair<SDL_Keycode, TextCommand::Kind>, 7> with_command{{{SDLK_a, SelectAll},
                                                                                     {SDLK_x, Cut},
                                                                                     {SDLK_c, Copy},
                                                                                     {SDLK_INSERT, Copy},
                                                                                     {SDLK_v, Paste},
                                                                                     {SDLK_z, Undo},
                                                                                     {SDLK_y, Redo}}};
    constexpr std::array<std::pair<SDL_Keycode, TextCommand::Kind>, 2> with_shift{
        {{SDLK_DELETE, Cut}, {SDLK_INSERT, Paste}}};
    const auto kind =
        command ? look_up(with_command, code) : (shift ? look_up(with_shift, code) : std::nullopt);
    return kind ? std::optional{TextCommand{shift && kind == Undo ? Redo : *kind}} : std::nullopt;
}

Phrase cap_text(SDL_Keycode key) {
    switch (key) {
    case SDLK_UP: return untranslated("↑");
    case SDLK_DOWN: return untranslated("↓");
    case SDLK_LEFT: return untranslated("←");
    case SDLK_RIGHT: return untranslated("→");
    case SDLK_DELETE: return tr_in("key", "Del");
    case SDLK_SPACE: return tr_in("key", "Space");
    default: break;
    }
    // A key that types a letter is named by it, and SDL capitalizes only ASCII.
    return capitalized(std::string{SDL_GetKeyName(key)});
}

} // namespace

std::optional<Action> Keyboard::action_for(const SDL_Keysym& key, bool walking) const {
    const SDL_Keycode code = latin_key(key.scancode, key.sym);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if ((key.mod & KMOD_ALT) != 0) {
        return code == SDLK_RETURN || code == SDLK_KP_ENTER ? std::optional{Action::FullScreen}
                                                            : std::nullopt;
    }
    if (is_mac_ && code == SDLK_f && (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_GUI) != 0) {
        return Action::LeaveFullScreen;
    }
    if (has_command(key)) {
        const std::optional<Action> command = look_up(command_keys, code);
        return shift && command == Action::Undo ? Action::Redo : command;
    }
    std::optional<Action> action = look_up(fixed_keys, code);
    const std::optional<Action> step = look_up(wasd, key.scancode);
    for (const Shortcut& shortcut : shortcuts) {
        // Only a default letter gives way to walking: a key the player chose is meant.
        const bool gives_way = walking && step && code == shortcut.default_key;
        if (!action && key_for(shortcut) == code && !gives_way) {
            action = shortcut.action;
        }
    }
    action = action ? action : (step ? step : look_up(spare_keys, look_up(keypad_keys, code).value_or(code)));
    if (shift && (action == Action::Primary || action == Action::Next)) {
        return action == Action::Primary ? Action::Secondary : Action::Previous;
    }
    return action;
}

std::optional<Action> Keyboard::action_while_typing(const SDL_Keysym& key) {
    const std::optional<Action> action = look_up(fixed_keys, key.sym);
    return action == Action::Next && (key.mod & KMOD_SHIFT) != 0 ? Action::Previous : action;
}

std::optional<TextCommand> Keyboard::text_command(const SDL_Keysym& key) const {
    using enum TextCommand::Kind;
    using enum TextCommand::Reach;
    // A Mac's keypad always types digits.
    const bool keypad_steers = !is_mac_ && (key.mod & KMOD_NUM) == 0;
    const SDL_Keycode code = keypad_steers && look_up(keypad_keys, key.sym)
                                 ? *look_up(keypad_keys, key.sym)
                                 : latin_key(key.scancode, key.sym);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    const bool command = has_command(key);
    if (const auto found = clipboard_command(code, command, shift)) {
        return found;
    }
    const TextCommand::Kind going = shift ? Select : Move;
    const bool by_word = is_mac_ ? (key.mod & KMOD_ALT) != 0 : command;
    const TextCommand::Reach stride = by_word ? Word : (command ? EndOfLine : Letter);
    switch (code) {
    case SDLK_LEFT:
    case SDLK_RIGHT: return {{going, stride, code == SDLK_RIGHT}};
    case SDLK_BACKSPACE:
    case SDLK_DELETE: return {{Erase, stride, code == SDLK_DELETE}};
    case SDLK_HOME:
    case SDLK_END: return {{going, command ? EndOfText : EndOfLine, code == SDLK_END}};
    case SDLK_UP:
    case SDLK_DOWN: return {{going, command ? EndOfText : NextLine, code == SDLK_DOWN}};
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN: return {{going, EndOfText, code == SDLK_PAGEDOWN}};
    default: return std::nullopt;
    }
}

Phrase Keyboard::label(Action action, bool walking) const {
    switch (action) {
    case Action::Secondary: return tr("Shift+{key}", label(Action::Primary, walking));
    case Action::Next: return tr_in("key", "Tab");
    case Action::Previous: return tr("Shift+{key}", label(Action::Next, walking));
    case Action::Back: return tr_in("key", "Esc");
    // A Mac shows its desktop on F11.
    case Action::FullScreen: return untranslated(is_mac_ ? "Ctrl+Cmd+F" : "F11");
    case Action::Copy: return with_command(untranslated("C"));
    case Action::Paste: return with_command(untranslated("V"));
    case Action::Cut: return with_command(untranslated("X"));
    case Action::SelectAll: return with_command(untranslated("A"));
    case Action::ZoomIn: return untranslated("+");
    case Action::ZoomOut: return untranslated("−");
    default: break;
    }
    const SDL_Keycode code = key_for(*std::ranges::find(shortcuts, action, &Shortcut::action));
    for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_SLASH; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        if (const SDL_Keycode typed = layout_(place); latin_key(place, typed) == code) {
            if (action_for({place, typed, 0, 0}, walking) == action) {
                return cap_text(typed);
            }
            return action == Action::Undo ? with_command(cap_text(typed)) : "";
        }
    }
    return cap_text(code);
}

std::string Keyboard::walking_label() const {
    std::string letters;
    for (const auto& [place, action] : wasd) {
        letters += cap_text(layout_(place)).english();
    }
    return letters;
}

std::optional<std::string> Keyboard::bindable_name(const SDL_Keysym& key) {
    const SDL_Keycode code = latin_key(key.scancode, key.sym);
    const bool is_modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
    std::string name = SDL_GetKeyName(code);
    if (is_modifier || look_up(fixed_keys, code) || name.empty() ||
        SDL_GetKeyFromName(name.c_str()) != code) {
        return std::nullopt;
    }
    return name;
}

void Keyboard::bind(const Shortcut& shortcut, const std::string& key_name) {
    const std::string old_name = SDL_GetKeyName(key_for(shortcut));
    for (const Shortcut& other : shortcuts) {
        if (key_for(other) == SDL_GetKeyFromName(key_name.c_str())) {
            choices_[std::string{other.id}] = old_name;
        }
    }
    choices_[std::string{shortcut.id}] = key_name;
}

SDL_Keycode Keyboard::key_for(const Shortcut& shortcut) const {
    const auto chosen = choices_.find(std::string{shortcut.id});
    const SDL_Keycode key =
        chosen == choices_.end() ? SDLK_UNKNOWN : SDL_GetKeyFromName(chosen->second.c_str());
    return key == SDLK_UNKNOWN ? shortcut.default_key : key;
}

} // namespace refract::app
