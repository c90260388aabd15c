#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/random.hpp"

namespace refract::app {

/// Motes of light that fly apart and fade. They are placed in cells, and so survive a resize.
class Particles {
public:
    void burst(Cell cell, Color color, int count, float speed);
    void advance(float seconds);
    void paint(Canvas& canvas, const BoardLayout& layout) const;

private:
    struct Mote {
        Point place;
        Point velocity;
        Color color;
        float life;
    };

    Random random_{1};
    std::vector<Mote> motes_;
};

} // namespace refract::app
