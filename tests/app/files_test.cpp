// Work that comes into the window or leaves it: progress, packs with one name, and text in an open box.
#include "app/layout.hpp"
#include "app/players.hpp"
#include "app/tours.hpp"
#include "support/catch.hpp"
#include "support/packs.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

std::vector<std::string> pack_titles(Rig& rig) {
    UserPacks& packs = rig.services().packs;
    return mapped(packs.all_ids(), [&packs](UserPacks::Id id) { return packs.find(id)->title; });
}

TEST_CASE("Each device exports progress on one machine, and imports it on another", "[files]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    const Scratch stick;
    {
        Rig rig;
        rig.progress().records = {{"a", {CustomLevel{}, 3}}, {"b", {CustomLevel{}, 9}}};
        player_with(device, rig)->use_all({"settings", "progress", "export-progress", "open-the-folder"});
        REQUIRE(rig.opened_folders() == std::vector{rig.folder() / "exports"});
        write_file_atomically(stick / "mine.json",
                              contents_of(rig.folder() / "exports" / "refract-progress-1.json"));
    }
    Rig rig{{}, {.muted = true}};
    rig.progress().records = {{"b", {CustomLevel{}, 4}}, {"c", {CustomLevel{}, 5}}};
    rig.services().browsed = stick.path();
    const std::unique_ptr<Player> player = player_with(device, rig);
    player->use_all({"settings", "progress", "import-progress", "entry 0"});
    CHECK(rig.shows("New or better records: 1."));
    player->use("import");
    rig.wait_for_disk();
    CHECK(SaveFolder{rig.folder().path()}.load().data.progress.records ==
          std::map<std::string, Record>{
              {"a", {CustomLevel{}, 3}}, {"b", {CustomLevel{}, 4}}, {"c", {CustomLevel{}, 5}}});
    CHECK(rig.services().profile.preferences.muted);
}

TEST_CASE("The dialogs about files fit in every language", "[files]") {
    Rig rig{{}, cramped()};
    rig.services().language.choose(GENERATE(from_range(language_codes())));
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    std::string faults;
    for (const char* const control :
         {"settings", "progress", "import-progress", "back", "progress", "export-progress"}) {
        player->use(control);
        faults += layout_faults(rig);
    }
    for (const std::string& text : {contents_of(source_path("tests/fixtures/save-format1.json")),
                                    write_pack(pack_of({1})) + write_pack(pack_of({2}))}) {
        rig.drop_text(text);
        faults += layout_faults(rig);
    }
    CHECK(rig.has_control("keep-both"));
    CHECK_THAT(faults, is_faultless());
}

TEST_CASE("A save that is dropped on the window changes nothing until the player agrees", "[files]") {
    Rig rig;
    rig.drop_file(source_path("tests/fixtures/save-format1.json"));
    CHECK(rig.shows("Import this progress?"));
    rig.key(SDLK_ESCAPE);
    CHECK(rig.progress() == Progress{});
}

TEST_CASE("Of two unrelated packs with one name, Enter keeps both, and each then gets its own editions",
          "[files]") {
    Rig rig;
    rig.paste(write_pack(pack_of({1, 2}, "My pack")));
    rig.paste(pack_code(pack_of({3, 4}, "My pack")));
    CHECK(rig.shows("no level in common"));
    rig.key(SDLK_RETURN);
    rig.restart();
    const std::vector<std::string> both{"My pack (2)", "My pack"};
    CHECK(pack_titles(rig) == both);

    rig.paste(write_pack(pack_of({3, 4}, "My pack")));
    CHECK((rig.shows("My pack (2)") && !rig.has_control("keep-both")));
    rig.paste(write_pack(pack_of({3, 4, 5}, "My pack")));
    CHECK(rig.shows("another edition of My pack (2)"));
    rig.key(SDLK_RETURN);
    CHECK(rig.shows("0 / 3"));
    CHECK(pack_titles(rig) == both);
}

TEST_CASE("All the packs and levels of one text are kept, and each clash is asked about", "[files]") {
    Rig rig;
    rig.services().packs.add(pack_of({1}, "A"));
    rig.services().packs.add(pack_of({2}, "B"));
    rig.drop_text(write_pack(pack_of({3}, "A")) + write_pack(pack_of({4}, "B")) +
                  write_pack(pack_of({5}, "C")) + share_code(pack_of({6}).puzzles.at(0).level));
    player_with(Device::Mouse, rig)->use_all({"keep-both", "keep-both"});
    CHECK(pack_titles(rig) == std::vector<std::string>{"B (2)", "A (2)", "C", "B", "A"});
    CHECK(rig.draft().name == "Easy 6");
}

TEST_CASE("Two editions in one text cannot both take the place of one pack", "[files]") {
    Rig rig;
    rig.services().packs.add(pack_of({1}));
    rig.drop_text(write_pack(pack_of({1, 2})) + write_pack(pack_of({1, 3})));
    player_with(Device::Mouse, rig)->use_all({"replace", "replace"});
    CHECK(pack_titles(rig) == std::vector<std::string>{"Gift (2)", "Gift"});
}

TEST_CASE("The first frame has the title's menu, and the start reads no pack", "[files]") {
    Rig rig;
    rig.services().packs.add(pack_of({1}));
    rig.restart();
    CHECK(rig.has_control("packs"));
    CHECK_FALSE(rig.services().packs.first_where([](const Campaign& /*any*/) { return true; }));

    app::App starting{{.data_dir = rig.folder().path(), .size = small_window}};
    const auto ids = [](const app::Page& page) { return mapped(page.controls(), &app::Control::id); };
    CHECK(starting.services().campaigns.front().puzzles.empty());
    // The pictures, and so the buttons that are only icons, come with the second frame.
    CHECK(ids(starting.page()) ==
          std::vector<std::string>{"continue", "endless", "daily", "packs", "the-lab"});
}

TEST_CASE("A file from the file manager is kept, and a fault in it is shown in the window", "[files]") {
    {
        Rig rig{{.data_dir = {}, .file = source_path("tests/fixtures/level-format1.json")}};
        CHECK((rig.shows("Every key") && rig.draft().name == "Every key"));
    }
    Rig rig{{.data_dir = {}, .file = source_path("LICENSE")}};
    CHECK(mentions(rig.game().notice().value_or(""), "this is not a level file"));
}

TEST_CASE("A choice that cannot be carried out says why, and the game goes on", "[files]") {
    Rig rig;
    const auto keep = [] { throw InputError(untranslated("the pack is too large")); };
    rig.services().screens.choose(tr("The same name"), "", {{"keep-both", tr("Keep both"), keep}});
    rig.wait(0.1F);
    player_with(Device::Mouse, rig)->use("keep-both");
    CHECK(rig.services().notices.shown().value().english() == "The pack is too large.");
    CHECK(rig.has_control("settings"));
}

TEST_CASE("Text in an open box is kept when the window closes, or a level opens in its place", "[files]") {
    Rig rig{on_level("refract", 1), returning()};
    player_with(Device::Mouse, rig)->use_all({"menu", "edit-a-copy-in-the-lab", "details", "story"});
    rig.type("Once");
    const Level before = rig.draft();
    if (GENERATE(false, true)) {
        rig.drop_text(write_level(shipped("refract", 2)));
    } else {
        SDL_Event quit{};
        quit.type = SDL_QUIT;
        rig.send(quit);
    }
    rig.restart();
    CHECK(rig.draft().story == before.story + "Once");
}

} // namespace
} // namespace refract::test
