#pragma once

#include "sdl/handles.hpp"

#include <unordered_map>

namespace refract::app {

/// Caches textures under keys that describe their content. The caller can always make a texture again, so any
/// of them may be dropped between frames.
class TextureCache {
public:
    /// A cached texture and its size in pixels.
    struct Picture {
        Texture texture;
        int width = 0;
        int height = 0;
        /// True if it has no alpha channel, and so needs no blending.
        bool is_opaque = false;
        /// The number of the last frame that asked for this texture.
        std::uint64_t last_used = 0;
    };

    explicit TextureCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Returns the picture for `key`, calling `make` for its surface if it is not cached. A null surface
    /// gives a null texture. The reference is valid until the next `end_frame` or `clear`.
    template <class Make>
    const Picture& get(const std::string& key, const Make& make) {
        auto found = pictures_.find(key);
        if (found == pictures_.end()) {
            found = pictures_.emplace(key, upload(make())).first;
        }
        found->second.last_used = frame_;
        return found->second;
    }

    [[nodiscard]] bool contains(const std::string& key) const { return pictures_.contains(key); }

    /// Counts a frame, and drops the textures that have gone out of use: the large ones at once, because they
    /// take much memory, and the others after `frames_kept` frames.
    void end_frame() {
        std::erase_if(pictures_, [this](const auto& entry) {
            const Picture& picture = entry.second;
            return picture.last_used + (picture.width * picture.height > large_pixels ? 0 : frames_kept) <
                   frame_;
        });
        ++frame_;
    }

    void clear() { pictures_.clear(); }

private:
    static constexpr std::uint64_t frames_kept = 240;
    static constexpr int large_pixels = 80'000;

    [[nodiscard]] Picture upload(const Surface& surface) const {
        if (!surface) {
            return {};
        }
        return {Texture{SDL_CreateTextureFromSurface(renderer_, surface.get())}, surface->w, surface->h,
                surface->format->Amask == 0};
    }

    SDL_Renderer* renderer_;
    std::unordered_map<std::string, Picture> pictures_;
    std::uint64_t frame_ = 0;
};

} // namespace refract::app
