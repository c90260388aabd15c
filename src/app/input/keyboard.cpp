#include "input/keyboard.hpp"

#include "refract/core/unicode.hpp"

#include <algorithm>

namespace refract::app {
namespace {

/// These keys cannot be rebound.
constexpr std::array<std::pair<SDL_Keycode, Action>, 6> fixed_keys{{
    {SDLK_ESCAPE, Action::Back},
    {SDLK_TAB, Action::Next},
    {SDLK_RETURN, Action::Primary},
    {SDLK_KP_ENTER, Action::Primary},
    {SDLK_F1, Action::Guide},
    {SDLK_F11, Action::FullScreen},
}};

/// These keys have a built-in meaning, unless the player binds them to a shortcut.
constexpr std::array<std::pair<SDL_Keycode, Action>, 11> fallback_keys{{
    {SDLK_F2, Action::ToggleVoice},
    {SDLK_BACKSPACE, Action::Remove},
    {SDLK_UP, Action::Up},
    {SDLK_DOWN, Action::Down},
    {SDLK_LEFT, Action::Left},
    {SDLK_RIGHT, Action::Right},
    {SDLK_PAGEUP, Action::PageUp},
    {SDLK_PAGEDOWN, Action::PageDown},
    {SDLK_PLUS, Action::ZoomIn},
    {SDLK_EQUALS, Action::ZoomIn},
    {SDLK_MINUS, Action::ZoomOut},
}};

/// The ordinary key that each key of the keypad also stands for.
constexpr std::array<std::pair<SDL_Keycode, SDL_Keycode>, 11> keypad_keys{{
    {SDLK_KP_8, SDLK_UP},
    {SDLK_KP_2, SDLK_DOWN},
    {SDLK_KP_4, SDLK_LEFT},
    {SDLK_KP_6, SDLK_RIGHT},
    {SDLK_KP_9, SDLK_PAGEUP},
    {SDLK_KP_3, SDLK_PAGEDOWN},
    {SDLK_KP_7, SDLK_HOME},
    {SDLK_KP_1, SDLK_END},
    {SDLK_KP_PERIOD, SDLK_DELETE},
    {SDLK_KP_PLUS, SDLK_PLUS},
    {SDLK_KP_MINUS, SDLK_MINUS},
}};

constexpr std::array<std::pair<SDL_Scancode, Action>, 4> wasd{{
    {SDL_SCANCODE_W, Action::Up},
    {SDL_SCANCODE_A, Action::Left},
    {SDL_SCANCODE_S, Action::Down},
    {SDL_SCANCODE_D, Action::Right},
}};

/// The keys for listening go by their places, which can be found by touch on any layout. A shortcut on
/// the same key comes first.
constexpr std::array<std::pair<SDL_Scancode, Action>, 14> listening_places{{
    {SDL_SCANCODE_1, Action::ReadGoals},
    {SDL_SCANCODE_2, Action::ReadTray},
    {SDL_SCANCODE_3, Action::ReadRow},
    {SDL_SCANCODE_4, Action::ReadColumn},
    {SDL_SCANCODE_5, Action::NextSource},
    {SDL_SCANCODE_6, Action::NextGoal},
    {SDL_SCANCODE_7, Action::NextPiece},
    {SDL_SCANCODE_8, Action::FollowBeam},
    {SDL_SCANCODE_9, Action::ReadCell},
    {SDL_SCANCODE_0, Action::ReadScreen},
    {SDL_SCANCODE_I, Action::LookUp},
    {SDL_SCANCODE_J, Action::LookLeft},
    {SDL_SCANCODE_K, Action::LookDown},
    {SDL_SCANCODE_L, Action::LookRight},
}};

/// These keys are pressed with Ctrl or Cmd.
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

/// Returns true if Ctrl or Cmd is held without Alt. Windows reports AltGr, which types letters, as Ctrl and
/// Alt together.
bool has_command(const SDL_Keysym& key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

/// Returns the value for `key` in an array of pairs, or nothing if the key is absent.
template <class Table, class Key>
auto look_up(const Table& table, Key key) {
    const auto found = std::ranges::find(table, key, &Table::value_type::first);
    return found == table.end() ? std::nullopt : std::optional{found->second};
}

/// Returns `typed`, unless it is a non-Latin letter on a letter key. In that case it returns the letter that
/// a US keyboard has at `place`.
SDL_Keycode latin_key(SDL_Scancode place, SDL_Keycode typed) {
    constexpr SDL_Keycode last_latin = 0x24F;
    const bool is_other_script = typed > last_latin && (typed & SDLK_SCANCODE_MASK) == 0;
    return is_other_script && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z
               ? SDLK_a + (place - SDL_SCANCODE_A)
               : typed;
}

/// Returns the command for a key that selects all, cuts, copies, pastes, undoes or redoes, and otherwise
/// nothing.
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
    const auto kind = command ? look_up(with_command, code) : look_up(with_shift, code);
    if (!kind || (!command && !shift)) {
        return std::nullopt;
    }
    return TextCommand{shift && kind == Undo ? Redo : *kind};
}

bool is_used_in_lab(Action action) {
    constexpr std::array others{Action::Primary, Action::Remove, Action::Undo,  Action::Redo,
                                Action::TestRun, Action::Menu,   Action::Guide, Action::NextCase};
    return direction_of(action) || std::ranges::count(others, action) > 0;
}

/// Returns the caption that is printed on `key`.
Phrase key_caption(SDL_Keycode key) {
    switch (key) {
    case SDLK_UP: return untranslated("↑");
    case SDLK_DOWN: return untranslated("↓");
    case SDLK_LEFT: return untranslated("←");
    case SDLK_RIGHT: return untranslated("→");
    case SDLK_DELETE: return tr_in("key", "Del");
    case SDLK_SPACE: return tr_in("key", "Space");
    case SDLK_TAB: return tr_in("key", "Tab");
    case SDLK_ESCAPE: return tr_in("key", "Esc");
    case SDLK_MINUS: return untranslated("−");
    default: break;
    }
    // A key that types a letter is named by it, and SDL capitalizes only ASCII.
    return capitalized(std::string{SDL_GetKeyName(key)});
}

} // namespace

std::optional<Action> Keyboard::action_for(const SDL_Keysym& key, KeyMode mode) const {
    const SDL_Keycode code = latin_key(key.scancode, key.sym);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if (mode == KeyMode::Typing) {
        const std::optional<Action> action = look_up(fixed_keys, key.sym);
        return action == Action::Next && shift ? Action::Previous : action;
    }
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
    const std::optional<Action> action = plain_action_for(key, mode);
    if (shift && (action == Action::Primary || action == Action::Next)) {
        return action == Action::Primary ? Action::Secondary : Action::Previous;
    }
    return action;
}

std::optional<Action> Keyboard::plain_action_for(const SDL_Keysym& key, KeyMode mode) const {
    const SDL_Keycode code = latin_key(key.scancode, key.sym);
    if (const std::optional<Action> fixed = look_up(fixed_keys, code)) {
        return fixed;
    }
    const std::optional<Action> step = look_up(wasd, key.scancode);
    const std::optional<Action> fallback = look_up(fallback_keys, look_up(keypad_keys, code).value_or(code));
    const bool steers_menus =
        fallback && (direction_of(*fallback) || fallback == Action::PageUp || fallback == Action::PageDown);
    const auto is_overridden = [&](const Shortcut& shortcut) {
        switch (mode) {
        case KeyMode::Menu: return steers_menus && !direction_of(shortcut.action);
        // WASD overrides a shortcut's default letter, but not a key that the player chose.
        case KeyMode::Walking: return step && code == shortcut.default_key;
        case KeyMode::Lab: return !is_used_in_lab(shortcut.action);
        default: return false;
        }
    };
    for (const Shortcut& shortcut : shortcuts) {
        if (key_for(shortcut) == code && !is_overridden(shortcut)) {
            return shortcut.action;
        }
    }
    // A French keyboard has its minus on the key for 6. The keypad and Ctrl still zoom there.
    const std::optional<Action> listening = look_up(listening_places, key.scancode);
    if (listening && (is_listening || !fallback)) {
        return listening;
    }
    return step ? step : fallback;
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
    const TextCommand::Kind movement = shift ? Select : Move;
    const bool by_word = is_mac_ ? (key.mod & KMOD_ALT) != 0 : command;
    const TextCommand::Reach unless_by_word = command ? EndOfLine : Letter;
    const TextCommand::Reach stride = by_word ? Word : unless_by_word;
    switch (code) {
    case SDLK_LEFT:
    case SDLK_RIGHT: return {{movement, stride, code == SDLK_RIGHT}};
    case SDLK_BACKSPACE:
    case SDLK_DELETE: return {{Erase, stride, code == SDLK_DELETE}};
    case SDLK_HOME:
    case SDLK_END: return {{movement, command ? EndOfText : EndOfLine, code == SDLK_END}};
    case SDLK_UP:
    case SDLK_DOWN: return {{movement, command ? EndOfText : NextLine, code == SDLK_DOWN}};
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN: return {{movement, EndOfText, code == SDLK_PAGEDOWN}};
    default: return std::nullopt;
    }
}

SDL_Keysym Keyboard::press_of(SDL_Keycode code, SDL_Keymod modifier) const {
    const auto held = static_cast<Uint16>(modifier);
    for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_SLASH; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        if (const SDL_Keycode typed = layout_(place); latin_key(place, typed) == code) {
            return {place, typed, held, 0};
        }
    }
    return {SDL_SCANCODE_UNKNOWN, code, held, 0};
}

