#include "refract/author/suggestions.hpp"

#include "possibilities.hpp"

#include "refract/core/light.hpp"
#include "refract/solve/solver.hpp"

#include <map>

namespace refract {
namespace {

constexpr std::size_t most_suggestions = 6;
/// So that they are not all of one kind.
constexpr int most_of_a_kind = 2;
constexpr std::size_t most_first_touches = 24;
constexpr std::size_t most_touches = 8;
constexpr std::size_t rivals_weighed = 32;

Level touched(Level level, const Touch& touch) {
    Tile& tile = level.board[touch.cell];
    switch (touch.kind) {
    case Touch::Kind::AddReceiver: tile.optic = Receiver{touch.color}; break;
    case Touch::Kind::AddBlocker: tile.optic = Blocker{}; break;
    case Touch::Kind::AddWall: tile.terrain = Terrain::Wall; break;
    case Touch::Kind::AddWater: tile.terrain = Terrain::Void; break;
    case Touch::Kind::RemoveSocket: tile.terrain = Terrain::Floor; break;
    case Touch::Kind::Bolt:
        std::visit(
            []([[maybe_unused]] auto& piece) {
                if constexpr (requires { piece.turnable; }) {
                    piece.turnable = false;
                }
                if constexpr (requires { piece.switchable; }) {
                    piece.switchable = false;
                }
            },
            tile.optic);
        break;
    }
    return level;
}

class Suggester {
public:
    Suggester(const Level& level, std::span<const Move> intended, SearchLimits limits)
        : intended_(intended), budget_(limits), start_{{}, level} {
        start_.level.solution.assign(intended.begin(), intended.end());
    }

    std::vector<Suggestion> run() {
        std::vector<Suggestion> found;
        std::map<Touch::Kind, int> counts;
        std::size_t tries = 0;
        for (const Touch& first : ranked_touches(start_.level, rivals_in(start_.level))) {
            if (counts[first.kind] == most_of_a_kind) {
                continue;
            }
            if (std::optional<Suggestion> done = completed(first);
                done && std::ranges::count(found, done->level, &Suggestion::level) == 0) {
                found.push_back(*std::move(done));
                ++counts[first.kind];
            }
            if (++tries == most_first_touches) {
                break;
            }
        }
        std::ranges::stable_sort(found, {}, [](const Suggestion& one) { return one.touches.size(); });
        found.resize(std::min(found.size(), most_suggestions));
        return found;
    }

private:
    std::vector<Rival> rivals_in(const Level& level) {
        const std::optional<Board> won = won_board(level, intended_, budget_);
        return won ? find_rivals(level, {cost(intended_), *won}, rivals_weighed, budget_)
                   : std::vector<Rival>{};
    }

    static std::vector<Touch> touches_on(const Level& level, Cell cell, Color light) {
        using enum Touch::Kind;
        const Tile& tile = level.board[cell];
        if (tile.is_editable()) {
            return {{tile.terrain == Terrain::Socket ? RemoveSocket : Bolt, cell}};
        }
        if (!tile.is_free() || level.character == cell) {
            return {};
        }
        std::vector<Touch> touches{{AddReceiver, cell, light},
                                   {level.character || level.has_tray() ? AddWall : AddBlocker, cell}};
        touches.insert(touches.end(), level.has_tray() ? 1 : 0, {AddWater, cell});
        return touches;
    }

    /// Those that spare the intended solution and rule out some of `rivals`, the one that rules out most
    /// first.
    std::vector<Touch> ranked_touches(const Level& level, std::span<const Rival> rivals) {
        const Light light = trace(level, won_board(level, intended_, budget_).value_or(level.board));
        std::multimap<std::ptrdiff_t, Touch, std::greater<>> ranked;
        for (const Cell cell : level.board.cells()) {
            for (const Touch& touch : touches_on(level, cell, light[cell])) {
                const Level next = touched(level, touch);
                const auto fails = [&](const Rival& rival) { return !won_board(next, rival.moves, budget_); };
                const auto count =
                    won_board(next, intended_, budget_) ? std::ranges::count_if(rivals, fails) : 0;
                if (count > 0) {
                    ranked.emplace(count, touch);
                }
            }
        }
        return mapped(ranked, [](const auto& entry) { return entry.second; });
    }

    /// Where mirrors drift, less light may also open a shorter way to the same board.
    bool keeps_par(const Level& level) {
        const Solution best = solve_within(level, start_state(level), budget_);
        return best.par() == cost(intended_) && !budget_.is_spent();
    }

    /// A later touch may also rule out all that an earlier one did.
    Suggestion without_needless_touches(Suggestion suggestion) {
        for (auto index = std::ssize(suggestion.touches) - 2; index >= 0; --index) {
            Suggestion fewer{suggestion.touches, start_.level};
            fewer.touches.erase(fewer.touches.begin() + index);
            for (const Touch& touch : fewer.touches) {
                fewer.level = touched(std::move(fewer.level), touch);
            }
            if (won_board(fewer.level, intended_, budget_) && rivals_in(fewer.level).empty() &&
                keeps_par(fewer.level)) {
                suggestion = std::move(fewer);
            }
        }
        return suggestion;
    }

    /// Goes on from `first` with whatever rules out most, until no rival is left.
    std::optional<Suggestion> completed(const Touch& first) {
        Suggestion suggestion = start_;
        for (std::vector<Touch> next{first}; !next.empty() && suggestion.touches.size() < most_touches;) {
            suggestion.touches.push_back(next.front());
            Level& level = suggestion.level = touched(suggestion.level, next.front());
            const std::vector<Rival> rivals = rivals_in(level);
            if (rivals.empty()) {
                return keeps_par(level) ? std::optional{without_needless_touches(suggestion)} : std::nullopt;
            }
            next = ranked_touches(level, rivals);
        }
        return std::nullopt;
    }

    std::span<const Move> intended_;
    Budget budget_;
    Suggestion start_;
};

} // namespace

std::vector<Suggestion> suggest_edits(const Level& level, std::span<const Move> intended,
                                      SearchLimits limits) {
    return Suggester{level, intended, limits}.run();
}

} // namespace refract
