#include "app/players.hpp"
#include "gfx/text_runs.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/core/random.hpp"
#include "refract/core/unicode.hpp"

namespace refract::test {
namespace {

using Texts = std::vector<std::string>;

/// From left to right.
Texts runs_of(std::string_view line) {
    Texts texts;
    for (const app::TextRun& run : app::text_runs(line)) {
        texts.emplace_back();
        for (const std::u32string& letter : run.letters) {
            texts.back() += from_code_points(letter);
        }
    }
    return texts;
}

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (; times > 0; --times) {
        text += part;
    }
    return text;
}

struct Workshop {
    static constexpr app::Font font{.pixels = 16};

    app::Platform platform{app::Display::None};
    app::Typesetter typesetter{find_resources()};

    int width(const std::string& text) { return typesetter.line(text, font).width; }
};

TEST_CASE("Words that run right to left are set together, and in their order", "[text]") {
    CHECK(runs_of("By אב גד") == Texts{"By ", "אב גד"});
    CHECK(runs_of("By אב גד 2") == Texts{"By ", "2", "אב גד "});
    CHECK(runs_of("אב, Zoë גד!") == Texts{" גד!", "Zoë", "אב, "});
    CHECK(runs_of("Žluť 日本") == Texts{"Žluť ", "日本"});
    CHECK(app::text_runs("نور").at(0).script == "Arab");
}

TEST_CASE("A slope is an icon in the window's text, and a sign in quotes elsewhere", "[text]") {
    const Phrase sentence = tr("Place {mirror}", slope_symbol(Slope::Backslash));
    CHECK(sentence.english() == "Place “\\”");
    Catalog with_icons;
    add_slope_icons(with_icons);
    Workshop shop;
    const app::Typesetter::Line line =
        shop.typesetter.line(printable(sentence.in(with_icons)), {.pixels = 16});
    REQUIRE(line.pieces.size() == 2);
    CHECK(line.pieces.back().icon == Slope::Backslash);
    CHECK(line.width > line.pieces.back().offset.x + 16);
}

TEST_CASE("A player's text is set in one font, though our subsets have some of its letters", "[text]") {
    Workshop shop;
    shop.typesetter.set_language(GENERATE("en", "ja", "zh-Hans"));
    const app::Typesetter::Line line = shop.typesetter.line("光直角天鬱直角", Workshop::font);
    // Unless the system has no font for it either.
    CHECK((line.pieces.size() == 1 || !app::system_font_finder()(U'鬱', shop.typesetter.language())));
}

#ifdef __linux__
TEST_CASE("Chinese and Japanese each get their own forms of a letter that they share", "[text]") {
    const app::Platform platform{app::Display::None};
    const app::FontFinder find = app::system_font_finder();
    const std::optional<app::FontFile> japanese = find(U'直', "ja");
    // Noto Sans CJK has a face for each, and the build scripts install it.
    const bool has_noto = japanese && japanese->path.find("NotoSansCJK") != std::string::npos;
#ifdef __linux__
    // Here the build takes that font from the system, so this and the two tests above cannot pass for lack of
    // it.
    REQUIRE(has_noto == std::filesystem::exists(find_resources() / "licenses" / "NotoSansCJK.txt"));
#endif
    CHECK((!has_noto || find(U'直', "zh-Hans") != japanese));
    CHECK(find(U'直', "ja") == japanese);
}
#endif

TEST_CASE("Lines break by the rules of their script", "[text]") {
    Workshop shop;
    const auto wrap = [&](const std::string& text, const std::string& widest) {
        return shop.typesetter.wrap(text, Workshop::font, shop.width(widest));
    };
    CHECK(wrap("one two  three", "one two th") == Texts{"one two", "three"});
    CHECK(wrap("red-green", "red-gre") == Texts{"red-", "green"});
    CHECK(wrap("a 10\u00A0km", "10 km.") == Texts{"a", "10\u00A0km"});
    CHECK(wrap("日本語。光", "日本語") == Texts{"日本", "語。光"});
    CHECK(wrap("אב mmmmmm", "mmmmmm.").back().starts_with("\u200F"));
}

TEST_CASE("Any text wraps into lines that fit, with no letter lost or parted from its accent", "[text]") {
    Workshop shop;
    Random random{3};
    for (int round = 0; round < 200; ++round) {
        std::string text;
        for (int parts = random.below(120); parts > 0; --parts) {
            text += random.pick(
                std::array{"a", "word", " ", " ", "-", "e\u0301", "光", "。", "אב", "WWWW", "\u200B"});
        }
        const int width = random.between(40, 400);
        CAPTURE(text, width);
        std::string kept;
        for (const std::string& line : shop.typesetter.wrap(text, Workshop::font, width)) {
            REQUIRE(shop.width(line) <= width);
            REQUIRE_FALSE(line.starts_with("\u0301"));
            kept += line;
        }
        const auto ink = [](const std::string& all) {
            std::u32string letters = code_points(all);
            std::erase_if(letters, is_blank);
            return from_code_points(letters);
        };
        REQUIRE(ink(kept) == ink(text));
        const std::string shortened = shop.typesetter.shortened(text, Workshop::font, width);
        REQUIRE(shop.width(shortened) <= width);
        REQUIRE(shop.width(shortened) >= std::min(shop.width(text), width) - shop.width("WW…"));
    }
}

TEST_CASE("A letter is shaped with no more than thirty accents", "[text]") {
    CHECK(runs_of("a" + repeated("\u0301", 1900) + "b") == Texts{"a" + repeated("\u0301", 30) + "b"});
}

TEST_CASE("A name keeps its accents, and the caret steps over whole letters", "[text]") {
    Level level = shipped("refract", 1);
    level.name = "Cafe\u0301";
    level.author = "Zoë Strauß";
    Rig rig{on(level)};
    CHECK(rig.shows("By Zoë Strauß"));

    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    for (const char* const control : {"menu", "edit-a-copy-in-the-lab", "details", "name"}) {
        player->use(control);
    }
    for (std::size_t step = std::string_view{"e (copy)"}.size(); step > 0; --step) {
        rig.key(SDLK_LEFT);
    }
    SDL_SetClipboardText(repeated("é", 300).c_str());
    rig.key(SDLK_v, KMOD_LCTRL);
    player->use("ok");
    CHECK(rig.draft().name == "Caf" + repeated("é", 93) + "e\u0301 (copy)");
}

} // namespace
} // namespace refract::test
