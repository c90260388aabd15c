#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"

#include "refract/io/level_file.hpp"

#include <map>
#include <set>

namespace refract::test {
namespace {

/// Sends input with no idea of what it means.
class Monkey {
public:
    Monkey(Rig& rig, std::uint64_t seed) : rig_(rig), random_(seed) {}

    /// Sends one or two events.
    void act() {
        const int roll = random_.below(1000);
        if (roll < 330) {
            press_key();
        } else if (roll < 400) {
            click_control();
        } else if (roll < 650) {
            use_mouse();
        } else if (roll < 750) {
            rig_.finger(random_.pick(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}), anywhere());
        } else if (roll < 900) {
            use_controller();
        } else if (roll < 940) {
            rig_.type(random_.pick(std::array{"7", "a ", "Ž", "日本", "\"\\", "\x1b[2J", "🙂"}));
        } else if (roll < 996) {
            rig_.game().update(random_.pick(std::array{0.02F, 0.3F, 1.1F}));
        } else {
            disturb();
        }
        // Not after every act, so that input also meets work that is still under way.
        if (random_.one_in(3)) {
            rig_.work();
        }
        leave_foreign_folder();
    }

    /// Back to the title screen, from which every other is near, and to the language that they are known in.
    void go_home() {
        rig_.services().language.choose("en");
        // With motion, every change of screen is drawn. `disturb` draws often enough.
        rig_.services().profile.preferences.reduced_motion = true;
        while (!rig_.has_control("quit")) {
            rig_.key(SDLK_ESCAPE);
        }
        // Random keys would nearly always press Play, and seldom get to the screens that lie deeper.
        for (int depth = random_.between(1, 4); depth > 0; --depth) {
            click_control();
            rig_.pause();
        }
    }

private:
    /// What lies outside the rig's own folder differs from run to run.
    void leave_foreign_folder() {
        std::filesystem::path& browsed = rig_.services().browsed;
        if (!browsed.empty() && !to_utf8(browsed).starts_with(to_utf8(rig_.folder().path()))) {
            browsed.clear();
            rig_.services().screens.go_home();
            rig_.game().update(0);
        }
    }

    app::Point anywhere() {
        const auto x = static_cast<float>(random_.between(-10, 970));
        return {x, static_cast<float>(random_.between(-10, 730))};
    }

    void press_key() {
        constexpr std::array keys{SDLK_UP,     SDLK_DOWN, SDLK_LEFT,      SDLK_RIGHT,    SDLK_UP,
                                  SDLK_DOWN,   SDLK_LEFT, SDLK_RIGHT,     SDLK_SPACE,    SDLK_RETURN,
                                  SDLK_DELETE, SDLK_TAB,  SDLK_BACKSPACE, SDLK_z,        SDLK_y,
                                  SDLK_h,      SDLK_r,    SDLK_n,         SDLK_t,        SDLK_f,
                                  SDLK_e,      SDLK_w,    SDLK_a,         SDLK_c,        SDLK_HOME,
                                  SDLK_END,    SDLK_x,    SDLK_PAGEUP,    SDLK_PAGEDOWN, SDLK_b};
        constexpr std::array screen_keys{SDLK_ESCAPE, SDLK_ESCAPE, SDLK_m, SDLK_p, SDLK_p, SDLK_F1, SDLK_v};
        const SDL_Keycode key = random_.one_in(30) ? random_.pick(screen_keys) : random_.pick(keys);
        rig_.key(key, random_.pick(std::array{KMOD_NONE, KMOD_NONE, KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL}));
    }

    void click_control() {
        std::vector<app::Control> controls = rig_.game().page().controls();
        if (controls.empty()) {
            return;
        }
        // Curiosity, so that reaching a screen three controls deep is not left to luck.
        random_.shuffle(controls);
        const app::Control& least_tried = *std::ranges::min_element(
            controls, {}, [this](const app::Control& control) { return tries_[control.id]; });
        ++tries_[least_tried.id];
        const app::Point at = least_tried.box.center();
        if (random_.one_in(5)) {
            rig_.mouse_button(SDL_MOUSEBUTTONDOWN, at);
            rig_.hover(anywhere());
        } else {
            rig_.click(at);
        }
    }

    void use_mouse() {
        const app::Point at = anywhere();
        const Uint8 button = random_.pick(
            std::array<Uint8, 4>{SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE});
        switch (random_.below(6)) {
        case 3: rig_.wheel(random_.between(-1, 1)); break;
        case 0: rig_.hover(at); break;
        case 1: rig_.mouse_button(SDL_MOUSEBUTTONDOWN, at, button); break;
        case 2: rig_.mouse_button(SDL_MOUSEBUTTONUP, at, button); break;
        default: rig_.click(at, button); break;
        }
    }

    void use_controller() {
        SDL_Event event{};
        if (random_.one_in(2)) {
            event.caxis.type = SDL_CONTROLLERAXISMOTION;
            event.caxis.axis = static_cast<Uint8>(random_.below(SDL_CONTROLLER_AXIS_MAX));
            event.caxis.value = static_cast<Sint16>(random_.between(-32768, 32767));
        } else {
            event.cbutton.type = random_.one_in(3) ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
            event.cbutton.button = static_cast<Uint8>(random_.below(SDL_CONTROLLER_BUTTON_MAX));
        }
        rig_.send(event);
    }

    Level random_build() {
        Level level = random_circuit(random_);
        level.is_build = random_.one_in(2);
        return level;
    }

