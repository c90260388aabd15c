#pragma once

#include "refract/core/tray.hpp"

namespace refract {

/// A piece of a tray level that the player holds. The game knows nothing of it until it is put down.
struct HeldPiece {
    /// In the pose that it has been turned to.
    Optic piece;
    /// The cell that it was lifted from. Without one it is from the tray.
    std::optional<Cell> home{};
    std::optional<Cell> over{};

    void turn() { piece = turned(piece, turn_step(piece)); }

    /// True if it could be put down where it is.
    [[nodiscard]] bool fits(const Board& board) const {
        return over && (over == home || board[*over].is_free());
    }

    /// The board with the piece gone from its home, and in its new place if it fits.
    [[nodiscard]] Board preview(Board board) const;

    /// What putting it down comes to, which must be possible. Nothing if it is as it was.
    [[nodiscard]] std::vector<Move> putting_down(const Board& board) const;

    friend bool operator==(const HeldPiece&, const HeldPiece&) = default;
};

} // namespace refract
