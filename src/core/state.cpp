#include "refract/core/state.hpp"

#include "refract/core/goals.hpp"

namespace refract {

State start_state(const Level& level) {
    return {.board = level.board,
            .character = level.character,
            .charged = is_collector_lit(level.board, trace(level, level.board))};
}

} // namespace refract
