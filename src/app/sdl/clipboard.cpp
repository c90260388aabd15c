#include "sdl/clipboard.hpp"

#include "sdl/handles.hpp"

#include <SDL_syswm.h>

namespace refract::app {
namespace {

/// On X11 a large text comes in parts, which SDL2 does not collect: it reports an empty one. Only the owner's
/// answer, which names where the text is to be had, tells the two apart.
int note_offer([[maybe_unused]] void* was_offered, [[maybe_unused]] SDL_Event* event) {
#ifdef SDL_VIDEO_DRIVER_X11
    if (event->type == SDL_SYSWMEVENT && event->syswm.msg->subsystem == SDL_SYSWM_X11) {
        const XEvent& answer = event->syswm.msg->msg.x11.event;
        if (answer.type == SelectionNotify && answer.xselection.property != None) {
            *static_cast<bool*>(was_offered) = true;
        }
    }
#endif
    return 0;
}

} // namespace

std::optional<std::string> clipboard_text() {
    bool was_offered = false;
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_AddEventWatch(note_offer, &was_offered);
    const Handle<char, SDL_free> bytes{SDL_GetClipboardText()};
    SDL_DelEventWatch(note_offer, &was_offered);
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    const std::string text = bytes ? bytes.get() : "";
    return text.empty() && was_offered ? std::nullopt : std::optional{text};
}

} // namespace refract::app
