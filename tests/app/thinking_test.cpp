#include "app/players.hpp"
#include "board/ghost_light.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/core/tray.hpp"

namespace refract::test {
namespace {

using app::Action;

Notes notes_in(Rig& rig) {
    rig.game().save();
    return rig.progress().notes.empty() ? Notes{} : rig.progress().notes.begin()->second;
}

/// How bright the picture is a little way along a cell from its middle, at the brightest of a few places.
int brightness_in(Rig& rig, std::string_view cell) {
    const app::Surface picture = rig.picture();
    const float scale = static_cast<float>(picture->w) / rig.game().page().bounds().w;
    int brightest = 0;
    for (const float offset : {0.06F, 0.12F, 0.18F, 0.24F}) {
        for (const app::Point way : {app::Point{offset, 0}, app::Point{0, offset}}) {
            const app::Point at = rig.cell(parse_cell(cell), way) * scale;
            const app::Rgba pixel = pixel_at(picture, static_cast<int>(at.x), static_cast<int>(at.y));
            brightest = std::max(brightest, pixel.r + pixel.g + pixel.b);
        }
    }
    return brightest;
}

TEST_CASE(
    "Each device marks, sketches and returns to a checkpoint, at no cost, and all is there after a restart",
    "[thinking]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    CAPTURE(static_cast<int>(device));
    const Level level = shipped("refract", 15);
    Rig rig{on(level)};
    {
        const std::unique_ptr<Player> player = player_with(device, rig);
        const auto draw = [&player](std::initializer_list<const char*> cells) {
            player->draw(mapped(cells, parse_cell));
        };
        player->make_on_board(parse_move("place E6 slash"), {});
        player->trigger(Action::Notes, "notes");
        draw({"E6"});
        draw({"E4"});
        player->use_note_tool(1, "note-trial");
        draw({"B6"});
        player->use_note_tool(1, "note-pencil");
        draw({"D3", "D4", "G4"});
        player->trigger(Action::Keep, "set-checkpoint");
        player->trigger(Action::Notes, "notes");

        player->make_on_board(parse_move("turn E6"), {});
        CHECK(rig.shows("You marked E6 as certain."));
        player->make_on_board(parse_move("turn D2"), {});
        player->make_on_board(parse_move("turn D4"), {});
        player->trigger(Action::Notes, "notes");
        player->trigger(Action::Return, "checkpoint 1");
    }
    rig.restart();
    CHECK(rig.figure("Moves") == "1");
    const auto [markup, checkpoints] = notes_in(rig);
    CHECK(markup.marks == std::map<Cell, Mark>{{parse_cell("E6"), Mark::Certain},
                                               {parse_cell("E4"), Mark::StaysEmpty},
                                               {parse_cell("B6"), Mark::TrialSlash}});
    CHECK(markup.strokes.size() == 4);
    CHECK(markup.strokes.at({parse_cell("F4"), parse_cell("G4")}) == Color::Red);
    CHECK(checkpoints == std::vector<JournalSteps>{{"place E6 slash"}});
}

TEST_CASE("A line is shortened by going back, rubbed out by going over it, and brought back by undo",
          "[thinking]") {
    Rig rig{on_level("refract", 15)};
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Mouse, Device::Keyboard), rig);
    const auto draw = [&player](std::initializer_list<const char*> cells) {
        player->draw(mapped(cells, parse_cell));
    };
    player->trigger(Action::Notes, "notes");
    player->use_note_tool(2, "note-pencil");
    draw({"A1", "A6", "A4"});
    CHECK(notes_in(rig).markup.strokes.size() == 3);
    draw({"A1", "A3"});
    CHECK(notes_in(rig).markup.strokes.size() == 1);
    rig.key(SDLK_z);
    CHECK(notes_in(rig).markup.strokes.size() == 3);
    rig.key(SDLK_r);
    CHECK(notes_in(rig) == Notes{});
    CHECK(rig.steps().empty());
}

