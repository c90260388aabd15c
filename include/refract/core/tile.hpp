#pragma once

#include "refract/core/grid.hpp"
#include "refract/core/optic.hpp"
#include "refract/core/terrain.hpp"

namespace refract {

enum class Carrier : std::uint8_t { None, Barrel, Cart, Lift };

/// The directions in which a cart or lift may be driven.
enum class Ways : std::uint8_t { Right, Down, Left, Up, Horizontal, Vertical, Any, None };

constexpr bool allows(Ways ways, Direction direction) {
    return ways == Ways::Any || ways == static_cast<Ways>(direction) ||
           ways == (is_horizontal(direction) ? Ways::Horizontal : Ways::Vertical);
}

/// What lies or stands on the ground without touching the light.
enum class Item : std::uint8_t { None, Key1, Key2, Enemy };

/// The layers of one cell. A carrier takes its optic along when it moves.
struct Tile {
    Terrain terrain = Terrain::Floor;
    Item item = Item::None;
    Carrier carrier = Carrier::None;
    Ways ways = Ways::Any;
    Optic optic{};

    template <class Kind>
    [[nodiscard]] bool holds() const {
        return std::holds_alternative<Kind>(optic);
    }
    template <class Kind>
    [[nodiscard]] const Kind* get() const {
        return std::get_if<Kind>(&optic);
    }
    [[nodiscard]] bool has_optic() const { return !holds<std::monostate>(); }
    /// Plain floor with nothing on it.
    [[nodiscard]] bool is_free() const { return *this == Tile{}; }

    /// True if `edit` accepts some move here.
    [[nodiscard]] bool is_editable() const {
        return terrain == Terrain::Socket || (has_optic() && (is_turnable(optic) || is_switchable(optic)));
    }
    [[nodiscard]] bool is_drivable() const {
        return (carrier == Carrier::Cart || carrier == Carrier::Lift) && ways != Ways::None;
    }
    /// True if some move may name this cell.
    [[nodiscard]] bool takes_commands() const { return is_editable() || is_drivable(); }

    friend bool operator==(const Tile&, const Tile&) = default;
};

using Board = Grid<Tile>;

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
