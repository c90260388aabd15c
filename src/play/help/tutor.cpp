#include "refract/play/help/tutor.hpp"

#include "refract/core/movement.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {
namespace {

/// It is worked out between two frames, so this is a fifth of a second. The hardest of Endless take a third
/// of it.
constexpr SearchLimits one_argument{.nodes = 1'000'000};

/// How many of the first moves are plain steps, and where they lead.
std::pair<std::size_t, Cell> stroll_in(const Level& level, const State& state, std::span<const Move> win) {
    std::pair stroll{std::size_t{0}, *state.character};
    for (const Move& move : win) {
        const auto* const walk = std::get_if<Walk>(&move);
        const auto next =
            walk != nullptr ? quiet_step(level, state.board, stroll.second, walk->direction) : std::nullopt;
        if (!next) {
            break;
        }
        stroll = {stroll.first + 1, *next};
    }
    return stroll;
}

/// The moves that a hint stands for. Plain steps say little, so they go together with where they lead.
Instruction first_thing(const Level& level, const State& state, std::span<const Move> win) {
    if (!std::holds_alternative<Walk>(win.front()) && !std::holds_alternative<Press>(win.front())) {
        return {{win.front()}, cell_of(win.front())};
    }
    const auto [steps, end] = stroll_in(level, state, win);
    if (const auto* const walk = std::get_if<Walk>(&win.front()); walk != nullptr && steps == 0) {
        return {{*walk}, stepped(end, walk->direction)};
    }
    const bool presses = steps < win.size() && std::holds_alternative<Press>(win[steps]);
    const std::span<const Move> moves = win.first(steps + (presses ? 1 : 0));
    return {{moves.begin(), moves.end()}, end};
}

} // namespace

std::optional<CellHint> hint_from(const Level& level, const State& state, std::span<const Move> win) {
    if (win.empty()) {
        return CellHint{CellHint::Kind::AlreadyWon};
    }
    if (std::holds_alternative<Wait>(win.front())) {
        return std::nullopt;
    }
    const Instruction first = first_thing(level, state, win);
    return CellHint{std::visit(Overloaded{[](Walk) { return CellHint::Kind::Go; },
                                          [](Press) { return CellHint::Kind::Press; },
                                          [](const auto& /*on_a_cell*/) { return CellHint::Kind::Look; }},
                               first.moves.back()),
                    first.cell};
}

std::vector<Cell> Tutor::settled_cells(const Game& game, const Notebook& notebook, const Board& goal) const {
    const Board& board = game.state().board;
    const Light light = trace(game.level(), goal);
    std::vector<Cell> cells = editable_cells(board);
    std::erase_if(cells, [&](Cell cell) {
        const std::optional<Mark> mark = notebook.mark_on(cell);
        const auto told = concluded_.find(cell);
        const bool is_claimed = board[cell] != game.level().board[cell] || mark == Mark::Certain ||
                                mark == Mark::StaysEmpty ||
                                (told != concluded_.end() && told->second == board[cell].optic);
        // A mirror that the win leaves in the dark is not right, just harmless.
        return !is_claimed || board[cell] != goal[cell] || (board[cell].has_optic() && !light.is_lit(cell));
    });
    return cells;
}

bool Tutor::begin_argument(const Game& game, const Notebook& notebook, std::span<const Move> win) {
    const Board& board = game.state().board;
    const Board goal = replay(game.level(), game.state(), win).board;
    Budget budget{one_argument};
    const std::vector<Argument> arguments =
        argue(game.level(), {board, goal, settled_cells(game, notebook, goal), 1}, budget);
    for (const auto& [steps, cell] : arguments) {
        steps_.emplace_back(CellHint{CellHint::Kind::Look, cell});
        steps_.insert(steps_.end(), steps.begin(), steps.end());
        steps_.emplace_back(Instruction{moves_on_cell(game.level(), board, goal, cell), cell});
    }
    return !arguments.empty();
}

void Tutor::begin(const Game& game, const Notebook& notebook, const Solution& solution) {
    const std::span<const Move> win = *solution.best();
    steps_.clear();
    told_ = 0;
    if (why_order_matters(game.level())) {
        const std::optional<Milestone> goal = next_milestone(game.level(), game.state(), win);
        if (goal && last_goal_ != std::pair{goal->kind, goal->cell}) {
            steps_.emplace_back(*goal);
        }
    } else if (solution.status == SolveStatus::Solved && begin_argument(game, notebook, win)) {
        return;
    }
    const std::optional<CellHint> hint = hint_from(game.level(), game.state(), win);
    const auto* const goal = steps_.empty() ? nullptr : std::get_if<Milestone>(&steps_.front());
    // The goal may have pointed there already.
    if (hint && (goal == nullptr || hint != CellHint{CellHint::Kind::Look, goal->from})) {
        steps_.emplace_back(*hint);
    }
    if (!win.empty()) {
        steps_.emplace_back(first_thing(game.level(), game.state(), win));
    }
}

const BoardMessage& Tutor::go_on() {
    const BoardMessage& step = upcoming();
    ++told_;
    if (const auto* goal = std::get_if<Milestone>(&step)) {
        last_goal_ = {goal->kind, goal->cell};
    }
    if (const auto* said = std::get_if<Deduction>(&step);
        said != nullptr && said->suppositions.empty() && said->left.some.size() == 1) {
        concluded_[said->left.cell] = said->left.some.front();
    }
    return step;
}

} // namespace refract
