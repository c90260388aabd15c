#pragma once

#include "refract/core/tracer.hpp"

/// Upper bounds on the number of beams, which tell a search when it can ignore the tracer's cap on beams.
///
/// The cap matters because under it light is not monotonic: a new beam can push another one past the cap, and
/// so take light away. The bounds rest on the fact that the tracer never starts the same beam twice.
namespace refract {

/// Returns the most beams that an optic can start: one for each of seven colors in each of four directions.
constexpr int most_beams_from(const Optic& optic) {
    return traits_of(optic).branches ? 7 * static_cast<int>(all_directions.size()) : 0;
}

/// Returns the most beams that the board can have, however its pieces are turned or switched.
[[nodiscard]] inline int most_beams_on(const Board& board) {
    int beams = 0;
    for_each_source(board, [&beams](Ray /*ray*/) { ++beams; });
    for (const Tile& tile : board) {
        beams += tile.has_optic() ? most_beams_from(tile.optic) : 0;
    }
    return beams;
}

/// Returns the most beams that placing the whole tray can add.
[[nodiscard]] inline int most_beams_from(const Tray& tray) {
    int beams = 0;
    for (const auto& [piece, count] : tray) {
        beams += count * most_beams_from(piece);
    }
    return beams;
}

constexpr bool exceeds_beam_cap(int beams) {
    return std::cmp_greater(beams, max_beams);
}

/// Returns the most branching pieces that light can pass and still be sure of not being dropped by the cap,
/// on any board with this many sources. Returns -1 if the sources alone exceed the cap.
///
/// Call the beams that have passed n branching pieces generation n. The tracer starts all beams of one
/// generation before any of the next, and each beam starts at most three. So generation n has at most
/// `sources` * 3^n beams, and is started in full if the generations up to n fit within the cap together.
constexpr int forks_within_beam_cap(int sources) {
    int forks = -1;
    for (int generation = std::max(sources, 1), beams = generation; !exceeds_beam_cap(beams);
         generation *= 3, beams += generation) {
        ++forks;
    }
    return forks;
}

} // namespace refract
