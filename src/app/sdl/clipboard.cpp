#include "sdl/clipboard.hpp"

#include "sdl/shared_library.hpp"

#include <SDL_syswm.h>

namespace refract::app {
namespace {

/// On X11 a large text comes in parts, which SDL2 does not collect: it reports an empty one. Only the owner's
/// answer tells the two apart.
int note_answer([[maybe_unused]] void* is_in_parts, [[maybe_unused]] SDL_Event* event) {
#if defined(SDL_VIDEO_DRIVER_X11) && !defined(__APPLE__)
    if (event->type != SDL_SYSWMEVENT || event->syswm.msg->subsystem != SDL_SYSWM_X11) {
        return 0;
    }
    const XSelectionEvent& answer = event->syswm.msg->msg.x11.event.xselection;
    if (answer.type != SelectionNotify || answer.property == None) {
        return 0;
    }
    if (const SharedLibrary xlib{"libX11.so.6"}; xlib.is_loaded()) {
        Atom type = None;
        int format = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* nothing = nullptr;
        REFRACT_FIND(xlib, XGetWindowProperty)
        (answer.display, answer.requestor, answer.property, 0, 0, False, AnyPropertyType, &type, &format,
         &count, &left, &nothing);
        const std::unique_ptr<unsigned char, decltype(&XFree)> owned{nothing, REFRACT_FIND(xlib, XFree)};
        *static_cast<bool*>(is_in_parts) =
            type == REFRACT_FIND(xlib, XInternAtom)(answer.display, "INCR", False);
    }
#endif
    return 0;
}

} // namespace

std::optional<std::string> clipboard_text() {
    bool is_in_parts = false;
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_AddEventWatch(note_answer, &is_in_parts);
    const Handle<char, SDL_free> bytes{SDL_GetClipboardText()};
    SDL_DelEventWatch(note_answer, &is_in_parts);
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    const std::string text = bytes ? bytes.get() : "";
    return text.empty() && is_in_parts ? std::nullopt : std::optional{text};
}

} // namespace refract::app
