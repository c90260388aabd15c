#pragma once

#include "sdl/handles.hpp"

#include <string>

namespace refract::app {

/// Returns the text on the clipboard, or an empty string if there is none. On X11, SDL2 also reports an empty
/// string for a text so large that its owner sends it in parts.
[[nodiscard]] inline std::string clipboard_text() {
    const UniqueHandle<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

} // namespace refract::app
