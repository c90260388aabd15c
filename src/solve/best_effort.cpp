#include "refract/solve/best_effort.hpp"

#include "along_the_light.hpp"
#include "states/state_search.hpp"
#include "tray/thin_tray_scout.hpp"
#include "watch_by.hpp"

#include "refract/core/apply.hpp"

namespace refract {
namespace {

/// Effort is a share of the time, and one of the nodes, but of no more than these.
constexpr std::int64_t nodes_for_full_effort = 64'000'000;
/// Most levels are proven sooner, and never meet the scout.
constexpr double first_turn = 1.0 / 32;
/// A dive that has laid so many pieces more than a win needs at least has lost its way.
constexpr int most_needless_pieces = 16;
constexpr std::size_t first_width = 16;
constexpr std::size_t last_width = std::size_t{1} << 20U;

bool is_win(const Level& level, const State& from, const std::vector<Move>& moves) {
    try {
        return is_solved(level, replay(level, from, moves));
    } catch (const IllegalMove&) {
        return false;
    }
}

/// Goes as deep as it takes at once, and then looks only for better.
std::optional<std::vector<Move>> scout_light(const Level& level, const Board& from,
                                             std::optional<int> to_beat, int bound, Budget& budget) {
    return along_the_light(
        level, from, budget,
        [&](auto& search) {
            std::optional<std::vector<Move>> best;
            search.visit_all(to_beat.value_or(no_limit) - 1, [&](const Board& board, int cost) {
                best = moves_between(level, from, board);
                return cost - 1;
            });
            return best;
        },
        bound + most_needless_pieces);
}

/// Goes a move deeper at a time from `bound`, which raises that sooner than the proof's long strides do.
std::optional<std::vector<Move>> creep_along_light(const Level& level, const Board& from, int bound,
                                                   Budget& budget) {
    return along_the_light(level, from, budget, [&](auto& search) {
        std::optional<std::vector<Move>> best;
        const BoardVisitor keep = [&](const Board& board, int /*cost*/) {
            best = moves_between(level, from, board);
            return stop_search;
        };
        for (int limit = bound; search.visit_all(limit, keep) && !best; ++limit) {
            budget.note_lower_bound(limit + 1);
        }
        return best;
    });
}

/// The proof cannot be put down and taken up again, so the scout has its turns inside the proof's watch.
class TakingTurns {
public:
    TakingTurns(const Level& level, const State& from, SearchLimits limits)
        : level_(level), from_(from), limits_(limits) {}

    void offer(const std::optional<std::vector<Move>>& moves) {
        if (moves && (!best_ || cost(*moves) < cost(*best_)) && is_win(level_, from_, *moves)) {
            best_ = moves;
        }
    }

    Effort run() {
        WatchBy watch{[this](const SearchProgress& progress) {
            proof_ = progress;
            if (look({}) < 1 && can_scout() && effort() - scouted_ >= std::max(first_turn, scouted_)) {
                take_turn();
            }
            return time_gone_;
        }};
        Budget budget{{limits_.nodes, limits_.bytes, &watch}};
        Solution solution = solve_within(level_, from_, budget);
        if (solution.status == SolveStatus::Unknown) {
            offer(solution.best_found);
            proof_ = {.nodes = budget.nodes(), .lower_bound = solution.lower_bound};
            // With a clock, it has all the time that is left.
            while (time_gone_ < 1 && can_scout() && (time_gone_ > 0 || scouted_ < effort() - scouted_)) {
                take_turn();
            }
            solution.best_found = best_;
            solution.lower_bound = bound();
            // With a large tray, the scout may be the first to find a win at the bound.
            if (level_.has_tray() && from_.board == level_.board && to_beat() == bound()) {
                solution = {SolveStatus::Solved,
                            moves_between(level_, from_.board, replay(level_, from_, *best_).board)};
            }
        }
        return {std::move(solution), budget.nodes(), budget.positions()};
    }

private:
    [[nodiscard]] double effort() const {
        return time_gone_ +
               static_cast<double>(proof_.nodes + scout_nodes_) /
                   static_cast<double>(std::clamp<std::int64_t>(limits_.nodes, 1, nodes_for_full_effort));
    }
    [[nodiscard]] std::int64_t scout_nodes_left() const { return limits_.nodes / 4 - scout_nodes_; }
    [[nodiscard]] std::optional<int> to_beat() const {
        return best_ ? std::optional{cost(*best_)} : std::nullopt;
    }
    [[nodiscard]] int bound() const { return std::max(proof_.lower_bound, scout_bound_); }
    [[nodiscard]] bool can_scout() const {
        return width_ <= last_width && scout_nodes_left() > 0 && to_beat().value_or(no_limit) > bound();
    }

