// A terrace is an SVG drawing that is put together from the files in `assets/art/terraces`. Each style of
// floor has a `cell`, an `inlay` for its middle, a `bay` of its front wall and a `post` for its corners. All
// lengths are in cells, from the top left corner of A1.

#include "board/ground.hpp"
#include "gfx/shapes.hpp"
#include "scenery/scatter.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The room beside and above the board's cells that the drawing takes.
constexpr Point room{1.4F, 0.75F};
constexpr float curb_width = 0.3F;
constexpr float usual_bay_width = 1.45F;
constexpr float wing_drop = 0.5F;

/// Writes the markup of one terrace.
class TerraceWriter {
public:
    TerraceWriter(Canvas& canvas, const Board& board)
        : artwork_(canvas.artwork()),
          style_(floor_style_names.at(static_cast<std::size_t>(canvas.theme().floor))), board_(board),
          cells_{0, 0, static_cast<float>(board.size().width), static_cast<float>(board.size().height)} {}

    [[nodiscard]] std::string write(float wall_height) {
        const bool has_wall = wall_height > 0;
        const Rect curb = cells_.inset(-curb_width);
        if (has_wall) {
            add_wall(curb, wall_height);
            add_box(curb, "shore", 1, 0.1F);
            add_box(curb.inset(0.09F), "ink", 0.16F, 0.06F);
        }
        const Rect floor = cells_.inset(-BoardLayout::rim);
        add_box(floor, "tile", 1, 0.06F);
        add_box(floor, "ink", 0.35F, 0.06F);
        add_cells();
        if (cells_of(board_, Terrain::Void).empty()) {
            add_art(own("inlay"), Rect::around(cells_.center(), std::min(cells_.w, cells_.h) * 0.94F));
        }
        if (has_wall) {
            // The curb throws a shadow on the floor.
            add_box({floor.x, floor.y, floor.w, 0.15F}, "ink", 0.3F, 0.04F);
            for (int corner = 0; corner < 4; ++corner) {
                const Rect posts = cells_.inset(-0.21F);
                add_art(own("post"),
                        Rect::around({corner % 2 == 0 ? posts.x : posts.right(),
                                      corner < 2 ? posts.y : posts.bottom()},
                                     1.2F),
                        corner % 2 == 1);
            }
        }
        return svg_;
    }

private:
    [[nodiscard]] std::string own(const char* part) const {
        return fmt::format("terraces/{}-{}", style_, part);
    }

    void add_box(Rect box, const char* color, float opacity, float corner = 0) {
        svg_ += fmt::format(
            R"svg(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="var(--{})" opacity="{}"/>)svg",
            box.x, box.y, box.w, box.h, corner, color, opacity);
    }

    /// Adds a file of art, which is 100 units wide, from the top of `box` and as wide as it.
    void add_art(const std::string& name, Rect box, bool is_mirrored = false) {
        const float scale = box.w / 100;
        svg_ += fmt::format(R"svg(<g transform="translate({} {}) scale({} {})">{}</g>)svg",
                            is_mirrored ? box.right() : box.x, box.y, is_mirrored ? -scale : scale, scale,
                            artwork_.markup_of(name));
    }

    /// Lets a wall sink into the dark of the ground. This file is stretched, where all others keep their
    /// shape.
    void add_depth(Rect wall) {
        svg_ += fmt::format(R"svg(<g transform="translate({} {}) scale({} {})">{}</g>)svg", wall.x, wall.y,
                            wall.w / 100, wall.h / 100, artwork_.markup_of("terraces/depth"));
    }

