#include "app/layout.hpp"
#include "app/players.hpp"
#include "app/tours.hpp"
#include "support/catch.hpp"
#include "support/flawed_levels.hpp"
#include "support/packs.hpp"
#include "support/shipped.hpp"

namespace refract::test {
namespace {

/// A designer with these levels in My Levels, in the editor of a new pack that holds them all.
struct Designer {
    explicit Designer(const std::vector<Level>& levels) {
        for (const Level& level : levels) {
            rig.services().levels.add(level);
        }
        mouse->use_all({"packs", "new-pack"});
        rig.answer("Gift");
        mouse->use_all({"add-levels", "add-all", "done"});
    }

    /// Exports from the pack editor, and returns the file.
    Campaign publish() {
        mouse->use_all({"check-and-export", "export-a-file", "close", "back"});
        ++exports;
        return parse_pack(
                   contents_of(rig.folder() / "exports" / fmt::format("refract-gift-{}.refract", exports)))
            ->pack;
    }

    void open_editor() {
        rig.services().screens.go_home();
        rig.wait(0.5F);
        mouse->use("packs");
        mouse->use(fmt::format("pack {}", static_cast<int>(rig.services().packs.loaded_ids().at(0))));
        mouse->use("edit");
    }

    Rig rig{{}, returning()};
    std::unique_ptr<Player> mouse = player_with(Device::Mouse, rig);
    int exports = 0;
};

Level named(Level level, const std::string& name) {
    level.name = name;
    return level;
}

std::vector<std::string> hints_in(const Campaign& pack) {
    return mapped(pack.puzzles, [](const Puzzle& puzzle) { return puzzle.level.hint; });
}

TEST_CASE("An edit in My Levels is an edit of the pack, even between two levels of one name",
          "[publishing]") {
    Designer designer{{named(shipped("refract", 1), "Same"), named(shipped("refract", 2), "Same")}};
    Rig& rig = designer.rig;
    designer.mouse->use_all({"back", "tab levels", "level 2", "edit", "details", "author-hint"});
    rig.answer("Look up.");
    designer.open_editor();
    CHECK(hints_in(designer.publish()) == std::vector<std::string>{"", "Look up."});

    designer.mouse->use_all({"row 2", "edit-level", "undo", "back"});
    CHECK(rig.services().levels.all_ids().size() == 2);
    CHECK(hints_in(designer.publish()) == std::vector<std::string>{"", ""});
}

TEST_CASE("Two levels that arrive with one identity stay two levels, in one pack or in two", "[publishing]") {
    Rig rig{{}, returning()};
    app::Services& services = rig.services();
    const auto adopted = [&services](const std::vector<int>& numbers) {
        PackDraft draft;
        draft.name = "Copied by hand";
        for (const int number : numbers) {
            Level level = shipped("refract", number);
            level.identity = "0123456789abcdef";
            draft.add(custom_puzzle(level));
        }
        const Campaign pack = services.making.adopt(draft.finished());
        services.packs.add(pack);
        return pack;
    };
    const Campaign first = adopted({1, 2});
    const Campaign second = adopted({3});
    CHECK(first.puzzles[0].level.identity == "0123456789abcdef");

    // Opening a level in the Lab puts it into My Levels, which every pack then follows.
    static_cast<void>(services.making.entry_for(first.puzzles[0].level));
    CHECK(services.making.current(first).puzzles[1].level.board == shipped("refract", 2).board);
    CHECK(services.making.current(second).puzzles[0].level.board == shipped("refract", 3).board);
}

TEST_CASE(
    "An edit reaches the pack although only the level's file was written, and another window moved its row",
    "[publishing]") {
    Designer designer{{shipped("refract", 1), shipped("refract", 2)}};
    Rig& rig = designer.rig;
    designer.mouse->use_all({"row 1", "edit-level", "details", "author-hint"});
    rig.wait_for_disk();
    const std::filesystem::path file = rig.folder() / "packs" / "1.json";
    PackDraft moved{parse_pack(contents_of(file))->pack};
    moved.move(0, 1);
    write_file_atomically(file, write_pack(moved.finished()));
    rig.answer("First.");
    rig.restart();
    CHECK(contents_of(file) == write_pack(moved.finished()));
    designer.open_editor();
    CHECK(hints_in(designer.publish()) == std::vector<std::string>{"", "First."});
    CHECK(rig.services().packs.all_ids().size() == 1);
}

TEST_CASE("A pack keeps a level that is deleted from My Levels, and ignores a copy of one", "[publishing]") {
    Designer designer{{shipped("refract", 1)}};
    Rig& rig = designer.rig;
    designer.mouse->use_all({"edit-level", "details", "author-hint"});
    rig.answer("Kept.");
    designer.mouse->use_all(
        {"back", "back", "back", "tab levels", "level 1", "make-a-copy", "level 1", "delete"});
    CHECK(rig.draft().identity.empty());
    designer.open_editor();
    CHECK(hints_in(designer.publish()) == std::vector<std::string>{"Kept."});
    designer.mouse->use_all({"edit-level", "back"});
    CHECK(rig.services().levels.all_ids().size() == 2);
    CHECK_FALSE(rig.services().levels.can_restore());
}

TEST_CASE("A pack from before identities is joined to its own levels, and no version of a level is lost",
          "[publishing]") {
    Rig rig{{}, returning()};
    const Campaign old = pack_of({1, 2});
    Level revised = old.puzzles[1].level;
    revised.hint = "Revised.";
    write_file_atomically(rig.folder() / "packs" / "1.json", write_pack(old));
    write_file_atomically(rig.folder() / "levels" / "1.json", write_level(old.puzzles[0].level));
    write_file_atomically(rig.folder() / "levels" / "2.json", write_level(revised));
    rig.restart();
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("packs");
    const auto pack = [&rig] {
        return rig.services().making.current(rig.services().packs.at(rig.services().packs.all_ids().at(0)));
    };
    rig.wait_until([&] { return pack().is_in_making; });
    CHECK(contents_hash(pack()) == contents_hash(old));
    CHECK(rig.services().making.holders().contains(pack().puzzles[0].level.identity));

    const bool uses_mine = GENERATE(false, true);
    player->use_all({"pack 1", "edit", "row 2", "edit-level", uses_mine ? "use-mine" : "keep-both"});
    CHECK(pack().puzzles[1].level.hint == (uses_mine ? "Revised." : ""));
    CHECK(rig.services().levels.oldest_first().size() == 3);
}

TEST_CASE("Each export that differs is the next edition, and undo takes no number back", "[publishing]") {
    Designer designer{{shipped("refract", 1), shipped("refract", 2)}};
    const Campaign first = designer.publish();
    CHECK(first.edition == Edition{1, designer.rig.services().environment.today()});
    CHECK_FALSE(first.is_in_making);
    CHECK(designer.publish() == first);
    designer.mouse->use("move-down");
    CHECK(designer.publish().edition.number == 2);
    designer.mouse->use("undo");
    CHECK(designer.publish().edition.number == 3);
}

TEST_CASE("The check lists each level's faults, and each device gets from one to its solution and its level",
          "[publishing]") {
    Designer designer{{shipped("lighthouse", 30), with_two_ways(), with_spare_mirrors()}};
    Rig& rig = designer.rig;
    const std::unique_ptr<Player> player =
        player_with(GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller), rig);
    player->use("check-and-export");
    rig.wait_until([&rig] { return !rig.shows("not checked yet"); });
    CHECK(rig.shows("2 levels have faults."));
    CHECK(rig.shows("It has 2 solutions at par."));
    CHECK(mentions(rig.game().page().find("review 1")->value.english(), "Needs a guess: no"));
    CHECK_THAT(layout_faults(rig), is_faultless());
    player->use_all({"review 3", "watch-unwanted"});
    CHECK(cost(rig.game().level_in_view()->solution) == 1);
    player->go_back();
    CHECK(rig.shows("It can be won with 2 pieces left over."));

