#pragma once

#include "support/tray_boards.hpp"

/// Levels that can be played, but that their author would want to hear about.
namespace refract::test {

/// Two mirrors can take the light round in either column.
inline Level with_two_ways() {
    Level level = with_tray(sketch({4, 2}, {{"A1", Emitter{}}, {"D2", Receiver{}}}), {Mirror{}, Mirror{}});
    level.board[parse_cell("D1")].terrain = Terrain::Wall;
    level.name = "Two Ways";
    return level;
}

/// One mirror of three wins.
inline Level with_spare_mirrors() {
    Level level =
        with_tray(sketch({4, 4}, {{"A1", Emitter{}}, {"C4", Receiver{}}}), {Mirror{}, Mirror{}, Mirror{}});
    level.name = "Spare";
    return level;
}

} // namespace refract::test
