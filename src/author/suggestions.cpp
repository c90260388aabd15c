// Suggestions are found greedily. A *rival* is another board that wins at par. Every change to one cell is
// ranked by how many of a sample of rivals it stops from winning, provided that the intended solution still
// wins. Each of the best changes starts a suggestion, which is extended with the top-ranked change until no
// rival is left. The sample only guides the choice: a suggestion is kept only after the solver has proved
// that the changed level has no rival and the same par.

#include "refract/author/suggestions.hpp"

#include "possibilities.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"
#include "refract/core/tray.hpp"
#include "refract/solve/tray_solver.hpp"

#include <map>

namespace refract {
namespace {

constexpr std::size_t most_suggestions = 6;
/// The most suggestions that start with the same kind of change, so that the author gets some variety.
constexpr int most_of_a_kind = 2;
constexpr std::size_t most_first_changes = 24;
constexpr std::size_t most_changes = 8;
constexpr std::size_t rivals_weighed = 32;

Level with_change(Level level, const SuggestedChange& change) {
    Tile& tile = level.board[change.cell];
    switch (change.kind) {
    case SuggestedChange::Kind::AddReceiver: tile.optic = Receiver{change.color}; break;
    case SuggestedChange::Kind::AddBlocker: tile.optic = Blocker{}; break;
    case SuggestedChange::Kind::AddWall: tile.terrain = Terrain::Wall; break;
    case SuggestedChange::Kind::AddWater: tile.terrain = Terrain::Void; break;
    case SuggestedChange::Kind::RemoveSocket: tile.terrain = Terrain::Floor; break;
    case SuggestedChange::Kind::Bolt: tile.optic = bolted(tile.optic); break;
    case SuggestedChange::Kind::TrimTray:
        for (const Stock& spare :
             left_in_tray(level, replay(level, start_state(level), level.solution).board)) {
            for (int left = spare.count; left > 0; --left) {
                level.tray = stocked_without(level.tray, spare.piece);
            }
        }
        break;
    }
    return level;
}

/// Holds the level, the intended solution and the budget for one call of `suggest_edits`.
class Suggester {
public:
    Suggester(const Level& level, std::span<const Move> intended, SearchLimits limits)
        : intended_(intended), budget_(limits), start_{{}, level} {
        start_.level.solution.assign(intended.begin(), intended.end());
        const SuggestedChange trim{SuggestedChange::Kind::TrimTray, {0, 0}};
        if (Level trimmed = with_change(start_.level, trim); trimmed != start_.level) {
            start_ = {{trim}, std::move(trimmed)};
        }
    }

    std::vector<Suggestion> run() {
        const std::vector<Rival> rivals = rivals_in(start_.level);
        if (rivals.empty() && !start_.changes.empty() && keeps_par(start_.level)) {
            return {start_};
        }
        std::vector<Suggestion> found;
        std::map<SuggestedChange::Kind, int> counts;
        std::size_t tries = 0;
        for (const SuggestedChange& first : ranked_changes(start_.level, rivals)) {
            if (counts[first.kind] == most_of_a_kind) {
                continue;
            }
            if (std::optional<Suggestion> done = complete_from(first);
                done && std::ranges::count(found, done->level, &Suggestion::level) == 0) {
                found.push_back(*std::move(done));
                ++counts[first.kind];
            }
            if (++tries == most_first_changes) {
                break;
            }
        }
        std::ranges::stable_sort(found, {}, [](const Suggestion& one) { return one.changes.size(); });
        found.resize(std::min(found.size(), most_suggestions));
        return found;
    }

private:
    /// Returns a sample of the rivals in `level`. The list is also empty if the intended solution does not
    /// win there, or if the budget is spent.
    std::vector<Rival> rivals_in(const Level& level) {
        const std::optional<Board> won = won_board(level, intended_, budget_);
        return won ? find_rivals(level, {cost(intended_), *won}, rivals_weighed, budget_)
                   : std::vector<Rival>{};
    }

    /// Returns the changes that could be made to `cell`, where the intended solution has the color `light`.
    /// A receiver is offered only where that is the same in every case.
    static std::vector<SuggestedChange> changes_for_cell(const Level& level, Cell cell, Color light) {
        using enum SuggestedChange::Kind;
        const Tile& tile = level.board[cell];
        if (tile.is_editable()) {
            return {{tile.terrain == Terrain::Socket ? RemoveSocket : Bolt, cell}};
        }
        if (!tile.is_free() || level.character == cell) {
            return {};
        }
        std::vector<SuggestedChange> changes{
            {AddReceiver, cell, light}, {level.character || level.has_tray() ? AddWall : AddBlocker, cell}};
        if (level.has_tray()) {
            changes.push_back({AddWater, cell});
        }
        return changes;
    }

