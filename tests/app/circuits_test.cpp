#include "app/layout.hpp"
#include "app/players.hpp"
#include "app/tours.hpp"
#include "support/catch.hpp"
#include "support/circuits.hpp"
#include "support/shipped.hpp"

#include <gif_lib.h>

namespace refract::test {
namespace {

std::string shown_case(Rig& rig) {
    const app::Page page = rig.game().page();
    for (const app::Control& control : page.controls()) {
        if (control.id.starts_with("case ") && control.is_selected) {
            return control.id;
        }
    }
    return "";
}

/// Waits for the dialog about an exported file, and returns the path of the only one.
std::filesystem::path exported_file(Rig& rig) {
    rig.wait_until([&rig] { return rig.has_control("open-the-folder"); });
    const std::vector<std::filesystem::path> files{
        std::filesystem::directory_iterator{rig.folder() / "exports"}, {}};
    REQUIRE(files.size() == 1);
    return files.front();
}

TEST_CASE("All eight cases are in view in the smallest window, and each device can pick one",
          "[circuit-screens]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    Rig rig{sized(on_level("circuits", 32), small_window), cramped()};
    for (int number = 1; number <= 8; ++number) {
        CHECK(rig.has_control(fmt::format("case {}", number)));
    }
    CHECK(shown_case(rig) == "case 8");
    CHECK(rig.game().page().find("case 1")->value.english() == "right");
    CHECK(rig.game().page().find("case 2")->value.english() == "wrong");
    player_with(device, rig)->trigger(app::Action::NextCase, "case 1");
    CHECK(shown_case(rig) == "case 1");
}

TEST_CASE("The table follows a piece while it is dragged", "[circuit-screens]") {
    Rig rig{on(not_gate())};
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.control("tray mirror").center());
    rig.hover(rig.cell(parse_cell("D2")));
    rig.wheel(1);
    CHECK(rig.game().page().find("case 1")->value.english() == "right");
    CHECK(rig.game().page().find("case 2")->value.english() == "wrong");
    CHECK(rig.steps().empty());
}

TEST_CASE("A loop of shutters is explained without a hint, and stands still", "[circuit-screens]") {
    Level level = not_build();
    level.solution =
        parse_moves("place C2 shutter horizontal, place D2 slash, place D1 backslash, place C1 slash");
    Rig rig{on(level), {.reduced_motion = true}};
    player_with(Device::Keyboard, rig)->solve(level);
    CHECK(rig.shows("The shutter on C2 never settles."));
    CHECK(rig.progress().helped.empty());
    rig.wait(1);
    const app::Surface before = rig.picture();
    rig.wait(0.37F);
    CHECK(same_pixels(before, rig.picture()));
}

TEST_CASE("A build's win compares its pieces with the best known, and a drag copies a region",
          "[circuit-screens]") {
    Rig rig{on(not_build())};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->solve(not_gate());
    CHECK(rig.shows("You beat it! Your build has 2 pieces. The best known has 3."));
    player->use_all({"keep-building", "copy-region"});
    rig.pause();
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell(parse_cell("A1")));
    rig.hover(rig.cell(parse_cell("D2")));
    rig.mouse_button(SDL_MOUSEBUTTONUP, rig.cell(parse_cell("D2")));
    rig.click(rig.cell(parse_cell("A3")));
    CHECK(rig.figure("Pieces") == "4");
    player->use_all({"menu", "my-best-layout"});
    CHECK(rig.figure("Pieces") == "2");
}

TEST_CASE("A win is saved as a looping GIF with every case, and its folder can be opened",
          "[circuit-screens]") {
    Rig rig{on(not_gate())};
    const std::unique_ptr<Player> player = player_with(Device::Controller, rig);
    player->solve(not_gate());
    player->use_all({"show-your-solution", "save-a-gif"});
    const std::filesystem::path file = exported_file(rig);
    CHECK(file.filename() == "refract-not-1.gif");
    const std::string bytes = read_file(file, app::SolutionExports::most_gif_bytes);
    CHECK(bytes.starts_with("GIF89a"));
    CHECK(mentions(bytes, "NETSCAPE2.0"));

    std::string_view unread = bytes;
    const auto read = [](GifFileType* gif, GifByteType* data, int size) {
        std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
        const std::string_view part = rest.substr(0, static_cast<std::size_t>(size));
        std::ranges::copy(part, data);
        rest.remove_prefix(part.size());
        return static_cast<int>(part.size());
    };
    const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif{DGifOpen(&unread, read, nullptr), close};
    REQUIRE((gif && DGifSlurp(gif.get()) == GIF_OK));
    int pauses = 0;
    for (int frame = 0; frame < gif->ImageCount; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), frame, &control);
        pauses += control.DelayTime > 50 ? 1 : 0;
    }
    CHECK(gif->ImageCount > 8);
    CHECK(pauses == 2);

    player->use("open-the-folder");
    CHECK(rig.opened_folders() == std::vector{file.parent_path()});
}

