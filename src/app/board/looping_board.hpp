#pragma once

#include "board/board_view.hpp"

#include "refract/play/game.hpp"

namespace refract::app {

/// A level that plays its stored moves over and over, for as long as someone is there to see.
class LoopingBoard {
public:
    explicit LoopingBoard(const Level& level);

    [[nodiscard]] const Level& level() const { return game_.level(); }

    void advance(float seconds, const IdleAnimation& idle);
    void paint(Canvas& canvas, Rect area, const IdleAnimation& idle, BoardView::Style style) const;

private:
    void take_next_step();

    Game game_;
    BoardView view_;
    std::size_t next_ = 0;
    float wait_ = 1;
};

} // namespace refract::app
