#pragma once

#include "refract/core/geometry.hpp"

#include <optional>

namespace refract {

/// The ground of a cell. Sockets and portals are ground because a mirror can stand on them.
enum class Terrain : std::uint8_t {
    Floor,
    Socket,
    Portal,
    Wall,
    Pane,
    Void,
    Sand,
    ClosedGate,
    OpenGate,
    ArmedTrap,
    IdleTrap,
    Plate,
    Lock1,
    Lock2,
    OneWayRight,
    OneWayDown,
    OneWayLeft,
    OneWayUp,
    Finish,
    Generator,
    Collector,
};

inline constexpr std::size_t terrain_kinds = static_cast<std::size_t>(Terrain::Collector) + 1;

/// The arrow of a one-way cell.
constexpr std::optional<Direction> arrow_of(Terrain terrain) {
    if (terrain < Terrain::OneWayRight || terrain > Terrain::OneWayUp) {
        return std::nullopt;
    }
    return static_cast<Direction>(static_cast<int>(terrain) - static_cast<int>(Terrain::OneWayRight));
}

constexpr Terrain one_way(Direction arrow) {
    return static_cast<Terrain>(static_cast<int>(Terrain::OneWayRight) + static_cast<int>(arrow));
}

/// What a gate or trap becomes when its plate is pressed. Nothing for other terrain.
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

/// What a door becomes once a key or a plate has opened it. Other terrain stays as it is.
constexpr Terrain opened(Terrain terrain) {
    if (terrain == Terrain::ClosedGate || terrain == Terrain::ArmedTrap) {
        return swapped(terrain).value_or(terrain);
    }
    return is_lock(terrain) ? Terrain::Floor : terrain;
}

/// What may cross a cell that has nothing on it.
struct Access {
    bool light;
    bool character;
    /// A barrel or a cart.
    bool carrier;
};

constexpr Access access_to(Terrain terrain) {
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

/// As a table, since the tracer asks for every cell.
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
