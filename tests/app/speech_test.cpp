#include "app/tours.hpp"
#include "speech/page_reader.hpp"
#include "support/shipped.hpp"

namespace refract::test {
namespace {

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// Keeps what it is told to say.
class RecordingVoice final : public app::Voice {
public:
    explicit RecordingVoice(std::vector<app::Speech>& heard) : heard_(heard) {}

    [[nodiscard]] bool is_listening() override { return true; }
    void say(const app::Speech& speech) override { heard_.push_back(speech); }

private:
    std::vector<app::Speech>& heard_;
};

/// A player with a keyboard and no screen.
class Listener {
public:
    enum class Through : std::uint8_t { ScreenReader, SystemVoice };

    explicit Listener(app::Launch launch = {}, const Preferences& preferences = {},
                      Through through = Through::ScreenReader)
        : rig(with_voice(std::move(launch), through), preferences) {}

    std::vector<app::Speech> heard;
    Rig rig;

    /// Returns all that was said since the last call.
    std::string hear() {
        rig.wait(0.1F);
        std::string all;
        for (const app::Speech& speech : std::exchange(heard, {})) {
            all += (all.empty() || speech.text.empty() ? "" : " ") + speech.text;
        }
        return all;
    }

    /// Presses a key, and returns what that made the game say.
    std::string press(SDL_Keycode key) {
        rig.pause();
        heard.clear();
        rig.key(key);
        return hear();
    }

private:
    app::Launch with_voice(app::Launch launch, Through through) {
        if (through == Through::ScreenReader) {
            launch.environment.voices.screen_reader = [this](SDL_Window* /*window*/) {
                return std::make_unique<RecordingVoice>(heard);
            };
        } else {
            launch.environment.voices.system_voice = [this] {
                return std::make_unique<RecordingVoice>(heard);
            };
        }
        return launch;
    }
};

/// Says what would stop a player who has only a keyboard and a voice, a line for each fault.
std::string speech_faults(Rig& rig) {
    const app::Page page = rig.game().page();
    std::set<std::string> reached;
    for (app::FocusState focus = page.focus(); reached.insert(focus.focused).second;) {
        app::route_action(page, focus, app::Action::Next);
    }
    const app::KeyMode mode = rig.services().screens.top().key_mode();
    const std::string title = page.texts().empty() ? "" : page.say(page.texts().front().phrase);
    std::string faults = title.empty() ? "a screen without a title: " + rig.text() + "\n" : "";
    std::set<std::string> names;
    for (const app::Control& control : page.controls()) {
        const std::string name = app::PageReader{page}.spoken(control).name;
        const bool has_key =
            control.key && !rig.services().input.keyboard().label(*control.key, mode).empty();
        const bool takes_typing = control.role == app::ControlRole::TextField && mode == app::KeyMode::Typing;
        if (page.say(control.name).empty()) {
            faults += "without a name: " + control.id + "\n";
        } else if (!names.insert(name).second) {
            faults += fmt::format("two controls of \"{}\" are called \"{}\"\n", title, name);
        }
        if (!reached.contains(control.id) && !has_key && !takes_typing) {
            faults += "out of the keyboard's reach: " + control.id + "\n";
        }
    }
    return faults;
}

} // namespace

TEST_CASE("Every screen has a title, and each control a name of its own and a way by keyboard", "[speech]") {
    const Tour tour{.inspect = speech_faults};
    CHECK_THAT(tour.every_level(Device::Keyboard), is_faultless());
    for (const char* const campaign : {"refract", "lighthouse", "circuits", "drift", "dungeon"}) {
        CHECK_THAT(tour.menus_over(campaign), is_faultless());
    }
    CHECK_THAT(tour.endless_daily_and_lab(), is_faultless());
    CHECK_THAT(tour.packs_and_bad_files(), is_faultless());
    CHECK_THAT(tour.making_a_pack(), is_faultless());
    CHECK_THAT(tour.hints_on("lighthouse", 60), is_faultless());
}

TEST_CASE("A menu says its title, and then each control with its role, value and state", "[speech]") {
    Listener player;
    CHECK(player.hear() == "Refract. Bend the light. Mix the color. Play. button");
    player.rig.services().screens.open(app::Destination::Settings);
    CHECK(player.hear() == "Settings. Music. 60%. slider");
    CHECK(player.press(SDLK_RIGHT) == "Music. 70%. slider");
    player_with(Device::Keyboard, player.rig)->use("high-contrast");
    CHECK(player.hear().ends_with("High contrast. switch. Off High contrast. switch. On"));
    CHECK(player.press(SDLK_0) == "Settings. High contrast. switch. On");
    // A screen that has been heard gives only its title.
    CHECK(player.press(SDLK_ESCAPE) == "Refract. Play. button");
}

TEST_CASE("A level is won by ear, and each key says only what it has to", "[speech]") {
    Listener player{on_level("refract", 5)};
    CHECK(has(player.hear(), "G5: mirror, backslash, turnable. The cursor is on A2."));
    CHECK(player.press(SDLK_RIGHT) == "B2: empty. Green going down.");
    CHECK(player.press(SDLK_5) == "H4: blue emitter, facing left.");
    CHECK(player.press(SDLK_8) == "Blue goes left from H4. It meets A4: mirror, backslash, bolted.");
    CHECK(player.press(SDLK_8) ==
          "Blue goes up from A4. It leaves the board after A1. That is the whole beam.");
    CHECK(player.press(SDLK_7) == "A2: empty socket. Blue going up.");
    CHECK(player.press(SDLK_SPACE) == "A2: mirror, slash, yours. Blue now reaches F2. 1 of 2 lit.");
    CHECK(player.press(SDLK_3) == "Row 2. A2: mirror, slash, yours. F2: receiver, satisfied with blue.");
    CHECK(player.press(SDLK_h) == "Hint: look at G5.");
    CHECK(player.press(SDLK_9).starts_with("G5: mirror, backslash, turnable."));
    const std::string win = player.press(SDLK_SPACE);
    CHECK(win.starts_with("G5: mirror, slash, turnable. Green now reaches G1. 2 of 2 lit. Solved at par."));
    CHECK(win.ends_with("Next. button"));
}

TEST_CASE("Notes, the piece in hand and the cases of a circuit are spoken", "[speech]") {
    Listener player{on_level("circuits", 10)};
    CHECK(has(player.hear(), "Case 1 fails. C4 is off."));
    CHECK(player.press(SDLK_2) == "In the tray: mirror times 2, shutter.");
    CHECK(player.press(SDLK_q).starts_with("Case 1 fails."));
    CHECK(player.press(SDLK_TAB) == "In hand: mirror, slash.");
    CHECK(player.press(SDLK_ESCAPE) == "Your hand is empty.");
    player.press(SDLK_v);
    CHECK(player.press(SDLK_SPACE).ends_with("Marked to stay empty."));
}

TEST_CASE("In a room the player looks around without walking", "[speech]") {
    Listener player{on_level("dungeon", 7)};
    CHECK(player.press(SDLK_RIGHT) == "You are on B3.");
    CHECK(player.press(SDLK_k) == "B4: void.");
    CHECK(player.rig.steps() == std::vector<std::string>{"walk right"});
}

TEST_CASE("A player without those keys asks the same questions from the menu", "[speech]") {
    Listener player{on_level("refract", 5)};
    const std::unique_ptr<Player> hands =
        player_with(GENERATE(Device::Controller, Device::Mouse, Device::Touch), player.rig);
    hands->open_menu();
    hands->use_all({"listen", "read-goals"});
    CHECK(has(player.hear(), "G1: receiver, wants green, has no light. F2: receiver, wants blue"));
}

TEST_CASE("The Lab reads the cell under its cursor", "[speech]") {
    Listener player{{}, returning()};
    player.rig.services().levels.add(shipped("refract", 5));
    player_with(Device::Keyboard, player.rig)->use_all({"the-lab", "level 1", "edit"});
    CHECK(has(player.hear(), "A2: empty socket."));
    CHECK(has(player.press(SDLK_5), "B1: green emitter, facing down."));
    CHECK(has(player.press(SDLK_DOWN), "B2: empty. Green going down."));

    SECTION("and says what an undo brings back, wherever the cursor is") {
        player.press(SDLK_UP);
        player.press(SDLK_DELETE);
        player.press(SDLK_RIGHT);
        CHECK(has(player.press(SDLK_z), "Undone. B1: green emitter, facing down."));
        CHECK(has(player.press(SDLK_y), "B1: empty."));
    }
}

TEST_CASE("The game speaks in its own language", "[speech]") {
    Listener player{on_level("refract", 5), {.language = "de"}};
    CHECK(player.heard.back().language == "de");
    CHECK(player.press(SDLK_5) == "H4: Strahler (Blau), zeigt nach links.");
}

TEST_CASE("Without a screen reader, F2 turns the game's own voice on for good, and off", "[speech]") {
    Listener player{{}, {}, Listener::Through::SystemVoice};
    CHECK(player.hear().empty());
    CHECK(player.press(SDLK_F2).starts_with("Refract."));
    player.rig.restart();
    CHECK(player.hear().starts_with("Refract."));
    player.press(SDLK_F2);
    CHECK(player.press(SDLK_TAB).empty());
}

TEST_CASE("A computer with no voice says so on the screen", "[speech]") {
    Rig rig;
    rig.key(SDLK_F2);
    rig.wait(0.1F);
    CHECK(has(rig.services().notices.shown().value().english(), "no voice"));
    CHECK_FALSE(rig.services().profile.preferences.speaks);
}

TEST_CASE("With speech on, Drift starts by turns, until the player asks for the clock", "[speech]") {
    Listener player{on_level("drift", 1)};
    player.rig.wait(30);
    CHECK(player.rig.steps().empty());
    player.rig.services().profile.preferences.drift_timer = true;
    player.rig.wait(1);
    CHECK(player.rig.services().profile.preferences.drift_timer);
}

} // namespace refract::test
