#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// A copy of some of the player's pieces, which can be put down again elsewhere on a build's board.
class Stamp {
public:
    /// Copies the placed pieces in the rectangle that has these two corners.
    Stamp(const Level& level, const Board& board, Cell corner, Cell opposite);

    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    /// Turns the whole copy clockwise. Every fourth turn also mirrors it, so that eight give every way it can
    /// lie.
    void turn();
    /// Returns the pieces as they lie when the first one that was copied is on `cell`. The others may be off
    /// the board.
    [[nodiscard]] std::vector<PlacePiece> pieces_at(Cell cell) const;

private:
    /// Their cells are offsets from the first piece's cell.
    std::vector<PlacePiece> pieces_;
    int turns_ = 0;
};

} // namespace refract
