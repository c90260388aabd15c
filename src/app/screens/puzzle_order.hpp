#pragma once

#include "board/board_view.hpp"

#include "refract/play/campaign.hpp"

#include <functional>
#include <future>

namespace refract::app {

/// A generated puzzle, which is made on a thread of its own from the moment it is ordered.
class PuzzleOrder {
public:
    explicit PuzzleOrder(std::function<Puzzle()> make)
        : puzzle_(std::async(std::launch::async, std::move(make))) {}

    [[nodiscard]] bool is_ready() const {
        return puzzle_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }

    /// Waits for it, if need be.
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_.get(); }

    /// Paints nothing until it is ready.
    void paint_thumbnail(Canvas& canvas, Rect area) {
        if (!view_ && is_ready()) {
            view_.emplace(puzzle().level);
        }
        if (view_) {
            view_->paint_thumbnail(canvas, area);
        }
    }

private:
    std::shared_future<Puzzle> puzzle_;
    std::optional<BoardView> view_;
};

} // namespace refract::app