Phrase Keyboard::label(Action action, KeyMode mode) const {
    if (action == Action::Secondary || action == Action::Previous) {
        return tr("Shift+{key}", label(action == Action::Secondary ? Action::Primary : Action::Next, mode));
    }
    // macOS takes F11 to show the desktop.
    if (action == Action::FullScreen && is_mac_) {
        return untranslated("Ctrl+Cmd+F");
    }
    // Try the shortcut's own key first, and then the built-in keys.
    std::vector<SDL_Keysym> presses;
    for (const Shortcut& shortcut : shortcuts) {
        if (shortcut.action == action) {
            presses.push_back(press_of(key_for(shortcut), KMOD_NONE));
        }
    }
    const auto add_from = [&](const auto& table, SDL_Keymod modifier) {
        for (const auto& [code, meaning] : table) {
            if (meaning == action) {
                presses.push_back(press_of(code, modifier));
            }
        }
    };
    for (const auto& [place, meaning] : listening_places) {
        if (meaning == action) {
            presses.push_back({place, layout_(place), 0, 0});
        }
    }
    add_from(fixed_keys, KMOD_NONE);
    add_from(fallback_keys, KMOD_NONE);
    add_from(command_keys, KMOD_LCTRL);
    for (const SDL_Keysym& press : presses) {
        if (action_for(press, mode) == action) {
            return has_command(press) ? with_command(key_caption(press.sym)) : key_caption(press.sym);
        }
    }
    return "";
}

Phrase Keyboard::steering_label(KeyMode mode) const {
    return untranslated("{up} {left} {down} {right}")
        .with("up", label(Action::Up, mode))
        .with("left", label(Action::Left, mode))
        .with("down", label(Action::Down, mode))
        .with("right", label(Action::Right, mode));
}

std::string Keyboard::walking_label() const {
    std::string letters;
    for (const auto& [place, action] : wasd) {
        if (action_for({place, layout_(place), 0, 0}, KeyMode::Walking) != action) {
            return "";
        }
        letters += key_caption(layout_(place)).english();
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
