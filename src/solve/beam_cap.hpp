#pragma once

#include "refract/core/tracer.hpp"

/// When the tracer's cap on beams is out of reach. It never starts the same beam twice, which bounds them.
namespace refract {

/// The most beams that a piece can start: one in each of seven colors, each way.
constexpr int most_beams_from(const Optic& optic) {
    return conduct_of(optic).branches ? 7 * static_cast<int>(all_directions.size()) : 0;
}

/// However its pieces are set.
[[nodiscard]] inline int most_beams_on(const Board& board) {
    int beams = 0;
    for_each_source(board, [&beams](Ray /*ray*/) { ++beams; });
    for (const Tile& tile : board) {
        beams += tile.has_optic() ? most_beams_from(tile.optic) : 0;
    }
    return beams;
}

/// With all of it placed.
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

/// The most forks after which a beam is sure to be started, on any board with so many sources. The tracer
/// starts all beams of one generation before any of the next, and each ends in three more at most.
constexpr int forks_within_beam_cap(int sources) {
    int forks = -1;
    for (int generation = std::max(sources, 1), beams = generation; !exceeds_beam_cap(beams);
         generation *= 3, beams += generation) {
        ++forks;
    }
    return forks;
}

} // namespace refract