TEST_CASE("A certain piece from the tray is neither lifted nor dragged", "[thinking]") {
    const Level level = shipped("lighthouse", 40);
    Rig rig{on(level)};
    const Cell cell = cell_of(level.solution.front()).value();
    const app::Point elsewhere = rig.cell(level.board.cells_where(&Tile::is_free).back());
    rig.click(rig.cell(cell));
    rig.key(SDLK_x);
    rig.key(SDLK_SPACE, KMOD_LSHIFT);
    CHECK(rig.shows("as certain"));
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell(cell));
    rig.hover(elsewhere);
    rig.mouse_button(SDL_MOUSEBUTTONUP, elsewhere);
    CHECK(rig.steps().size() == 1);
}

/// Red runs along row 1 and blue along row 3. The socket on B1 would send red down column B.
Level two_beams() {
    return sketch({5, 5}, {{"A1", Emitter{}},
                           {"B1", Mirror{.turnable = true}},
                           {"A3", Emitter{Color::Blue}},
                           {"E3", Receiver{Color::Green}},
                           {"E5", Emitter{Color::Green, Direction::Left}}});
}

TEST_CASE("Dashed routes that coincide are drawn once, in their mixed color", "[thinking]") {
    const Level level = sketch({4, 1}, {{"A1", Emitter{Color::Red, Direction::Right}},
                                        {"D1", Emitter{Color::Green, Direction::Left}}});
    const app::GhostLight light{trace_beams(level, level.board).segments};
    CHECK(mapped(light.hops(), [](const app::GhostLight::Hop& hop) { return hop.ray.color; }) ==
          std::vector{Color::Yellow, Color::Yellow, Color::Yellow, Color::Red, Color::Green});
    CHECK(std::ranges::count(light.hops(), true, &app::GhostLight::Hop::is_marked) == 1);
}

TEST_CASE("The shapes on a run of two hops lie in its middle cell, clear of both ends", "[thinking]") {
    const auto two_hops = [](Ray start) { return Segment{start, 2, Ending::Continues, Segment::no_parent}; };
    const std::array segments{two_hops({{0, 0}, Direction::Right, Color::Red}),
                              two_hops({{2, 0}, Direction::Left, Color::Green})};
    const app::GhostLight light{segments};
    const auto hops = light.hops();
    REQUIRE(hops.size() == 2);
    CHECK((hops[0].is_marked && hops[0].mark_at > 0.5F));
    CHECK((hops[1].is_marked && hops[1].mark_at < 0.5F));
}

TEST_CASE("A ghost beam shows where the light would go, for each way of pointing", "[thinking]") {
    Rig rig{on(two_beams()), {.reduced_motion = true}};
    rig.hover(rig.cell({3, 3}));
    const int dark = brightness_in(rig, "B2");
    SECTION("under the mouse") {
        rig.hover(rig.cell({1, 0}));
        CHECK(brightness_in(rig, "B2") > dark + 200);
    }
    SECTION("under the cursor") {
        rig.key(SDLK_TAB);
        CHECK(brightness_in(rig, "B2") > dark + 200);
    }
    SECTION("under a finger, which may still slide off") {
        rig.finger(SDL_FINGERDOWN, rig.cell({1, 0}));
        CHECK(brightness_in(rig, "B2") > dark + 200);
        rig.finger(SDL_FINGERUP, rig.cell({3, 3}));
    }
    CHECK(rig.steps().empty());
}

TEST_CASE("Pointing at a beam or a receiver dims all other light, with a tray or without", "[thinking]") {
    Level level = two_beams();
    level.tray = GENERATE(Tray{}, stocked_with({}, Glass{}));
    Rig rig{on(level), {.reduced_motion = true}};
    rig.hover(rig.cell({3, 3}));
    const int blue = brightness_in(rig, "B3");
    const int green = brightness_in(rig, "B5");
    rig.hover(rig.cell(parse_cell(GENERATE("E3", "D3"))));
    rig.wait(0.3F);
    CHECK(brightness_in(rig, "B3") == blue);
    CHECK(brightness_in(rig, "B5") < green - 150);
}

