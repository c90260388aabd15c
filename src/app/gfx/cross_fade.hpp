#pragma once

#include "sdl/platform.hpp"
#include "sdl/window.hpp"

#include <algorithm>

namespace refract::app {

/// Keeps a picture of the screen that has gone, and fades it out over the one that has come.
class CrossFade {
public:
    /// `draw` paints the old screen. Where the renderer cannot draw into a texture there is simply no fade.
    template <class Draw>
    void start(const Window& window, const Draw& draw) {
        const PixelSize size = window.output_size();
        SDL_Renderer* const renderer = window.renderer();
        // The old one goes first, so that there are never two.
        picture_.reset();
        picture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                         size.width, size.height));
        if (!picture_ || SDL_SetRenderTarget(renderer, picture_.get()) != 0) {
            cancel();
            return;
        }
        draw();
        SDL_SetRenderTarget(renderer, nullptr);
        left_ = 1;
    }

    void advance(float seconds) {
        left_ -= seconds / duration;
        if (picture_ && left_ <= 0) {
            cancel();
            return_free_memory();
        }
    }

    void cancel() { picture_.reset(); }

    void paint(SDL_Renderer* renderer) const {
        if (picture_) {
            SDL_SetTextureBlendMode(picture_.get(), SDL_BLENDMODE_BLEND);
            // It starts at once, so that the input is seen to have worked, and slows toward the end.
            SDL_SetTextureAlphaMod(picture_.get(), static_cast<Uint8>(220 * left_ * left_));
            SDL_RenderCopy(renderer, picture_.get(), nullptr, nullptr);
        }
    }

private:
    static constexpr float duration = 0.3F;

    Texture picture_;

    float left_ = 0;
};

} // namespace refract::app
