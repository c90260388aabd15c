#include "refract/words/pieces.hpp"

#include "refract/words/labels.hpp"

namespace refract::words {

Phrase kind_of_piece(const Optic& piece) {
    const Phrase kind = label(Tile{.optic = piece});
    const std::optional<Color> color = color_of(piece);
    return color ? tr_in("a piece of that color", "{color} {piece}", label(*color), kind) : kind;
}

Phrase a_piece(const Optic& piece) {
    return tr_in("what a cell holds", "a {piece}", kind_of_piece(piece));
}

Phrase a_posed_piece(const Optic& piece) {
    if (const auto* const shutter = std::get_if<Shutter>(&piece)) {
        return shutter->slope == Slope::Horizontal ? tr_in("what a cell holds", "a shutter along the row")
                                                   : tr_in("what a cell holds", "a shutter along the column");
    }
    if (const std::optional<Slope> slope = slope_of(piece)) {
        return tr_in("what a cell holds", "a {piece} set to {slope}", kind_of_piece(piece),
                     slope_symbol(*slope));
    }
    const std::optional<Direction> facing = facing_of(piece);
    return facing ? tr_in("what a cell holds", "a {piece} facing {direction}", kind_of_piece(piece),
                          label(*facing))
                  : a_piece(piece);
}

} // namespace refract::words
