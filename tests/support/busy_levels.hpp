#pragma once

#include "support/sketch.hpp"

#include "refract/core/random.hpp"
#include "refract/core/tray.hpp"

/// Random boards that each stress a different part of the solver, for testing and measuring how it counts
/// work.
namespace refract::test {

/// Returns a tray with `count` pieces of every kind and color that a tray can hold.
inline Tray tray_of_everything(int count) {
    Tray tray;
    for (const Optic& kind : optic_kinds) {
        for (int color = 1; color <= (color_of(kind) ? 7 : 1); ++color) {
            if (const auto piece = as_stocked(colored(kind, static_cast<Color>(color)))) {
                tray.push_back({*piece, count});
            }
        }
    }
    return normalized_tray(tray);
}

/// The recipe for one kind of random board.
struct BusyKind {
    std::string name;
    /// Each tile to scatter, after the percentage of cells that it takes. The other cells are `ground`.
    std::vector<std::pair<int, Tile>> tiles;
    Terrain ground = Terrain::Floor;
    int emitters = 1;
    bool has_character = false;
    bool drifts = false;
    Tray tray{};
};

inline std::vector<BusyKind> busy_kinds() {
    const auto optic = [](const Optic& piece) { return Tile{.optic = piece}; };
    const Tile socket{Terrain::Socket};
    const Tile glass = optic(Glass{});
    const Tile splitter = optic(Splitter{});
    const Tile turnable = optic(Mirror{.turnable = true});
    const Tile drifting = optic(Mirror{.turnable = true, .drifts = true});
    const Tile flipped = optic(Mirror{.turnable = true, .fine = true, .flipped = true, .switchable = true});
    const Tile barrel{.carrier = Carrier::Barrel, .optic = Mirror{}};
    const Tile cart{.carrier = Carrier::Cart, .optic = Mirror{Slope::Backslash}};
    const Tile lift{.terrain = Terrain::Void, .carrier = Carrier::Lift, .optic = Mirror{}};
    const Tile red = optic(Receiver{Color::Red});
    const Tile white = optic(Receiver{Color::White});
    const Tray mirrors{{*as_stocked(Mirror{}), max_per_kind}};
    return {
        {"sockets", {{30, socket}, {4, glass}}},
        {"few sockets", {{15, socket}, {1, glass}}, Terrain::Floor, 6},
        {"receivers", {{30, socket}, {30, white}}, Terrain::Floor, 8},
        {"splitters", {{50, socket}, {25, splitter}, {24, glass}}},
        {"fixed splitters", {{6, socket}, {45, splitter}, {30, glass}}},
        {"emitters", {{20, socket}, {5, splitter}}, Terrain::Floor, 40},
        {"flipped mirrors", {{60, flipped}, {5, glass}}},
        {.name = "barrels", .tiles = {{38, barrel}}, .has_character = true},
        {.name = "few barrels", .tiles = {{2, barrel}}, .has_character = true},
        {.name = "sand", .tiles = {{3, barrel}}, .ground = Terrain::Sand, .has_character = true},
        {"carts", {{40, cart}}},
        {"few carts", {{2, cart}}},
        {"carts and splitters", {{15, cart}, {25, splitter}, {15, glass}}},
        {"carts and turns", {{5, cart}, {3, turnable}}},
        {"lifts", {{25, lift}}, Terrain::Void},
        {.name = "drift", .tiles = {{50, drifting}}, .drifts = true},
        {.name = "little drift", .tiles = {{5, drifting}}, .drifts = true},
        {.name = "drift and splitters",
         .tiles = {{10, drifting}, {35, splitter}, {25, glass}},
         .drifts = true},
        {.name = "tray of mirrors", .tiles = {{10, red}, {1, glass}}, .tray = mirrors},
        {.name = "tray of everything",
         .tiles = {{10, white}},
         .emitters = 2,
         .tray = tray_of_everything(max_per_kind)},
        {.name = "tray and turns",
         .tiles = {{15, turnable}, {8, glass}, {6, white}},
         .emitters = 3,
         .tray = mirrors},
        {.name = "tray and splitters",
         .tiles = {{20, splitter}, {10, glass}, {3, red}},
         .tray = tray_of_everything(max_per_kind)},
    };
}

/// Returns a square level of `kind`, with white emitters at the left, and a red and a blue receiver in the
/// right corners. It is valid, but may have no solution.
inline Level busy_level(const BusyKind& kind, int side, std::uint64_t seed = 1) {
    Random random{seed};
    Level level = sketch({side, side}, {});
    for (const Cell cell : level.board.cells()) {
        level.board[cell] = {kind.ground};
        int draw = random.below(100);
        for (const auto& [percent, tile] : kind.tiles) {
            if (draw >= 0 && draw < percent) {
                level.board[cell] = tile;
            }
            draw -= percent;
        }
    }
    for (int index = 0; index < kind.emitters; ++index) {
        level.board[{index / (side - 2), 1 + index % (side - 2)}] = {.optic = Emitter{Color::White}};
    }
    level.board[{side - 1, 0}] = {.optic = Receiver{Color::Red}};
    level.board[{side - 1, side - 1}] = {.optic = Receiver{Color::Blue}};
    if (kind.has_character) {
        level.character = Cell{side / 2, side / 2};
        level.board[*level.character] = {};
    }
    level.drift_period = kind.drifts ? std::optional{max_drift_period} : std::nullopt;
    level.tray = kind.tray;
    validate(level);
    return level;
}

} // namespace refract::test
