#pragma once

#include "deepening.hpp"

#include "refract/core/goals.hpp"
#include "refract/solve/budget.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/metered_trace.hpp"

namespace refract {

/// Searches the settings of editable cells by following the light: a cell is decided only when a beam
/// reaches it, so cells that stay dark cost nothing and never multiply the results.
class LightSearch {
public:
    LightSearch(const Level& level, const Board& start, Aim aim, Budget& budget);

    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] Pace pace() const { return pace_for(level_, std::ssize(options_)); }

private:
    enum class Stage : std::uint8_t {
        Decided,
        Open,
        /// Decided for a beam's first arrival. Whether it is flipped can wait until one returns.
        HalfOpen,
    };
    struct Spot {
        Stage stage = Stage::Decided;
        /// No light spoils a white one, so it also stands for none at all.
        Receiver receiver{Color::White};
        /// The setting in use, as an index into the cell's settings.
        std::uint8_t choice = 0;
        /// Which of `options_` are this cell's.
        std::uint16_t list = 0;
    };
    struct Probe;

    void explore(int cost);
    /// Returns the cell to decide next, if any. Apart from `explore`, which goes a call deeper for each cell:
    /// a tracer in each of its frames would overflow the stack on Windows and macOS.
    std::optional<Cell> follow_light(int cost);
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
    std::vector<CellOptions> options_;
    Supply supply_;
    std::vector<Ray> all_sources_;
    std::span<const Ray> sources_;
    std::vector<Cell> goals_;
    bool may_reach_beam_cap_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    bool limit_cut_in_ = false;
};

} // namespace refract
