#pragma once

#include "refract/core/bounded_list.hpp"
#include "refract/core/move.hpp"
#include "refract/core/tile.hpp"

/// What may be done to a cell's optic. The solver and the controls ask here, and know no rule of their own.
namespace refract {

using Edit = std::variant<Turn, Place, Remove, Toggle, Flip>;

[[nodiscard]] inline Move as_move(const Edit& change) {
    return std::visit([](auto kind) { return Move{kind}; }, change);
}

/// Makes the move on `tile`, whichever cell it names. A refusal changes nothing.
[[nodiscard]] std::optional<Refusal> edit(Tile& tile, const Edit& move);

[[nodiscard]] inline bool accepts(Tile tile, const Edit& move) {
    return !edit(tile, move);
}

/// A move that is allowed, and what it leaves on the cell.
struct PossibleEdit {
    Edit move;
    Optic result;
};
using Edits = BoundedList<PossibleEdit, 4>;

/// Every move that `edit` accepts, for a tile that lies on `cell`.
[[nodiscard]] Edits edits_of(const Tile& tile, Cell cell);

} // namespace refract