    player->use("edit-level");
    rig.wait_for_text("Shortcut");
    player->use("suggest-edits");
    rig.wait_until([&rig] { return rig.has_control("suggestion 1"); });
    player->use("suggestion 1");
    player->go_back();
    rig.wait_until([&rig] { return !rig.shows("not checked yet"); });
    CHECK(rig.shows("1 level has a fault."));
}

TEST_CASE("A player is told which edition is newer and what changed, and a win stands where it still wins",
          "[publishing]") {
    PackDraft draft;
    draft.name = "Gift";
    draft.edition = {1, parse_date("2026-03-01")};
    draft.add(custom_puzzle(named(shipped("lighthouse", 1), "Stays")));
    draft.add(custom_puzzle(named(shipped("lighthouse", 2), "Falls")));
    const Campaign first = draft.finished();
    draft.rows.clear();
    draft.edition = {2, parse_date("2026-04-01")};
    for (const Puzzle& puzzle : first.puzzles) {
        Level level = puzzle.level;
        const Board won = solved_board(level);
        const Light light = trace(level, won);
        const std::vector<Cell> free = won.cells_where(&Tile::is_free);
        const auto spoils = [&](Cell cell) { return light.is_lit(cell); };
        level
            .board[level.name == "Stays" ? *std::ranges::find_if_not(free, spoils)
                                         : cell_of(level.solution[0]).value()]
            .terrain = Terrain::Wall;
        level.solution.clear();
        draft.add(custom_puzzle(level));
    }
    const Campaign second = draft.finished();

    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    rig.paste(pack_code(first));
    CHECK(rig.shows("This is edition 1, of March 1, 2026."));
    player->use(id_text(first.puzzles[0].id));
    player->solve(first.puzzles[0].level);
    player->use("next");
    player->solve(first.puzzles[1].level);
    rig.paste(pack_code(second));
    CHECK(rig.shows("This one is newer: edition 2, of April 1, 2026."));
    CHECK(rig.shows(R"(Changed: "Stays", "Falls".)"));
    player->use(GENERATE("replace", "keep-both"));
    CHECK(rig.progress().best(second.puzzles[0]) == rig.progress().best(first.puzzles[0]));
    CHECK(rig.progress().is_unaided(second.puzzles[0]));
    CHECK(rig.shows("Cleared in an earlier edition."));
    CHECK_FALSE(rig.progress().best(second.puzzles[1]));
}

TEST_CASE("An older edition is called so, and is not the first choice", "[publishing]") {
    Campaign mine = pack_of({1, 2});
    mine.edition = {3};
    Campaign older = pack_of({1});
    older.edition = {2};
    Rig rig;
    rig.services().packs.add(mine);
    rig.paste(write_pack(older));
    CHECK(rig.shows("This one is older: edition 2. Yours is edition 3."));
    rig.key(SDLK_RETURN);
    CHECK(rig.services().packs.at(rig.services().packs.all_ids().at(0)) == mine);
}

TEST_CASE("A level with sockets shows its author's hint from the menu", "[publishing]") {
    Level level = named(shipped("refract", 5), "Mine");
    level.hint = "Start with blue.";
    Rig rig{on(parse_level(write_level(level)).level)};
    player_with(Device::Mouse, rig)->use_all({"menu", "the-idea"});
    CHECK(rig.shows("Start with blue."));
}

TEST_CASE("Each device chooses the pieces that go to the tray, and looks at the false trails",
          "[publishing]") {
    const Level original = shipped("lighthouse", 17);
    Level layout = original;
    layout.board = solved_board(original);
    layout.tray.clear();
    layout.solution.clear();
    Rig rig{{}, returning()};
    rig.services().screens.edit_as_new(layout);
    rig.wait(0.5F);
    const std::unique_ptr<Player> player =
        player_with(GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller), rig);
    const Cell chosen = cell_of(original.solution.back()).value();
    player->use_all({"make-it-a-puzzle", "with-a-tray", "pieces-to-hide",
                     ("piece " + name_of(chosen)).c_str(), "done", "make-it"});
    rig.wait_until([&rig] { return rig.draft().has_tray(); });
    CHECK(placed_cells(rig.draft(), solved_board(rig.draft())) == std::vector{chosen});

