#pragma once

#include "sdl/handles.hpp"

namespace refract::app {

/// Makes a flat picture look like a solid thing that is seen from above and a little in front. The picture
/// becomes its top, which gets a lit rim, sides that are `height` pixels tall, and a soft shadow. Since this
/// comes after any rotation, all pieces are lit from the same side.
///
/// `top` must be in the format ARGB8888, and have room below its shape for twice the height.
[[nodiscard]] Surface raised(const SDL_Surface& top, int height);

} // namespace refract::app