    void disturb() {
        switch (random_.below(4)) {
        case 0: {
            const std::string code =
                random_.one_in(4)
                    ? share_code(random_build())
                    : share_code(random_level(random_, random_.one_in(4)
                                                           ? Features{.dividers = true, .tray = true}
                                                           : Features{random_.one_in(2), true}));
            rig_.drop_text(code.substr(static_cast<std::size_t>(random_.below(2))));
            break;
        }
        case 1:
            rig_.window_event(random_.one_in(3) ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
            break;
        default: rig_.game().draw(); break;
        }
    }

    Rig& rig_;
    Random random_;
    std::map<std::string, int> tries_;
};

/// The move count by the rules of undo and restart, worked out from the saved history alone.
int moves_in(const Journal& journal) {
    std::vector<int> counts{0};
    for (const std::string& step : journal.steps) {
        if (step != "drift") {
            counts.push_back(step == "restart" ? 0 : counts.back() + (step == "wait" ? 0 : 1));
        }
    }
    return counts.at(counts.size() - 1 - journal.undone);
}

/// The key of the saved game on screen, and the move count beside it.
std::optional<std::pair<std::string, int>> game_in_view(Rig& rig, const app::Page& page,
                                                        const std::string& text) {
    if (page.find("notes") == nullptr || text.find("Moves") == std::string::npos ||
        text.find("test run") != std::string::npos || rig.game().level_in_view() == nullptr) {
        return std::nullopt;
    }
    const std::string prefix = text.find("Daily ·") != std::string::npos ? "daily-" : "";
    return std::pair{prefix + fingerprint(*rig.game().level_in_view()), std::stoi(rig.figure("Moves"))};
}

bool no_record_is_worse(const Progress& before, const Progress& now) {
    return now.resets > before.resets || std::ranges::all_of(before.records, [&now](const auto& old) {
               const auto found = now.records.find(old.first);
               return found != now.records.end() && found->second.moves <= old.second.moves;
           });
}

/// What a monkey came across.
struct Rampage {
    std::set<std::string> unvisited;
    int counts_checked = 0;
    /// What the screen said after each act.
    std::vector<std::size_t> text_hashes;
};

Rampage let_loose(int events, std::uint64_t seed, std::size_t workers = 0) {
    // Each screen by words that only it shows.
    std::set<std::string> unvisited{
        "Bend the light", "Cleared",       "Moves",     "Solved",     "Paused",      "Stop watching",
        "Controls",       "Change keys",   "Restore d", "Reset all",  "made on the", "Streak",
        "New level",      "Unused pieces", "Width",     "Cancel",     "test run",    "this chapter",
        "Let go on a",    "put it down",   "Eraser",    "as certain", "What if"};
    Rig rig{{.data_dir = {}, .environment = {.workers = workers, .has_sound = true}},
            {.reduced_motion = true}};
    Monkey monkey{rig, seed};
    Progress before;
    std::optional<std::pair<std::string, int>> shown_before;
    int counts_checked = 0;
    std::vector<std::size_t> text_hashes;
    for (int acts = 1; rig.events_sent() < events; ++acts) {
        // The searches of random levels are cut short, or they would take most of the time.
        rig.services().tasks.resources().default_time_limit = TaskResources::Seconds{0.4};
        monkey.act();
        if (!rig.game().is_running()) {
            rig.restart();
            shown_before.reset();
        }
        if (acts % 250 == 0) {
            monkey.go_home();
        }
        const app::Page page = rig.game().page();
        const std::string text = text_of(page);
        CAPTURE(acts, text);
        // A text that names the rig's folder has that folder's random number in it.
        text_hashes.push_back(text.find("Štěpán") == std::string::npos ? std::hash<std::string>{}(text) : 0);
        std::erase_if(unvisited,
                      [&](const std::string& mark) { return text.find(mark) != std::string::npos; });

        const auto shown = game_in_view(rig, page, text);
        const Level* const level = rig.game().level_in_view();
        if (shown && shown_before && shown->first == shown_before->first && shown != shown_before) {
            rig.game().save();
            const Journal& journal = rig.progress().unfinished.at(shown->first);
            REQUIRE((level->has_tray() ? Game{*level, journal}.moves() : moves_in(journal)) == shown->second);
            ++counts_checked;
        }
        shown_before = shown;

        const Progress& now = rig.progress();
        if (now.records != before.records || now.resets != before.resets) {
            REQUIRE(no_record_is_worse(before, now));
            before = now;
        }
    }
    rig.restart();
    CHECK(rig.progress().records == before.records);
    return {unvisited, counts_checked, text_hashes};
}

TEST_CASE("100,000 random events break nothing, miscount no move and spoil no record", "[monkey]") {
    const Rampage rampage = let_loose(100'000, 1);
    CAPTURE(rampage.unvisited);
    CHECK(rampage.unvisited.empty());
    CHECK(rampage.counts_checked > 500);
}

TEST_CASE("With one seed, the game shows the same after every event of two runs", "[repeatable]") {
    const std::vector<std::size_t> first = let_loose(5'000, 3).text_hashes;
    const std::vector<std::size_t> second = let_loose(5'000, 3).text_hashes;
    CHECK(std::ranges::mismatch(first, second).in1 - first.begin() == std::ssize(first));
}

// With real threads no two runs are alike, so this is hidden, and only ThreadSanitizer asks for it.
TEST_CASE("So do 20,000 beside real background threads", "[.threaded-monkey]") {
    CHECK(let_loose(20'000, 4, TaskQueue::default_workers).counts_checked > 0);
}

// Short enough to run after every change.
TEST_CASE("So do 8,000 others", "[short-monkey]") {
    CHECK(let_loose(8'000, 2).counts_checked > 10);
}

} // namespace
} // namespace refract::test
