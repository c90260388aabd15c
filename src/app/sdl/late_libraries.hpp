#pragma once

#include "sdl/shared_library.hpp"

#include <SDL_image.h>
#include <SDL_mixer.h>

// Lazy loading of SDL_mixer and SDL_image. On Linux, a distribution's builds of these two depend on some
// twenty codec libraries that the game never uses, and loading those takes a quarter of the time to the first
// frame. So every call goes through these macros, which load the library on first use if REFRACT_LOADS_LATE
// is defined, and otherwise name the linked function.
#ifdef REFRACT_LOADS_LATE
#define REFRACT_MIXER(function) REFRACT_FIND(SharedLibrary::required("libSDL2_mixer-2.0.so.0"), function)
#define REFRACT_IMAGE(function) REFRACT_FIND(SharedLibrary::required("libSDL2_image-2.0.so.0"), function)
#else
#define REFRACT_MIXER(function) function
#define REFRACT_IMAGE(function) function
#endif
