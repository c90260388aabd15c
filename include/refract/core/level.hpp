#pragma once

#include "refract/core/move.hpp"
#include "refract/core/tile.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace refract {

/// A puzzle as its author left it. Everything that takes a level expects one that passed `validate`.
struct Level {
    std::string name;
    std::string author;
    std::string story;
    /// One line that explains the idea this level brings.
    std::string lesson;

    Board board;
    std::optional<Cell> character;
    /// Where each portal leads. A portal that is not listed ends light.
    std::map<Cell, Cell> exits;
    /// The gates and traps that each plate swaps.
    std::map<Cell, std::vector<Cell>> wires;
    std::optional<std::chrono::milliseconds> drift_period;

    /// A way to win, which nothing relies on: par and hints come from the solver.
    std::vector<Move> solution;

    [[nodiscard]] Size size() const { return board.size(); }

    [[nodiscard]] std::optional<Cell> exit_of(Cell portal) const {
        const auto found = exits.find(portal);
        return found == exits.end() ? std::nullopt : std::optional{found->second};
    }

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace refract
