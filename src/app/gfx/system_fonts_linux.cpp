#include "gfx/system_fonts.hpp"
#include "sdl/shared_library.hpp"

#include <fontconfig/fontconfig.h>

#include <map>
#include <span>

namespace refract::app {
namespace {

/// Returns the fontconfig pattern for a sans-serif font in `language`. Fontconfig distinguishes simplified
/// and traditional Chinese by territory instead of by script.
std::string font_name_for(const std::string& language) {
    const std::map<std::string, std::string> by_territory{{"zh-Hans", "zh-cn"}, {"zh-Hant", "zh-tw"}};
    return "sans-serif:lang=" + (by_territory.contains(language) ? by_territory.at(language) : language);
}

/// The installed fonts, as fontconfig lists them. The library is loaded from the system at run time, because
/// only the system's own version is sure to understand the system's configuration.
class FontList {
public:
    explicit FontList(SharedLibrary fontconfig)
        : library_(fontconfig), config_(REFRACT_FIND(library_, FcInitLoadConfigAndFonts)(),
                                        REFRACT_FIND(library_, FcConfigDestroy)) {}

    [[nodiscard]] std::optional<FontFile> find(char32_t letter, const std::string& language) {
        if (language != language_ || !sorted_) {
            sort_for(language);
        }
        const auto get_letters = REFRACT_FIND(library_, FcPatternGetCharSet);
        const auto has_letter = REFRACT_FIND(library_, FcCharSetHasChar);
        for (FcPattern* const font : std::span{sorted_->fonts, static_cast<std::size_t>(sorted_->nfont)}) {
            FcCharSet* letters = nullptr;
            FcBool has_outlines = FcFalse;
            FcChar8* path = nullptr;
            int index = 0;
            get_letters(font, FC_CHARSET, 0, &letters);
            if (has_letter(letters, letter) == FcTrue &&
                REFRACT_FIND(library_, FcPatternGetBool)(font, FC_OUTLINE, 0, &has_outlines) ==
                    FcResultMatch &&
                has_outlines == FcTrue &&
                REFRACT_FIND(library_, FcPatternGetString)(font, FC_FILE, 0, &path) == FcResultMatch) {
                REFRACT_FIND(library_, FcPatternGetInteger)(font, FC_INDEX, 0, &index);
                return FontFile{reinterpret_cast<const char*>(path), index};
            }
        }
        return std::nullopt;
    }

private:
    void sort_for(const std::string& language) {
        const std::shared_ptr<FcPattern> wanted{
            REFRACT_FIND(library_,
                         FcNameParse)(reinterpret_cast<const FcChar8*>(font_name_for(language).c_str())),
            REFRACT_FIND(library_, FcPatternDestroy)};
        REFRACT_FIND(library_, FcConfigSubstitute)(config_.get(), wanted.get(), FcMatchPattern);
        REFRACT_FIND(library_, FcDefaultSubstitute)(wanted.get());
        FcResult result{};
        sorted_ = {REFRACT_FIND(library_, FcFontSort)(config_.get(), wanted.get(), FcFalse, nullptr, &result),
                   REFRACT_FIND(library_, FcFontSetDestroy)};
        language_ = language;
    }
    SharedLibrary library_;
    std::shared_ptr<FcConfig> config_;
    /// Every installed font, with the best match for `language_` first.
    std::shared_ptr<FcFontSet> sorted_;
    std::string language_;
};

} // namespace

FontFinder system_font_finder() {
    const SharedLibrary fontconfig{"libfontconfig.so.1"};
    const auto fonts = fontconfig.is_loaded() ? std::make_shared<FontList>(fontconfig) : nullptr;
    return [fonts](char32_t letter, const std::string& language) {
        return fonts ? fonts->find(letter, language) : std::nullopt;
    };
}

} // namespace refract::app
