#pragma once

#include "refract/core/level.hpp"
#include "refract/play/game/journal.hpp"

/// Keeps a saved game from growing without end. Only the oldest undo history is given up: the position, the
/// count of moves and whatever can be redone stay as they are.
namespace refract {

/// A game of more steps than this is shortened. That is over a hundred hours at a move a second.
inline constexpr std::size_t most_journal_steps = 400'000;

/// Drops the last restart that is not undone, and everything before it. Unlike `shortened`, it needs no
/// level.
[[nodiscard]] Journal without_earlier_attempts(Journal journal);

/// If `journal` has more than `most` steps, only the newest `most / 2`, and any that are undone, stay as they
/// are. Of the older ones, those up to the last restart are dropped. The rest become one step to undo, with
/// every detour cut out. `journal` must fit the level.
[[nodiscard]] Journal shortened(const Level& level, Journal journal, std::size_t most);

} // namespace refract
