#include "gfx/typesetter.hpp"

#include "gfx/text_runs.hpp"

#include "refract/core/utf8.hpp"
#include "refract/io/files.hpp"

#include <algorithm>
#include <vector>

namespace refract::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remembered_widths = 2000;

/// In the order of `Face`. The build copies them under these names, whatever their format.
constexpr std::array bundled_names{"sans.font", "sans-bold.font", "mono.font", "mono-bold.font"};

/// For when ours are missing, or lack a script. The general ones come first.
constexpr std::array platform_fonts{
    "C:/Windows/Fonts/segoeui.ttf",
    "/System/Library/Fonts/SFNS.ttf",
    "/System/Library/Fonts/Helvetica.ttc",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf",
    "C:/Windows/Fonts/LeelawUI.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
};

std::ptrdiff_t count_missing(TTF_Font* font, const std::u32string& letters) {
    return std::ranges::count_if(
        letters, [font](char32_t letter) { return TTF_GlyphIsProvided32(font, letter) == 0; });
}

fs::path find_font(const fs::path& folder, const char* name) {
    std::vector<fs::path> candidates{folder / name, folder / bundled_names.front()};
    candidates.insert(candidates.end(), platform_fonts.begin(), platform_fonts.end());
    for (const fs::path& candidate : candidates) {
        if (std::error_code error; fs::is_regular_file(candidate, error)) {
            return candidate;
        }
    }
    throw FileError("cannot find a font in " + to_utf8(folder) +
                    " or on this system; install Inter and build again");
}

} // namespace

Typesetter::Typesetter(const fs::path& folder) {
    for (std::size_t face = 0; face < files_.size(); ++face) {
        files_.at(face) = find_font(folder, bundled_names.at(face));
    }
}

int Typesetter::width(const std::string& text, Font font) {
    Sized& sized = open(font);
    if (sized.widths.size() > most_remembered_widths) {
        sized.widths.clear();
    }
    const auto [entry, is_new] = sized.widths.try_emplace(text, 0);
    if (is_new) {
        TTF_SizeUTF8(font_for(text, font), text.c_str(), &entry->second, nullptr);
    }
    return entry->second;
}

Surface Typesetter::render(const std::string& text, Font font, SDL_Color color) {
    return Surface{TTF_RenderUTF8_Blended(font_for(text, font), text.c_str(), color)};
}

void Typesetter::clear() {
    sizes_.clear();
    fallbacks_.clear();
}

TTF_Font* Typesetter::font_for(const std::string& text, Font font) {
    TTF_Font* best = open(font).handle.get();
    const std::u32string letters = code_points(text);
    std::ptrdiff_t fewest = count_missing(best, letters);
    for (const char* const file : platform_fonts) {
        if (fewest == 0) {
            break;
        }
        const auto [entry, is_new] = fallbacks_.try_emplace({file, font.pixels});
        if (is_new) {
            entry->second.reset(TTF_OpenFont(file, font.pixels));
        }
        if (TTF_Font* const other = entry->second.get(); other != nullptr) {
            const std::ptrdiff_t missing = count_missing(other, letters);
            best = missing < fewest ? other : best;
            fewest = std::min(fewest, missing);
        }
    }
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    const char* const leftward = letters.empty() ? nullptr : right_to_left_script(letters.front());
    TTF_SetFontDirection(best, leftward != nullptr ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(best, leftward != nullptr ? leftward : "Zyyy");
#endif
    return best;
}

Typesetter::Sized& Typesetter::open(Font font) {
    Sized& sized = sizes_[font];
    if (!sized.handle) {
        const std::string file = to_utf8(files_.at(static_cast<std::size_t>(font.face)));
        sized.handle.reset(require(TTF_OpenFont(file.c_str(), font.pixels), "cannot read the font " + file));
        TTF_SetFontHinting(sized.handle.get(), TTF_HINTING_LIGHT);
    }
    return sized;
}

} // namespace refract::app
