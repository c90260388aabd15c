#include "app/layout.hpp"
#include "app/tours.hpp"
#include "support/shipped.hpp"

#include "refract/words/names.hpp"

#include <set>

namespace refract::test {
namespace {

std::string faults_on_tour(const Tour& tour) {
    std::string faults = tour.every_level(Device::Mouse) + tour.endless_daily_and_lab() +
                         tour.packs_and_bad_files() + tour.making_a_pack();
    for (const char* const campaign : {"refract", "lighthouse", "drift", "dungeon"}) {
        faults += tour.menus_over(campaign);
    }
    for (const auto& [campaign, number] : hinted_levels) {
        faults += tour.hints_on(campaign, number);
    }
    return faults;
}

std::vector<std::string> translated_languages() {
    std::vector<std::string> codes = language_codes();
    std::erase(codes, "en");
    return codes;
}

/// English in Cyrillic letters, and 40% longer.
Catalog pseudo_language() {
    Catalog catalog = load_catalog(find_resources(), "de");
    for (auto& [key, forms] : catalog.forms) {
        std::u32string text;
        int letters = 0;
        bool is_in_braces = false;
        for (const char32_t letter : code_points(key.substr(key.find('\4') + 1))) {
            is_in_braces = letter == U'{' || (is_in_braces && letter != U'}');
            const bool is_latin =
                !is_in_braces && letter < 128 && std::isalpha(static_cast<int>(letter)) != 0;
            text += is_latin ? U'а' + letter % 32 : letter;
            text.append(is_latin && ++letters % 5 < 2 ? 1 : 0, U'ь');
        }
        std::ranges::fill(forms, from_code_points(text));
    }
    return catalog;
}

/// Latin words, but for those that are printed on keys, and the languages' own names.
std::string untranslated_words(Rig& rig) {
    constexpr std::array<std::string_view, 4> allowed{"WASD", "View", "Start", "Rfx"};
    const app::Page page = rig.game().page();
    std::string text =
        (page.find("language en") != nullptr ? "" : text_of(page)) + rig.game().notice().value_or("");
    std::ranges::replace_if(
        text, [](char byte) { return (byte < 'A' || byte > 'Z') && (byte < 'a' || byte > 'z'); }, ' ');
    std::string faults;
    for (const std::string_view word : split(text, " ")) {
        if (word.size() >= 3 && std::ranges::count(allowed, word) == 0) {
            faults.append(word).push_back('\n');
        }
    }
    return faults;
}

TEST_CASE("In every language nothing is clipped or overlaps", "[translation]") {
    const std::string code = GENERATE(from_range(translated_languages()));
    CAPTURE(code);
    const Tour tour{.prepare =
                        [&code](Rig& rig) {
                            rig.services().language.choose(code);
                            rig.wait(0.02F);
                        },
                    .inspect = layout_faults};
    CHECK_THAT(faults_on_tour(tour), is_faultless());
}

TEST_CASE("No text bypasses the catalog", "[translation]") {
    const Catalog pseudo = pseudo_language();
    const Tour tour{.prepare = [&pseudo](Rig& rig) { rig.services().language.catalog = pseudo; },
                    .inspect = untranslated_words};
    CHECK_THAT(faults_on_tour(tour), is_faultless());
    Rig in_english;
    CHECK_FALSE(untranslated_words(in_english).empty());
}

TEST_CASE("Our own fonts have every letter of every language", "[language]") {
    const app::Platform platform{app::Display::None};
    // A build without Noto Sans CJK leaves those letters to the system. No package is made from such a one.
    const bool has_subsets = std::filesystem::exists(find_resources() / "licenses" / "NotoSansCJK.txt");
    const app::FontFinder none = [](char32_t /*letter*/, const std::string& /*language*/) {
        return std::nullopt;
    };
    app::Typesetter typesetter{find_resources(), has_subsets ? none : app::system_font_finder()};
    const std::string code = GENERATE(from_range(translated_languages()));
    typesetter.set_language(code);
    std::set<char32_t> letters;
    for (const auto& [key, forms] : load_catalog(find_resources(), code).forms) {
        for (const std::string& form : forms) {
            const std::u32string points = code_points(key.empty() ? "" : form + uppercased(form));
            letters.insert(points.begin(), points.end());
        }
    }
    REQUIRE(letters.size() > 60);
    std::u32string missing;
    for (const char32_t letter : letters) {
        for (const app::Face face :
             {app::Face::Regular, app::Face::Bold, app::Face::Mono, app::Face::MonoBold}) {
            TTF_Font* const font =
                typesetter.line(from_code_points({&letter, 1}), {face, 16}).pieces.at(0).font;
            missing.append(TTF_GlyphIsProvided32(font, letter) == 0 ? 1 : 0, letter);
        }
    }
    CHECK_THAT(from_code_points(missing), is_faultless());
}

TEST_CASE("No two shipped levels have one name, in any language", "[language]") {
    const std::vector<Campaign>& campaigns = shipped_campaigns();
    for (const std::string& code : language_codes()) {
        const Catalog catalog = load_catalog(find_resources(), code);
        std::set<std::string> names;
        for (const Campaign& campaign : campaigns) {
            for (const Puzzle& puzzle : campaign.puzzles) {
                CAPTURE(code, id_text(puzzle.id));
                CHECK(names.insert(lowercased(words::title_of(puzzle).in(catalog))).second);
            }
        }
    }
}

TEST_CASE("The language follows the system, a flag and the setting, and changes at once", "[language]") {
    app::Launch launch;
    launch.environment.language.system_locales = {"xx_XX", "es_MX", "de_DE"};
    Rig rig{launch};
    const auto speaks = [&rig] { return rig.services().language.code(); };
    CHECK(speaks() == "es");
    rig.services().notices.post(tr("Result copied."));
    rig.wait(0.1F);
    const std::string notice = rig.game().notice().value();
    player_with(Device::Mouse, rig)->use_all({"settings", "language"});
    CHECK((rig.shows("Русский") && rig.shows("日本語") && rig.shows("English")));
    player_with(Device::Mouse, rig)->use("language ru");
    CHECK(rig.shows("Русский"));
    CHECK(rig.game().notice().value() != notice);
    rig.restart();
    CHECK(speaks() == "ru");
    player_with(Device::Mouse, rig)->use_all({"settings", "language"});
    CHECK(rig.game().page().focus().focused == "language ru");
    player_with(Device::Mouse, rig)->use("language of the system");
    rig.restart();
    CHECK(speaks() == "es");
}

TEST_CASE("A language for one run is not saved, and leaves a player's text alone", "[language]") {
    Level level = shipped("refract", 2);
    level.name = "First light";
    app::Launch launch = on(level);
    launch.environment.language.for_this_run = "ja";
    Rig rig{launch, {.language = "de"}};
    CHECK(rig.services().language.code() == "ja");
    CHECK(rig.services().profile.preferences.language == "de");
    CHECK(rig.shows("First light"));
}

TEST_CASE("A copy of a shipped level has the story that the player has read", "[language]") {
    Rig rig{on_level("drift", 23), {.language = "de"}};
    player_with(Device::Mouse, rig)->use_all({"menu", "edit-a-copy-in-the-lab"});
    CHECK(rig.draft().story == rig.services().language.say(words::level_text(shipped("drift", 23).story)));
    CHECK(rig.draft().story != shipped("drift", 23).story);
}

TEST_CASE("The calendar's week starts on the language's day", "[language]") {
    using namespace std::chrono;
    const std::string code = GENERATE("de", "ja");
    Rig rig{{.data_dir = {}, .environment = {.today = [] { return sys_days{2026y / 3 / 20}; }}},
            {.language = code}};
    player_with(Device::Mouse, rig)->use("daily");
    // The first of that month is a Sunday.
    CHECK((rig.control("daily/2026-03-01").x < rig.control("daily/2026-03-02").x) == (code == "ja"));
}

TEST_CASE("What an input method composes is shown, takes the keys, and counts only once it is typed",
          "[language]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"the-lab", "new-level", "details", "name"});
    const auto compose = [&rig](std::string_view text) {
        SDL_Event event{};
        event.edit.type = SDL_TEXTEDITING;
        text.copy(std::data(event.edit.text), text.size());
        rig.game().handle(event);
        rig.game().draw();
        return rig.services().input.candidates_at();
    };
    const SDL_Rect at_start = compose("に");
    compose("");
    CHECK_FALSE(rig.shows("に"));
    rig.type("Mine ");
    const SDL_Rect further = compose("にほ");
    CHECK(rig.shows("Mine にほ"));
    CHECK((at_start.h > 0 && further.x > at_start.x && further.y == at_start.y));
    rig.key(SDLK_BACKSPACE);
    rig.key(SDLK_RETURN);
    rig.type("日本");
    rig.key(SDLK_RETURN);
    CHECK(rig.draft().name == "Mine 日本");
}

} // namespace
} // namespace refract::test