TEST_CASE("Each device follows a hint to its move, and steps through a playback", "[thinking]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    CAPTURE(static_cast<int>(device));
    Rig rig{on_level("refract", 5)};
    const std::unique_ptr<Player> player = player_with(device, rig);
    for (const char* const said : {"Hint: look at G5.", "What if G5", "Turn G5."}) {
        player->trigger(Action::Hint, "hint");
        rig.wait_for_text(said);
    }
    player->trigger(Action::Hint, "hint");
    CHECK(rig.steps() == JournalSteps{"turn G5"});

    player->open_menu();
    player->use("watch-the-solution");
    rig.wait_until([&rig] { return rig.has_control("step-on"); });
    player->trigger(Action::Right, "step-on");
    player->trigger(Action::Right, "step-on");
    rig.wait(10);
    CHECK(rig.shows("Step 2 of 4"));
    player->trigger(Action::Left, "step-back");
    CHECK(rig.figure("Moves") == "0");
    CHECK(rig.shows("is being tried"));
    player->trigger(Action::Primary, "pause");
    rig.wait(20);
    CHECK(rig.figure("Moves") == "2");
}

TEST_CASE("A hint takes the cursor to its cell, and Esc leaves an argument before it leaves the level",
          "[thinking]") {
    Rig rig{on_level("refract", 5)};
    rig.key(SDLK_h);
    rig.wait_for_text("look at G5");
    rig.key(SDLK_h);
    rig.key(SDLK_ESCAPE);
    CHECK_FALSE(rig.shows("What if"));
    rig.key(SDLK_SPACE);
    CHECK(rig.steps() == JournalSteps{"turn G5"});
}

TEST_CASE("The line under the board explains an argument's signs, and a piece that is certain",
          "[thinking]") {
    Rig rig{on_level("refract", 5)};
    rig.key(SDLK_h);
    rig.wait_for_text("look at G5");
    CHECK_FALSE(rig.shows("is being tried"));
    rig.key(SDLK_h);
    CHECK(rig.shows("is being tried"));
    rig.key(SDLK_ESCAPE);
    CHECK_FALSE(rig.shows("is being tried"));
    CHECK_FALSE(rig.shows("as certain"));
    rig.key(SDLK_x);
    CHECK(rig.shows("You marked G5 as certain."));
}

TEST_CASE("A plain press places the slope that a hint or a trial shows", "[thinking]") {
    Level level = sketch({3, 3}, {{"A1", Emitter{}}, {"C3", Receiver{}}});
    const bool has_tray = GENERATE(false, true);
    level.tray = has_tray ? stocked_with({}, Mirror{}) : Tray{};
    level.board[{2, 0}].terrain = has_tray ? Terrain::Floor : Terrain::Socket;
    Rig rig{on(level)};
    rig.hover(rig.cell({2, 0}));
    SECTION("a hint") {
        for (int hints = 0; !rig.shows("Do it"); ++hints) {
            REQUIRE(hints < 6);
            rig.key(SDLK_h);
            rig.wait_until([&rig] { return !rig.shows("Thinking"); });
        }
    }
    SECTION("a trial") {
        player_with(Device::Mouse, rig)->use_all({"notes", "note-trial"});
        rig.click(rig.cell({2, 0}));
        rig.click(rig.cell({2, 0}));
        rig.key(SDLK_v);
        CHECK(rig.steps().empty());
    }
    CHECK(rig.shows("places what is shown"));
    rig.key(SDLK_SPACE);
    CHECK(rig.shows("Solved at par"));
}

