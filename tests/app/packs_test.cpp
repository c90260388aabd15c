#include "app/layout.hpp"
#include "app/players.hpp"
#include "app/tours.hpp"
#include "support/catch.hpp"
#include "support/packs.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

const Campaign& kept_pack(Rig& rig) {
    return *rig.services().packs.find(rig.services().packs.loaded_ids().at(0));
}

/// Draws three levels in the Lab, and returns the file of their pack.
std::string make_and_export() {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("the-lab");
    int column = 2;
    for (const char* const name : {"First", "Second", "Third"}) {
        player->use_all({"new-level", "brush emitter"});
        rig.click(rig.cell({0, 1}));
        player->use("brush socket");
        rig.click(rig.cell({++column, 1}));
        player->use("brush receiver");
        rig.click(rig.cell({column, 4}));
        player->use_all({"details", "name"});
        rig.answer(name);
        if (column == 3) {
            player->use("author");
            rig.answer("Ada");
        }
        player->use_all({"back", "back"});
    }
    player->use_all({"tab packs", "new-pack"});
    rig.answer("For {you}");
    player->use_all({"add-levels", "add-all", "done", "row 3", "move-up", "move-up", "chapter"});
    rig.answer("Start");
    player->use_all({"look", "look", "check-and-export", "export-a-file"});
    return contents_of(rig.folder() / "exports" / "refract-for-you-1.refract");
}

TEST_CASE("A pack that is made and exported opens in a fresh profile, and is played to its ending",
          "[packs]") {
    const Scratch downloads;
    write_file_atomically(downloads / "gift.json", make_and_export());

    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    rig.services().browsed = downloads.path();
    player->use_all({"the-lab", "open-a-file", "entry 0"});
    rig.wait_for_text("par 1");
    CHECK((rig.shows("For {you}") && rig.shows("By Ada.") && rig.shows("Start")));
    CHECK(rig.services().screens.theme() == "terminal");
    player->use(id_text(kept_pack(rig).puzzles.at(0).id));
    for (const auto& [name, column] :
         {std::pair{"Third", 5}, std::pair{"First", 3}, std::pair{"Second", 4}}) {
        CHECK(rig.shows(name));
        rig.click(rig.cell({column, 1}), SDL_BUTTON_RIGHT);
        player->use("next");
        if (column == 5) {
            rig.restart();
            player->use("continue");
            rig.wait_until([&rig] { return rig.services().pars.is_idle(); });
        }
    }
    CHECK(rig.shows("Not one move wasted"));
    player->use_all({"title-screen", "packs"});
    CHECK(rig.shows("3 / 3"));
    CHECK(rig.services().levels.loaded_ids().empty());
}

TEST_CASE("Another edition is asked about, and keeps the records of unchanged levels", "[packs]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Campaign first = pack_of({1, 2});
    rig.paste(write_pack(first));
    player->use(id_text(first.puzzles[1].id));
    player->solve(first.puzzles[1].level);
    rig.paste(write_pack(first));
    CHECK(rig.shows("1 / 2"));

    const Campaign second = pack_of({2, 3, 4});
    rig.paste(write_pack(second));
    CHECK(rig.shows(R"(Added: "Easy 3", "Easy 4". Dropped: "Easy 1".)"));
    player->use("keep-mine");
    CHECK(kept_pack(rig) == first);
    rig.paste(write_pack(second));
    player->use("replace");
    CHECK(rig.shows("1 / 3"));
    rig.restart();
    CHECK(rig.services().packs.loaded_ids().size() == 1);
    CHECK(kept_pack(rig) == second);
    CHECK(rig.services().packs.can_restore());
}

TEST_CASE("A pack from the command line is kept, and its bad level is named", "[packs]") {
    std::string text = write_pack(pack_of({1, 2}));
    Rig rig{{.data_dir = {}, .parcel = parse_parcel(text.replace(text.rfind("emitter"), 7, "lantern"))}};
    CHECK(mentions(rig.game().notice().value_or(""), "level 2, \"Easy 2\", is left out"));
    CHECK(kept_pack(rig).puzzles.size() == 1);
}

