#pragma once

#include "sdl/platform.hpp"
#include "sdl/window.hpp"

#include <algorithm>

namespace refract::app {

/// The transition between screens. It keeps a picture of the old screen, and fades that out over the new one.
class CrossFade {
public:
    /// Starts a fade, calling `draw` once to paint the old screen. If the renderer cannot draw into a
    /// texture, there is no fade.
    template <class Draw>
    void start(const Window& window, const Draw& draw) {
        const PixelSize size = window.output_size();
        SDL_Renderer* const renderer = window.renderer();
        // Free any earlier picture first, so that two are never in memory at once.
        picture_.reset();
        picture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                         size.width, size.height));
        if (!picture_ || SDL_SetRenderTarget(renderer, picture_.get()) != 0) {
            cancel();
            return;
        }
        draw();
        SDL_SetRenderTarget(renderer, nullptr);
        remaining_ = 1;
    }

    void advance(float seconds) {
        remaining_ -= seconds / duration;
        if (picture_ && remaining_ <= 0) {
            cancel();
            return_free_memory();
        }
    }

    void cancel() { picture_.reset(); }

    /// Draws the old screen over the current frame, if a fade is running.
    void paint(SDL_Renderer* renderer) const {
        if (picture_) {
            SDL_SetTextureBlendMode(picture_.get(), SDL_BLENDMODE_BLEND);
            // The fade starts partly transparent, so that the input has a visible effect at once, and slows
            // toward the end.
            SDL_SetTextureAlphaMod(picture_.get(), static_cast<Uint8>(220 * remaining_ * remaining_));
            SDL_RenderCopy(renderer, picture_.get(), nullptr, nullptr);
        }
    }

private:
    /// The length of a fade, in seconds.
    static constexpr float duration = 0.3F;

    Texture picture_;

    /// The fraction of the fade that remains, from 1 down to 0.
    float remaining_ = 0;
};

} // namespace refract::app
