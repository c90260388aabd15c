#pragma once

#include "refract/core/level.hpp"

namespace refract::test {

/// Serializes everything in `state` that a move can change, for use as a key in a brute-force search.
inline std::string bytes_of(const State& state) {
    std::string bytes;
    const auto add = [&bytes](auto... values) { (bytes.push_back(static_cast<char>(values)), ...); };
    const Cell character = state.character.value_or(Cell{-1, -1});
    add(character.x, character.y, state.keys[0], state.keys[1], state.charged);
    for (const Tile& tile : state.board) {
        add(tile.terrain, tile.item, tile.carrier, tile.ways, tile.optic.index(),
            color_of(tile.optic).value_or(Color::None));
        if (const auto* mirror = tile.get<Mirror>()) {
            add(mirror->slope, mirror->turnable, mirror->drifts, mirror->fine, mirror->active,
                mirror->flipped, mirror->switchable);
        } else if (const auto* prism = tile.get<Prism>()) {
            add(prism->facing);
        } else if (const auto slope = slope_of(tile.optic)) {
            add(*slope);
        }
    }
    return bytes;
}

} // namespace refract::test
