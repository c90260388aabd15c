#pragma once

#include "refract/core/tray.hpp"

namespace refract {

/// A piece of a tray level that the player holds. The game knows nothing of it until it is put down.
struct HeldPiece {
    /// The piece, in the pose that it has been turned to.
    Optic piece;
    /// The cell that it was lifted from. A piece from the tray has none.
    std::optional<Cell> home{};
    /// The cell that it is held over, unless it is off the board.
    std::optional<Cell> over{};

    void turn() { piece = turned(piece, turn_step(piece)); }

    /// True if it could be put down where it is.
    [[nodiscard]] bool fits(const Board& board) const {
        return over && (over == home || board[*over].is_free());
    }

    /// The board with the piece gone from its home, and in its new place if it fits.
    [[nodiscard]] Board preview(Board board) const;

    /// The moves that put it down where it is held, which are none if it is back as it was. Requires `fits`.
    [[nodiscard]] std::vector<Move> putting_down(const Board& board) const;

    friend bool operator==(const HeldPiece&, const HeldPiece&) = default;
};

} // namespace refract
