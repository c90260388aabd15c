#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

/// RAII ownership and error handling for SDL's C interface.
namespace refract::app {

/// A `unique_ptr` deleter that calls the C function `Release`.
template <auto Release>
struct Deleter {
    template <class T>
    void operator()(T* resource) const {
        Release(resource);
    }
};

/// Owns a resource of a C library, and frees it with `Release`.
template <class T, auto Release>
using UniqueHandle = std::unique_ptr<T, Deleter<Release>>;

using Surface = UniqueHandle<SDL_Surface, SDL_FreeSurface>;
using Texture = UniqueHandle<SDL_Texture, SDL_DestroyTexture>;

/// A failed SDL call. The message is `failure` followed by SDL's own description of the error.
class SdlError : public std::runtime_error {
public:
    explicit SdlError(const std::string& failure) : std::runtime_error(failure + ": " + SDL_GetError()) {}
};

/// Returns `resource`, the result of an SDL call, or throws `SdlError` if it is null.
template <class T>
T* throw_if_null(T* resource, const std::string& failure) {
    if (resource == nullptr) {
        throw SdlError(failure);
    }
    return resource;
}

/// Starts an SDL subsystem, such as audio, and stops it on destruction. A failure to start does not throw:
/// check `is_running`.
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
