#pragma once

#include "gfx/system_fonts.hpp"
#include "sdl/handles.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <unordered_map>
#include <vector>

namespace refract::app {

enum class Face : std::uint8_t { Regular, Bold, Mono, MonoBold };

/// A typeface at a size in pixels.
struct Font {
    Face face = Face::Regular;
    int pixels = 0;
    /// Extra pixels between letters.
    int tracking = 0;

    friend auto operator<=>(Font, Font) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Measures, wraps and renders UTF-8 text, in time that grows with its length and no faster.
class Typesetter {
public:
    /// A part of a line that is rendered as one picture.
    struct Piece {
        std::string text;
        TTF_Font* font;
        bool is_right_to_left;
        std::string script;
        /// From the line's left end, and down to its baseline.
        SDL_Point offset{};
    };
    struct Line {
        std::vector<Piece> pieces;
        int width = 0;
    };

    /// Takes the game's fonts, and the system's for any letter that those lack.
    explicit Typesetter(const std::filesystem::path& resources, FontFinder find_in_system = {})
        : folder_(resources / "fonts"), subsets_(resources / "languages"),
          find_in_system_(std::move(find_in_system)) {}

    /// Its glyphs come before those of others, as Japanese and Chinese draw the same letters differently.
    void set_language(std::string code) {
        language_ = std::move(code);
        clear();
    }
    [[nodiscard]] const std::string& language() const { return language_; }

    /// Valid until the next call. Throws if there is no font at all.
    [[nodiscard]] const Line& line(const std::string& text, Font font);
    /// Breaks where the script allows it, and inside a word only if that is wider than a line.
    [[nodiscard]] std::vector<std::string> wrap(const std::string& text, Font font, int width);
    /// The same for text that is being edited: it is left as it is, and each line ends at one of these
    /// offsets.
    [[nodiscard]] std::vector<std::size_t> line_ends(const std::string& text, Font font, int width);
    /// As much of `text` as fits with an ellipsis after it.
    [[nodiscard]] std::string shortened(const std::string& text, Font font, int width);
    /// Null for text that has no width.
    [[nodiscard]] static Surface render(const Piece& piece, SDL_Color color);

    /// Lets go of every open size.
    void clear();

private:
    struct Sized {
        TTF_Font* own = nullptr;
        std::unordered_map<std::string, Line> lines{};
    };

    [[nodiscard]] Line set(const std::string& text, Font font, TTF_Font* own);
    TTF_Font* subset_of(const std::string& language, Font font);
    /// The language's subset, if that has every letter that `own` lacks. A player's text would else be a
    /// patchwork of it and the system's font.
    TTF_Font* subset_for(const std::string& text, Font font, TTF_Font* own);
    /// The first of these that has the letter: `own`, `next`, the system's choice, any language's subset.
    /// Failing all, `own`.
    TTF_Font* font_for(char32_t letter, Font font, TTF_Font* own, TTF_Font* next);
    /// Null if it cannot be read.
    TTF_Font* open(const FontFile& file, int pixels);

    std::filesystem::path folder_;
    std::filesystem::path subsets_;
    std::string language_ = "en";
    FontFinder find_in_system_;
    std::map<std::pair<FontFile, int>, Handle<TTF_Font, TTF_CloseFont>> open_;
    std::map<Font, Sized> sizes_;
    std::map<std::tuple<Font, int, std::string>, std::vector<std::string>> wrapped_;
};

} // namespace refract::app
