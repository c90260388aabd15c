#pragma once

#include "sdl/shared_library.hpp"

#include <SDL_image.h>
#include <SDL_mixer.h>

// On Linux, a distribution's SDL_mixer and SDL_image bring some twenty codec libraries that the game never
// uses. Loading those takes a quarter of the time to the first frame, so these two are loaded when they are
// first called. Every call to them goes through these macros, which elsewhere name the linked function.
#ifdef REFRACT_LOADS_LATE
#define REFRACT_MIXER(function) REFRACT_FIND(SharedLibrary::required("libSDL2_mixer-2.0.so.0"), function)
#define REFRACT_IMAGE(function) REFRACT_FIND(SharedLibrary::required("libSDL2_image-2.0.so.0"), function)
#else
#define REFRACT_MIXER(function) function
#define REFRACT_IMAGE(function) function
#endif
