#pragma once

#include "input/translator.hpp"

#include "refract/play/game.hpp"
#include "refract/play/hint.hpp"

/// What the play screen says, in words.
namespace refract::app {

/// A lowercase clause with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string_view clause);

[[nodiscard]] std::string phrase_hint(const Hint& hint, bool can_undo);

/// "wants green, has blue", or just the color once it is satisfied.
[[nodiscard]] std::string phrase_receiver(Receiver receiver, Color light);

/// What is on a cell and what it does. Empty for bare, dark floor.
[[nodiscard]] std::string phrase_cell(const Game& game, Cell cell);

/// How to change a cell's mirror with the device in use. Empty if it has no such mirror.
[[nodiscard]] std::string phrase_handling(const Tile& tile, const Translator& input);

/// How to begin, for when nothing is pointed at.
[[nodiscard]] std::string phrase_basics(const State& state, const Translator& input);

} // namespace refract::app
