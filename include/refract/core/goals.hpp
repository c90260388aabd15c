#pragma once

#include "refract/core/light.hpp"

/// What wins.
namespace refract {

/// Where a board's goals are, in reading order. No move changes that.
struct Goals {
    std::vector<Cell> receivers;
    std::optional<Cell> collector;
    /// The character must end on one of these, if there are any.
    std::vector<Cell> finishes;
};

[[nodiscard]] Goals goals_of(const Board& board);
[[nodiscard]] std::optional<Cell> collector_of(const Board& board);

/// A level with nothing to light can never be won.
[[nodiscard]] bool needs_light(const Board& board);

constexpr bool is_satisfied(Receiver receiver, Color light) {
    return light == receiver.color;
}

/// True if no more light could satisfy it.
constexpr bool is_spoiled(Receiver receiver, Color light) {
    return !includes(receiver.color, light);
}

[[nodiscard]] bool is_on_finish(const State& state);

/// True if there is something to light, every receiver is satisfied and any collector charged.
[[nodiscard]] bool is_light_done(const State& state, const Light& light);

/// The same with the character on a finish, if there is one.
[[nodiscard]] bool is_solved(const State& state, const Light& light);
[[nodiscard]] bool is_solved(const Level& level, const State& state);

} // namespace refract
