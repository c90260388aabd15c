#include "refract/play/game/held_piece.hpp"

namespace refract {

Board HeldPiece::preview(Board board) const {
    const bool is_shown = fits(board);
    if (home) {
        board[*home].optic = {};
    }
    if (is_shown) {
        board[*over].optic = piece;
    }
    return board;
}

std::vector<Move> HeldPiece::putting_down(const Board& board) const {
    assert(fits(board));
    if (!home) {
        return {placing(*over, piece)};
    }
    std::vector<Move> moves = turns_between(*over, board[*home].optic, piece);
    if (over != home) {
        moves.insert(moves.begin(), Shift{*home, *over});
    }
    return moves;
}

} // namespace refract