TEST_CASE("Each device arranges a pack, and a level edited from it comes back", "[packs]") {
    Rig rig{{}, returning()};
    const Campaign pack = pack_of({1, 2, 3});
    rig.services().packs.add(pack);
    const auto names = [&rig] {
        return mapped(kept_pack(rig).puzzles, [](const Puzzle& puzzle) { return puzzle.level.name; });
    };
    const std::unique_ptr<Player> player =
        player_with(GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller), rig);
    player->use_all({"packs", "pack 1", "edit", "row 2", "move-down", "row 1", "take-out"});
    CHECK(names() == std::vector<std::string>{"Easy 3", "Easy 2"});
    player->trigger(app::Action::Back, "back");

    const std::unique_ptr<Player> mouse = player_with(Device::Mouse, rig);
    mouse->use_all({"pack 1", "edit"});
    rig.pause();
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.control("row 2").center());
    rig.mouse_button(SDL_MOUSEBUTTONUP, rig.control("row 1").center());
    mouse->use_all({"edit-level", "details", "name"});
    rig.answer("b");
    mouse->use_all({"back", "back"});
    CHECK(names() == std::vector<std::string>{"Easy 2b", "Easy 3"});
    mouse->use("undo");
    // Undo reaches the order of the pack, and not into its levels.
    CHECK(names() == std::vector<std::string>{"Easy 3", "Easy 2b"});
}

TEST_CASE("A level that starts solved does not stand between a pack and its ending", "[packs]") {
    PackDraft draft{pack_of({1})};
    draft.add(custom_puzzle(sketch({3, 3}, {{"A1", Emitter{}}, {"C1", Receiver{}}})));
    const Campaign pack = draft.finished();
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    rig.paste(write_pack(pack));
    player->use_all({id_text(pack.puzzles[1].id).c_str(), "next"});
    player->solve(pack.puzzles[0].level);
    player->use("next");
    CHECK(rig.shows("every level of this pack"));
}

TEST_CASE("Continue goes on to a pack's next level", "[packs]") {
    Rig rig;
    const Campaign pack = pack_of({1, 2});
    rig.paste(write_pack(pack));
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use(id_text(pack.puzzles[0].id));
    player->solve(pack.puzzles[0].level);
    rig.restart();
    rig.wait_for_text("Easy 2");
    player->use("continue");
    CHECK((rig.shows("Easy 2") && rig.has_control("hint")));
}

TEST_CASE("A level that is edited from a pack reaches it, though the game is quit in the Lab", "[packs]") {
    Rig rig{{}, returning()};
    rig.services().packs.add(pack_of({1}));
    player_with(Device::Mouse, rig)->use_all({"packs", "pack 1", "edit", "edit-level", "details", "name"});
    rig.answer("b");
    rig.restart();
    CHECK(rig.services().making.current(kept_pack(rig)).puzzles.at(0).level.name == "Easy 1b");
}

TEST_CASE("Two editions never stand side by side", "[packs]") {
    Rig rig{{}, returning()};
    rig.services().packs.add(pack_of({1, 2}));
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"packs", "pack 1", "edit"});
    rig.paste(write_pack(pack_of({3, 4})));
    player->use_all({"replace", "back", "move-down"});
    REQUIRE(rig.services().packs.loaded_ids().size() == 1);
    CHECK(contents_hash(kept_pack(rig)) == contents_hash(pack_of({4, 3})));

    player->use_all({"back", "bring-back-deleted"});
    CHECK(rig.services().packs.first_where([](const Campaign& pack) {
        return pack == pack_of({1, 2}, "Gift (2)");
    }));
}

TEST_CASE("An edition with the longest name is brought back under a shorter one", "[packs]") {
    Rig rig{{}, returning()};
    const std::string name = std::string(max_name_bytes - 6, 'a') + "光光";
    rig.services().packs.remove(rig.services().packs.add(pack_of({1}, name)));
    rig.services().packs.add(pack_of({2}, name));
    player_with(Device::Mouse, rig)->use_all({"packs", "bring-back-deleted"});
    CHECK(rig.services().packs.first_where(
        [](const Campaign& pack) { return pack.title.ends_with("aa (2)"); }));
}

