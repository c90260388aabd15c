// A terrace is put together from the files in `assets/art/terraces`. Each style of floor has a `cell`, an
// `inlay` for its middle, a `post` for its corners, a `crest` for its far edge and a `bay` of its front wall.
// Only the wall is one large picture, because the SVG reader is slow over many shapes in a tall one.

#include "board/ground.hpp"
#include "gfx/shapes.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// In layout units. A wider crest would be tall enough to reach a screen's heading.
constexpr float widest_crest = 290;

/// A bay's height over its width.
constexpr float bay_proportions = 1.6F;

// These lengths are in cells.
constexpr float curb_width = 0.3F;
constexpr float usual_bay_width = 1.45F;
/// The front wall's height for each kind of `Terrace`.
constexpr std::array wall_heights{drop_height, 1.3F, 2.1F};
constexpr float wing_width = 1;
/// How far a wing's top lies below the top of the main wall.
constexpr float wing_drop = 0.5F;
/// The room that the wall's picture takes on each side of the wall.
constexpr float wing_room = 1.1F;

std::string art_of(const Theme& theme, const char* part) {
    return fmt::format("terraces/{}-{}", floor_style_names.at(static_cast<std::size_t>(theme.floor)), part);
}

/// Returns the markup of a wall that is `width` by `height` cells, with the origin at its top left corner.
std::string wall_markup(Canvas& canvas, float width, float height, bool has_wings) {
    std::string svg;
    const auto add = [&](const std::string& art, Point corner, Point size) {
        svg += fmt::format(R"svg(<g transform="translate({} {}) scale({} {})">{}</g>)svg", corner.x, corner.y,
                           size.x / 100, size.y / 100, canvas.artwork().markup_of(art));
    };
    const std::string bay_art = art_of(canvas.theme(), "bay");
    if (has_wings) {
        for (const float left : {-wing_width, width}) {
            add(bay_art, {left, wing_drop}, {wing_width, wing_width});
            add("terraces/depth", {left, wing_drop}, {wing_width, height - wing_drop});
            add("terraces/coping", {left - 0.06F, wing_drop}, {wing_width + 0.12F, 0.12F});
        }
    }
    const int bays = std::max(1, static_cast<int>(std::lround(width / usual_bay_width)));
    for (int index = 0; index < bays; ++index) {
        // Neighbors overlap a little, or a hairline would show between them. Every other one is mirrored.
        const Rect bay = Rect{0, 0, width, height}.column(index, bays, -0.02F);
        const bool is_mirrored = index % 2 == 1;
        // A wall that is taller than a bay has several tiers.
        const float tier_height = bay_proportions * bay.w;
        for (int tier = 0; static_cast<float>(tier) * tier_height < height; ++tier) {
            add(bay_art,
                {is_mirrored ? bay.right() : bay.x, static_cast<float>(tier) * (tier_height - 0.02F)},
                {is_mirrored ? -bay.w : bay.w, bay.w});
        }
    }
    add("terraces/depth", {0, 0}, {width, height});
    return svg;
}

/// Makes a picture more and more transparent from the row `top` to the row `bottom`.
void fade_out(SDL_Surface& picture, float top, float bottom) {
    for (int y = std::max(0, static_cast<int>(top)); y < picture.h; ++y) {
        const float left = std::clamp((bottom - static_cast<float>(y)) / (bottom - top), 0.F, 1.F);
        const auto kept = static_cast<Uint32>(256 * left * left * (3 - 2 * left));
        for (Uint32& pixel : shapes::row_of(picture, y)) {
            pixel = (pixel & 0xFFFFFFU) | ((pixel >> 24U) * kept / 256) << 24U;
        }
    }
}

/// Draws the wall under a stretch of `curb`, and the curb's front. `height` is in cells.
void paint_wall(Canvas& canvas, Rect curb, float cell, float height, bool has_wings) {
    const Theme& theme = canvas.theme();
    const Rect wall{curb.x + 0.08F * cell, curb.bottom(), curb.w - 0.16F * cell, height * cell};
    const float room = has_wings ? wing_room : 0;
    const float fade_top = std::max(0.6F * wall.h, wall.h - 0.8F * cell);
    const auto prepare = [&]() -> Canvas::Rasterizer {
        const std::string svg = fmt::format(R"svg(<g transform="scale({}) translate({} 0)">{}</g>)svg", cell,
                                            room, wall_markup(canvas, wall.w / cell, height, has_wings));
        return [=, svg = Artwork::colored(svg, theme)](float scale, SDL_Rect part) {
            Surface picture = Artwork::render(svg, scale, part);
            const auto offset = static_cast<float>(part.y);
            fade_out(*picture, fade_top * scale - offset, wall.h * scale - offset + 1);
            return picture;
        };
    };
    canvas.picture(fmt::format("terrace wall {} {}", height, has_wings), wall.inset(-room * cell, 0),
                   prepare);
    canvas.rounded({curb.x, curb.bottom() - 0.2F * cell, curb.w, 0.32F * cell}, 0.08F * cell,
                   theme.palette.at("shore").toward(theme.palette.at("land"), 0.45F));
}

