#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

void open_in_lab(Rig& rig, const Level& level) {
    rig.services().levels.add(level);
    player_with(Device::Mouse, rig)->use_all({"the-lab", "level 1", "edit"});
}

float cell_width(Rig& rig) {
    const std::vector<app::Label> labels = rig.game().page().labels();
    const auto is_column = [](const app::Label& label) {
        return label.text.size() == 1 && label.text >= "A" && label.text <= "Z" && !label.style.bold;
    };
    return std::ranges::find_if(labels, is_column)->box.w;
}

Level vast() {
    return sketch({26, 26}, {{"A20", Emitter{}}, {"T20", Mirror{.turnable = true}}, {"T26", Receiver{}}});
}

TEST_CASE("A region is selected, moved, flipped, copied, filled and cleared", "[lab]") {
    Rig rig{{}, returning()};
    const Level level = sketch({8, 6}, {{"A1", Emitter{}}, {"B1", Mirror{}}, {"C2", Glass{}}});
    open_in_lab(rig, level);
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Mouse, Device::Touch), rig);
    const auto drag = [&player](std::initializer_list<const char*> cells) {
        player->draw(mapped(cells, parse_cell));
    };
    const auto board_of = [](std::initializer_list<Placed> pieces) { return sketch({8, 6}, pieces).board; };
    player->use("select");
    drag({"A1", "B1"});
    drag({"A1", "B2", "D4"});
    player->use("flip-across");
    const Emitter leftward{.facing = Direction::Left};
    CHECK(rig.draft().board ==
          board_of({{"E4", leftward}, {"D4", Mirror{Slope::Backslash}}, {"C2", Glass{}}}));

    player->use_all({"copy-region", "clear-region"});
    drag({"G6"});
    player->use_all({"paste-region", "turn-region", "turn-region", "flip-down"});
    CHECK(rig.draft().board.cells_where(&Tile::has_optic).size() == 3);
    CHECK(cells_holding<Emitter>(rig.draft().board).at(0).column() == 6);
    player->use_all({"select-all", "brush wall", "fill-region"});
    CHECK(cells_of(rig.draft().board, Terrain::Wall).size() == 48);
    while (rig.has_control("undo")) {
        player->use("undo");
    }
    CHECK(rig.draft() == level);
}

TEST_CASE("Keys alone select and move a region, and cut and paste it", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, sketch({8, 6}, {{"A1", Emitter{}}, {"B1", Glass{}}}));
    for (const char* const control : {"select", "board"}) {
        while (rig.game().page().focus().focused != control) {
            rig.key(SDLK_TAB);
        }
        rig.key(SDLK_SPACE);
    }
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_SPACE, SDLK_SPACE, SDLK_DOWN, SDLK_DOWN, SDLK_SPACE}) {
        rig.key(key);
    }
    CHECK(cells_holding<Glass>(rig.draft().board) == std::vector{parse_cell("B3")});
    rig.key(SDLK_x, KMOD_LCTRL);
    CHECK(cells_holding<Glass>(rig.draft().board).empty());
    rig.key(SDLK_ESCAPE);
    player_with(Device::Mouse, rig)->use("paint");
    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(cells_holding<Glass>(rig.draft().board) == std::vector{parse_cell("C3")});
}

TEST_CASE("Copying a region says so if that leaves a link out", "[lab]") {
    Rig rig{{}, returning()};
    Level level = sketch({4, 4}, {{"A1", Terrain::Portal}, {"C1", Terrain::Portal}});
    level.exits[parse_cell("C1")] = parse_cell("A1");
    open_in_lab(rig, level);
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const int last_column = GENERATE(1, 2);
    player->use("select");
    player->draw(std::array{Cell{0, 0}, Cell{last_column, 0}});
    player->use("copy-region");
    CHECK(mentions(rig.game().notice().value_or(""), "left out") == (last_column == 1));
}

TEST_CASE("Deleting a floating region brings back what lay under it", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, sketch({4, 4}, {{"A1", Emitter{}}, {"C3", Glass{}}}));
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("select");
    player->draw(std::array{Cell{0, 0}, Cell{1, 0}});
    player->draw(std::array{Cell{0, 0}, Cell{1, 2}});
    player->use("clear-region");
    CHECK(rig.draft().board == sketch({4, 4}, {{"C3", Glass{}}}).board);
}

TEST_CASE("A tray level keeps its look and its author's hint through changes to the board", "[lab]") {
    Rig rig{{}, returning()};
    const Level level = shipped("lighthouse", 20);
    open_in_lab(rig, level);
    CHECK(rig.services().screens.theme() == "sea");
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"details", "grow right"});
    CHECK(mentions(rig.game().notice().value_or(""), "may no longer fit"));
    player->use_all({"back", "select", "select-all", "flip-across"});
    CHECK(rig.draft().board != level.board);
    CHECK(rig.draft().hint == level.hint);
}

