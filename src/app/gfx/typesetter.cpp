#include "gfx/typesetter.hpp"

#include "gfx/text_runs.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hb.h>

#include <algorithm>

namespace refract::app {
namespace {

constexpr std::size_t max_cached_lines = 2000;
constexpr std::size_t max_cached_paragraphs = 200;

/// The file of each `Face`, in the enum's order. The build copies the fonts to these names, whatever their
/// format.
constexpr std::array bundled_names{"sans.font", "sans-bold.font", "mono.font", "mono-bold.font"};

bool has_glyph(TTF_Font* font, char32_t letter) {
    return font != nullptr && TTF_GlyphIsProvided32(font, letter) != 0;
}

/// Sets the piece's direction and script on its font, and returns the font.
TTF_Font* prepared(const Typesetter::Piece& piece) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontDirection(piece.font, piece.is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(piece.font, piece.script.empty() ? "Zyyy" : piece.script.c_str());
#else
    TTF_SetDirection(piece.is_right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    TTF_SetScript(
        static_cast<int>(hb_script_from_string(piece.script.empty() ? "Zyyy" : piece.script.c_str(), -1)));
#endif
    return piece.font;
}

/// Returns how far the font's baseline lies below the middle of a rendered line.
int baseline_of(TTF_Font* font) {
    return TTF_FontAscent(font) - TTF_FontHeight(font) / 2;
}

/// Returns how many leading elements of `ends` satisfy `fits`, which must hold for a prefix of them. The
/// search doubles its range and then bisects, so that breaking one line off a long text never measures much
/// more than that line.
template <class Fits>
std::size_t count_fitting(std::span<const std::size_t> ends, const Fits& fits) {
    std::size_t known = 0;
    std::size_t reach = std::min<std::size_t>(64, ends.size());
    for (; known < reach && fits(ends[reach - 1]); reach = std::min(2 * reach, ends.size())) {
        known = reach;
    }
    const auto doubtful = ends.subspan(known, reach - known);
    return known + static_cast<std::size_t>(std::ranges::partition_point(doubtful, fits) - doubtful.begin());
}

} // namespace

const Typesetter::Line& Typesetter::line(const std::string& text, Font font) {
    FontCache& cache = caches_[font];
    if (cache.primary == nullptr) {
        cache.primary = open_primary(font);
    }
    if (cache.lines.size() > max_cached_lines) {
        cache.lines.clear();
    }
    auto found = cache.lines.find(text);
    if (found == cache.lines.end()) {
        found = cache.lines.emplace(text, lay_out(text, font, cache.primary)).first;
    }
    return found->second;
}

TTF_Font* Typesetter::open_primary(Font font) {
    for (const char* const name :
         {bundled_names.at(static_cast<std::size_t>(font.face)), bundled_names.front()}) {
        if (TTF_Font* const bundled = open({to_utf8(folder_ / name)}, font.pixels)) {
            return bundled;
        }
    }
    if (TTF_Font* const substitute = font_for(U'A', font, nullptr, nullptr)) {
        return substitute;
    }
    throw FileError(fmt::format("cannot find a font in {} or on this system; install Inter and build again",
                                to_utf8(folder_)));
}

Typesetter::Line Typesetter::lay_out(const std::string& text, Font font, TTF_Font* primary) {
    TTF_Font* const subset = subset_for(text, font, primary);
    Line whole;
    for (const TextRun& run : text_runs(text)) {
        std::vector<Piece> pieces;
        for (const std::u32string& letter : run.letters) {
            TTF_Font* const last = pieces.empty() ? primary : pieces.back().font;
            TTF_Font* const preferred = subset != nullptr ? subset : last;
            const std::optional<Slope> icon = slope_of_icon(letter.front());
            TTF_Font* const chosen =
                icon || is_blank(letter.front()) ? last : font_for(letter.front(), font, primary, preferred);
            if (pieces.empty() || chosen != last || icon || pieces.back().icon) {
                pieces.push_back({"", chosen, run.is_right_to_left, run.script, {}, icon});
            }
            pieces.back().text += from_code_points(letter);
        }
        if (run.is_right_to_left) {
            std::ranges::reverse(pieces);
        }
        for (Piece& piece : pieces) {
            int width = static_cast<int>(icon_width * static_cast<float>(font.pixels));
            if (!piece.icon) {
                TTF_SizeUTF8(prepared(piece), piece.text.c_str(), &width, nullptr);
            }
            piece.offset = {whole.width, baseline_of(primary) - baseline_of(piece.font)};
            whole.width += width;
            whole.pieces.push_back(std::move(piece));
        }
    }
    return whole;
}

std::vector<std::string> Typesetter::wrap(const std::string& text, Font font, int width) {
    if (wrapped_.size() > max_cached_paragraphs) {
        wrapped_.clear();
    }
    const auto [entry, is_new] = wrapped_.try_emplace({font, width, text});
    if (is_new) {
        const std::string spaced = printable(text);
        const std::string plain = fmt::to_string(fmt::join(split(spaced, " "), " "));
        const bool is_right_to_left = reads_right_to_left(plain);
        std::size_t from = 0;
        for (const std::size_t end : line_ends(plain, font, width)) {
            entry->second.push_back(line_of_paragraph(
                trimmed(std::string_view{plain}.substr(from, end - from)), is_right_to_left));
            from = end;
        }
    }
    return entry->second;
}

std::vector<std::size_t> Typesetter::line_ends(const std::string& text, Font font, int width) {
    const std::vector<std::size_t> ends = grapheme_ends(text);
    const std::vector<std::size_t> starts = line_starts(text);
    const bool is_right_to_left = reads_right_to_left(text);
    std::vector<std::size_t> breaks;
    for (std::size_t from = 0; from < text.size(); from = breaks.back()) {
        const std::span<const std::size_t> rest{std::ranges::upper_bound(ends, from), ends.end()};
        const std::size_t count = count_fitting(rest, [&](std::size_t end) {
            std::string_view part = std::string_view{text}.substr(from, end - from);
            part.remove_suffix(part.ends_with(' ') ? 1 : 0);
            return line(line_of_paragraph(part, is_right_to_left), font).width <= width;
        });
        // Take at least one letter, and then go back to the last allowed break on this line, if it has one.
        std::size_t end = rest[std::max<std::size_t>(count, 1) - 1];
        if (const auto later = std::ranges::upper_bound(starts, end);
            end < text.size() && later != starts.begin() && *(later - 1) > from) {
            end = *(later - 1);
        }
        breaks.push_back(end);
    }
    return breaks;
}

std::string Typesetter::shortened(const std::string& text, Font font, int width) {
    const std::vector<std::size_t> ends = grapheme_ends(text);
    const auto up_to = [&text](std::size_t end) { return text.substr(0, end) + "…"; };
    const std::size_t count =
        count_fitting(ends, [&](std::size_t end) { return line(up_to(end), font).width <= width; });
    return up_to(count == 0 ? 0 : ends[count - 1]);
}

Surface Typesetter::render(const Piece& piece, SDL_Color color) {
    return Surface{TTF_RenderUTF8_Blended(prepared(piece), piece.text.c_str(), color)};
}

void Typesetter::clear() {
    wrapped_.clear();
    caches_.clear();
    open_fonts_.clear();
}

TTF_Font* Typesetter::subset_of(const std::string& language, Font font) {
    const char* const role = font.face == Face::Bold || font.face == Face::MonoBold ? "sans-bold" : "sans";
    return open({to_utf8(subsets_ / fmt::format("{}.{}.font", language, role))}, font.pixels);
}

TTF_Font* Typesetter::subset_for(const std::string& text, Font font, TTF_Font* primary) {
    std::u32string lacking = code_points(text);
    std::erase_if(lacking, [primary](char32_t letter) {
        return is_blank(letter) || slope_of_icon(letter) || has_glyph(primary, letter);
    });
    TTF_Font* const subset = lacking.empty() ? nullptr : subset_of(language_, font);
    const auto is_in_subset = [subset](char32_t letter) { return has_glyph(subset, letter); };
    return std::ranges::all_of(lacking, is_in_subset) ? subset : nullptr;
}

TTF_Font* Typesetter::font_for(char32_t letter, Font font, TTF_Font* primary, TTF_Font* preferred) {
    for (TTF_Font* const candidate : {primary, preferred}) {
        if (has_glyph(candidate, letter)) {
            return candidate;
        }
    }
    if (!find_in_system_) {
        find_in_system_ = system_font_finder();
    }
    const std::optional<FontFile> file = find_in_system_(letter, language_);
    // A bitmap font, as emoji fonts often are, ignores the requested size. Refuse one that is far too tall.
    if (TTF_Font* const found = file ? open(*file, font.pixels) : nullptr;
        has_glyph(found, letter) && TTF_FontHeight(found) < 3 * font.pixels) {
        return found;
    }
    std::vector<std::string> languages = language_codes();
    languages.insert(languages.begin(), language_);
    for (const std::string& code : languages) {
        if (TTF_Font* const subset = subset_of(code, font); has_glyph(subset, letter)) {
            return subset;
        }
    }
    return primary;
}

TTF_Font* Typesetter::open(const FontFile& file, int pixels) {
    const auto [entry, is_new] = open_fonts_.try_emplace({file, pixels});
    if (is_new) {
        entry->second.reset(TTF_OpenFontIndex(file.path.c_str(), pixels, file.index));
    }
    if (is_new && entry->second) {
        TTF_SetFontHinting(entry->second.get(), TTF_HINTING_LIGHT);
    }
    return entry->second.get();
}

} // namespace refract::app
