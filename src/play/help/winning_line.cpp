#include "refract/play/help/winning_line.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/movement.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {

std::optional<std::vector<Move>> moves_to_finish(const Level& level, const WinningLine& route,
                                                 const State& state) {
    if (!why_order_matters(level)) {
        return moves_between(level, state.board, replay(level, route.from, route.moves).board);
    }
    WalkableArea area{level, WalkableArea::Lifts::Crossed};
    area.explore(state);
    std::optional<std::vector<Move>> shortest;
    State there = route.from;
    for (std::span<const Move> rest = route.moves;; rest = rest.subspan(1)) {
        State walked = state;
        walked.character = there.character;
        if (walked == there && (!there.character || area.reaches(*there.character))) {
            std::vector<Move> moves = there.character ? area.path_to(*there.character) : std::vector<Move>{};
            moves.insert(moves.end(), rest.begin(), rest.end());
            if (!shortest || cost(moves) <= cost(*shortest)) {
                shortest = std::move(moves);
            }
        }
        if (rest.empty()) {
            return shortest;
        }
        there = replay(level, there, rest.first(1));
    }
}

} // namespace refract