TEST_CASE("Any side is grown or trimmed, and a look and a lesson are set", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, sketch({4, 4}, {{"A1", Emitter{}}}));
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"details", "grow left", "grow up", "trim down", "trim up"});
    CHECK(rig.draft().board == sketch({5, 3}, {{"B1", Emitter{}}}).board);
    player->use_all({"look", "story"});
    rig.type("Once");
    player->use_all({"ok", "lesson"});
    rig.type("Look");
    player->use_all({"ok", "back", "play-it"});
    CHECK(rig.shows("Look"));
    CHECK(rig.draft().look == Look::Night);
    CHECK(rig.draft().story == "Once");
}

TEST_CASE("Painting to turn a piece leaves the brush alone, which the heading names", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, sketch({4, 4}, {}));
    player_with(Device::Mouse, rig)->use("brush emitter");
    for (const Cell cell : {Cell{0, 0}, Cell{0, 0}, Cell{0, 0}, Cell{2, 2}}) {
        rig.click(rig.cell(cell));
    }
    CHECK(rig.draft().board ==
          sketch({4, 4}, {{"A1", Emitter{.facing = Direction::Left}}, {"C3", Emitter{}}}).board);
    rig.hover(rig.control("brush glass").center());
    CHECK((rig.shows("Brush: emitter") && rig.shows("Glass shifts")));
}

TEST_CASE("A suggested edit is taken with a click, and leaves one best solution", "[lab]") {
    Preferences preferences = cramped();
    preferences.has_seen_lab = true;
    Rig rig{{}, preferences};
    open_in_lab(rig, sketch({6, 5}, {{"A1", Emitter{}},
                                     {"B1", Terrain::Socket},
                                     {"D1", Terrain::Socket},
                                     {"B4", Terrain::Socket},
                                     {"D4", Terrain::Socket},
                                     {"F4", Receiver{}}}));
    rig.wait_for_text("several best solutions");
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("suggest-edits");
    rig.wait_until([&rig] { return rig.has_control("suggestion 2"); });
    CHECK(layout_faults(rig).empty());
    player->use("keep-another");
    rig.wait_until([&rig] { return rig.has_control("suggestion 1"); });
    player->use("suggestion 1");
    rig.wait_for_text("Par 2, one best solution");
    CHECK_FALSE(rig.has_control("suggest-edits"));
}

TEST_CASE("The Lab grades a level as Endless would", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, shipped("refract", 12));
    rig.wait_for_text("one best solution");
    CHECK(rig.shows("steps of reasoning"));
    CHECK(rig.shows("Graded easy: 6 steps"));
}

TEST_CASE("The Lab says why a level has no grade", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(
        rig,
        sketch({4, 4},
               {{"A1", Emitter{}}, {"C1", Terrain::Socket}, {"A3", Terrain::Socket}, {"C3", Receiver{}}}));
    rig.wait_for_text("one best solution");
    CHECK(rig.shows("No grade: that needs"));
}

TEST_CASE("A large board is zoomed and panned, and a click still finds its cell", "[lab]") {
    Rig rig{on(vast())};
    const float whole = cell_width(rig);
    const Cell mirror = parse_cell("T20");
    switch (GENERATE(0, 1, 2)) {
    case 0:
        rig.click(rig.cell(parse_cell("T21")));
        rig.wheel(1);
        break;
    case 1:
        for (const SDL_Keycode key : {SDLK_EQUALS, SDLK_EQUALS, SDLK_EQUALS, SDLK_MINUS}) {
            rig.key(key);
        }
        break;
    default:
        player_with(Device::Mouse, rig)->use_all({"zoom-in", "zoom-in", "zoom-in"});
        for (const char* const bar : {"scroll-across", "scroll-down"}) {
            const app::Rect track = rig.control(bar);
            rig.click({track.x + track.w * 0.75F, track.y + track.h * 0.75F});
        }
        break;
    }
    CHECK(cell_width(rig) > 1.3F * whole);
    CHECK(layout_faults(rig).empty());
    rig.click(rig.cell(mirror));
    CHECK(rig.shows("Solved"));
}

TEST_CASE("A pinch zooms the Lab, and paints nothing", "[lab]") {
    Rig rig{{}, returning()};
    open_in_lab(rig, vast());
    const float whole = cell_width(rig);
    const app::Point first = rig.cell({10, 10});
    rig.pause();
    rig.finger(SDL_FINGERDOWN, first, 1);
    rig.finger(SDL_FINGERDOWN, first + app::Point{60, 0}, 2);
    rig.finger(SDL_FINGERMOTION, first + app::Point{180, 0}, 2);
    rig.finger(SDL_FINGERUP, first + app::Point{180, 0}, 2);
    rig.finger(SDL_FINGERUP, first, 1);
    CHECK(cell_width(rig) > 2 * whole);
    CHECK(rig.draft() == vast());
}

} // namespace
} // namespace refract::test