TEST_CASE("A click on a hinted cell places the piece that is shown, and the win offers the reasoning",
          "[thinking]") {
    Level level = sketch({3, 3}, {{"A1", Emitter{}}, {"C3", Receiver{}}});
    level.tray = stocked_with(stocked_with({}, Mirror{}), Glass{});
    Rig rig{on(level)};
    for (int hints = 0; !rig.shows("So C1 holds a mirror"); ++hints) {
        REQUIRE(hints < 3);
        rig.key(SDLK_h);
        rig.wait_until([&rig] { return !rig.shows("Thinking"); });
    }
    rig.click(rig.cell({2, 0}));
    CHECK(rig.shows("Solved at par"));
    rig.pause();
    rig.click(rig.control("watch-the-reasoning").center());
    rig.wait(1.5F);
    CHECK(rig.shows("So C1 holds a mirror"));
}

TEST_CASE("A second click turns a mirror, though its cross would lie under the mouse", "[thinking]") {
    Level level = sketch({3, 3}, {{"A1", Emitter{}}, {"B3", Receiver{}}});
    level.tray = GENERATE(Tray{}, stocked_with({}, Mirror{}));
    level.board[{2, 0}].terrain = level.has_tray() ? Terrain::Floor : Terrain::Socket;
    Rig rig{on(level)};
    const app::Point on_cross = rig.cell({2, 0}, {0, -0.36F});
    rig.click(on_cross);
    rig.click(on_cross);
    CHECK(rig.figure("Moves") == "1");
    CHECK(rig.steps().back() == (level.has_tray() ? "turn C1" : "place C1 backslash"));
    rig.hover(rig.cell({2, 0}));
    rig.click(on_cross);
    CHECK(rig.steps().back() == "remove C1");
}

TEST_CASE("A win is unaided unless the solution was watched, also in an earlier run", "[thinking]") {
    const Level level = shipped("refract", 3);
    const bool watches = GENERATE(false, true);
    Rig rig{on(level)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    if (watches) {
        player->use_all({"menu", "watch-the-solution"});
        rig.wait_until([&rig] { return rig.has_control("step-on"); });
        player->use("step-on");
    }
    rig.restart();
    player->solve(level);
    CHECK(rig.shows("Unaided") == !watches);
    player->use("back");
    CHECK(rig.figure("Unaided") == (watches ? "0" : "1"));
    CHECK(rig.figure("Cleared") == "1 / 30");
}

TEST_CASE("A hint to walk onto a lift leaves the character selected", "[thinking]") {
    const Level level = shipped("dungeon", 7);
    Rig rig{on(level)};
    int walks = 0;
    for (int hints = 0; !rig.shows("Solved"); ++hints) {
        REQUIRE(hints < 100);
        rig.key(SDLK_h);
        rig.wait_until([&rig] { return !rig.shows("Thinking"); });
        CHECK_FALSE((rig.shows("Walk to") && rig.has_control("deselect")));
        walks += rig.shows("Walk to") ? 1 : 0;
        rig.wait(0.8F);
    }
    CHECK(walks > 0);
}

TEST_CASE("Nothing drifts while the notes are open", "[thinking]") {
    Rig rig{on_level("drift", 18)};
    rig.key(SDLK_v);
    rig.key(SDLK_n);
    CHECK(rig.steps().empty());
    rig.key(SDLK_v);
    rig.key(SDLK_n);
    CHECK(rig.steps().size() == 1);

    // That wait has started the clock.
    rig.key(SDLK_v);
    rig.wait(30);
    CHECK(rig.steps().size() == 1);
    rig.key(SDLK_v);
    rig.wait(30);
    CHECK(rig.steps().size() > 1);
}

TEST_CASE("In a room, the key marks the cell that is pointed at, whatever is selected", "[thinking]") {
    Rig rig{on_level("dungeon", 15)};
    rig.click(rig.cell(parse_cell("G5")));
    rig.hover(rig.cell(parse_cell("C6")));
    rig.key(SDLK_x);
    CHECK(notes_in(rig).markup.marks == std::map<Cell, Mark>{{parse_cell("C6"), Mark::StaysEmpty}});
}

} // namespace
} // namespace refract::test
