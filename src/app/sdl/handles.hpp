#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace refract::app {

template <auto Release>
struct Releaser {
    template <class T>
    void operator()(T* resource) const {
        Release(resource);
    }
};

/// Owns something of SDL's.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

class SdlError : public std::runtime_error {
public:
    explicit SdlError(const std::string& failure) : std::runtime_error(failure + ": " + SDL_GetError()) {}
};

/// Passes on what SDL made, or throws if it made nothing.
template <class T>
T* require(T* resource, const std::string& failure) {
    if (resource == nullptr) {
        throw SdlError(failure);
    }
    return resource;
}

/// One part of SDL, running for as long as this lives, if it could be started.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(flags_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    [[nodiscard]] bool is_running() const { return flags_ != 0; }

private:
    Uint32 flags_;
};

} // namespace refract::app
