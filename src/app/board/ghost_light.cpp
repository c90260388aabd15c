#include "board/ghost_light.hpp"

#include "board/color_marks.hpp"

#include <set>

namespace refract::app {
namespace {

int count_hops(const Segment& segment) {
    return segment.length + (segment.ending == Ending::Border ? 1 : 0);
}

/// How far from a cell's middle the dashes keep, so that its piece stays in view.
float clearance_of(const Board& board, Cell cell) {
    if (!board.contains(cell)) {
        return 0.5F - BoardLayout::rim;
    }
    return is_clear(board[cell]) || slope_of(board[cell].optic) ? 0 : 0.33F;
}

} // namespace

GhostLight::GhostLight(std::span<const Segment> segments, std::span<const Segment> shining) {
    std::set<std::tuple<Cell, Direction, Color>> seen;
    const auto is_new = [&seen](const Segment& segment, int steps) {
        return seen.emplace(segment.cell_at(steps), segment.start.heading, segment.start.color).second;
    };
    for (const Segment& segment : shining) {
        for (int steps = 0; steps < count_hops(segment); ++steps) {
            is_new(segment, steps);
        }
    }
    for (const Segment& segment : segments) {
        for (int steps = 0; steps < count_hops(segment); ++steps) {
            if (is_new(segment, steps)) {
                hops_.push_back({{segment.cell_at(steps), segment.start.heading, segment.start.color},
                                 steps,
                                 count_hops(segment)});
            }
        }
    }
}

void GhostLight::paint(Canvas& canvas, const BoardLayout& layout, const Board& board, float share) const {
    constexpr int dashes = 4;
    const Theme& theme = canvas.theme();
    const float width = std::max(2.5F, layout.cell * 0.045F);
    const auto shown = static_cast<std::size_t>(std::ceil(share * static_cast<float>(hops_.size())));
    for (const auto& [ray, index, count] : std::span{hops_}.first(std::min(shown, hops_.size()))) {
        const auto along = [&layout, hop = ray](float part) {
            return layout.at(position_of(hop.from) + unit_step(hop.heading) * part);
        };
        const Cell next = stepped(ray.from, ray.heading);
        for (int dash = 0; dash < dashes; ++dash) {
            const float start = (static_cast<float>(dash) + 0.22F) / dashes;
            const float end = (static_cast<float>(dash) + 0.78F) / dashes;
            if (end > clearance_of(board, ray.from) && start < 1 - clearance_of(board, next)) {
                canvas.line(along(start - 0.015F), along(end + 0.015F), width + 3, theme.ink.faded(0.7F));
                canvas.line(along(start), along(end), width, theme.light(ray.color));
            }
        }
        if (index == (count - 1) / 2 && board.contains(next) &&
            std::ranges::any_of(board, &Tile::holds<Receiver>)) {
            paint_shapes_in_line(canvas, ray.color, along(0.5F), layout.cell * 0.17F,
                                 !is_horizontal(ray.heading));
        }
    }
}

} // namespace refract::app
