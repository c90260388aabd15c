#pragma once

#include "screens/screens.hpp"

#include "refract/words/labels.hpp"

// What Endless and Daily, the two screens with generated puzzles, have in common.

namespace refract::app {

[[nodiscard]] inline std::string theme_of(PuzzleKind kind) {
    return theme_of(kind == PuzzleKind::WithTray ? Look::Sea : Look::Night);
}

/// Adds a tab for each kind of puzzle.
inline void compose_kind_tabs(Page& page, Rect row, PuzzleKind shown,
                              const std::function<void(PuzzleKind)>& show) {
    row = row.inset(0, 6);
    for (const PuzzleKind kind : all_puzzle_kinds) {
        widgets::option(page, row.cut_left(150, widgets::gap),
                        {"kind " + std::string{keyword(kind)}, capitalized(words::label(kind)),
                         std::bind_front(show, kind)},
                        kind == shown);
    }
}

/// A puzzle that is being generated in the background, with its picture. Copies share the same task.
class PendingPuzzle {
public:
    PendingPuzzle(TaskQueue& tasks, const std::function<Puzzle(const CancelFlag&)>& make)
        : task_(tasks.start(Priority::Awaited, [make](const CancelFlag& is_cancelled) {
              const Puzzle puzzle = make(is_cancelled);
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
            page.paint([&view = task_.get().second, box](Canvas& canvas) {
                // This leaves room for a terrace's crest and wall.
                view.paint_thumbnail(canvas, box.inset(0, 12), BoardView::Style::Miniature);
            });
        }
    }

private:
    Task<std::pair<Puzzle, BoardView>> task_;
};

} // namespace refract::app
