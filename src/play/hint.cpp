#include "refract/core/movement.hpp"
#include "refract/play/remark.hpp"

namespace refract {

Hint hint_from(const Level& level, const State& state, const Solution& solution) {
    if (solution.best() == nullptr) {
        return {solution.status == SolveStatus::Unsolvable ? Hint::Kind::Undo : Hint::Kind::Unknown};
    }
    const std::vector<Move>& moves = *solution.best();
    if (moves.empty()) {
        return {Hint::Kind::AlreadyWon};
    }
    if (std::holds_alternative<Wait>(moves.front())) {
        return {Hint::Kind::Wait};
    }
    if (const auto cell = cell_of(moves.front()); cell || !state.character) {
        return {Hint::Kind::Look, cell};
    }
    // Plain steps say little, so the hint is where they lead.
    Cell at = *state.character;
    for (const Move& move : moves) {
        const auto* walk = std::get_if<Walk>(&move);
        if (walk == nullptr) {
            return {std::holds_alternative<Press>(move) ? Hint::Kind::Press : Hint::Kind::Go, at};
        }
        const auto next = quiet_step(level, state.board, at, walk->direction);
        if (!next) {
            return {Hint::Kind::Go, at == state.character ? stepped(at, walk->direction) : at};
        }
        at = *next;
    }
    return {Hint::Kind::Go, at};
}

} // namespace refract
