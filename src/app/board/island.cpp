// An island is one SVG drawing, made from the shape of its board. The border between land and water is traced
// into closed coasts. Each layer (shallows, surf, cliff, rock and turf) is those coasts again, pushed
// outward by an uneven amount. All lengths are in cells, from the top left corner of A1.

#include "board/ground.hpp"
#include "scenery/scatter.hpp"

#include <fmt/format.h>

#include <set>

namespace refract::app {
namespace {

constexpr float cliff_height = 0.27F;

/// Returns the room around the board's cells that the drawing takes.
float sea_room(Island island) {
    return island == Island::Whole ? 1.5F : BoardLayout::rim;
}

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

using Outline = std::vector<Point>;

/// Returns the corners of a coast. `spread` is 1 for the edge of the cliff, and less for a line inland.
Outline outline_of(const Board& board, const Coast& coast, Island island, float spread) {
    Outline outline;
    for (const auto [land, seaward] : coast) {
        Scatter scatter = scatter_for(board, land, static_cast<int>(seaward));
        // A cell of water must still look like water, so the shore is wide only around the board.
        const float widest =
            island == Island::Bare || board.contains(stepped(land, seaward)) ? 0.09F : verge_width;
        const float bulge = scatter(0.25F, 1.1F);
        for (const float along : {-0.36F, 0.F, 0.36F}) {
            const float reach = spread * widest * bulge * scatter(0.6F, 1);
            outline.push_back(position_of(land) + Point{0.5F, 0.5F} + unit_step(seaward) * (0.48F + reach) +
                              unit_step(rotated(seaward, 1)) * (along + scatter(-0.08F, 0.08F)));
        }
    }
    return outline;
}

/// Returns a closed outline as the data of a path.
std::string path_of(const Outline& outline) {
    std::string path;
    for (const Point point : outline) {
        path += fmt::format("{}{:.3f} {:.3f}", path.empty() ? 'M' : 'L', point.x, point.y);
    }
    return path + 'Z';
}

/// Returns the faces of the cliff that are turned to the viewer. Those that also turn to the left catch the
/// light.
std::string cliffs_of(const Outline& outline) {
    std::string svg;
    Scatter scatter{outline.size()};
    for (Point from = outline.back(); const Point to : outline) {
        if (const Point way = to - from; way.x < 0) {
            const Point down{0, cliff_height};
            const std::string face = path_of({from, to, to + down, from + down});
            const Point foot = from + way * scatter(0.2F, 0.8F) + down;
            svg += fmt::format(
                R"svg(<path d="{0}" fill="var(--shore)" stroke="var(--shore)" stroke-width=".02"/>)svg"
                R"svg(<path d="{0}" fill="var(--land)" opacity="{1:.2f}"/>)svg"
                R"svg(<path d="{2}" fill="var(--land)" opacity=".3"/>)svg",
                face, 0.42F + 0.4F * way.y / way.length() + scatter(0, 0.14F),
                path_of({from, foot, from + down}));
        }
        from = to;
    }
    return svg;
}

/// Returns the cells of land in two shades like a chessboard, with grass and flowers along their edges.
std::string fields_of(const Board& board) {
    std::string dark;
    std::string grass;
    std::string flowers;
    for (const Cell cell : board.cells()) {
        if (!is_land(board, cell)) {
            continue;
        }
        const Point corner = position_of(cell);
        if ((cell.column() + cell.row()) % 2 == 0) {
            dark += fmt::format("M{} {} m.1 .02 h.8 q.08 0 .08 .08 v.8 q0 .08 -.08 .08 h-.8 q-.08 0 -.08 "
                                "-.08 v-.8 q0 -.08 .08 -.08Z",
                                corner.x, corner.y);
        }
        Scatter scatter = scatter_for(board, cell, 4);
        for (const Point place : {Point{0.12F, 0.22F}, Point{0.78F, 0.9F}, Point{0.8F, 0.18F}}) {
            const Point at = corner + place + Point{scatter(0, 0.1F), scatter(-0.06F, 0.04F)};
            if (const float luck = scatter(); luck < 0.24F) {
                grass +=
                    fmt::format("M{} {} l-.04 -.08 l.055 .05 l.012 -.095 l.025 .095 l.055 -.055 l-.035 .085Z",
                                at.x, at.y);
            } else if (luck < 0.33F) {
                flowers += fmt::format("M{} {} h.001 m.06 -.05 h.001 m.03 .07 h.001", at.x, at.y);
            }
        }
    }
    return fmt::format(
        R"svg(<path d="{}" fill="var(--ink)" opacity=".11"/>)svg"
        R"svg(<path d="{}" fill="var(--leaf)"/>)svg"
        R"svg(<path d="{}" fill="none" stroke="var(--cloud)" stroke-width=".035" stroke-linecap="round"/>)svg",
        dark, grass, flowers);
}

/// Returns a few boulders in the surf round the board. They lie between the rows and columns, clear of any
/// beam.
std::string boulders_of(const Board& board, const std::vector<Coast>& coasts) {
    std::string svg;
    for (const Coast& coast : coasts) {
        for (const auto [land, seaward] : coast) {
            Scatter scatter =
                scatter_for(board, stepped(land, rotated(seaward, 1)), 5 + static_cast<int>(seaward) % 3);
            if (seaward == Direction::Up || board.contains(stepped(land, seaward)) || scatter() > 0.36F) {
                continue;
            }
            const Point at = position_of(land) + Point{0.5F, 0.5F + cliff_height} +
                             unit_step(seaward) * scatter(0.8F, 0.95F) +
                             unit_step(rotated(seaward, 1)) * 0.46F;
            svg += fmt::format(
                R"svg(<g transform="translate({} {}) scale({})"><ellipse cy=".7" rx="1.5" ry=".75" fill="var(--foam)" opacity=".25"/>)svg"
                R"svg(<path d="M-1.1 .7 -.8 -.5 .1 -1 .9 -.3 1.1 .7 .1 1.1Z" fill="var(--stone)"/>)svg"
                R"svg(<path d="M-1.1 .7 -.8 -.5 .1 -1 .3 0 -.2 1Z" fill="var(--shore)"/></g>)svg",
                at.x, at.y, scatter(0.08F, 0.17F));
        }
    }
    return svg;
}

/// Returns trees along the far shore, and bushes along the sides. They stand between the rows and columns,
/// clear of any beam and of the cells.
std::string plants_of(const Board& board, const std::vector<Coast>& coasts, Artwork& artwork) {
    std::string svg;
    for (const Coast& coast : coasts) {
        for (const auto [land, seaward] : coast) {
            const Direction along = rotated(seaward, 1);
            Scatter scatter = scatter_for(board, stepped(land, along), static_cast<int>(seaward));
            if (seaward == Direction::Down || board.contains(stepped(land, seaward)) || scatter() > 0.62F) {
                continue;
            }
            const bool is_far = seaward == Direction::Up;
            const Point foot = position_of(land) + Point{0.5F, 0.56F} + unit_step(seaward) * 0.58F +
                               unit_step(along) * (is_land(board, stepped(land, along)) ? 0.48F : 0.38F);
            svg += fmt::format(R"svg(<g transform="translate({} {}) scale({}) translate(-50 -90)">{}</g>)svg",
                               foot.x, foot.y, scatter(0.006F, 0.0082F),
                               artwork.markup_of(is_far ? "island-trees" : "island-bush"));
        }
    }
    return svg;
}

std::string island_markup(const Board& board, Island island, float cell_side, Artwork& artwork) {
    const std::vector<Coast> coasts = trace_coasts(board);
    std::string edge;
    std::string turf;
    std::string cliffs;
    for (const Coast& coast : coasts) {
        const Outline rim = outline_of(board, coast, island, 1);
        edge += path_of(rim);
        turf += path_of(outline_of(board, coast, island, 0.72F));
        cliffs += cliffs_of(rim);
    }
    std::string svg =
        fmt::format(R"svg(<g transform="scale({0}) translate({1} {1})" stroke-linejoin="round">)svg",
                    cell_side, sea_room(island));
    const auto add = [&svg](const std::string& outline, float drop, const char* color, float stroke,
                            float opacity) {
        svg += fmt::format(
            R"svg(<path d="{0}" transform="translate(0 {1})" fill="{2}" stroke="var(--{3})" )svg"
            R"svg(stroke-width="{4}" opacity="{5}"/>)svg",
            outline, drop, opacity < 1 ? "none" : fmt::format("var(--{})", color), color, stroke, opacity);
    };
    add(edge, cliff_height, "shallows", 1.5F, 0.1F);
    add(edge, cliff_height, "shallows", 0.95F, 0.14F);
    add(edge, cliff_height, "shallows", 0.5F, 0.24F);
    add(edge, cliff_height, "foam", 0.13F, 0.6F);
    svg += cliffs;
    add(edge, 0, "shore", 0.04F, 1);
    add(turf, -0.015F, "leaf", 0.03F, 1);
    add(turf, 0.025F, "tile", 0, 1);
    // The far part of the turf catches the light of the sky.
    svg += fmt::format(
        R"svg(<defs><linearGradient id="dusk" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{}">)svg"
        R"svg(<stop offset="0" stop-color="var(--horizon)" stop-opacity=".16"/>)svg"
        R"svg(<stop offset=".4" stop-color="var(--sky-low)" stop-opacity=".1"/><stop offset="1" stop-color="var(--ground)" stop-opacity=".06"/>)svg"
        R"svg(</linearGradient></defs><path d="{}" fill="url(#dusk)"/>)svg",
        board.size().height, turf);
    svg += fields_of(board);
    if (island == Island::Whole) {
        svg += boulders_of(board, coasts) + plants_of(board, coasts, artwork);
    }
    return svg + "</g>";
}

} // namespace

void paint_island(Canvas& canvas, const BoardLayout& layout, const Board& board, Island island) {
    std::string key = fmt::format("island {} {} ", board.size().width, sea_room(island));
    for (const Tile& tile : board) {
        key += tile.terrain == Terrain::Void ? '~' : '.';
    }
    canvas.drawing(key, layout.bounds().inset((BoardLayout::rim - sea_room(island)) * layout.cell),
                   [&] { return island_markup(board, island, layout.cell, canvas.artwork()); });
}

} // namespace refract::app
