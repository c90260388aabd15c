#pragma once

#include "refract/play/game.hpp"

namespace refract::words {

/// "wants green, has blue", or just the color once it is satisfied.
[[nodiscard]] std::string describe_receiver(Receiver receiver, Color light);

/// What is on a cell and what it does. Empty for bare, dark floor.
[[nodiscard]] std::string describe_cell(const Game& game, Cell cell);

} // namespace refract::words
