#pragma once

#include "settings.hpp"

#include "refract/core/light.hpp"
#include "refract/search/budget.hpp"

#include <functional>
#include <limits>

namespace refract {

/// What a board must do to count as a result.
enum class Aim : std::uint8_t { Anything, SatisfyReceivers, LightCollector };

/// Receivers prune wrong turns early, so their search can deepen by this many moves at a time.
inline constexpr int receiver_stride = 8;

/// False if no setting of the board can start as many beams as the tracer allows.
[[nodiscard]] bool may_reach_beam_cap(const Board& board);

/// Searches the settings of editable cells by following the light: a cell is decided only when a beam
/// reaches it, so cells that stay dark cost nothing and never multiply the results.
class BeamSearch {
public:
    static constexpr int no_limit = std::numeric_limits<int>::max() / 2;
    static constexpr int stop = -1;

    struct Result {
        const Board& board;
        /// Whole, except when the aim is the collector.
        const Light& light;
        int cost;
    };
    /// Returns the cost limit from now on, or `stop`.
    using Visitor = std::function<int(const Result&)>;

    struct Cheapest {
        Board board;
        /// The results that cost as little. Not counted for the collector.
        int ways = 1;
    };

    BeamSearch(const Level& level, const Board& start, Aim aim, Budget& budget);

    /// Visits every result that costs at most `limit`.
    void visit_all(int limit, const Visitor& visitor);

    /// If the budget runs out, what this returns proves nothing.
    [[nodiscard]] std::optional<Cheapest> find_cheapest(int limit = no_limit);

private:
    enum class Stage : std::uint8_t {
        Decided,
        Open,
        /// Decided for a beam's first arrival. Whether it is flipped can wait until one returns.
        HalfOpen,
    };
    struct Spot {
        Stage stage = Stage::Decided;
        /// Light with any other color in it spoils a receiver here.
        Color allowed = Color::White;
        /// The setting in use, as an index into the cell's settings.
        std::uint8_t choice = 0;
        /// Which of `settings_` are this cell's.
        std::uint16_t list = 0;
    };
    struct Probe;

    void explore(int cost);
    void branch(Cell cell, int cost);
    void report(const Light& light, int cost);

    const Level& level_;
    Aim aim_;
    Budget& budget_;
    /// The settings chosen so far.
    Board chosen_;
    /// The same with half-open mirrors flipped, so that the tracer does not end a beam on its way back to
    /// one.
    Board traced_;
    Grid<Spot> spots_;
    std::vector<Settings> settings_;
    std::vector<Ray> all_sources_;
    std::span<const Ray> sources_;
    std::vector<Cell> goals_;
    bool may_reach_beam_cap_;
    const Visitor* visitor_ = nullptr;
    int limit_ = 0;
    bool limit_cut_in_ = false;
};

} // namespace refract
