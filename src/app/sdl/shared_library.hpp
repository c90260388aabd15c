#pragma once

#include "sdl/handles.hpp"

namespace refract::app {

/// One of the system's libraries that the game starts without, and so is not linked against. It stays loaded,
/// as unloading would leak what it keeps for itself.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* file) : library_(SDL_LoadObject(file)) {}

    /// For one that the game cannot do without. Throws if it is missing.
    [[nodiscard]] static SharedLibrary required(const char* file) {
        const SharedLibrary library{file};
        require(library.library_, "cannot load a library");
        return library;
    }

    [[nodiscard]] bool is_loaded() const { return library_ != nullptr; }

    /// The library must be loaded. Throws if it lacks the function.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(require(SDL_LoadFunction(library_, name), name));
    }

private:
    void* library_;
};

} // namespace refract::app

/// The function of that name, with the type that the library's header gives it.
#define REFRACT_FIND(library, function) (library).find<decltype(function)>(#function)
