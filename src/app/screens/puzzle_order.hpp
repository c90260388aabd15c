#pragma once

#include "board/board_view.hpp"

#include "refract/play/campaign.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract::app {

/// A generated puzzle, which is made in the background from the moment it is ordered.
class PuzzleOrder {
public:
    PuzzleOrder(TaskQueue& tasks, const std::function<Puzzle()>& make)
        : task_(tasks.start(Priority::Awaited, [make](const Cancelled&) {
              const Puzzle puzzle = make();
              return std::pair{puzzle, BoardView{puzzle.level}};
          })) {}

    [[nodiscard]] bool is_ready() const { return task_.is_ready(); }
    /// Returns the puzzle, and blocks until it is ready.
    [[nodiscard]] const Puzzle& puzzle() const { return task_.get().first; }

    /// Paints the puzzle's board, or nothing if the puzzle is not ready.
    void paint_thumbnail(Canvas& canvas, Rect area) const {
        if (is_ready()) {
            task_.get().second.paint_thumbnail(canvas, area);
        }
    }

private:
    Task<std::pair<Puzzle, BoardView>> task_;
};

} // namespace refract::app
