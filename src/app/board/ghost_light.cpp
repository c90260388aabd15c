#include "board/ghost_light.hpp"

#include "board/color_marks.hpp"

#include <map>
#include <set>

namespace refract::app {
namespace {

/// A segment that ends at the border has one more hop, which leaves the board.
int count_hops(const Segment& segment) {
    return segment.length + (segment.ending == Ending::Border ? 1 : 0);
}

/// Returns how far the dashes stay from a cell's center, in cells, so that they do not cover its piece.
float clearance_of(const Board& board, Cell cell) {
    if (!board.contains(cell)) {
        return 0.5F - BoardLayout::rim;
    }
    return is_clear(board[cell]) || slope_of(board[cell].optic) ? 0 : 0.33F;
}

/// Draws one dash like a short piece of a beam: a pale core in a band of color, in a haze.
void paint_dash(Canvas& canvas, Point from, Point to, float cell, Rgba color) {
    const Point middle = (from + to) * 0.5F;
    const Rect line = Rect::around(middle, std::abs(to.x - from.x), std::abs(to.y - from.y));
    const float radius = std::max(1.5F, cell * 0.04F);
    canvas.pool(middle, cell * 0.36F, color.faded(0.5F));
    canvas.rounded(line.inset(-radius), radius, color);
    canvas.rounded(line.inset(-0.4F * radius), radius, color.toward(pure_white, 0.7F));
}

} // namespace

GhostLight::GhostLight(std::span<const Segment> segments, std::span<const Segment> shining) {
    std::set<std::tuple<Cell, Direction, Color>> real;
    for (const Segment& segment : shining) {
        for (int steps = 0; steps < count_hops(segment); ++steps) {
            real.emplace(segment.cell_at(steps), segment.start.heading, segment.start.color);
        }
    }
    std::map<std::pair<Cell, Cell>, std::size_t> hop_between;
    for (const Segment& segment : segments) {
        for (int steps = 0; steps < count_hops(segment); ++steps) {
            const Ray ray{segment.cell_at(steps), segment.start.heading, segment.start.color};
            if (real.contains({ray.from, ray.heading, ray.color})) {
                continue;
            }
            const Cell next = stepped(ray.from, ray.heading);
            const auto [place, is_new] = hop_between.emplace(std::minmax(ray.from, next), hops_.size());
            if (is_new) {
                hops_.push_back({ray});
            }
            Hop& hop = hops_[place->second];
            hop.ray.color |= ray.color;
            if (steps == (count_hops(segment) - 1) / 2) {
                // With an even number of hops, the middle of the run is a cell's center. Moving the symbols
                // toward it keeps them clear of whatever is drawn at the ends of the run.
                const float part = count_hops(segment) % 2 == 0 ? 0.75F : 0.5F;
                hop.is_marked = true;
                hop.mark_at = hop.ray.from == ray.from ? part : 1 - part;
            }
        }
    }
}

void GhostLight::paint_traced_back(Canvas& canvas, const BoardLayout& layout, float share) const {
    const auto shown = static_cast<std::size_t>(std::ceil(share * static_cast<float>(hops_.size())));
    for (const Hop& hop : std::span{hops_}.first(std::min(shown, hops_.size()))) {
        const int degrees = 90 * static_cast<int>(opposite(hop.ray.heading));
        for (const float part : {0.33F, 0.67F}) {
            canvas.sprite({.name = "chevron", .tint = canvas.theme().muted, .degrees = degrees},
                          layout.at(position_of(hop.ray.from) + unit_step(hop.ray.heading) * part),
                          layout.cell * 0.2F);
        }
    }
}

void GhostLight::paint(Canvas& canvas, const BoardLayout& layout, const Board& board, float share) const {
    constexpr int dashes = 3;

    const auto shown = static_cast<std::size_t>(std::ceil(share * static_cast<float>(hops_.size())));
    for (const auto& [ray, is_marked, mark_at] : std::span{hops_}.first(std::min(shown, hops_.size()))) {
        const auto along = [&layout, hop = ray](float part) {
            return layout.at(position_of(hop.from) + unit_step(hop.heading) * part);
        };
        const Cell next = stepped(ray.from, ray.heading);
        for (int dash = 0; dash < dashes; ++dash) {
            const float start = (static_cast<float>(dash) + 0.36F) / dashes;
            const float end = (static_cast<float>(dash) + 0.64F) / dashes;
            if (end > clearance_of(board, ray.from) && start < 1 - clearance_of(board, next)) {
                paint_dash(canvas, along(start), along(end), layout.cell, canvas.theme().light(ray.color));
            }
        }
        if (is_marked && board.contains(next) && std::ranges::any_of(board, &Tile::holds<Receiver>)) {
            paint_shapes_in_line(canvas, ray.color, along(mark_at), layout.cell * 0.17F,
                                 !is_horizontal(ray.heading));
        }
    }
}

} // namespace refract::app
