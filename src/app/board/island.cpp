// An island is one SVG drawing, made from the shape of its board. The border between land and water is traced
// into closed coasts. Each layer (shallows, surf, cliff, beach and turf) is those coasts again, pushed
// outward by an uneven amount. All lengths are in cells, from the top left corner of A1.

#include "board/island.hpp"

#include "scenery/scatter.hpp"

#include <fmt/format.h>

#include <set>

namespace refract::app {
namespace {

/// The room around the board's cells that the drawing takes.
constexpr float sea_room = 1;
constexpr float cliff_height = 0.13F;

/// One side of a cell of land, with water beyond it.
struct Shore {
    Cell land;
    Direction seaward;

    friend auto operator<=>(Shore, Shore) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};
using Coast = std::vector<Shore>;

bool is_land(const Board& board, Cell cell) {
    return board.contains(cell) && board[cell].terrain != Terrain::Void;
}

/// Returns the next shore, going clockwise round the land. Cells that touch only at a corner are not joined.
Shore shore_after(const Board& board, Shore shore) {
    const Direction along = rotated(shore.seaward, 1);
    const Cell ahead = stepped(shore.land, along);
    if (!is_land(board, ahead)) {
        return {shore.land, along};
    }
    const Cell across = stepped(ahead, shore.seaward);
    return is_land(board, across) ? Shore{across, rotated(shore.seaward, -1)} : Shore{ahead, shore.seaward};
}

std::vector<Coast> trace_coasts(const Board& board) {
    std::vector<Coast> coasts;
    std::set<Shore> traced;
    for (const Cell cell : board.cells()) {
        for (const Direction side : all_directions) {
            if (is_land(board, cell) && !is_land(board, stepped(cell, side)) &&
                !traced.contains({cell, side})) {
                Coast& coast = coasts.emplace_back();
                for (Shore shore{cell, side}; traced.insert(shore).second;
                     shore = shore_after(board, shore)) {
                    coast.push_back(shore);
                }
            }
        }
    }
    return coasts;
}

/// Returns numbers that depend only on the cell and the board's size, so that editing one part of a board
/// leaves the rest of its coast alone.
Scatter scatter_for(const Board& board, Cell cell, int purpose) {
    const int seed =
        (((board.size().width * 32 + board.size().height) * 32 + cell.column()) * 32 + cell.row()) * 8;
    return Scatter{static_cast<std::uint64_t>(seed + purpose)};
}

/// Returns the coasts as the data of a path. `spread` is 1 for the waterline, and less for a line inland.
std::string outline_of(const Board& board, const std::vector<Coast>& coasts, float spread) {
    std::string path;
    for (const Coast& coast : coasts) {
        char command = 'M';
        for (const auto [land, seaward] : coast) {
            Scatter scatter = scatter_for(board, land, static_cast<int>(seaward));
            // A cell of water must still look like water, so the shore is wide only around the board.
            const float widest = board.contains(stepped(land, seaward)) ? 0.09F : shore_width;
            const float bulge = scatter(0.15F, 1.1F);
            for (const float along : {-0.39F, -0.13F, 0.13F, 0.39F}) {
                const float reach = spread * widest * bulge * scatter(0.6F, 1);
                const Point point = position_of(land) + Point{0.5F, 0.5F} +
                                    unit_step(seaward) * (0.48F + reach) +
                                    unit_step(rotated(seaward, 1)) * (along + scatter(-0.05F, 0.05F));
                path += fmt::format("{}{:.3f} {:.3f}", std::exchange(command, 'L'), point.x, point.y);
            }
        }
        path += 'Z';
    }
    return path;
}

/// Returns a square for each cell of land, in two shades like a chessboard, and a tuft of grass on some.
std::string fields_of(const Board& board) {
    std::string svg;
    for (const Cell cell : board.cells()) {
        if (!is_land(board, cell) || board[cell].terrain == Terrain::Wall) {
            continue;
        }
        const Point corner = position_of(cell) + Point{0.035F, 0.035F};
        svg += fmt::format(
            R"svg(<rect x="{}" y="{}" width="0.93" height="0.93" rx="0.13" fill="var(--ink)" opacity="{}"/>)svg",
            corner.x, corner.y, (cell.column() + cell.row()) % 2 == 0 ? 0.08F : 0.21F);
        if (Scatter scatter = scatter_for(board, cell, 4); scatter() < 0.4F) {
            const Point tuft =
                corner + Point{scatter() < 0.5F ? 0.14F : 0.76F, scatter() < 0.5F ? 0.2F : 0.84F};
            svg += fmt::format(
                R"svg(<path d="M{} {} l-.035 -.07 l.05 .045 l.012 -.085 l.02 .085 l.05 -.05 l-.03 .075Z" )svg"
                R"svg(fill="var(--shore)" opacity="0.45"/>)svg",
                tuft.x, tuft.y);
        }
    }
    return svg;
}

/// Returns a few boulders in the surf round the board. They lie between the rows and columns, clear of any
/// beam.
std::string boulders_of(const Board& board, const std::vector<Coast>& coasts) {
    std::string svg;
    for (const Coast& coast : coasts) {
        for (const auto [land, seaward] : coast) {
            Scatter scatter =
                scatter_for(board, stepped(land, rotated(seaward, 1)), 5 + static_cast<int>(seaward) % 3);
            // The left and the top are kept clear for the coordinates.
            const bool has_room = seaward == Direction::Right || seaward == Direction::Down;
            if (!has_room || board.contains(stepped(land, seaward)) || scatter() > 0.4F) {
                continue;
            }
            const Point at = position_of(land) + Point{0.5F, 0.56F} +
                             unit_step(seaward) * scatter(0.74F, 0.86F) +
                             unit_step(rotated(seaward, 1)) * 0.46F;
            svg += fmt::format(
                R"svg(<g transform="translate({} {}) scale({})"><ellipse cy=".7" rx="1.5" ry=".75" fill="var(--foam)" opacity=".25"/>)svg"
                R"svg(<path d="M-1.1 .7 -.8 -.5 .1 -1 .9 -.3 1.1 .7 .1 1.1Z" fill="var(--stone-dark)"/>)svg"
                R"svg(<path d="M-1.1 .7 -.8 -.5 .1 -1 .3 0 -.2 1Z" fill="var(--stone)"/></g>)svg",
                at.x, at.y, scatter(0.08F, 0.17F));
        }
    }
    return svg;
}

std::string island_markup(const Board& board, float cell_side) {
    const std::vector<Coast> coasts = trace_coasts(board);
    const std::string waterline = outline_of(board, coasts, 1);
    std::string svg =
        fmt::format(R"svg(<g transform="scale({0}) translate({1} {1})" stroke-linejoin="round">)svg",
                    cell_side, sea_room);
    const auto add = [&svg](const std::string& outline, float drop, const char* color, float stroke,
                            float opacity) {
        svg += fmt::format(
            R"svg(<path d="{0}" transform="translate(0 {1})" fill="{2}" stroke="var(--{3})" )svg"
            R"svg(stroke-width="{4}" opacity="{5}"/>)svg",
            outline, drop, opacity < 1 ? "none" : fmt::format("var(--{})", color), color, stroke, opacity);
    };
    add(waterline, cliff_height, "shallows", 1.1F, 0.13F);
    add(waterline, cliff_height, "shallows", 0.5F, 0.17F);
    add(waterline, cliff_height, "foam", 0.12F, 0.42F);
    add(waterline, cliff_height, "stone-dark", 0.04F, 1);
    add(waterline, cliff_height / 2, "stone", 0.04F, 1);
    add(waterline, 0, "shore", 0.04F, 1);
    add(outline_of(board, coasts, 0.5F), 0, "tile", 0.03F, 1);
    return svg + fields_of(board) + boulders_of(board, coasts) + "</g>";
}

} // namespace

void paint_island(Canvas& canvas, const BoardLayout& layout, const Board& board) {
    std::string key = "island ";
    for (const Tile& tile : board) {
        key += tile.terrain == Terrain::Wall ? '#' : (tile.terrain == Terrain::Void ? '~' : '.');
    }
    canvas.drawing(key, layout.bounds().inset((BoardLayout::rim - sea_room) * layout.cell),
                   Canvas::Coverage::Partial, [&] { return island_markup(board, layout.cell); });
}

} // namespace refract::app
