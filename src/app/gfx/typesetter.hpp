#pragma once

#include "gfx/system_fonts.hpp"
#include "sdl/handles.hpp"

#include "refract/core/slope_text.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <unordered_map>
#include <vector>

/// Text layout and font fallback, on top of SDL_ttf.
namespace refract::app {

/// The four fonts that the game ships.
enum class Face : std::uint8_t { Regular, Bold, Mono, MonoBold };

/// A typeface at a size in pixels.
struct Font {
    Face face = Face::Regular;
    int pixels = 0;

    friend auto operator<=>(Font, Font) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Measures, wraps and renders UTF-8 text, in time that is linear in its length. All sizes are in pixels.
///
/// A line is split into runs by direction and script (see `text_runs`), and each run into pieces by font.
/// Lines are broken by libunistring's rules. A letter's font is the first of these that has its glyph: the
/// shipped font for the `Face` (the "primary" font); the current language's subset, if that covers every
/// letter of the line that the primary font lacks; a font of the system; the subset of any language. A
/// "subset" is a small shipped font with only the glyphs that one translation needs.
class Typesetter {
public:
    /// The width of an icon in a line, as a multiple of the font's size.
    static constexpr float icon_width = 1.4F;

    /// A part of a line in one font and one direction, which is rendered as one image.
    struct Piece {
        std::string text;
        TTF_Font* font;
        bool is_right_to_left;
        std::string script;
        /// `x` is the distance from the line's left end. `y` is the downward shift that puts this piece's
        /// baseline on the primary font's.
        SDL_Point offset{};
        /// If this is set, the piece is not text, but stands for the icon of a mirror at this slope.
        std::optional<Slope> icon{};
    };
    /// A line that has been laid out. Its pieces are in order from left to right.
    struct Line {
        std::vector<Piece> pieces;
        int width = 0;
    };

    /// Uses the fonts under `resources`. If `find_in_system` is empty, `system_font_finder` supplies it when
    /// a letter first needs it.
    explicit Typesetter(const std::filesystem::path& resources, FontFinder find_in_system = {})
        : folder_(resources / "fonts"), subsets_(resources / "languages"),
          find_in_system_(std::move(find_in_system)) {}

    /// Selects the language whose fonts are preferred, because Japanese and Chinese draw the same letters
    /// differently. This invalidates every `Line` and `Piece`.
    void set_language(std::string code) {
        language_ = std::move(code);
        clear();
    }
    [[nodiscard]] const std::string& language() const { return language_; }

    /// Lays out `text` as one line. The reference is valid until the next call on this object. Throws
    /// `FileError` if no font can be found at all.
    [[nodiscard]] const Line& line(const std::string& text, Font font);
    /// Breaks `text` into lines of at most `width`, with runs of spaces collapsed. It breaks where the script
    /// allows, and inside a word only if the word is wider than a line.
    [[nodiscard]] std::vector<std::string> wrap(const std::string& text, Font font, int width);
    /// Breaks `text` by the same rules as `wrap`, but leaves it unchanged, as a text box needs. Returns the
    /// byte offset at which each line ends.
    [[nodiscard]] std::vector<std::size_t> line_ends(const std::string& text, Font font, int width);
    /// Returns the longest prefix of `text` that fits in `width` together with an ellipsis. The ellipsis is
    /// always appended.
    [[nodiscard]] std::string shortened(const std::string& text, Font font, int width);
    /// Renders one piece. Returns null if the piece has no width.
    [[nodiscard]] static Surface render(const Piece& piece, SDL_Color color);

    /// Closes every open font, which invalidates every `Line` and `Piece`.
    void clear();

private:
    /// The primary font for one `Font`, and the lines that have been laid out in it.
    struct FontCache {
        TTF_Font* primary = nullptr;
        std::unordered_map<std::string, Line> lines{};
    };

    /// Opens the shipped font for `font.face`, or else the regular one, or else a font of the system.
    TTF_Font* open_primary(Font font);
    [[nodiscard]] Line lay_out(const std::string& text, Font font, TTF_Font* primary);
    /// Returns the subset of `language`, or null if it has none.
    TTF_Font* subset_of(const std::string& language, Font font);
    /// Returns the current language's subset if `text` needs it and it has every letter that `primary` lacks,
    /// and otherwise null. A partial match is refused, because a player's own text would become a patchwork
    /// of the subset and the system's font.
    TTF_Font* subset_for(const std::string& text, Font font, TTF_Font* primary);
    /// Returns the first of these fonts that has `letter`: `primary`, `preferred`, the system's choice, any
    /// language's subset. Returns `primary` if none has it. Both arguments may be null.
    TTF_Font* font_for(char32_t letter, Font font, TTF_Font* primary, TTF_Font* preferred);
    /// Opens a font, or finds it among those already open. Returns null if it cannot be read.
    TTF_Font* open(const FontFile& file, int pixels);

    std::filesystem::path folder_;
    std::filesystem::path subsets_;
    std::string language_ = "en";
    FontFinder find_in_system_;
    std::map<std::pair<FontFile, int>, UniqueHandle<TTF_Font, TTF_CloseFont>> open_fonts_;
    std::map<Font, FontCache> caches_;
    /// The results of `wrap`, by font, width and text.
    std::map<std::tuple<Font, int, std::string>, std::vector<std::string>> wrapped_;
};

} // namespace refract::app
