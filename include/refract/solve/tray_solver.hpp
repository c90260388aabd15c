#pragma once

#include "refract/solve/solver.hpp"

#include <functional>

/// Further questions about a level with a tray, for hints and for authoring. Each search starts from the
/// level's own board. If the budget is spent afterwards, the answer may be incomplete.
namespace refract {

/// A condition on the light in one cell, which may ask for less than a receiver does.
struct Demand {
    Cell cell;
    /// The primaries that must reach the cell.
    Color wanted = Color::None;
    /// The primaries that must not reach the cell.
    Color forbidden = Color::None;

    friend bool operator==(const Demand&, const Demand&) = default;
};

/// Returns one demand for each receiver, in reading order. Meeting them all satisfies every receiver.
[[nodiscard]] std::vector<Demand> demands_of(const Board& board);

/// Returns up to `most` of the boards that win at par, in no fixed order. `most` must be at least 1. The list
/// is empty if par is above `limit`.
[[nodiscard]] std::vector<Board> boards_at_par(const Level& level, int limit, std::size_t most,
                                               Budget& budget);

/// Calls `visit` with each winning board of at most `limit` moves, until it returns false. A board may be
/// left out if it only adds moves to another win, or if it takes more than `most_pieces` from the tray.
void visit_wins(const Level& level, int limit, Budget& budget, const std::function<bool(const Board&)>& visit,
                int most_pieces = max_board_cells);

} // namespace refract
