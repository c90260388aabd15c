#include "app/players.hpp"
#include "board/board_view.hpp"
#include "board/color_marks.hpp"
#include "board/light_flow.hpp"
#include "gfx/shapes.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/core/apply.hpp"

#include <set>

namespace refract::test {
namespace {

using app::Rgba;

/// As WCAG 2 defines them.
double luminance(Rgba color) {
    const auto linear = [](double level) {
        return level <= 10.31 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

double contrast(Rgba a, Rgba b) {
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

Rgba color_at(Rig& rig, const app::Surface& picture, app::Point at) {
    const app::Point pixel = at * rig.game().page().pixels_per_unit();
    return pixel_at(picture, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

/// Checks each line of text against what lies just above its letters: a card, a button or the scene.
void check_text_is_legible(Rig& rig) {
    const app::Surface picture = rig.picture();
    for (const app::Label& label : rig.game().page().labels()) {
        CAPTURE(label.text);
        const float x = label.style.align == app::Align::Left ? label.box.x + 4 : label.box.center().x;
        const Rgba ground = color_at(rig, picture, {x, label.box.center().y - label.style.size * 0.62F});
        CHECK((label.style.color.a == 0 || contrast(label.style.color, ground) >= 4.5));
    }
}

/// Red runs right along row 2 through glass on C2, and blue runs down column E.
Level crossing() {
    return sketch({6, 4}, {{"A2", Emitter{}},
                           {"C2", Glass{}},
                           {"E1", Emitter{Color::Blue, Direction::Down}},
                           {"A4", Receiver{}}});
}

/// The names of the files in a folder of the source, and in its subfolders, without their endings.
std::vector<std::string> names_in(std::string_view folder) {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator{source_path(folder)}) {
        if (file.is_regular_file()) {
            names.push_back(
                file.path().lexically_relative(source_path(folder)).replace_extension().generic_string());
        }
    }
    return names;
}

TEST_CASE("In every theme, text has a contrast of 4.5 and pieces of 3", "[look]") {
    CHECK(std::abs(contrast({0, 0, 0}, app::pure_white) - 21) < 1e-9);
    app::ThemeLibrary themes{source_path("assets/themes")};
    REQUIRE(names_in("assets/themes").size() > 30);
    for (const std::string& name : names_in("assets/themes")) {
        const app::Theme& theme = themes.get(name);
        const auto check = [&theme](std::initializer_list<const char*> fronts,
                                    std::initializer_list<const char*> backs, double least) {
            for (const char* const front : fronts) {
                for (const char* const back : backs) {
                    CAPTURE(theme.name, front, back);
                    CHECK(contrast(theme.palette.at(front), theme.palette.at(back)) >= least);
                }
            }
        };
        check({"text", "muted", "accent", "gold"},
              {"background", "haze", "panel", "button", "button-hot", "ink", "ground"}, 4.5);
        check({"text"}, {"edge"}, 4.5);
        check({"none", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "metal", "dull-metal",
               "glass", "portal", "brass", "warning"},
              {"tile", "ink", "body"}, 3);
        check({"stone-edge", "sand", "sentinel", "cloak"}, {"tile"}, 3);
    }
}

TEST_CASE("In every chapter's scene, text can be read and the light is the brightest thing", "[look]") {
    std::set<std::string> skies;
    std::size_t chapters = 0;
    for (const Campaign& campaign : shipped_campaigns()) {
        for (const Chapter& chapter : campaign.chapters) {
            CAPTURE(chapter.title);
            Rig rig{on(campaign.puzzles[chapter.first].level), {.reduced_motion = true}};
            check_text_is_legible(rig);
            const app::Page page = rig.game().page();
            page.draw_backdrop();
            const app::Surface scene = rig.game().window().read_pixels();
            double brightest = 0;
            for (int pixel = 0; pixel < scene->w * scene->h; pixel += 97) {
                brightest =
                    std::max(brightest, luminance(pixel_at(scene, pixel % scene->w, pixel / scene->w)));
            }
            // The core of a beam is three quarters white.
            CHECK(brightest < luminance(page.theme().light(Color::Blue).toward(app::pure_white, 0.75F)));
            skies.insert(page.theme().palette.at("horizon").hex());
            ++chapters;
        }
    }
    CHECK(skies.size() == chapters);
}

TEST_CASE("Text can be read over the scenes of the title, the overviews, Endless and Daily", "[look]") {
    Rig rig{{}, {.reduced_motion = true}};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    check_text_is_legible(rig);
    for (const char* const screen :
         {"campaign refract", "campaign lighthouse", "campaign open-sea", "campaign circuits",
          "campaign drift", "campaign dungeon", "endless", "daily"}) {
        CAPTURE(screen);
        player->use(screen);
        rig.hover({0, 0});
        check_text_is_legible(rig);
        player->go_back();
    }
}

TEST_CASE("A chapter's lamp is dark until all its levels are cleared", "[look]") {
    const auto brightest_in_the_sky = [](std::size_t wins) {
        Rig rig{{}, {.reduced_motion = true}};
        for (const Puzzle& puzzle : std::span{rig.services().campaigns.at(1).puzzles}.first(wins)) {
            rig.progress().record_win(puzzle, 9);
        }
        player_with(Device::Mouse, rig)->use_all({"campaign lighthouse", "chapter 1", "lighthouse/01"});
        const app::Surface picture = rig.picture();
        double brightest = 0;
        for (int y = 70; y < 130; ++y) {
            for (int x = 620; x < 700; ++x) {
                brightest = std::max(brightest, luminance(pixel_at(picture, x, y)));
            }
        }
        return brightest;
    };
    CHECK(brightest_in_the_sky(7) < 0.5);
    CHECK(brightest_in_the_sky(8) > 0.9);
}

TEST_CASE("A win lights the windows of the chapter's tower", "[look]") {
    Rig rig{on_level("lighthouse", 1), {.reduced_motion = true}};
    const auto count_gold = [&rig] {
        const app::Surface picture = rig.picture();
        const std::string gold = rig.game().page().theme().gold.hex();
        int count = 0;
        for (int y = 150; y < 300; ++y) {
            for (int x = 600; x < 790; ++x) {
                count += pixel_at(picture, x, y).hex() == gold ? 1 : 0;
            }
        }
        return count;
    };
    CHECK(count_gold() == 0);
    player_with(Device::Mouse, rig)->solve(shipped("lighthouse", 1));
    CHECK(count_gold() > 20);
}

TEST_CASE("High contrast has no scenery behind the board, and reduced motion no moving weather", "[look]") {
    const bool high_contrast = GENERATE(false, true);
    Rig rig{on_level("lighthouse", 28), {.reduced_motion = true, .high_contrast = high_contrast}};
    const app::Surface before = rig.picture();
    rig.wait(1);
    CHECK(same_pixels(before, rig.picture()));
    CHECK((pixel_at(before, 400, 120).hex() == "#000000") == high_contrast);
}

TEST_CASE("Every state of a receiver differs in shape, not only in color", "[look]") {
    Rig rig;
    app::Canvas canvas{rig.game().window().renderer(), rig.services().resources, rig.services().themes,
                       rig.services().tasks};
    canvas.set_output_size(small_window);
    // With every light the same gray, only shapes are left to tell them apart.
    app::Theme gray = rig.services().themes.get("night");
    gray.lights.fill({180, 180, 180});
    canvas.set_theme(gray);
    std::set<std::vector<bool>> shapes;
    for (int state = 0; state < 64; ++state) {
        canvas.fill(canvas.bounds(), gray.tile);
        paint_receiver(canvas, {static_cast<Color>(state / 8)}, static_cast<Color>(state % 8), {36, 36}, 72);
        const app::Surface picture = rig.game().window().read_pixels();
        std::vector<bool> shape(3600);
        for (std::size_t index = 0; index < shape.size(); ++index) {
            shape[index] =
                pixel_at(picture, static_cast<int>(index % 60), static_cast<int>(index / 60)).g > 100;
        }
        shapes.insert(shape);
    }
    CHECK(shapes.size() == 64);
}

TEST_CASE("A thumbnail of a terrace stays inside its box", "[look]") {
    Rig rig;
    app::Canvas canvas{rig.game().window().renderer(), rig.services().resources, rig.services().themes,
                       rig.services().tasks};
    canvas.set_output_size(small_window);
    canvas.fill(canvas.bounds(), {0, 0, 0});
    app::BoardView{shipped("refract", 30)}.paint_thumbnail(canvas, {120, 120, 360, 240});
    const app::Surface picture = rig.game().window().read_pixels();
    const auto brightest_in_row = [&picture](int y) {
        double brightest = 0;
        for (int x = 0; x < picture->w; ++x) {
            brightest = std::max(brightest, luminance(pixel_at(picture, x, y)));
        }
        return brightest;
    };
    // In pixels, the box spans the rows from 100 to 300. Only a post's ornament may stand a little above it.
    CHECK(brightest_in_row(90) == 0);
    CHECK(brightest_in_row(200) > 0.2);
    CHECK(brightest_in_row(301) == 0);
}

TEST_CASE("An island on a background of its own stays inside that background", "[look]") {
    Rig rig;
    app::Canvas canvas{rig.game().window().renderer(), rig.services().resources, rig.services().themes,
                       rig.services().tasks};
    canvas.set_output_size(small_window);
    canvas.set_theme(rig.services().themes.get("sea"));
    canvas.fill(canvas.bounds(), {0, 0, 0});
    const Level level = sketch({6, 4}, {});
    const auto layout = app::BoardLayout::fit({120, 120, 600, 400}, level.size(), canvas.pixels_per_unit());
    app::BoardView{level}.paint(canvas, layout, {}, {app::BoardView::Style::Full});
    const app::Surface picture = rig.game().window().read_pixels();
    int inside = 0;
    int outside = 0;
    for (int y = 0; y < picture->h; y += 3) {
        for (int x = 0; x < picture->w; x += 3) {
            const app::Point at =
                app::Point{static_cast<float>(x), static_cast<float>(y)} * (1 / canvas.pixels_per_unit());
            (layout.bounds().inset(-2).contains(at) ? inside : outside) +=
                luminance(pixel_at(picture, x, y)) > 0 ? 1 : 0;
        }
    }
    CHECK(inside > 10'000);
    CHECK(outside == 0);
}

TEST_CASE("A terrace is cut back only at corners where nothing can stand", "[look]") {
    const auto cells_cut = [](const Level& level) {
        const app::TerracePlan plan{level};
        std::vector<Cell> cut;
        for (const Cell cell : level.board.cells()) {
            if (!plan.covers(cell)) {
                cut.push_back(cell);
            }
        }
        return cut;
    };
    // Its pieces are on B1, B5 and H5, so the corners lose 2, 6, 3 and 3 cells.
    CHECK(cells_cut(shipped("refract", 1)).size() == 14);
    for (const Campaign& campaign : shipped_campaigns()) {
        for (const Puzzle& puzzle : campaign.puzzles) {
            const Level& level = puzzle.level;
            CAPTURE(level.name);
            const Board end = replay(level, start_state(level), level.solution).board;
            for (const Cell cell : cells_cut(level)) {
                CHECK((level.board[cell].is_free() && end[cell].is_free()));
                CHECK_FALSE((level.has_tray() || level.character));
            }
        }
    }
}

TEST_CASE("A raised piece has its side and its shadow below it, however it is turned", "[look]") {
    const app::Platform platform{app::Display::None};
    const app::Theme theme = app::ThemeLibrary{source_path("assets/themes")}.get("night");
    const int degrees = GENERATE(90, 270);
    // Lying along the row, a mirror's top spans the rows from 44 to 56, and it stands 8 tall.
    const app::Surface mirror =
        app::Artwork{source_path("assets/art")}.render({.name = "mirror", .degrees = degrees}, theme, 100);
    const auto at = [&mirror](int y) { return app::shapes::unpacked(app::shapes::row_of(*mirror, y)[50]); };
    CHECK(at(40).a == 0);
    CHECK(at(60).a == 255);
    CHECK(luminance(at(60)) < luminance(at(54)) / 2);
    CHECK((at(66).a > 0 && at(66).a < 140));
    CHECK(at(75).a == 0);
}

TEST_CASE("A beam changes color at the piece, and a shared stretch shows the mix", "[look]") {
    Level level = crossing();
    level.board[{3, 2}].optic = Emitter{Color::Red, Direction::Left};
    level.board[{2, 2}].optic = Emitter{Color::Green, Direction::Left};
    Rig rig{on(level), {.reduced_motion = true, .high_contrast = true}};
    const app::Surface picture = rig.picture();
    const auto glow = [&](Cell cell, float along) {
        return color_at(rig, picture, rig.cell(cell, {along, 0.06F}));
    };
    CHECK(glow({2, 1}, -0.4F).r > glow({2, 1}, -0.4F).g + 40);
    CHECK(glow({2, 1}, 0.4F).g > glow({2, 1}, 0.4F).r + 40);
    CHECK(std::min(glow({1, 2}, 0).r, glow({1, 2}, 0).g) > glow({1, 2}, 0).b + 40);
}

TEST_CASE("Pointing at a beam dims the others, and pointing at a portal marks its partner", "[look]") {
    Level level = crossing();
    level.board[{1, 3}].terrain = level.board[{3, 3}].terrain = Terrain::Portal;
    level.exits = {{{1, 3}, {3, 3}}, {{3, 3}, {1, 3}}};
    Rig rig{on(level), {.reduced_motion = true}};
    const auto brightness = [&](Cell cell, app::Point offset) {
        return luminance(color_at(rig, rig.picture(), rig.cell(cell, offset)));
    };
    const double past_glass = brightness({5, 1}, {-0.2F, 0});
    const double other_beam = brightness({4, 2}, {0, -0.2F});
    const double partner = brightness({3, 3}, {0, -0.47F});
    rig.hover(rig.cell({1, 1}));
    rig.wait(0.3F);
    CHECK(brightness({5, 1}, {-0.2F, 0}) == past_glass);
    CHECK(brightness({4, 2}, {0, -0.2F}) < other_beam / 2);
    rig.hover(rig.cell({1, 3}));
    CHECK(brightness({3, 3}, {0, -0.47F}) > partner * 4);
}

TEST_CASE("New light travels, and light that has not changed stays", "[look]") {
    const Level level = sketch({8, 6}, {{"A1", Emitter{}}, {"H1", Mirror{.turnable = true}}});
    app::LightFlow flow;
    flow.show(level.size(), trace_beams(level, level.board), 0);
    flow.finish();
    flow.show(level.size(), trace_beams(level, after(level, "turn H1").board), 0);
    flow.advance(0.05F);
    CHECK(flow.arrived({6, 0}) == Color::Red);
    CHECK(flow.arrived({7, 1}) == Color::Red);
    CHECK(flow.arrived({7, 5}) == Color::None);
    flow.advance(0.1F);
    CHECK(flow.arrived({7, 5}) == Color::Red);
}

TEST_CASE("Motion settles within 10 seconds, and then nothing is drawn until there is input", "[look]") {
    const bool is_title = GENERATE(true, false);
    Rig rig{is_title ? app::Launch{} : on_level("refract", 30)};
    rig.wait_for_disk();
    rig.wait(1.5F);
    const app::Surface lively = rig.picture();
    rig.wait(0.2F);
    CHECK_FALSE(same_pixels(lively, rig.picture()));

    rig.wait(7.5F);
    CHECK(rig.game().present());
    const app::Surface settled = rig.picture();
    rig.wait(5);
    CHECK_FALSE(rig.game().present());
    CHECK_FALSE(rig.game().may_sleep_for().has_value());
    CHECK(same_pixels(settled, rig.picture()));

    rig.hover({1, 1});
    CHECK(rig.game().present());
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    CHECK_FALSE(rig.game().present());
    CHECK_FALSE(rig.game().may_sleep_for().has_value());
}

TEST_CASE("The picture survives both kinds of render reset", "[look]") {
    Rig rig{on_level("dungeon", 15), {.reduced_motion = true}};
    const app::Surface before = rig.picture();
    rig.wait(10);
    rig.game().present();
    SDL_Event reset{};
    reset.type = GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET);
    rig.send(reset);
    CHECK(rig.game().present());
    CHECK(same_pixels(before, rig.picture()));
}

TEST_CASE("All the art can be drawn, and high contrast has no scan lines", "[look]") {
    const app::Platform platform{app::Display::None};
    app::ThemeLibrary themes{source_path("assets/themes")};
    app::Artwork artwork{source_path("assets/art")};
    for (const std::string& name : names_in("assets/art")) {
        // Every theme extends the default one, and so has all of its colors.
        for (const bool high_contrast : {false, true}) {
            const app::Theme& theme = themes.choose("", high_contrast);
            const app::Surface art =
                name.starts_with("scenery/")
                    ? app::Artwork::render(app::Artwork::colored(artwork.markup_of(name), theme), 0.04F,
                                           {0, -32, 64, 64})
                    : artwork.render({name}, theme, 64);
            const std::span pixels{static_cast<const Uint32*>(art->pixels), std::size_t{64} * 64};
            CAPTURE(name);
            CHECK(std::ranges::count(pixels, pixels.front()) < std::ssize(pixels));
        }
    }
    CHECK(themes.choose("terminal", false).scan_lines);
    CHECK_FALSE(themes.choose("terminal", true).scan_lines);
}

} // namespace
} // namespace refract::test
