// The play screen shows its words only while they are of use, so that the board is the picture.

#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"
#include "ui/widgets.hpp"

namespace refract::test {
namespace {

/// Whether `text` is a whole label, and is not transparent.
bool is_drawn(Rig& rig, std::string_view text) {
    return std::ranges::any_of(rig.game().page().labels(), [text](const app::Label& label) {
        return label.text == text && label.style.color.a > 0;
    });
}

TEST_CASE("A finger that rests on an icon reads its name, and can slide off without using it", "[quiet]") {
    Rig rig;
    const auto shows_name = [&rig] {
        app::Page page = rig.game().page();
        app::widgets::tooltip(page);
        return std::ranges::count(page.labels(), "Settings", &app::Label::text) > 0;
    };
    const app::Point icon = rig.control("settings").center();
    CHECK_FALSE(shows_name());
    rig.finger(SDL_FINGERDOWN, icon);
    rig.wait(1);
    CHECK(shows_name());
    rig.finger(SDL_FINGERMOTION, icon + app::Point{0, 120});
    rig.finger(SDL_FINGERUP, icon + app::Point{0, 120});
    CHECK((!shows_name() && rig.has_control("endless")));
}

TEST_CASE("A cell wears its name only while a text names it", "[quiet]") {
    Rig rig{on_level("refract", 1)};
    CHECK_FALSE((is_drawn(rig, "B") || is_drawn(rig, "B5")));
    rig.key(SDLK_h);
    rig.wait_for_text("Hint:");
    CHECK(is_drawn(rig, "B5"));
    CHECK_FALSE(is_drawn(rig, "B"));
    rig.key(SDLK_ESCAPE);
    CHECK_FALSE(is_drawn(rig, "B5"));
}

TEST_CASE("So does a cell that the line under the board names, unless it is the one pointed at", "[quiet]") {
    Level level = sketch({6, 4}, {{"A2", Emitter{}}, {"A4", Receiver{}}});
    level.board[{1, 0}].terrain = level.board[{3, 3}].terrain = Terrain::Portal;
    level.exits = {{{1, 0}, {3, 3}}, {{3, 3}, {1, 0}}};
    Rig rig{on(level)};
    rig.hover(rig.cell({1, 0}));
    CHECK(is_drawn(rig, "D4"));
    CHECK_FALSE(is_drawn(rig, "B1"));
}

TEST_CASE("All coordinates show where tags will not do, or if the player asks", "[quiet]") {
    SECTION("a text names a row") {
        Rig rig{on_level("lighthouse", 10)};
        CHECK_FALSE(is_drawn(rig, "B"));
        player_with(Device::Mouse, rig)->solve(shipped("lighthouse", 10));
        CHECK((rig.shows("row 3") && is_drawn(rig, "B")));
    }
    SECTION("an author's lesson may be in any language") {
        Level level = sketch({6, 4}, {{"A2", Emitter{}}, {"A4", Receiver{}}});
        level.lesson = "Achte auf Zeile 2.";
        Rig rig{on(level)};
        CHECK(is_drawn(rig, "B"));
    }
    SECTION("the setting is on, and is kept") {
        Rig rig;
        const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
        player->use_all({"settings", "coordinates"});
        rig.restart();
        player->use("continue");
        CHECK(is_drawn(rig, "B"));
    }
}

TEST_CASE("A table of cases names its cells only where two have the same color", "[quiet]") {
    const auto names_shown = [](int number) {
        Rig rig{on_level("circuits", number)};
        const Level level = shipped("circuits", number);
        return std::ranges::count_if(cells_holding<Emitter>(level.board),
                                     [&rig](Cell cell) { return is_drawn(rig, name_of(cell)); });
    };
    CHECK(names_shown(24) == 0);
    CHECK(names_shown(27) >= 2);
}

TEST_CASE("A story and a lesson step back on the way to a win, and return for a player who is lost",
          "[quiet]") {
    Level level = sketch({6, 4}, {{"A2", Emitter{}}, {"A4", Receiver{}}, {"F1", Mirror{.turnable = true}}});
    for (const Cell cell : {Cell{2, 1}, Cell{2, 3}}) {
        level.board[cell].terrain = Terrain::Socket;
    }
    level.lesson = "Go round.";
    level.story = "Once.";
    Rig rig{on(level), {.reduced_motion = true}};
    rig.wait_until([&rig] { return rig.figure("Par") == "2"; });
    const auto shown_after_a_move = [&rig] {
        rig.click(rig.cell({5, 0}));
        return std::pair{rig.shows("Go round."), rig.shows("Once.")};
    };
    CHECK(shown_after_a_move() == std::pair{true, true});
    CHECK(shown_after_a_move() == std::pair{false, false});
    rig.key(SDLK_m);
    CHECK(rig.shows("Go round."));
    rig.key(SDLK_ESCAPE);
    CHECK(shown_after_a_move() == std::pair{true, true});
}

TEST_CASE("The standing advice under the board goes with the mouse's first move", "[quiet]") {
    Rig rig{on_level("refract", 3)};
    CHECK(rig.shows("brass ring"));
    player_with(Device::Mouse, rig)->make_on_board(shipped("refract", 3).solution[0], {});
    rig.hover({0, 0});
    CHECK_FALSE(rig.shows("brass ring"));
    // A finger cannot point at a piece to ask what it does.
    rig.finger(SDL_FINGERDOWN, {5, 5});
    CHECK(rig.shows("brass ring"));
}

} // namespace
} // namespace refract::test