TEST_CASE("A GIF that would be too large loses frames, and keeps its length", "[circuit-screens]") {
    Random random{1};
    app::Film film{64, 64};
    for (int frame = 0; frame < 16; ++frame) {
        std::vector<std::uint16_t> noise(std::size_t{64} * 64);
        std::ranges::generate(noise, [&random] { return static_cast<std::uint16_t>(random.below(1 << 15)); });
        film.frames.push_back({noise, std::chrono::milliseconds{10}});
    }
    const std::size_t whole = app::encode_gif(film, 1'000'000).size();
    const std::string fitted = app::encode_gif(film, whole / 3);
    CHECK(fitted.size() <= whole / 3);
    // A frame's control block, with a delay of four hundredths of a second.
    CHECK(mentions(fitted, std::string_view{"\x21\xF9\x04\x05\x04\x00", 6}));
}

TEST_CASE("In every mode a win gives a picture and a code, and pasting the code sets no record",
          "[circuit-screens]") {
    const auto [campaign, number] =
        GENERATE(std::pair{"refract", 3}, std::pair{"lighthouse", 2}, std::pair{"drift", 3},
                 std::pair{"dungeon", 2}, std::pair{"circuits", 9});
    CAPTURE(campaign);
    std::string code;
    {
        Rig rig{on_level(campaign, number)};
        const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
        player->solve(shipped(campaign, number));
        player->use_all({"show-your-solution", "copy-solution-code"});
        code = app::clipboard_text();
        player->use_all({"show-your-solution", "save-a-picture"});
        CHECK(read_file(exported_file(rig), app::SolutionExports::most_gif_bytes).starts_with("\x89PNG"));
    }
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    rig.paste(code);
    player->use("watch-the-solution");
    rig.wait_until([&rig] { return rig.has_control("step-on"); });
    while (rig.has_control("step-on")) {
        player->use("step-on");
    }
    player->use("stop-watching");
    CHECK(rig.progress().records.empty());
    rig.paste(code);
    player->use("play-the-level");
    CHECK(rig.shows(shipped(campaign, number).name));
    CHECK(rig.has_control("hint"));
}

TEST_CASE(
    "In the Lab, one device gives a layout its cases, makes a build of it, and sets its mark by winning",
    "[circuit-screens]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    CAPTURE(static_cast<int>(device));
    Rig rig{{}, returning()};
    rig.services().screens.edit_as_new(sketch({4, 4}, {{"B1", Emitter{Color::Blue, Direction::Down}},
                                                       {"A2", Emitter{}},
                                                       {"B2", Shutter{}},
                                                       {"C2", Mirror{Slope::Backslash}},
                                                       {"C4", Mirror{Slope::Backslash}},
                                                       {"D4", Receiver{}}}));
    rig.wait(0.5F);
    const std::unique_ptr<Player> player = player_with(device, rig);
    player->use_all({"cases", "add-a-case", "color blue", "entry B1 1", "receivers-from-light"});
    CHECK(rig.draft().board[parse_cell("D4")].optic == in_cases(Receiver{}, "red none"));
    player->go_back();
    player->use_all({"make-it-a-puzzle", "as-a-build", "make-it"});
    rig.wait_for_text("The mark to beat is 3 pieces.");
    player->use("play-it");
    Level trimmed = rig.draft();
    trimmed.solution = not_gate().solution;
    player->solve(trimmed);
    player->use("back-to-design");
    CHECK(rig.draft() == trimmed);
}

} // namespace
} // namespace refract::test
