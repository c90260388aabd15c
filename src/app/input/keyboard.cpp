#include "input/keyboard.hpp"

#include "refract/core/unicode.hpp"

#include <algorithm>

namespace refract::app {
namespace {

#ifdef __APPLE__
constexpr std::string_view command_label = "Cmd+";
#else
constexpr std::string_view command_label = "Ctrl+";
#endif

constexpr std::array<std::pair<SDL_Keycode, Action>, 6> fixed_keys{{
    {SDLK_ESCAPE, Action::Back},
    {SDLK_TAB, Action::Next},
    {SDLK_RETURN, Action::Primary},
    {SDLK_KP_ENTER, Action::Primary},
    {SDLK_F1, Action::Guide},
    {SDLK_F11, Action::FullScreen},
}};

/// These work unless the player has given them to something else.
constexpr std::array<std::pair<SDL_Keycode, Action>, 5> spare_keys{{
    {SDLK_BACKSPACE, Action::Remove},
    {SDLK_UP, Action::Up},
    {SDLK_DOWN, Action::Down},
    {SDLK_LEFT, Action::Left},
    {SDLK_RIGHT, Action::Right},
}};

constexpr std::array<std::pair<SDL_Scancode, Action>, 4> wasd{{
    {SDL_SCANCODE_W, Action::Up},
    {SDL_SCANCODE_A, Action::Left},
    {SDL_SCANCODE_S, Action::Down},
    {SDL_SCANCODE_D, Action::Right},
}};

constexpr std::array<std::pair<SDL_Keycode, Action>, 4> command_keys{
    {{SDLK_z, Action::Undo}, {SDLK_y, Action::Redo}, {SDLK_c, Action::Copy}, {SDLK_v, Action::Paste}}};

/// Windows reports AltGr, which types letters, as Ctrl and Alt together.
bool has_command(const SDL_Keysym& key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

template <class Table, class Key>
std::optional<Action> look_up(const Table& table, Key key) {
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

std::string cap_text(SDL_Keycode key) {
    switch (key) {
    case SDLK_UP: return "↑";
    case SDLK_DOWN: return "↓";
    case SDLK_LEFT: return "←";
    case SDLK_RIGHT: return "→";
    case SDLK_DELETE: return "Del";
    default: break;
    }
    // A key that types a letter is named by it, and SDL capitalizes only ASCII.
    return capitalized(SDL_GetKeyName(key));
}

} // namespace

std::optional<Action> Keyboard::action_for(const SDL_Keysym& key, bool walking) const {
    const SDL_Keycode code = latin_key(key.scancode, key.sym);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if ((key.mod & KMOD_ALT) != 0) {
        return code == SDLK_RETURN || code == SDLK_KP_ENTER ? std::optional{Action::FullScreen}
                                                            : std::nullopt;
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
    action = action ? action : (step ? step : look_up(spare_keys, code));
    if (shift && (action == Action::Primary || action == Action::Next)) {
        return action == Action::Primary ? Action::Secondary : Action::Previous;
    }
    return action;
}

std::optional<Action> Keyboard::action_while_typing(const SDL_Keysym& key) {
    if (has_command(key)) {
        return latin_key(key.scancode, key.sym) == SDLK_v ? std::optional{Action::Paste} : std::nullopt;
    }
    const std::optional<Action> fixed = look_up(fixed_keys, key.sym);
    return fixed ? fixed : look_up(spare_keys, key.sym);
}

std::string Keyboard::label(Action action, bool walking) const {
    switch (action) {
    case Action::Secondary: return "Shift+" + label(Action::Primary, walking);
    case Action::Next: return "Tab";
    case Action::Previous: return "Shift+Tab";
    case Action::Back: return "Esc";
    case Action::FullScreen: return "F11";
    case Action::Copy: return std::string{command_label} + "C";
    case Action::Paste: return std::string{command_label} + "V";
    default: break;
    }
    const SDL_Keycode code = key_for(*std::ranges::find(shortcuts, action, &Shortcut::action));
    for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_SLASH; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        if (const SDL_Keycode typed = layout_(place); latin_key(place, typed) == code) {
            if (action_for({place, typed, 0, 0}, walking) == action) {
                return cap_text(typed);
            }
            return action == Action::Undo ? std::string{command_label} + cap_text(typed) : "";
        }
    }
    return cap_text(code);
}

std::string Keyboard::walking_label() const {
    std::string letters;
    for (const auto& [place, action] : wasd) {
        letters += cap_text(layout_(place));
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
