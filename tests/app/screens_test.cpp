#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/keywords.hpp"
#include "refract/io/level_loading.hpp"

#include <set>

namespace refract::test {
namespace {

using app::Label;
using app::Rect;

/// The part of its box that a label's letters take up.
Rect ink_of(const app::Page& page, const Label& label) {
    const float width = page.width(label.text, label.style);
    const float spare = label.style.align == app::Align::Left ? 0 : label.box.w - width;
    return {label.box.x + (label.style.align == app::Align::Center ? spare / 2 : spare),
            label.box.center().y - label.style.size * 0.55F, width, label.style.size * 1.1F};
}

bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool is_inside(Rect inner, Rect outer) {
    outer = outer.inset(-1);
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

/// Every way in which the text now on screen is cut, off the window, across a control's edge, or on other
/// text.
std::string layout_faults(Rig& rig) {
    const app::Page page = rig.game().page();
    const std::vector<Label> labels = page.labels();
    std::string faults;
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        const Rect ink = ink_of(page, *label);
        const auto straddles = [ink](const app::Control& control) {
            return overlap(ink, control.box) && !is_inside(ink, control.box);
        };
        if (label->is_cut || !is_inside(ink, label->box) || !is_inside(ink, page.bounds()) ||
            std::ranges::any_of(page.controls(), straddles)) {
            faults += "clipped: " + label->text + "\n";
        }
        for (auto other = labels.begin(); other != label; ++other) {
            faults += overlap(ink, ink_of(page, *other))
                          ? "overlap: " + label->text + " / " + other->text + "\n"
                          : "";
        }
    }
    return faults;
}

std::vector<std::string> control_ids(Rig& rig) {
    std::vector<std::string> ids;
    const app::Page page = rig.game().page();
    std::ranges::transform(page.controls(), std::back_inserter(ids), &app::Control::id);
    return ids;
}

/// The smallest window, with the largest text.
Preferences cramped() {
    return {.text_size = Preferences::largest_text, .reduced_motion = true, .drift_timer = false};
}

TEST_CASE("No text is clipped or overlaps on any level, win panel, overview or ending", "[screens]") {
    const app::Device device = GENERATE(app::Device::Mouse, app::Device::Controller);
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(device, rig);
    std::string faults;
    for (const Campaign& campaign : rig.game().campaigns()) {
        player->use(campaign.title);
        faults += layout_faults(rig);
        player->use(campaign.puzzles.front().id);
        for (const Puzzle& puzzle : campaign.puzzles) {
            State state = start_state(puzzle.level);
            for (const Cell cell :
                 device == app::Device::Mouse
                     ? state.board.cells_where([](const Tile& tile) { return tile != Tile{}; })
                     : std::vector<Cell>{}) {
                rig.hover(rig.cell(cell));
                faults += layout_faults(rig);
            }
            for (const Move& move : puzzle.level.solution) {
                player->make(move, state);
                state = replay(puzzle.level, state, {&move, 1});
                faults += layout_faults(rig);
            }
            player->use("Next");
        }
        faults += layout_faults(rig);
        player->use("All " + campaign.unit + "s");
        faults += layout_faults(rig);
        player->go_back();
        faults += layout_faults(rig);
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No text is clipped or overlaps in the guide, the settings or a menu, in any theme", "[screens]") {
    const std::string campaign = GENERATE("refract", "drift", "dungeon");
    Rig rig{on_level(campaign, 12), cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults;
    for (const char* const control :
         {"Menu", "Watch the solution", "Stop watching", "Menu", "Settings", "Change keys", "Turn or place",
          "Back", "Reset progress", "Keep my progress", "Back", "Guide"}) {
        player->use(control);
        faults += layout_faults(rig);
    }
    for (const std::string& tab : control_ids(rig)) {
        if (tab.starts_with("tab ")) {
            player->use(tab);
            for (const std::string& topic : control_ids(rig)) {
                player->use(topic == "Back" || topic.starts_with("tab ") ? tab : topic);
                rig.game().draw();
                faults += layout_faults(rig);
            }
        }
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No text is clipped or overlaps in Endless, Daily or the Lab", "[screens]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults;
    const auto visit = [&](const std::vector<std::string>& controls) {
        for (const std::string& control : controls) {
            player->use(control);
            rig.game().draw();
            faults += layout_faults(rig);
        }
    };
    visit({"Endless", "seed easy", "Cancel", "expert", "Hint"});
    rig.wait_for_text("Hint: look at");
    visit({"Why?", "Back", "Back", "Daily", "Today"});
    player->solve(daily_level(rig.game().today()));
    faults += layout_faults(rig);
    visit({"Calendar", "Back", "The Lab", "Got it", "Make it a puzzle", "Erase", "Move", "Pick", "Link"});
    rig.wait_for_text("one best solution");
    visit({"emitter", "receiver", "mirror",  "prism",  "filter",        "gate",          "trap",
           "lock",    "one-way",  "cart",    "Runs",   "Runs",          "Runs",          "Runs",
           "Runs",    "Runs",     "key",     "Shape",  "character",     "Show solution", "Back",
           "Play it", "Design",   "Menu",    "Resume", "Name and size", "Story",         "Cancel",
           "Back",    "Back",     "level 1", "Delete"});
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("Text with no spaces is wrapped too", "[screens]") {
    Level level = shipped("refract", 1);
    level.name = "Mine";
    level.lesson = std::string(50, 'W');
    Rig rig{on(level)};
    CHECK(layout_faults(rig).empty());
    CHECK(std::ranges::count(rig.text(), 'W') == 50);
}

TEST_CASE("The layout check notices text that does not fit", "[screens]") {
    Level level = shipped("refract", 1);
    level.name = std::string(90, 'W');
    Rig rig{on(level)};
    CHECK(layout_faults(rig).starts_with("clipped: WWW"));
}

TEST_CASE("The guide has an example of every piece, carrier and terrain, and each ends solved", "[screens]") {
    std::set<std::string_view> shown;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_path("assets/guide")}) {
        if (entry.is_regular_file()) {
            const Level level = load_level_file(entry.path()).level;
            CAPTURE(level.name);
            CHECK(is_solved(level, replay(level, start_state(level), level.solution)));
            for (const Tile& tile : level.board) {
                shown.insert({keyword(tile.optic), keyword(tile.terrain), keyword(tile.carrier)});
            }
        }
    }
    for (int terrain = 0; terrain <= static_cast<int>(Terrain::Collector); ++terrain) {
        CHECK(shown.contains(keyword(static_cast<Terrain>(terrain))));
    }
    for (const std::string_view name : {"emitter", "receiver", "mirror", "splitter", "glass", "blocker",
                                        "prism", "filter", "barrel", "cart", "lift"}) {
        CHECK(shown.contains(name));
    }
}

TEST_CASE("The guide opens from any screen, and goes back to it", "[screens]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(app::Device::Keyboard, rig);
    for (const char* const control : {"Drift", "drift/01"}) {
        player->use(control);
        const std::string before = rig.text();
        rig.key(SDLK_F1);
        CHECK(rig.has_control("tab Colors"));
        rig.key(SDLK_ESCAPE);
        CHECK(rig.text() == before);
    }
}

TEST_CASE("Resetting progress must be confirmed, and keeps a copy", "[screens]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    player->use("Continue");
    player->solve(rig.game().campaigns().front().puzzles.front().level);
    rig.restart();
    player->use("Settings");
    player->use("Reset progress");
    rig.key(SDLK_RETURN);
    CHECK(rig.game().progress().records.size() == 1);
    player->use("Reset progress");
    player->use("Reset");
    rig.restart();
    CHECK(rig.shows("0 of 30 levels"));
    CHECK(parse_save(contents_of(rig.folder() / "save.before-reset-1.json")).progress.records.size() == 1);
}

TEST_CASE("A dropped file opens, and a faulty one leaves the screen as it was", "[screens]") {
    Rig rig;
    const auto drop = [&rig](const std::filesystem::path& path) {
        SDL_Event event{};
        event.drop.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(path).c_str());
        rig.send(event);
    };
    drop(source_path("tests/fixtures/level-format1.json"));
    CHECK(rig.shows("Every key"));
    drop(source_path("LICENSE"));
    CHECK(rig.game().notice().value_or("").find("this is not a level file") != std::string::npos);
    CHECK(rig.shows("Every key"));
}

} // namespace
} // namespace refract::test