    rig.services().screens.edit_as_new(original);
    rig.wait_until([&rig] { return rig.has_control("false-trails"); });
    player->use("false-trails");
    CHECK_THAT(layout_faults(rig), is_faultless());
    player->use("trail 1");
    const Level trail = *rig.game().level_in_view();
    CHECK(is_win(trail, start_state(trail), trail.solution));
    CHECK(count_pieces(trail.tray) == count_pieces(original.tray) + 1);
}

TEST_CASE("In the Lab, no click moves a control", "[publishing]") {
    Rig rig{{}, returning()};
    rig.services().screens.edit_as_new(sketch({4, 4}, {{"A1", Emitter{}}, {"C3", Receiver{}}}));
    rig.wait(0.5F);
    const auto boxes = [&rig] {
        std::map<std::string, std::pair<float, float>> places;
        const app::Page page = rig.game().page();
        for (const app::Control& control : page.controls()) {
            places[control.id] = {control.box.x, control.box.y};
        }
        return places;
    };
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("brush glass");
    const app::Point add = rig.control("add-to-tray").center();
    for (int count = 0; count < 3; ++count) {
        rig.mouse_button(SDL_MOUSEBUTTONDOWN, add);
        rig.mouse_button(SDL_MOUSEBUTTONUP, add);
    }
    CHECK(count_pieces(rig.draft().tray) == 3);
    for (const char* const id :
         {"brush splitter", "add-to-tray", "tray glass", "tray glass", "tray glass", "brush blocker",
          "add-to-tray", "tray splitter", "tray blocker", "undo", "redo", "select", "paint"}) {
        CAPTURE(id);
        const auto before = boxes();
        player->use(id);
        rig.wait(0.2F);
        for (const auto& [control, place] : boxes()) {
            CHECK((!before.contains(control) || before.at(control) == place));
        }
    }
}

} // namespace
} // namespace refract::test
