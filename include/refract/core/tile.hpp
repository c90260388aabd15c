#pragma once

#include "refract/core/grid.hpp"
#include "refract/core/optic.hpp"
#include "refract/core/terrain.hpp"

/// The contents of a cell, and the board as a grid of them.
namespace refract {

/// Something that moves across the board and may carry a mirror. The character pushes a barrel. The player
/// drives a cart one cell at a time, and a lift as far as it can slide over void.
enum class Carrier : std::uint8_t { None, Barrel, Cart, Lift };

/// The directions in which a cart or lift may be driven.
enum class Ways : std::uint8_t { Right, Down, Left, Up, Horizontal, Vertical, Any, None };

constexpr bool allows(Ways ways, Direction direction) {
    return ways == Ways::Any || ways == static_cast<Ways>(direction) ||
           ways == (is_horizontal(direction) ? Ways::Horizontal : Ways::Vertical);
}

/// Something that lies or stands on the ground and has no effect on light. The character picks up a key by
/// stepping on it. An enemy never moves, and keeps the character, barrels and carts off its cell.
enum class Item : std::uint8_t { None, Key1, Key2, Enemy };

/// The contents of one cell, in layers: terrain, item, carrier and optic. Because the layers are independent,
/// a mirror on a cart, a portal or a socket needs no type of its own. A carrier takes its optic along when it
/// moves.
struct Tile {
    Terrain terrain = Terrain::Floor;
    Item item = Item::None;
    Carrier carrier = Carrier::None;
    /// The directions in which the carrier may be driven. Only a cart or a lift uses this.
    Ways ways = Ways::Any;
    Optic optic{};

    template <class Kind>
    [[nodiscard]] bool holds() const {
        return std::holds_alternative<Kind>(optic);
    }
    /// Returns the optic if it is a `Kind`, and null otherwise.
    template <class Kind>
    [[nodiscard]] const Kind* get() const {
        return std::get_if<Kind>(&optic);
    }
    [[nodiscard]] bool has_optic() const { return !holds<std::monostate>(); }
    /// True for plain floor with nothing on it. Only such a cell takes a piece from the tray.
    [[nodiscard]] bool is_free() const { return *this == Tile{}; }

    /// True if `edit` accepts some move on this tile: it is a socket, or its optic can be turned or switched.
    [[nodiscard]] bool is_editable() const {
        return terrain == Terrain::Socket || (has_optic() && (is_turnable(optic) || is_switchable(optic)));
    }
    [[nodiscard]] bool is_drivable() const {
        return (carrier == Carrier::Cart || carrier == Carrier::Lift) && ways != Ways::None;
    }
    /// True if the player can edit or drive what is on this tile.
    [[nodiscard]] bool takes_commands() const { return is_editable() || is_drivable(); }

    friend bool operator==(const Tile&, const Tile&) = default;
};

using Board = Grid<Tile>;

/// Returns the cells whose optic is a `Kind`, in reading order.
template <class Kind>
[[nodiscard]] std::vector<Cell> cells_holding(const Board& board) {
    return board.cells_where([](const Tile& tile) { return tile.holds<Kind>(); });
}

[[nodiscard]] inline std::vector<Cell> cells_of(const Board& board, Terrain terrain) {
    return board.cells_where([terrain](const Tile& tile) { return tile.terrain == terrain; });
}

[[nodiscard]] inline std::vector<Cell> editable_cells(const Board& board) {
    return board.cells_where(&Tile::is_editable);
}

} // namespace refract
