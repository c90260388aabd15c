#pragma once

#include "sdl/handles.hpp"

namespace refract::app {

/// A system library that is loaded at run time instead of being linked, so that the game can start without
/// it. It is never unloaded, because that would leak the library's global data.
class SharedLibrary {
public:
    /// Tries to load `file`. Check `is_loaded` for the result.
    explicit SharedLibrary(const char* file) : library_(SDL_LoadObject(file)) {}

    /// Loads a library that the game cannot do without. Throws `SdlError` if it is missing.
    [[nodiscard]] static SharedLibrary required(const char* file) {
        const SharedLibrary library{file};
        throw_if_null(library.library_, "cannot load a library");
        return library;
    }

    [[nodiscard]] bool is_loaded() const { return library_ != nullptr; }

    /// Returns the function called `name`, or throws `SdlError` if there is none. The library must be loaded.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(throw_if_null(SDL_LoadFunction(library_, name), name));
    }

private:
    void* library_;
};

} // namespace refract::app

/// Looks up `function` in `library`, with the type that the library's header declares for it.
#define REFRACT_FIND(library, function) (library).find<decltype(function)>(#function)
