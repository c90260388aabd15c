#pragma once

#include "sdl/handles.hpp"

#include <SDL_ttf.h>

#include <array>
#include <filesystem>
#include <map>
#include <unordered_map>

namespace refract::app {

enum class Face : std::uint8_t { Regular, Bold, Mono, MonoBold };

/// A typeface at a size in pixels.
struct Font {
    Face face = Face::Regular;
    int pixels = 0;

    friend auto operator<=>(Font, Font) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Measures and renders UTF-8 text.
class Typesetter {
public:
    /// Takes the fonts in `folder`, or else the platform's own. Throws if there are none at all.
    explicit Typesetter(const std::filesystem::path& folder);

    [[nodiscard]] int width(const std::string& text, Font font);
    /// Null for text that has no width.
    [[nodiscard]] Surface render(const std::string& text, Font font, SDL_Color color);

    /// Lets go of every open size.
    void clear();

private:
    struct Sized {
        Handle<TTF_Font, TTF_CloseFont> handle;
        std::unordered_map<std::string, int> widths;
    };

    /// The font itself, or else the one of the platform's that has most of the letters in `text`; set to
    /// the direction of the first letter.
    TTF_Font* font_for(const std::string& text, Font font);
    Sized& open(Font font);

    std::array<std::filesystem::path, 4> files_;
    std::map<Font, Sized> sizes_;
    /// By file and size. Null for a file that is not there.
    std::map<std::pair<std::string_view, int>, Handle<TTF_Font, TTF_CloseFont>> fallbacks_;
};

} // namespace refract::app
