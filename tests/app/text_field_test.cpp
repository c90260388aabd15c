#include "app/players.hpp"
#include "support/catch.hpp"

#include "refract/core/random.hpp"
#include "refract/play/editing/text_field.hpp"

#include <set>

namespace refract::test {
namespace {

#ifdef __APPLE__
constexpr int word_key = KMOD_LALT;
#else
constexpr int word_key = KMOD_LCTRL;
#endif

TEST_CASE("A text field has the keys that every one has", "[habits]") {
    struct Example {
        std::vector<std::pair<SDL_Keycode, int>> keys;
        std::string result;
    };
    // Each ends by typing "_".
    const std::vector<Example> examples{
        {{{SDLK_HOME, 0}, {SDLK_DELETE, 0}}, "_ne café two"},
        {{{SDLK_HOME, 0}, {SDLK_END, 0}, {SDLK_LEFT, 0}}, "one café tw_o"},
        {{{SDLK_LEFT, word_key}, {SDLK_LEFT, word_key}}, "one _café two"},
        {{{SDLK_UP, 0}, {SDLK_RIGHT, word_key}, {SDLK_RIGHT, word_key}, {SDLK_BACKSPACE, 0}}, "one caf_ two"},
        {{{SDLK_BACKSPACE, word_key}}, "one café _"},
        {{{SDLK_LEFT, word_key | KMOD_LSHIFT}, {SDLK_LEFT, KMOD_LSHIFT}}, "one café_"},
        {{{SDLK_HOME, KMOD_LSHIFT}, {SDLK_RIGHT, 0}}, "one café two_"},
        {{{SDLK_a, KMOD_LCTRL}}, "_"},
        {{{SDLK_LEFT, word_key | KMOD_LSHIFT}, {SDLK_x, KMOD_LCTRL}, {SDLK_HOME, 0}, {SDLK_v, KMOD_LCTRL}},
         "two_one café"},
        {{{SDLK_LEFT, KMOD_LSHIFT}, {SDLK_c, KMOD_LCTRL}, {SDLK_END, 0}, {SDLK_v, KMOD_LCTRL}},
         "one café twoo_"},
        {{{SDLK_BACKSPACE, 0}, {SDLK_BACKSPACE, 0}, {SDLK_z, KMOD_LCTRL}}, "one café two_"},
        {{{SDLK_BACKSPACE, 0}, {SDLK_z, KMOD_LCTRL}, {SDLK_z, KMOD_LCTRL}, {SDLK_y, KMOD_LCTRL}},
         "one café two_"},
        {{{SDLK_KP_4, KMOD_NUM}, {SDLK_TAB, 0}}, "one café two_"},
    };
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"the-lab", "new-level", "details"});
    for (const auto& [keys, result] : examples) {
        player->use("name");
        rig.key(SDLK_a, KMOD_LCTRL);
        rig.type("one café two");
        for (const auto& [key, modifiers] : keys) {
            rig.key(key, modifiers);
        }
        rig.type("_");
        rig.hover(rig.control("cancel").center());
        rig.key(SDLK_RETURN);
        CHECK(rig.draft().name == result);
    }
}

TEST_CASE("The pointer places the caret and selects, on any line", "[habits]") {
    Rig rig{{}, returning()};
    player_with(Device::Mouse, rig)->use_all({"the-lab", "new-level", "details", "story"});
    for (int count = 0; count < 40; ++count) {
        rig.type("word ");
    }
    std::vector<app::Label> lines = rig.game().page().labels();
    std::erase_if(lines, [](const app::Label& label) { return !label.text.starts_with("word"); });
    REQUIRE(lines.size() > 2);
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, {lines[1].box.x, lines[1].box.center().y});
    rig.hover({lines.back().box.right(), lines.back().box.center().y});
    rig.type("end");
    rig.key(SDLK_RETURN);
    CHECK(rig.draft().story == lines[0].text + "end");
}

TEST_CASE("Whatever is done to a field, it stays whole text within its limit, and can be undone",
          "[habits]") {
    Random random{3};
    constexpr std::size_t most_bytes = 24;
    TextField field{"Zoë", most_bytes};
    std::set<std::string> texts;
    for (int step = 0; step < 3000; ++step) {
        const bool is_forward = random.one_in(2);
        const std::size_t place =
            random.one_in(3) ? field.next_word(is_forward) : field.next_letter(is_forward);
        const char* const letters =
            random.pick(std::array{"a", " ", "e\u0301", "日本語", "🙂\n", "two words"});
        switch (random.below(6)) {
        case 0: field.move_to(place); break;
        case 1: field.select_to(place); break;
        case 2: field.erase_to(place); break;
        case 3: field.type(letters); break;
        case 4: field.paste(letters); break;
        default:
            if (is_forward) {
                field.redo();
            } else {
                field.undo();
            }
        }
        texts.insert(field.text());
        REQUIRE(field.text().size() <= most_bytes);
        REQUIRE(printable(field.text()) == field.text());
        REQUIRE(printable(field.selected()) == field.selected());
    }
    for (int step = 0; step < 3000; ++step) {
        field.undo();
    }
    CHECK(field.text() == "Zoë");
    CHECK(texts.size() > 100);
}

} // namespace
} // namespace refract::test
