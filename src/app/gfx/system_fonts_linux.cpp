#include "gfx/system_fonts.hpp"
#include "sdl/handles.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

namespace refract::app {

FontFinder system_font_finder() {
    const std::shared_ptr<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    const Handle<FcPattern, FcPatternDestroy> wanted{
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif"))};
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::shared_ptr<FcFontSet> sorted{FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result),
                                            FcFontSetDestroy};
    return [config, sorted](char32_t letter) -> std::optional<FontFile> {
        for (FcPattern* const font : std::span{sorted->fonts, static_cast<std::size_t>(sorted->nfont)}) {
            FcCharSet* letters = nullptr;
            FcBool has_outlines = FcFalse;
            FcChar8* path = nullptr;
            int index = 0;
            FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
            if (FcCharSetHasChar(letters, letter) == FcTrue &&
                FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines) == FcResultMatch &&
                has_outlines == FcTrue && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
                FcPatternGetInteger(font, FC_INDEX, 0, &index);
                return FontFile{reinterpret_cast<const char*>(path), index};
            }
        }
        return std::nullopt;
    };
}

} // namespace refract::app
