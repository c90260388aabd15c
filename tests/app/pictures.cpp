// Plays the game by script and saves what it shows, for scripts/pictures.

#include "app/players.hpp"
#include "support/shipped.hpp"

#include "refract/core/apply.hpp"

#include <SDL_image.h>

#include <iostream>

namespace refract::test {
namespace {

namespace fs = std::filesystem;

constexpr float frame_seconds = 0.04F;

app::Launch sized(app::Launch launch, app::PixelSize size) {
    launch.size = size;
    return launch;
}

void save(Rig& rig, const fs::path& path) {
    rig.game().draw();
    rig.game().window().save_png(path);
}

/// A level with all but the last `moves_left` moves of its solution made.
void picture_level(const Level& level, std::size_t moves_left, const fs::path& path) {
    Rig rig{sized(on(level), {1280, 720})};
    Level partly = level;
    partly.solution.resize(level.solution.size() - moves_left);
    player_with(Device::Mouse, rig)->solve(partly);
    rig.hover({0, 0});
    rig.wait(3);
    save(rig, path);
}

/// In the middle of a hint's argument.
void picture_hint(const fs::path& path) {
    Rig rig{sized(on_level("refract", 15), {1280, 720})};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    for (const char* const move : {"place E6 slash", "place B6 backslash", "turn D4"}) {
        player->make_on_board(parse_move(move), {});
    }
    player->use("hint");
    rig.wait_for_text("Hint: look at");
    while (!rig.shows("spoils")) {
        player->use("next-hint");
    }
    rig.hover({0, 0});
    rig.wait(3);
    save(rig, path);
}

/// Records wins for the first `count` levels of a campaign. Every third took help.
void win_levels(Rig& rig, const Campaign& campaign, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const Puzzle& puzzle = campaign.puzzles.at(index);
        if (index % 3 == 2) {
            rig.progress().record_help(puzzle);
        }
        rig.progress().record_win(puzzle, puzzle.par().value());
    }
    rig.progress().last_played = campaign.puzzles.at(count).id;
}

/// The title, the lighting of a chapter's lamp, the map and an ending.
void picture_journey(const fs::path& folder) {
    Rig rig{sized({}, {1280, 720})};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto take = [&](const char* name, float after) {
        rig.hover({0, 0});
        rig.wait(after);
        save(rig, folder / name);
    };
    take("title.png", 1);

    win_levels(rig, rig.services().campaigns.at(0), 14);
    player->use("campaign refract");
    take("overview.png", 1);
    player->go_back();

    const Campaign& lighthouse = rig.services().campaigns.at(1);
    win_levels(rig, lighthouse, 15);
    player->use("continue");
    player->solve(lighthouse.puzzles.at(15).level);
    take("win.png", 3);
    player->use("next");
    take("lamp.png", 3.5F);
    player->use("continue");
    win_levels(rig, lighthouse, 45);
    player->use("chapter 6");
    take("map.png", 2);
    player->go_back();

    win_levels(rig, lighthouse, 95);
    player->use("continue");
    player->solve(lighthouse.puzzles.back().level);
    player->use_all({"next", "continue"});
    take("ending.png", 4);
}

void picture_lab(const fs::path& path) {
    Rig rig{sized({}, {1280, 720})};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    for (const char* const control : {"the-lab", "got-it", "make-it-a-puzzle", "make-it"}) {
        player->use(control);
    }
    rig.wait_for_text("one best solution");
    rig.wait(4);
    save(rig, path);
}

void picture_check(const fs::path& path) {
    Rig rig{sized({}, {1280, 720}), returning()};
    PackDraft draft;
    draft.name = "Coast";
    for (const int number : {1, 9, 17, 33, 41, 64, 72, 90}) {
        Level level = shipped("lighthouse", number);
        // One more mirror opens a second way.
        level.tray = number == 41 ? stocked_with(level.tray, Mirror{}) : level.tray;
        draft.add(custom_puzzle(level));
    }
    rig.services().packs.add(draft.finished());
    player_with(Device::Mouse, rig)->use_all({"packs", "pack 1", "check-and-export"});
    rig.wait_until([&rig] { return !rig.shows("not checked yet"); });
    rig.wait(1);
    save(rig, path);
}

void picture_icon(const fs::path& path) {
    const app::Platform platform{app::Display::None};
    const app::Theme theme = app::ThemeLibrary{source_path("assets/themes")}.get("night");
    const app::Surface icon = app::Artwork{source_path("assets/art")}.render({"icon"}, theme, 1024);
    if (IMG_SavePNG(icon.get(), to_utf8(path).c_str()) != 0) {
        throw app::SdlError("cannot write the icon");
    }
}

void film(const Level& level, const fs::path& folder) {
    Rig rig{sized(on(level), {1066, 600})};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    int frames = 0;
    const auto roll = [&](int count) {
        for (; count > 0; --count) {
            rig.wait(frame_seconds);
            save(rig, folder / fmt::format("frame-{:03}.png", frames++));
        }
    };
    roll(20);
    for (const Move& move : level.solution) {
        rig.hover(rig.cell(cell_of(move).value_or(Cell{0, 0})));
        roll(4);
        player->make_on_board(move, start_state(level));
        roll(12);
    }
    roll(45);
}

} // namespace
} // namespace refract::test

int main(int argc, char** argv) {
    using namespace refract::test;
    try {
        const std::filesystem::path folder =
            argc == 2 ? argv[1] : throw std::runtime_error("usage: refract-pictures FOLDER");
        picture_level(shipped("refract", 29), 1, folder / "refract.png");
        picture_level(shipped("drift", 11), 2, folder / "drift.png");
        picture_level(shipped("dungeon", 14), 1, folder / "dungeon.png");
        picture_level(shipped("lighthouse", 8), 1, folder / "lighthouse.png");
        picture_level(shipped("circuits", 24), 1, folder / "circuits.png");
        picture_hint(folder / "hint.png");

        picture_lab(folder / "lab.png");
        picture_check(folder / "check.png");
        picture_journey(folder);
        picture_icon(folder / "icon.png");
        film(shipped("refract", 22), folder);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