/// Returns the box of the cells between two corners of the grid.
Rect box_between(const BoardLayout& layout, Cell from, Cell to) {
    const Point corner = layout.origin + position_of(from) * layout.cell;
    const Point extent = (position_of(to) - position_of(from)) * layout.cell;
    return {corner.x, corner.y, extent.x, extent.y};
}

/// Returns upright boxes that together make up the floor.
std::vector<Rect> strips_of(const BoardLayout& layout, const TerracePlan& plan) {
    std::vector<Rect> strips;
    for (const TerracePlan::Edge& top : plan.far_edges()) {
        for (const TerracePlan::Edge& bottom : plan.near_edges()) {
            const int left = std::max(top.left, bottom.left);
            if (const int right = std::min(top.right, bottom.right); left < right) {
                strips.push_back(box_between(layout, {left, top.row}, {right, bottom.row}));
            }
        }
    }
    return strips;
}

/// Draws the wall under each near edge, and then the curb all round.
void paint_walls(Canvas& canvas, const BoardLayout& layout, const TerracePlan& plan, Terrace terrace) {
    const float cell = layout.cell;
    const bool is_tall = terrace == Terrace::Tall;
    const float height = wall_heights.at(static_cast<std::size_t>(terrace));
    std::vector<TerracePlan::Edge> edges = plan.near_edges();
    // A tall, narrow wall has a lower wing at each end, which roots it in the scene.
    const bool has_wings = edges.size() == 1 && is_tall && layout.size.width < 6;
    // A wall that is further back goes behind the others, and if it is tall, reaches as far down as they do.
    std::ranges::sort(edges, {}, &TerracePlan::Edge::row);
    for (const auto [left, right, row] : edges) {
        const auto setback = static_cast<float>(layout.size.height - row);
        Rect curb = box_between(layout, {left, row}, {right, row}).inset(-curb_width * cell);
        // Such a wall ends where the one in front of it begins, so that its bays are seen whole.
        if (const float hidden = 0.42F * cell; setback > 0 && left == 0) {
            curb.cut_right(hidden);
        } else if (setback > 0) {
            curb.cut_left(hidden);
        }
        paint_wall(canvas, curb, cell, height + (is_tall ? setback : 0), has_wings);
    }
    // Where a strip's curb crosses another strip, the floor will cover it.
    const Rgba stone = canvas.theme().palette.at("shore");
    const std::vector<Rect> strips = strips_of(layout, plan);
    for (const Rect strip : strips) {
        canvas.outline(strip.inset(-curb_width * cell), 0.1F * cell, 0.2F * cell, stone);
    }
    for (const Rect strip : strips) {
        canvas.outline(strip.inset((0.09F - curb_width) * cell), 0.06F * cell, 0.2F * cell,
                       stone.toward(canvas.theme().ink, 0.16F));
    }
}

/// Draws the ornament on the farthest edge.
void paint_crest(Canvas& canvas, const BoardLayout& layout, const TerracePlan& plan) {
    const auto [left, right, row] = std::ranges::min(plan.far_edges(), {}, &TerracePlan::Edge::row);
    const Rect edge = box_between(layout, {left, row}, {right, row});
    const float width = std::min({0.8F * edge.w, 5 * layout.cell, widest_crest});
    canvas.wide_art(art_of(canvas.theme(), "crest"),
                    {edge.center().x - width / 2, edge.y - curb_width * layout.cell - 0.17F * width, width,
                     0.18F * width});
}

