#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/play/help/playback.hpp"

namespace refract::app {

/// Times the animation with which a hint's reasoning is drawn on the board. A step about routes shows its
/// ways in turn, again and again, and each is drawn bit by bit.
class ReasonClock {
public:
    /// How long a reason, or one of its ways, takes to be drawn.
    static constexpr float drawing_seconds = 1.1F;

    /// Starts with the first of so many ways.
    explicit ReasonClock(std::size_t ways = 0) : ways_(ways) {}

    /// Returns true if the next way has come into view.
    bool advance(float seconds) {
        shown_for_ += seconds;
        const bool moves_on = until_next_way().value_or(1) <= 0;
        if (moves_on) {
            way_ = (way_ + 1) % ways_;
            shown_for_ = 0;
        }
        return moves_on;
    }

    [[nodiscard]] std::size_t way() const { return way_; }
    /// How much has been drawn, from 0 to 1.
    [[nodiscard]] float drawn(bool has_reduced_motion) const {
        return has_reduced_motion ? 1 : std::min(1.F, shown_for_ / drawing_seconds);
    }
    /// Returns nothing unless there are several ways.
    [[nodiscard]] std::optional<float> until_next_way() const {
        return ways_ > 1 ? std::optional{Playback::time_per_way.count() - shown_for_} : std::nullopt;
    }

private:
    std::size_t ways_;
    std::size_t way_ = 0;
    float shown_for_ = 0;
};

/// A step about routes, and how far its drawing has got.
struct RouteFrame {
    const Level& level;
    /// The board that the step is drawn over.
    const Board& board;
    const RouteStep& step;
    /// The index of the way to draw. It wraps around at the number of the step's ways.
    std::size_t way;
    /// How much of that way to draw, from 0 to 1.
    float drawn;
};

/// Draws what the step takes as known, and then one of its ways.
void paint_route_step(Canvas& canvas, const BoardLayout& layout, const RouteFrame& frame);

} // namespace refract::app
