#pragma once

#include "board/board_view.hpp"

#include "refract/play/campaign.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract::app {

/// A generated puzzle, which is made in the background from the moment it is ordered.
class PuzzleOrder {
public:
    PuzzleOrder(TaskQueue& tasks, const std::function<Puzzle()>& make)
        : puzzle_(tasks.start(Priority::Awaited, [make](const Cancelled&) { return make(); })) {}

    [[nodiscard]] bool is_ready() const { return puzzle_.is_ready(); }
    /// Waits for it, if need be.
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_.get(); }

    /// Paints nothing until it is ready.
    void paint_thumbnail(Canvas& canvas, Rect area) {
        if (is_ready()) {
            (view_ ? *view_ : view_.emplace(puzzle().level)).paint_thumbnail(canvas, area);
        }
    }

private:
    Task<Puzzle> puzzle_;
    std::optional<BoardView> view_;
};

} // namespace refract::app
