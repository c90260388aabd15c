#pragma once

#include "refract/solve/solver.hpp"

#include <functional>

/// More that can be asked about a level with a tray. Each answer starts from the level's own board.
namespace refract {

/// What a cell must get, and must not.
struct Demand {
    Cell cell;
    Color wanted = Color::None;
    Color shunned = Color::None;

    friend bool operator==(const Demand&, const Demand&) = default;
};

/// One for each receiver, in reading order. A board that meets them all wins.
[[nodiscard]] std::vector<Demand> demands_of(const Board& board);

/// The fewest moves that meet just these demands. Nothing if that takes more than `limit`, or is not known.
[[nodiscard]] std::optional<int> fewest_moves(const Level& level, std::span<const Demand> demands, int limit,
                                              Budget& budget);

/// The winning boards at par, in no fixed order, but no more than `most`. None if par is above `limit`.
[[nodiscard]] std::vector<Board> boards_at_par(const Level& level, int limit, std::size_t most,
                                               Budget& budget);

/// Shows `visit` the winning boards of at most `limit` moves, until it returns false. One that only adds to
/// another win may be left out, and so may one that takes more than `most_pieces` from the tray.
void visit_wins(const Level& level, int limit, Budget& budget, const std::function<bool(const Board&)>& visit,
                int most_pieces = max_board_cells);

} // namespace refract
