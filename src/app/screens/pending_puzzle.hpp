#pragma once

#include "screens/screens.hpp"

namespace refract::app {

/// A puzzle that is being generated in the background, with its picture. Copies share the same task.
class PendingPuzzle {
public:
    PendingPuzzle(TaskQueue& tasks, const std::function<Puzzle()>& make)
        : task_(tasks.start(Priority::Awaited, [make](const CancelFlag&) {
              const Puzzle puzzle = make();
              return std::pair{puzzle, BoardView{puzzle.level}};
          })) {}

    [[nodiscard]] bool is_ready() const { return task_.is_ready(); }
    /// Requires `is_ready`, so that drawing never waits for the generator.
    [[nodiscard]] const Puzzle& puzzle() const {
        assert(is_ready());
        return task_.get().first;
    }

    /// Adds a picture of the puzzle's board, or nothing if the puzzle is not ready.
    void compose(Page& page, Rect box) const {
        if (is_ready()) {
            compose_thumbnail(page, box, task_.get().second);
        }
    }

private:
    Task<std::pair<Puzzle, BoardView>> task_;
};

} // namespace refract::app