/// Draws a post on each corner that points outward.
void paint_posts(Canvas& canvas, const BoardLayout& layout, const TerracePlan& plan, const Board& board) {
    const std::string art = art_of(canvas.theme(), "post");
    for (const Cell cell : board.cells()) {
        for (const Direction side : all_directions) {
            const Direction next = rotated(side, 1);
            if (plan.covers(cell) && !plan.covers(stepped(cell, side)) && !plan.covers(stepped(cell, next))) {
                canvas.sprite(
                    {art}, layout.center(cell) + (unit_step(side) + unit_step(next)) * (0.71F * layout.cell),
                    1.2F * layout.cell);
            }
        }
    }
}

bool is_pit(const Board& board, Cell cell) {
    return board.contains(cell) && board[cell].terrain == Terrain::Void;
}

void paint_pit(Canvas& canvas, const BoardLayout& layout, const Board& board, Cell cell) {
    const Theme& theme = canvas.theme();
    // Far down lies the same haze as in the scene.
    const float depth = static_cast<float>(cell.row() + 1) / static_cast<float>(board.size().height);
    canvas.fill(layout.box(cell), theme.ink.toward(theme.palette.at("ridge-near"), 0.3F + 0.4F * depth));
    canvas.sprite({is_pit(board, stepped(cell, Direction::Up)) ? "terraces/pit" : "terraces/pit-wall"},
                  layout.center(cell), layout.cell);
    for (const Direction side : all_directions) {
        if (const Cell beside = stepped(cell, side); board.contains(beside) && !is_pit(board, beside)) {
            const Point middle = layout.center(cell) + unit_step(side) * (0.48F * layout.cell);
            const Point along = unit_step(rotated(side, 1)) * (layout.cell / 2);
            canvas.line(middle - along, middle + along, 0.04F * layout.cell,
                        theme.palette.at("shore").faded(0.6F));
        }
    }
}

void paint_floor(Canvas& canvas, const BoardLayout& layout, const TerracePlan& plan, const Board& board) {
    const Theme& theme = canvas.theme();
    const std::string cell_art = art_of(theme, "cell");
    for (const Rect strip : strips_of(layout, plan)) {
        canvas.rounded(strip.inset(-BoardLayout::rim * layout.cell), 0.06F * layout.cell,
                       theme.tile.toward(theme.ink, 0.45F));
    }
    for (const Cell cell : board.cells()) {
        if (is_pit(board, cell)) {
            paint_pit(canvas, layout, board, cell);
        } else if (plan.covers(cell)) {
            const int wear =
                (cell.column() + cell.row()) % 2 * 3 + (cell.column() * 7 + cell.row() * cell.row() * 3) % 4;
            canvas.fill(layout.box(cell), theme.tile.toward(theme.ink, 0.02F * static_cast<float>(wear)));
            canvas.sprite({.name = cell_art, .degrees = 180 * (wear % 2)}, layout.center(cell), layout.cell);
        }
    }
    for (const Rect strip : theme.scan_lines ? strips_of(layout, plan) : std::vector<Rect>{}) {
        canvas.scan_lines(strip);
    }
}

/// Draws the ornament in the middle of the floor, as large as it can be without hanging in the air.
void paint_inlay(Canvas& canvas, const BoardLayout& layout, const TerracePlan& plan, const Board& board) {
    const Rect cells = layout.bounds().inset(BoardLayout::rim * layout.cell);
    float radius = std::min(cells.w, cells.h) / 2;
    for (const Cell cell : board.cells()) {
        if (is_pit(board, cell) || !plan.covers(cell)) {
            radius = std::min(radius, (layout.center(cell) - cells.center()).length() - 0.72F * layout.cell);
        }
    }
    // An inlay would be lost on small cells.
    if (layout.cell > 40 && radius > 1.2F * layout.cell) {
        canvas.wide_art(art_of(canvas.theme(), "inlay"), Rect::around(cells.center(), 1.88F * radius));
    }
}

} // namespace

void paint_bare_floor(Canvas& canvas, const BoardLayout& layout, const Board& board) {
    paint_floor(canvas, layout, TerracePlan{board.size()}, board);
}

void paint_terrace(Canvas& canvas, const BoardLayout& layout, const Board& board, const TerracePlan& plan,
                   Terrace terrace) {
    if (terrace != Terrace::Plinth) {
        paint_crest(canvas, layout, plan);
    }
    paint_walls(canvas, layout, plan, terrace);
    paint_floor(canvas, layout, plan, board);
    paint_inlay(canvas, layout, plan, board);
    paint_posts(canvas, layout, plan, board);
}

} // namespace refract::app