TEST_CASE("Each bad level is named, and a damaged edition is not the first choice", "[packs]") {
    Rig rig;
    rig.services().packs.add(pack_of({1, 2, 3}));
    std::string text = write_pack(pack_of({1, 2, 3}));
    text.replace(text.find("emitter"), 7, "lantern");
    rig.paste(text.replace(text.rfind("emitter"), 7, "lantern"));
    CHECK(mentions(rig.game().notice().value_or(""), R"(2 levels are left out: 1 "Easy 1", 3 "Easy 3".)"));
    CHECK(rig.shows("2 of its levels cannot be read"));
    rig.key(SDLK_RETURN);
    CHECK(kept_pack(rig).puzzles.size() == 3);
}

TEST_CASE("Add all takes no blank draft, and no level twice", "[packs]") {
    Rig rig{{}, returning()};
    const Campaign pack = pack_of({1});
    rig.services().packs.add(pack);
    Level namesake = shipped("refract", 1);
    namesake.name = "Easy 1";
    for (const Level& level : {pack.puzzles[0].level, namesake, sketch({3, 3}, {})}) {
        rig.services().levels.add(level);
    }
    player_with(Device::Mouse, rig)->use_all({"packs", "pack 1", "edit", "add-levels", "add-all", "add-all"});
    CHECK(mapped(kept_pack(rig).puzzles, &Puzzle::fingerprint) ==
          std::vector{pack.puzzles[0].fingerprint, fingerprint(namesake)});
}

TEST_CASE("A description of any length can be read to its end", "[packs]") {
    PackDraft draft{pack_of({1})};
    while (draft.description.size() < max_story_bytes - 20) {
        draft.description += "A foreword. ";
    }
    draft.description += "Finis.";
    Rig rig{{}, cramped()};
    rig.paste(write_pack(draft.finished()));
    const std::unique_ptr<Player> player = player_with(Device::Touch, rig);
    player->use("read-on");
    while (rig.has_control("next-sheet")) {
        CHECK_THAT(layout_faults(rig), is_faultless());
        player->use("next-sheet");
    }
    CHECK(rig.shows("Finis."));
}

TEST_CASE("My Levels shows par, and is sorted and searched", "[packs]") {
    Rig rig{{}, returning()};
    for (const int number : {1, 30, 9}) {
        rig.services().levels.add(shipped("refract", number));
    }
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto order = [&rig] {
        std::vector<std::string> ids = control_ids(rig);
        std::erase_if(ids, [](const std::string& id) { return !id.starts_with("level "); });
        return ids;
    };
    player->use_all({"the-lab", "sort", "sort"});
    rig.wait_until([&rig] { return !rig.shows("Par …"); });
    CHECK(rig.shows(fmt::format("Par {}", cost(shipped("refract", 30).solution))));
    CHECK(order() == std::vector<std::string>{"level 1", "level 3", "level 2"});
    player->use("search");
    rig.answer(uppercased(shipped("refract", 9).name));
    CHECK(order() == std::vector<std::string>{"level 3"});
}

TEST_CASE("No text is clipped or overlaps on the screens of packs", "[packs]") {
    Preferences preferences = cramped();
    preferences.has_seen_lab = true;
    Rig rig{{}, preferences};
    rig.services().levels.add(shipped("refract", 1));
    PackDraft draft{pack_of({1})};
    draft.rows.resize(max_pack_levels, draft.rows.front());
    draft.rows.insert(draft.rows.begin() + 1, "Again");
    rig.services().packs.add(draft.finished());
    std::string faults;
    for (const char* const control :
         {"packs", "pack 1", "play", "next-sheet", "back", "pack 1", "edit", "row 2", "add-levels", "level 1",
          "done", "check-and-export", "next-sheet", "back", "back", "tab levels", "sort"}) {
        player_with(Device::Mouse, rig)->use(control);
        rig.game().draw();
        faults += layout_faults(rig);
    }
    INFO(faults);
    CHECK(faults.empty());
    CHECK(kept_pack(rig).puzzles.size() == max_pack_levels);
}

} // namespace
} // namespace refract::test
