#pragma once

#include "refract/core/bounded_list.hpp"
#include "refract/core/move.hpp"
#include "refract/core/tile.hpp"

/// Edits, which are the moves that change the optic on one cell and depend on that tile alone: turning,
/// toggling, flipping, and filling or emptying a socket. Placing, moving and removing a tray's pieces depend
/// on the whole board, and are in tray.hpp.
namespace refract {

using Edit = std::variant<Turn, Place, Remove, Toggle, Flip>;

[[nodiscard]] inline Move as_move(const Edit& change) {
    return std::visit([](auto kind) { return Move{kind}; }, change);
}

/// Applies an edit to `tile`, ignoring the cell that the move names. Returns nothing on success. Otherwise it
/// returns the reason, and leaves the tile unchanged.
[[nodiscard]] std::optional<RefusalReason> edit(Tile& tile, const Edit& move);

/// True if `edit` would succeed.
[[nodiscard]] inline bool accepts(Tile tile, const Edit& move) {
    return !edit(tile, move);
}

/// An edit that is allowed, and the optic that it leaves on the cell.
struct PossibleEdit {
    Edit move;
    Optic result;
};
using Edits = BoundedList<PossibleEdit, 4>;

/// Returns every edit that the tile accepts. The moves name `cell`.
[[nodiscard]] Edits edits_of(const Tile& tile, Cell cell);

} // namespace refract
