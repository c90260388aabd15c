#include "board/route_painter.hpp"

#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"

#include <algorithm>

namespace refract::app {
namespace {

class RouteStepPainter {
public:
    RouteStepPainter(Canvas& canvas, const BoardLayout& layout, const RouteFrame& frame)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), step_(frame.step), board_(frame.board),
          marks_(canvas, layout, frame.level, board_), shown_(frame.drawn) {}

    void paint(std::size_t way) const {
        for (const CellSettings& settings : step_.known) {
            paint_known(settings);
        }
        marks_.ring(step_.need.cell, theme_.gold, 0.35F);
        paint_leak(step_.need);
        if (!step_.ways.empty()) {
            paint_way(step_.ways[way % step_.ways.size()]);
        } else {
            for (const Cell cell : step_.guard_cells) {
                marks_.ring(cell, theme_.text, 0.2F);
            }
            if (step_.need.kind == Need::Kind::Guard) {
                marks_.warning(step_.need.cell);
            }
        }
        if (step_.placement) {
            marks_.ring(step_.placement->cell, theme_.gold, 0.45F);
        }
        if (step_.kind == RouteStep::Kind::Supposes && step_.need.kind == Need::Kind::Piece) {
            std::ranges::for_each(step_.settles, std::bind_front(&RouteStepPainter::paint_known, this));
            marks_.sign("help", step_.need.cell, theme_.gold);
        }
    }

private:
    /// Marks a cell about which earlier steps have shown something that the board does not.
    void paint_known(const CellSettings& settings) const {
        const Cell cell = settings.cell;
        if (std::ranges::count(settings.included, Optic{}) > 0) {
            canvas_.rounded(Rect::around(layout_.center(cell), layout_.cell * 0.12F), layout_.cell,
                            theme_.muted);
            return;
        }
        if (settings.included.size() > 1) {
            canvas_.sprite({"either-way", theme_.muted}, layout_.center(cell), layout_.cell);
        } else if (board_[cell].optic != settings.included.front()) {
            marks_.ghost(cell, settings.included.front());
        }
        if (settings.is_conditional) {
            marks_.sign("help", cell, theme_.gold);
        }
    }

    void paint_light(const LightPath& light, float share) const {
        GhostLight{segments_of(light, board_.size())}.paint(canvas_, layout_, board_,
                                                            std::clamp(share, 0.F, 1.F));
    }

    void paint_leak(const Need& need) const { paint_light(need.leak, 1); }

    void paint_route(const Way& way, float share) const {
        if (share <= 0) {
            return;
        }
        paint_light(way.light, share);
        for (const auto& [cell, piece] : way.pieces) {
            marks_.ghost(cell, piece);
        }
    }

    /// The way comes first, then what the rivals make of the rest, and last the mark of where that fails.
    void paint_way(const ShownWay& shown) const {
        const bool has_more = !shown.rivals.empty() || !shown.stray_light.empty();
        const float progress = shown_ * (has_more ? 2.2F : 1.1F);
        for (const Need& rival :
             step_.objection&& shown.fails_at ? step_.objection->rivals : std::vector<Need>{}) {
            marks_.ring(rival.cell, theme_.text, 0.2F);
            paint_leak(rival);
        }
        paint_route(shown.way, progress);
        for (const Way& rival : shown.rivals) {
            paint_route(rival, progress - 1);
        }
        paint_light(shown.stray_light, progress - 1);
        if (shown_ == 1 && shown.fails_at) {
            marks_.warning(*shown.fails_at);
            marks_.sign("cross", *shown.fails_at, theme_.warning);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const BoardLayout& layout_;
    const RouteStep& step_;
    const Board& board_;
    MarkPainter marks_;
    float shown_;
};

} // namespace

void paint_route_step(Canvas& canvas, const BoardLayout& layout, const RouteFrame& frame) {
    RouteStepPainter{canvas, layout, frame}.paint(frame.way);
}

} // namespace refract::app