    void add_wall(Rect curb, float height) {
        const Rect wall{curb.x + 0.08F, curb.bottom(), curb.w - 0.16F, height};
        const int bays = static_cast<int>(std::lround(wall.w / usual_bay_width));
        // A tall, narrow wall has a lower wing at each end, which roots it in the scene.
        const float wing = height > 2 && cells_.w < 6 ? usual_bay_width * 0.7F : 0;
        for (const float left : wing > 0 ? std::vector{wall.x - wing, wall.right()} : std::vector<float>{}) {
            const Rect bay{left, wall.y + wing_drop, wing, 0.12F};
            add_art(own("bay"), bay);
            add_box(bay.inset(-0.06F, 0), "shore", 1, 0.04F);
            add_box(bay.inset(-0.06F, 0), "land", 0.25F, 0.04F);
            add_depth({left, bay.y, wing, height - wing_drop});
        }
        // Neighbors overlap a little, or a hairline would show between them.
        for (int bay = 0; bay < bays; ++bay) {
            add_art(own("bay"), wall.column(bay, bays, -0.02F), bay % 2 == 1);
        }
        add_depth(wall);
        const Rect lip{curb.x, curb.bottom() - 0.2F, curb.w, 0.32F};
        add_box(lip, "shore", 1, 0.08F);
        add_box(lip, "land", 0.45F, 0.08F);
    }

    [[nodiscard]] bool is_void(Cell cell) const {
        return board_.contains(cell) && board_[cell].terrain == Terrain::Void;
    }

    void add_cells() {
        add_box(cells_, "tile", 1);
        // One shape for all pits leaves no seams between them.
        std::string pits;
        for (const Cell cell : cells_of(board_, Terrain::Void)) {
            pits += fmt::format("M{} {}h1v1h-1Z", cell.column(), cell.row());
        }
        if (!pits.empty()) {
            // Far down in the pits lies the same haze as on the horizon.
            svg_ += fmt::format(
                R"svg(<defs><linearGradient id="haze" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{}">)svg"
                R"svg(<stop offset="0" stop-color="var(--ink)"/><stop offset="1" stop-color="var(--ridge-near)"/>)svg"
                R"svg(</linearGradient></defs><path d="{}" fill="url(#haze)"/>)svg",
                cells_.h, pits);
        }
        Scatter scatter{3};
        for (const Cell cell : board_.cells()) {
            const Rect box = Rect::around(position_of(cell) + Point{0.5F, 0.5F}, 1);
            const float wear = scatter(0, 0.07F);
            if (!is_void(cell)) {
                add_box(box, "ink", wear + ((cell.column() + cell.row()) % 2 == 0 ? 0.06F : 0));
                add_art(own("cell"), box, wear > 0.035F);
                continue;
            }
            add_art("terraces/pit", box);
            if (!is_void(stepped(cell, Direction::Up))) {
                add_art("terraces/pit-wall", box);
            }
            for (const Direction side : all_directions) {
                if (const Point along = unit_step(rotated(side, 1));
                    board_.contains(stepped(cell, side)) && !is_void(stepped(cell, side))) {
                    add_box(Rect::around(box.center() + unit_step(side) * 0.48F,
                                         0.04F + 0.96F * std::abs(along.x),
                                         0.04F + 0.96F * std::abs(along.y)),
                            "shore", 0.6F);
                }
            }
        }
    }

    Artwork& artwork_;
    std::string_view style_;
    const Board& board_;
    Rect cells_;
    std::string svg_;
};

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

} // namespace

void paint_terrace(Canvas& canvas, const BoardLayout& layout, const Board& board, float wall_height) {
    std::string key = fmt::format("terrace {} {} ", board.size().width, wall_height);
    for (const Tile& tile : board) {
        key += tile.terrain == Terrain::Void ? '~' : '.';
    }
    const float cell = layout.cell;
    Rect box = layout.bounds().inset((BoardLayout::rim - room.x) * cell, (BoardLayout::rim - room.y) * cell);
    const float wall_top = box.h + (curb_width - room.y) * cell;
    box.h = wall_top + wall_height * cell;
    canvas.picture(key, box, [&]() -> Canvas::Rasterizer {
        const std::string svg = fmt::format(R"svg(<g transform="scale({}) translate({} {})">{}</g>)svg", cell,
                                            room.x, room.y, TerraceWriter{canvas, board}.write(wall_height));
        return [svg = Artwork::colored(svg, canvas.theme()), top = std::lerp(wall_top, box.h, 0.6F),
                bottom = box.h](float scale, SDL_Rect part) {
            Surface picture = Artwork::render(svg, scale, part);
            const auto offset = static_cast<float>(part.y);
            fade_out(*picture, top * scale - offset, bottom * scale - offset + 1);
            return picture;
        };
    });
}

} // namespace refract::app
