#include "gfx/theme_library.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/json_reader.hpp"

#include <fmt/format.h>

#include <charconv>

namespace refract::app {
namespace {

constexpr std::size_t max_theme_bytes = std::size_t{1} << 20U;

/// The name in a theme file of each color that `Theme` has a member for.
constexpr std::array<std::pair<const char*, Rgba Theme::*>, 13> roles{{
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

}};

Rgba parse_hex(const std::string& text) {
    unsigned bits = 0;
    const char* const end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        throw InputError(fmt::format("expected a color like #1a2b3c, found {}", text));
    }
    return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
            static_cast<std::uint8_t>(bits)};
}

/// Reads the value under `key`, which must be one of `words`, as the enumerator with that word's index.
template <class Enum, class Words>
Enum one_of(JsonObject& object, std::string_view key, const Words& words, Enum fallback) {
    const auto read = [&](JsonValue value) {
        return static_cast<Enum>(find_word(value.text(), words, std::string{key}));
    };
    return object.optional(key, read).value_or(fallback);
}

Scene read_scene(JsonValue value) {
    JsonObject scene = value.object();
    const auto share = [&scene](std::string_view key) {
        return static_cast<float>(scene.integer(key, 0, 100, 0)) / 100;
    };
    const auto weathers =
        word_list("clear", "gulls", "rain", "snow", "mist", "wind", "glints", "meteors", "motes", "embers");
    return {.landmark = "landmarks/" + scene.required("landmark", &JsonValue::text),
            .layers = mapped(scene.list("layers"), [](JsonValue name) { return "scenery/" + name.text(); }),
            .orb = one_of(scene, "orb", word_list("none", "sun", "moon", "crescent"), Orb::None),
            .orb_across = share("orb_x"),
            .orb_height = share("orb_y"),
            .stars = share("stars"),
            .weather = one_of(scene, "weather", weathers, Weather::Clear),
            .tune = mapped(scene.list("tune"), [](JsonValue note) { return note.integer(48, 96); })};
}

/// Reads a theme file on top of `theme`, which supplies whatever the file leaves out.
Theme read_theme(JsonObject& file, Theme theme) {
    theme.monospace = file.flag("monospace", theme.monospace);
    theme.scan_lines = file.flag("scan_lines", theme.scan_lines);
    theme.floor = one_of(file, "floor", floor_style_names, theme.floor);
    theme.music = one_of(file, "music", word_list("calm", "sea", "clockwork"), theme.music);
    theme.scene = file.optional("scene", read_scene).value_or(theme.scene);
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

const Theme& ThemeLibrary::get(const std::string& name) {
    if (const auto found = themes_.find(name); found != themes_.end()) {
        return found->second;
    }
    const std::filesystem::path path = folder_ / (name + ".json");
    Theme theme = at_location(to_utf8(path), [&] {
        const JsonDocument document{read_file(path, max_theme_bytes)};
        JsonObject file = document.root().object();
        const std::string base = file.text("extends");
        return read_theme(file, base.empty() ? Theme{} : get(base));
    });
    theme.name = name;
    return themes_.emplace(name, std::move(theme)).first->second;
}

const Theme& ThemeLibrary::choose(const std::string& name, bool high_contrast) {
    const Theme& usual = get(name.empty() ? std::string{default_theme} : name);
    if (!high_contrast) {
        return usual;
    }
    const std::string key = "contrast " + usual.name;
    if (!themes_.contains(key)) {
        Theme contrast = get("contrast");
        contrast.name = key;
        contrast.is_high_contrast = true;
        contrast.monospace = usual.monospace;
        contrast.floor = usual.floor;
        contrast.music = usual.music;
        contrast.scene = usual.scene;
        themes_.emplace(key, std::move(contrast));
    }
    return themes_.at(key);
}

} // namespace refract::app
