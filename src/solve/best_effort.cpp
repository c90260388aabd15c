#include "refract/solve/best_effort.hpp"

#include "callback_watch.hpp"
#include "circuit/trimming.hpp"
#include "fastest_search.hpp"
#include "states/state_search.hpp"
#include "tray/thin_tray_scout.hpp"

#include "refract/core/apply.hpp"

// An exact search that runs out of budget often has no win to show, because it rules out the cheap positions
// first. So once the proof has run for a while, it shares its effort evenly with a scout, which gives up
// completeness to find some win soon. The scout depends on the level:
//
// - Where the order of moves matters, it is `scout_states`, with a width that doubles after each finished
//   turn.
// - In a circuit for which a win is known, it looks for smaller ones near that, with `trimmed_win`.
// - With a tray, it dives for any win and then for better ones. On two turns of three it first tries small
//   parts of the tray, with `ThinTrayScout`.
// - Otherwise it alternates between such a dive and raising the lower bound one move at a time.
//
// The scout cannot make an answer wrong. Each of its wins is replayed by the rules before it is kept, its
// lower bounds come only from exhaustive rounds, and the proof has nodes and bytes of its own that the scout
// never touches.

namespace refract {
namespace {

/// Effort is the fraction of the time that is used, plus the fraction of the node limit. A limit above this
/// many nodes counts as this many, so that the scout still gets its turns when nodes are unlimited.
constexpr std::int64_t nodes_for_full_effort = 64'000'000;
/// The effort after which the scout has its first turn. Most levels are proven sooner.
constexpr double first_turn_effort = 1.0 / 32;
/// A dive places at most this many tray pieces more than the lower bound. Beyond that it is unlikely to win.
constexpr int max_extra_pieces = 16;
/// The narrowest and the widest `ScoutOptions::width` that are tried.
constexpr std::size_t first_width = 16;
constexpr std::size_t last_width = std::size_t{1} << 20U;

/// Searches depth first with no limit but `to_beat`, and lowers the limit after each win. Returns the best
/// win found, if any. `bound` is the proven lower bound.
std::optional<std::vector<Move>> dive_for_win(const Level& level, const Board& from,
                                              std::optional<int> to_beat, int bound, Budget& budget) {
    return with_fastest_search(
        level, from, budget,
        [&](auto& search) {
            std::optional<std::vector<Move>> best;
            search.visit_all(to_beat.value_or(no_limit) - 1, [&](const Board& board, int cost) {
                best = moves_between(level, from, board);
                return cost - 1;
            });
            return best;
        },
        bound + max_extra_pieces);
}

/// Raises the limit one move at a time from `bound`, which proves lower bounds sooner than the proof's long
/// strides do. Returns the first win found, if any.
std::optional<std::vector<Move>> deepen_by_single_moves(const Level& level, const Board& from, int bound,
                                                        Budget& budget) {
    return with_fastest_search(level, from, budget, [&](auto& search) {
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

/// Alternates between the proof and the scout. The proof is recursive and cannot be suspended, so the scout
/// takes its turns inside the proof's watch.
class BestEffortSolver {
public:
    BestEffortSolver(const Level& level, const State& from, SearchLimits limits)
        : level_(level), from_(from), limits_(limits) {}

    /// Keeps `moves` if they really win, and are cheaper than the best win so far.
    void offer(const std::optional<std::vector<Move>>& moves) {
        if (moves && (!best_ || cost(*moves) < cost(*best_)) && is_win(level_, from_, *moves)) {
            best_ = moves;
        }
    }

    BestEffortResult run() {
        CallbackWatch watch{[this](const SearchProgress& progress) {
            proof_ = progress;
            report_progress({});
            if (time_used_ < 1 && can_scout() &&
                effort() - scout_effort_ >= std::max(first_turn_effort, scout_effort_)) {
                take_turn();
            }
            return time_used_;
        }};
        Budget budget{{limits_.nodes, limits_.bytes, &watch}};
        Solution solution = solve_within(level_, from_, budget);
        if (solution.status == SolveStatus::Unknown) {
            offer(solution.best_found);
            proof_ = {.nodes = budget.nodes(), .lower_bound = solution.lower_bound};
            // The proof has given up. Under a time limit the scout gets all the time that is left. Otherwise
            // it goes on until it has had as much effort as the proof.
            while (time_used_ < 1 && can_scout() &&
                   (time_used_ > 0 || scout_effort_ < effort() - scout_effort_)) {
                take_turn();
            }
            solution.best_found = best_;
            solution.lower_bound = bound();
            // A win that meets the lower bound is a shortest one. With a large tray the scout may find it
            // first.
            if (level_.is_scored_by_layout() && from_.board == level_.board && to_beat() == bound()) {
                solution = {SolveStatus::Solved,
                            moves_between(level_, from_.board, replay(level_, from_, *best_).board)};
            }
        }
        return {std::move(solution), budget.nodes(), budget.positions()};
    }

private:
    /// Returns the effort of the proof and the scout together. See `nodes_for_full_effort`.
    [[nodiscard]] double effort() const {
        return time_used_ +
               static_cast<double>(proof_.nodes + scout_nodes_) /
                   static_cast<double>(std::clamp<std::int64_t>(limits_.nodes, 1, nodes_for_full_effort));
    }
    [[nodiscard]] std::int64_t scout_nodes_left() const { return limits_.nodes / 4 - scout_nodes_; }
    /// Returns the cost of the best win so far, or nothing if there is none.
    [[nodiscard]] std::optional<int> to_beat() const {
        return best_ ? std::optional{cost(*best_)} : std::nullopt;
    }
    /// Returns the best lower bound that the proof or the scout has shown.
    [[nodiscard]] int bound() const { return std::max(proof_.lower_bound, scout_bound_); }
    /// True if the scout has something left to try, nodes to try it with, and room to improve on the best
    /// win.
    [[nodiscard]] bool can_scout() const {
        return width_ <= last_width && scout_nodes_left() > 0 && to_beat().value_or(no_limit) > bound();
    }

    /// Tells the caller's watch the combined progress of proof and scout. Returns the fraction of the time
    /// used.
    double report_progress(const SearchProgress& scout) {
        SearchProgress both = proof_;
        both.nodes += scout_nodes_;
        both.lower_bound = bound();
        both.bytes += scout.bytes;
        for (const std::optional<int> moves : {scout.best, to_beat()}) {
            if (moves && (!both.best || *moves < *both.best)) {
                both.best = moves;
            }
        }
        time_used_ = limits_.watch != nullptr ? limits_.watch->on_progress(both) : 0;
        return time_used_;
    }

    void scout_thin_trays(Budget& budget) {
        if (!thin_trays_) {
            thin_trays_.emplace(level_);
        }
        if (const auto board = thin_trays_->run(to_beat().value_or(no_limit) - 1, budget)) {
            offer(moves_between(level_, from_.board, *board));
        }
    }

    void trim_best_win(Budget& budget) {
        offer(moves_between(level_, level_.board,
                            trimmed_win(level_, replay(level_, from_, *best_).board, random_, budget)));
    }

    /// Runs the scout once. A turn may take as much effort as everything before it. A turn that is cut short
    /// is repeated later, when it is allowed more.
    void take_turn() {
        const double start = effort();
        const std::int64_t nodes_before = scout_nodes_;
        bool is_cut_short = false;
        CallbackWatch watch{[&](const SearchProgress& progress) {
            scout_nodes_ = nodes_before + progress.nodes;
            is_cut_short =
                report_progress(progress) >= 1 || effort() - start >= std::max(first_turn_effort, start);
            return is_cut_short ? 1.0 : 0.0;
        }};
        Budget budget{{scout_nodes_left(), limits_.bytes / 4, &watch}};
        const bool is_ordered = why_order_matters(level_).has_value();
        ++turns_;
        if (is_ordered) {
            offer(scout_states(level_, from_, {to_beat(), width_}, budget));
        } else if (level_.is_circuit() && best_ && from_.board == level_.board) {
            trim_best_win(budget);
        } else if (turns_ % 2 == 0 && !level_.is_scored_by_layout()) {
            offer(deepen_by_single_moves(level_, from_.board, bound(), budget));
        } else {
            if (level_.has_tray() && turns_ % 3 != 0) {
                scout_thin_trays(budget);
            }
            offer(dive_for_win(level_, from_.board, to_beat(), bound(), budget));
        }
        scout_bound_ = std::max(scout_bound_, budget.lower_bound());
        scout_nodes_ = nodes_before + budget.nodes();
        scout_effort_ += effort() - start;
        if (!is_cut_short) {
            // A search over states that finished is tried again, twice as wide. Otherwise scouting ends: the
            // scout has either seen everything, or has run out of nodes or memory.
            width_ = is_ordered && !budget.is_spent() ? 2 * width_ : 2 * last_width;
        }
    }

    const Level& level_;
    const State& from_;
    SearchLimits limits_;
    std::optional<std::vector<Move>> best_;
    std::optional<ThinTrayScout> thin_trays_;
    Random random_{1};
    /// The latest progress of the proof.
    SearchProgress proof_;
    double time_used_ = 0;
    std::int64_t scout_nodes_ = 0;
    /// The part of `effort()` that the scout has used.
    double scout_effort_ = 0;
    int scout_bound_ = 0;
    int turns_ = 0;
    /// The width of the next search over states. A value above `last_width` means that scouting has ended.
    std::size_t width_ = first_width;
};

} // namespace

BestEffortResult solve_best_effort(const Level& level, const State& from, SearchLimits limits,
                                   const std::vector<Move>& known) {
    BestEffortSolver solver{level, from, limits};
    solver.offer(known.empty() ? std::nullopt : std::optional{known});
    return solver.run();
}

} // namespace refract
