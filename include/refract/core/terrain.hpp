#pragma once

#include "refract/core/geometry.hpp"

#include <optional>

/// The kinds of ground, and what can cross each of them.
namespace refract {

/// The ground of a cell. Sockets and portals are terrain, and not optics, because a mirror can stand on them.
enum class Terrain : std::uint8_t {
    Floor,
    /// The player may put a mirror here. Every socket is empty at the start.
    Socket,
    /// Light and the character jump to the cell that `Level::exits` names, which need not be a portal. A
    /// mirror on the portal acts on the light before the jump. The exit is lit, but nothing on it acts on the
    /// light that jumps there.
    Portal,
    Wall,
    /// A wall that light passes through.
    Pane,
    /// A gap in the floor. Light crosses it and lifts slide over it.
    Void,
    /// Sand turns to void when the character steps off it.
    Sand,
    ClosedGate,
    OpenGate,
    /// An armed trap keeps the character out, and lets light, barrels and carts through.
    ArmedTrap,
    IdleTrap,
    /// Pressing a plate swaps the gates and traps that `Level::wires` lists for it.
    Plate,
    /// A lock is a wall until the character walks into it with a key of its number. That uses up the key, and
    /// turns the lock to floor.
    Lock1,
    Lock2,
    /// The character cannot enter a one-way cell against its arrow, but may enter from either side, and may
    /// leave in any direction.
    OneWayRight,
    OneWayDown,
    OneWayLeft,
    OneWayUp,
    /// If a level has finish cells, the character must end on one.
    Finish,
    /// A generator sends white light in all four directions.
    Generator,
    /// A collector must be lit once, in any color. It then stays charged.
    Collector,
};

inline constexpr std::size_t terrain_kinds = static_cast<std::size_t>(Terrain::Collector) + 1;

/// Returns the direction of a one-way cell's arrow, or nothing for any other terrain.
constexpr std::optional<Direction> arrow_of(Terrain terrain) {
    if (terrain < Terrain::OneWayRight || terrain > Terrain::OneWayUp) {
        return std::nullopt;
    }
    return static_cast<Direction>(static_cast<int>(terrain) - static_cast<int>(Terrain::OneWayRight));
}

constexpr Terrain one_way(Direction arrow) {
    return static_cast<Terrain>(static_cast<int>(Terrain::OneWayRight) + static_cast<int>(arrow));
}

/// Returns what a gate or trap becomes when its plate is pressed, or nothing for any other terrain.
constexpr std::optional<Terrain> swapped(Terrain terrain) {
    switch (terrain) {
    case Terrain::ClosedGate: return Terrain::OpenGate;
    case Terrain::OpenGate: return Terrain::ClosedGate;
    case Terrain::ArmedTrap: return Terrain::IdleTrap;
    case Terrain::IdleTrap: return Terrain::ArmedTrap;
    default: return std::nullopt;
    }
}

constexpr bool is_lock(Terrain terrain) {
    return terrain == Terrain::Lock1 || terrain == Terrain::Lock2;
}

/// Returns the terrain with its obstacle removed: a gate open, a trap idle, a lock turned to floor. Any other
/// terrain is returned unchanged.
constexpr Terrain opened(Terrain terrain) {
    if (terrain == Terrain::ClosedGate || terrain == Terrain::ArmedTrap) {
        return swapped(terrain).value_or(terrain);
    }
    return is_lock(terrain) ? Terrain::Floor : terrain;
}

/// Says what may enter a kind of terrain when nothing stands on it.
struct TerrainAccess {
    /// Light passes through.
    bool light;
    bool character;
    /// A barrel or a cart may enter. Lifts have a rule of their own: they move only over void.
    bool carrier;
};

constexpr TerrainAccess access_to(Terrain terrain) {
    using enum Terrain;
    switch (terrain) {
    case Floor:
    case Portal:
    case Sand:
    case OpenGate:
    case IdleTrap:
    case Plate:
    case Finish: return {.light = true, .character = true, .carrier = true};
    case Socket:
    case OneWayRight:
    case OneWayDown:
    case OneWayLeft:
    case OneWayUp: return {.light = true, .character = true, .carrier = false};
    case ArmedTrap: return {.light = true, .character = false, .carrier = true};
    case Pane:
    case Void: return {.light = true, .character = false, .carrier = false};
    case Generator:
    case Collector: return {.light = false, .character = true, .carrier = true};
    case Wall:
    case ClosedGate:
    case Lock1:
    case Lock2: break;
    }
    return {.light = false, .character = false, .carrier = false};
}

/// Says for each terrain whether it ends light. This is a table because the tracer asks about every cell.
inline constexpr auto opaque_terrains = [] {
    std::array<bool, terrain_kinds> opaque{};
    for (std::size_t kind = 0; kind < terrain_kinds; ++kind) {
        opaque[kind] = !access_to(static_cast<Terrain>(kind)).light;
    }
    return opaque;
}();

constexpr bool ends_light(Terrain terrain) {
    return opaque_terrains[static_cast<std::size_t>(terrain)];
}

} // namespace refract
