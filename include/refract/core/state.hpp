#pragma once

#include "refract/core/level.hpp"

#include <array>

namespace refract {

/// Everything a move can change. Light is derived from it, and the move count is the game's.
struct State {
    Board board;
    std::optional<Cell> character{};
    /// Keys in hand, for locks 1 and 2.
    std::array<std::uint16_t, 2> keys{};
    /// The collector has been lit.
    bool charged = false;

    friend bool operator==(const State&, const State&) = default;
};

[[nodiscard]] State start_state(const Level& level);

} // namespace refract
