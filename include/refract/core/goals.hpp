#pragma once

#include "refract/core/light.hpp"

/// The conditions for winning a level.
namespace refract {

/// The cells of a board's goals, in reading order. No move changes them.
struct Goals {
    std::vector<Cell> receivers;
    std::optional<Cell> collector;
    /// The character must end on one of these cells, unless the list is empty.
    std::vector<Cell> finishes;
};

[[nodiscard]] Goals goals_of(const Board& board);
/// Returns the collector's cell, or nothing if the board has no collector.
[[nodiscard]] std::optional<Cell> collector_of(const Board& board);

/// True if the board has a receiver or a collector. A level with neither can never be won.
[[nodiscard]] bool has_light_goal(const Board& board);

constexpr bool is_satisfied(Receiver receiver, Color light) {
    return light == receiver.color;
}

/// True if the light has a primary that the receiver does not want. The receiver is then "spoiled": adding
/// more light cannot satisfy it.
constexpr bool is_spoiled(Receiver receiver, Color light) {
    return !includes(receiver.color, light);
}

/// True if there is a character and it stands on a finish cell.
[[nodiscard]] bool is_on_finish(const State& state);

/// True if the board has a receiver or a collector, every receiver is satisfied, and any collector is
/// charged. `light` must be the trace of the state's board.
[[nodiscard]] bool are_light_goals_met(const State& state, const Light& light);

/// True if the light goals are met and, on a board with finish cells, the character stands on one.
[[nodiscard]] bool is_solved(const State& state, const Light& light);
/// Traces the state's board, and returns true if the state wins. A circuit must win every case.
[[nodiscard]] bool is_solved(const Level& level, const State& state);

} // namespace refract
