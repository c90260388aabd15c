#pragma once

#include "deepening.hpp"

#include "refract/core/goals.hpp"
#include "refract/solve/budget.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/metered_trace.hpp"

namespace refract {

/// A depth-first search for the settings of a board's cells, which follows the light.
///
/// Every cell that a move can change starts undecided. The search traces the board, and stops each beam at
/// the first undecided cell that it enters. It then tries each option of the first such cell, and traces
/// again. When no beam reaches an undecided cell, the light is final and the goals are checked. A cell that
/// stays dark is never decided, so it costs nothing and does not multiply the results.
///
/// This finds every cheapest win. Such a win changes no dark cell, because undoing that change would leave
/// the light the same and save a move. So the branch that picks the win's setting at each cell that the light
/// reaches ends on exactly that board.
///
/// A branch is cut when it costs more than the limit, or when a receiver gets a primary that it does not
/// want. A switchable mirror is decided in two steps, so that its flipped settings are tried only if light
/// returns to it.
///
/// The search uses the real `Tracer`, so it handles every piece and both caps. `ResumingSearch` and
/// `TraySearch` are faster where they apply.
class LightSearch {
public:
    /// `Aim::LightCollector` requires a board with a collector. The search counts on the whole tray, so with
    /// a tray `start` must be the level's own board. `level` and `budget` must outlive the search.
    LightSearch(const Level& level, const Board& start, Aim aim, Budget& budget);

    /// See deepening.hpp for the contract. For the collector, a board may be visited once for each source.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] Pace pace() const { return pace_for(level_, std::ssize(options_)); }

private:
    /// How much of a cell's setting the current branch has fixed.
    enum class Decision : std::uint8_t {
        Decided,
        Open,
        /// The cell is a mirror, and what it does to the first beam that arrives is fixed. What it does to a
        /// beam that returns is still open.
        HalfOpen,
    };
    /// What the search knows about one cell.
    struct CellInfo {
        Decision decision = Decision::Decided;
        /// The cell's receiver. A cell without one has a white receiver here, which no light can spoil.
        Receiver receiver{Color::White};
        /// The index of the current setting among the cell's options.
        std::uint8_t choice = 0;
        /// The index in `options_` of the cell's options.
        std::uint16_t option_list = 0;
    };
    struct Probe;

    /// Searches every completion of the current decisions, which have cost `cost` moves.
    void explore(int cost);
    /// Traces the board and returns the cell to decide next. Returns nothing if the branch is finished, after
    /// reporting the board if it meets the aim.
    ///
    /// This is separate from `explore`, which recurses once for each cell. A `Tracer` in each of those frames
    /// would overflow the stack on Windows and macOS.
    std::optional<Cell> follow_light(int cost);
    /// Explores each option of `cell` in turn.
    void branch(Cell cell, int cost);
    /// Passes the chosen board to the visitor if it meets the aim.
    void report(const Light& light, int cost);

    const Level& level_;
    Aim aim_;
    Budget& budget_;
    /// The board with the settings chosen so far.
    Board chosen_;
    /// The board that is traced. It equals `chosen_`, except that half-open mirrors are flipped. Otherwise
    /// the tracer could take a beam on its way back to such a mirror for a loop, and end it before it
    /// arrives.
    Board traced_;
    Grid<CellInfo> cells_;
    std::vector<CellOptions> options_;
    TrayCounts counts_left_;
    std::vector<Ray> all_sources_;
    /// The sources that are being traced: all of them, or one at a time for the collector.
    std::span<const Ray> sources_;
    std::vector<Cell> goals_;
    bool may_reach_beam_cap_;
    /// True once the cap on beams has kept some source's light from the collector.
    bool is_cap_in_way_ = false;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    /// True if the limit has cut off a branch in this call of `visit_all`.
    bool hit_limit_ = false;
};

} // namespace refract