    double look(const SearchProgress& scout) {
        SearchProgress both = proof_;
        both.nodes += scout_nodes_;
        both.lower_bound = bound();
        both.bytes += scout.bytes;
        for (const std::optional<int> moves : {scout.best, to_beat()}) {
            both.best = moves && (!both.best || *moves < *both.best) ? moves : both.best;
        }
        return time_gone_ = limits_.watch != nullptr ? limits_.watch->look(both) : 0;
    }

    void scout_thin_trays(Budget& budget) {
        if (!thin_trays_) {
            thin_trays_.emplace(level_);
        }
        if (const auto board = thin_trays_->run(to_beat().value_or(no_limit) - 1, budget)) {
            offer(moves_between(level_, from_.board, *board));
        }
    }

    /// A turn may take as long as all before it. One that is cut short is tried again later, with more time.
    void take_turn() {
        const double start = effort();
        const std::int64_t nodes_before = scout_nodes_;
        bool is_cut_short = false;
        WatchBy watch{[&](const SearchProgress& progress) {
            scout_nodes_ = nodes_before + progress.nodes;
            is_cut_short = look(progress) >= 1 || effort() - start >= std::max(first_turn, start);
            return is_cut_short ? 1.0 : 0.0;
        }};
        Budget budget{{scout_nodes_left(), limits_.bytes / 4, &watch}};
        const bool is_ordered = why_order_matters(level_).has_value();
        if (is_ordered) {
            offer(scout_states(level_, from_, {to_beat(), width_}, budget));
        } else if (++turns_ % 2 == 0 && !level_.has_tray()) {
            offer(creep_along_light(level_, from_.board, bound(), budget));
        } else {
            if (level_.has_tray() && turns_ % 3 != 0) {
                scout_thin_trays(budget);
            }
            offer(scout_light(level_, from_.board, to_beat(), bound(), budget));
        }
        scout_bound_ = std::max(scout_bound_, budget.lower_bound());
        scout_nodes_ = nodes_before + budget.nodes();
        scouted_ += effort() - start;
        if (!is_cut_short) {
            // Along the light it has then seen everything, and past its memory a wider one would not get
            // further.
            width_ = is_ordered && !budget.is_spent() ? 2 * width_ : 2 * last_width;
        }
    }

    const Level& level_;
    const State& from_;
    SearchLimits limits_;
    std::optional<std::vector<Move>> best_;
    std::optional<ThinTrayScout> thin_trays_;
    SearchProgress proof_;
    double time_gone_ = 0;
    std::int64_t scout_nodes_ = 0;
    /// The scout's part of the effort.
    double scouted_ = 0;
    int scout_bound_ = 0;
    int turns_ = 0;
    std::size_t width_ = first_width;
};

} // namespace

Effort solve_at_best(const Level& level, const State& from, SearchLimits limits,
                     const std::vector<Move>& known) {
    TakingTurns turns{level, from, limits};
    turns.offer(known.empty() ? std::nullopt : std::optional{known});
    return turns.run();
}

} // namespace refract
