#pragma once

#include "refract/core/level.hpp"

#include <optional>
#include <vector>

/// A solver that thinks as a person does, for levels in which only mirrors and prisms change.
namespace refract {

/// The ways in which a choice is seen to be wrong, the plainest first.
enum class Rule : std::uint8_t {
    /// The color gets to a receiver that does not want it.
    Spoils,
    /// The color cannot get to a receiver that needs it.
    Starves,
    /// The color can get to a receiver that needs it only by spoiling one.
    Corners,
    /// The receivers cannot all be satisfied. Seeing this takes looking ahead.
    Clashes,
};

/// While `suspects` and `settled` all stay as they are, `rule` holds whatever is done to other cells.
struct Claim {
    Rule rule = Rule::Spoils;
    /// Every win changes at least one of these. Mostly there is just one.
    std::vector<Cell> suspects{};
    /// No win changes any of these.
    std::vector<Cell> settled{};
    /// One, except in a clash.
    std::vector<Cell> receivers{};
    /// A primary; none in a clash.
    Color color = Color::None;

    /// The suspects, then the settled cells, then the receivers.
    [[nodiscard]] std::vector<Cell> cells() const;
};

/// Says why something must change: `hinted`, unless another cell is easier to see.
/// Nothing for a board that is won, plainly lost or very large, or on which the order of moves matters.
[[nodiscard]] std::optional<Claim> explain(const Level& level, const State& state, Cell hinted);

} // namespace refract