    /// Returns the changes that keep the intended solution and rule out some of `rivals`. The one that rules
    /// out most comes first.
    std::vector<SuggestedChange> ranked_changes(const Level& level, std::span<const Rival> rivals) {
        const Light light =
            light_case(level, won_board(level, intended_, budget_).value_or(level.board), 0).beams.light;
        std::multimap<std::ptrdiff_t, SuggestedChange, std::greater<>> ranked;
        for (const Cell cell : level.board.cells()) {
            for (const SuggestedChange& change : changes_for_cell(level, cell, light[cell])) {
                const Level next = with_change(level, change);
                const auto fails = [&](const Rival& rival) { return !won_board(next, rival.moves, budget_); };
                const auto count =
                    won_board(next, intended_, budget_) ? std::ranges::count_if(rivals, fails) : 0;
                if (count > 0) {
                    ranked.emplace(count, change);
                }
            }
        }
        return mapped(ranked, [](const auto& entry) { return entry.second; });
    }

    /// Returns true if par is proved to be unchanged. Having no rival is not enough: where pieces drift, less
    /// light may open a shorter way to the same board.
    bool keeps_par(const Level& level) {
        const Solution best = solve_within(level, start_state(level), budget_);
        return best.par() == cost(intended_) && !budget_.is_spent();
    }

    /// Drops each change whose rivals the other changes rule out too. The last change is known to be needed.
    Suggestion without_needless_changes(Suggestion suggestion) {
        for (auto index = std::ssize(suggestion.changes) - 2; index >= std::ssize(start_.changes); --index) {
            Suggestion fewer{suggestion.changes, start_.level};
            fewer.changes.erase(fewer.changes.begin() + index);
            for (const SuggestedChange& change : fewer.changes) {
                fewer.level = with_change(std::move(fewer.level), change);
            }
            if (won_board(fewer.level, intended_, budget_) && rivals_in(fewer.level).empty() &&
                keeps_par(fewer.level)) {
                suggestion = std::move(fewer);
            }
        }
        return suggestion;
    }

    /// Starts with `first`, and adds the top-ranked change until no rival is left. Returns nothing if that
    /// takes more than `most_changes`, no change helps, or par changes.
    std::optional<Suggestion> complete_from(const SuggestedChange& first) {
        Suggestion suggestion = start_;
        for (std::vector<SuggestedChange> next{first};
             !next.empty() && suggestion.changes.size() < most_changes;) {
            suggestion.changes.push_back(next.front());
            suggestion.level = with_change(suggestion.level, next.front());
            const Level& level = suggestion.level;
            const std::vector<Rival> rivals = rivals_in(level);
            if (rivals.empty()) {
                return keeps_par(level) ? std::optional{without_needless_changes(suggestion)} : std::nullopt;
            }
            next = ranked_changes(level, rivals);
        }
        return std::nullopt;
    }

    std::span<const Move> intended_;
    Budget budget_;
    Suggestion start_;
};

} // namespace

std::vector<std::vector<Move>> wins_to_keep(const Level& level, const Verdict& verdict, std::size_t most,
                                            SearchLimits limits) {
    const State start = start_state(level);
    std::vector<std::vector<Move>> wins;
    std::vector<Board> boards;
    const auto add = [&](const std::vector<Move>& win) {
        if (Board board = replay(level, start, win).board;
            wins.size() < most && std::ranges::count(boards, board) == 0) {
            boards.push_back(std::move(board));
            wins.push_back(win);
        }
    };
    // Where the order of moves matters, a stored win above par may just be a long way to the same board.
    const std::vector<Move>& shortest = verdict.solution.moves;
    if (is_win(level, start, level.solution) &&
        (level.has_tray() || cost(level.solution) == cost(shortest))) {
        add(level.solution);
    }
    std::vector<std::vector<Move>> with_whole_tray;
    if (verdict.spare_pieces > 0) {
        // A generous tray has more wins than can be listed, and its author did not mean any one of them.
        constexpr std::int64_t most_nodes = 2'000'000;
        Budget budget{{.nodes = std::min(limits.nodes, most_nodes), .watch = limits.watch}};
        visit_wins(level, cost(shortest) + verdict.spare_pieces, budget, [&](const Board& board) {
            if (count_pieces(left_in_tray(level, board)) == 0) {
                with_whole_tray.push_back(tray_moves_between(level, level.board, board));
            }
            return with_whole_tray.size() < most;
        });
    }
    if (wins.empty() && !with_whole_tray.empty()) {
        add(with_whole_tray.front());
    }
    add(shortest);
    std::ranges::for_each(with_whole_tray, add);
    Budget budget{limits};
    for (const Rival& rival :
         find_rivals(level, {cost(shortest), replay(level, start, shortest).board}, most, budget)) {
        add(rival.moves);
    }
    return wins;
}

std::vector<Suggestion> suggest_edits(const Level& level, std::span<const Move> intended,
                                      SearchLimits limits) {
    return Suggester{level, intended, limits}.run();
}

} // namespace refract
