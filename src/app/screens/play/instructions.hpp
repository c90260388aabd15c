#pragma once

#include "input/input_mapper.hpp"

#include "refract/core/state.hpp"

/// What to do with the device that is in use.
namespace refract::app {

/// Empty if the cell has nothing to turn, place or remove.
[[nodiscard]] std::string how_to_change(const Board& board, Cell cell, const InputMapper& input);

/// For when nothing is pointed at.
[[nodiscard]] std::string how_to_begin(const State& state, const InputMapper& input);

} // namespace refract::app
