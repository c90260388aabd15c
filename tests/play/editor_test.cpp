#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/io/level_file.hpp"
#include "refract/play/editing/editor.hpp"

namespace refract::test {
namespace {

using Layer = Brush::Layer;

const Brush portal{Layer::Terrain, {Terrain::Portal}};
const Brush mirror_brush{Layer::Piece, {.optic = Mirror{}}};

Cell any_cell(Random& random, Size size) {
    const int column = random.below(size.width);
    return {column, random.below(size.height)};
}

void edit_at_random(Editor& editor, Random& random, const std::vector<Brush>& brushes) {
    const Cell cell = any_cell(random, editor.level().size());
    const Cell other = any_cell(random, editor.level().size());
    switch (random.below(10)) {
    case 0: editor.erase(cell); break;
    case 1: editor.move(cell, other); break;
    case 2: editor.link(cell, other); break;
    case 3:
        editor.replace(reframed(editor.level(), {{other.column() % 3 - 1, cell.row() % 3 - 1},
                                                 {3 + cell.column() % 3, 3 + other.row() % 3}}));
        break;
    default: {
        const Brush brush = random.pick(brushes);
        editor.paint(cell, brush);
        const std::vector<Brush> layers = layers_at(editor.level(), cell);
        REQUIRE(std::ranges::find(layers, brush) != layers.end());
    }
    }
}

TEST_CASE("Whatever is done in the editor, the level can be saved and read, and all of it undone", "[play]") {
    Random random{21};
    for (int round = 0; round < 60; ++round) {
        const Level start = random_level(random, {true, true});
        std::vector<Brush> brushes{portal, mirror_brush};
        for (const Cell cell : start.board.cells()) {
            std::ranges::copy(layers_at(start, cell), std::back_inserter(brushes));
        }
        Editor editor{start};
        CAPTURE(round);
        for (int step = 0; step < 40; ++step) {
            editor.begin_step();
            edit_at_random(editor, random, brushes);
            REQUIRE(parse_level(write_level(editor.level())).level == editor.level());
        }
        while (editor.can_undo()) {
            editor.undo();
        }
        REQUIRE(editor.level() == start);
    }
}

TEST_CASE("Layers that go together stack, others replace, and erasing goes from the top", "[play]") {
    Editor editor{sketch({3, 3}, {{"A1", Tile{.carrier = Carrier::Cart}}, {"B1", Terrain::Wall}})};
    editor.paint({0, 0}, mirror_brush);
    editor.paint({1, 0}, mirror_brush);
    CHECK(layers_at(editor.level(), {0, 0}).size() == 2);
    CHECK(editor.level().board[{1, 0}] == mirror_brush.tile);
    editor.erase({0, 0});
    CHECK(editor.level().board[{0, 0}] == Tile{.carrier = Carrier::Cart});
    editor.undo();
    CHECK_FALSE(editor.can_undo());
}

TEST_CASE("Portals pair up, and links follow a move and end with their pieces", "[play]") {
    Editor editor{sketch({3, 3}, {{"A3", Terrain::Plate}, {"C3", Terrain::ClosedGate}})};
    editor.paint({0, 0}, portal);
    editor.paint({2, 0}, portal);
    editor.move({2, 0}, {1, 1});
    CHECK(editor.level().exit_of({0, 0}) == Cell{1, 1});
    CHECK(editor.level().exit_of({1, 1}) == Cell{0, 0});
    editor.erase({1, 1});
    CHECK(editor.level().exits.empty());

    CHECK_FALSE(editor.link({0, 2}, {1, 2}));
    CHECK(editor.link({0, 2}, {2, 2}));
    CHECK(editor.level().wires.size() == 1);
    editor.paint({2, 2}, mirror_brush);
    CHECK(editor.level().wires.empty());
}

TEST_CASE("A hint stays when a tray is emptied", "[play]") {
    Level level = sketch({3, 3}, {});
    level.tray = {{Glass{}}};
    level.hint = "Mine";
    Editor editor{level};
    editor.take_from_tray(Glass{});

    CHECK(editor.level().hint == "Mine");
}

} // namespace
} // namespace refract::test
