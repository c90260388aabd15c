#include "gfx/theme.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace refract::app {
namespace {

constexpr std::size_t max_theme_bytes = std::size_t{1} << 20U;

/// The name in a theme file of each color that `Theme` has a member for.
constexpr std::array<std::pair<const char*, Rgba Theme::*>, 15> roles{{
    {"background", &Theme::background},
    {"haze", &Theme::haze},
    {"panel", &Theme::panel},
    {"button", &Theme::button},
    {"button-hot", &Theme::button_hot},
    {"edge", &Theme::edge},
    {"text", &Theme::text},
    {"muted", &Theme::muted},
    {"accent", &Theme::accent},
    {"gold", &Theme::gold},
    {"warning", &Theme::warning},
    {"ink", &Theme::ink},
    {"tile", &Theme::tile},
    {"handle", &Theme::editable_tile},
    {"handle-edge", &Theme::editable_edge},
}};

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float share) {
    return static_cast<std::uint8_t>(std::lround(
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(share, 0.F, 1.F))));
}

Rgba parse_hex(const std::string& text) {
    unsigned bits = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        throw InputError(fmt::format("expected a color like #1a2b3c, found {}", text));
    }
    return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
            static_cast<std::uint8_t>(bits)};
}

/// Reads a theme file on top of `theme`, which supplies the colors that the file leaves out.
Theme read_theme(const std::filesystem::path& path, Theme theme) {
    const JsonDocument document{read_file(path, max_theme_bytes)};
    JsonObject file = document.root().object();
    theme.name = to_utf8(path.stem());
    theme.monospace = file.flag("monospace");
    theme.scan_lines = file.flag("scan_lines");
    const auto one_of = [&file](std::string_view key, const auto& words) {
        return file
            .optional(key, [&](JsonValue value) { return find_word(value.text(), words, std::string{key}); })
            .value_or(0);
    };
    theme.floor = static_cast<FloorStyle>(one_of("floor", word_list("tiles", "flagstones", "slabs")));
    theme.landmark = one_of("landmark", word_list("lighthouse", "ship")) == 0 ? "lighthouse" : "ship";
    theme.music = static_cast<synth::MusicStyle>(one_of("music", word_list("calm", "sea")));
    for (const auto& [name, value] : file.required("colors", &JsonValue::members)) {
        theme.palette[name] = parse_hex(value.text());
    }
    const auto color = [&theme](std::string_view name) {
        const auto found = theme.palette.find(name);
        if (found == theme.palette.end()) {
            throw InputError(fmt::format("the color \"{}\" is missing", name));
        }
        return found->second;
    };
    for (const auto& [name, role] : roles) {
        theme.*role = color(name);
    }
    for (std::size_t bits = 0; bits < theme.lights.size(); ++bits) {
        theme.lights.at(bits) = color(keyword(static_cast<Color>(bits)));
    }
    return theme;
}

} // namespace

Rgba Rgba::faded(float share) const {
    return {r, g, b, blend(0, a, share)};
}

Rgba Rgba::toward(Rgba other, float share) const {
    return {blend(r, other.r, share), blend(g, other.g, share), blend(b, other.b, share),
            blend(a, other.a, share)};
}

std::string Rgba::hex() const {
    return fmt::format("#{:02x}{:02x}{:02x}", r, g, b);
}

Themes load_themes(const std::filesystem::path& folder) {
    const auto read = [](const std::filesystem::path& path, const Theme& base) {
        return at_location(to_utf8(path), [&] { return read_theme(path, base); });
    };
    const Theme base = read(folder / fmt::format("{}.json", default_theme), {});
    Themes themes;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() == ".json") {
            themes.emplace(to_utf8(entry.path().stem()), read(entry.path(), base));
        }
    }
    return themes;
}

Theme choose_theme(const Themes& themes, std::string_view name, bool high_contrast) {
    const Theme& named = themes.at(std::string{themes.contains(name) ? name : default_theme});
    if (!high_contrast) {
        return named;
    }
    Theme contrast = themes.at("contrast");
    contrast.monospace = named.monospace;
    contrast.floor = named.floor;
    contrast.music = named.music;
    return contrast;
}

} // namespace refract::app
