#pragma once

#include "cell_set.hpp"
#include "passage_table.hpp"

#include "refract/core/tracer.hpp"
#include "refract/solve/budget.hpp"

namespace refract::tray_search {

/// A model of the board on which light moves from one piece to the next in a single step, forwards or
/// backwards. Each cell has a precomputed set of the cells in line with it, so finding the next piece takes a
/// few bit operations.
///
/// The map ignores the tracer's caps. Its light is therefore the real light, plus whatever a cap would cut
/// off.
///
/// Light is followed in passes. Within one pass, each primary is followed through each piece only once for
/// each heading, which ends loops.
template <class Set>
class LightMap {
public:
    /// A straight stretch of light, or of the way back along it.
    struct LightRun {
        Set cells;
        /// The direction in which the run was followed. On a way back, this is opposite to the light's
        /// direction.
        Direction heading;
        Color color;
        /// The cells of the earlier runs on the way to this one.
        Set before;
    };

    /// How far a run is from its source, in the two measures that decide whether a cap could cut it off.
    struct Depth {
        /// The number of pieces passed that do not branch. Each adds at most one segment to a beam.
        int runs = 0;
        /// The number of branching pieces passed.
        int forks = 0;

        [[nodiscard]] Depth after(const PassageTable& piece) const {
            return piece.branches() ? Depth{runs, forks + 1} : Depth{runs + 1, forks};
        }
    };

    LightMap(const Level& level, Budget& budget)
        : budget_(budget), cells_(level.size().area()), seen_(cells_.size()) {
        const PassageTable clear{level, {0, 0}, Tile{}};
        Set opaque;
        for (const Cell cell : level.board.cells()) {
            const Index index = level.size().index(cell);
            const Tile& tile = level.board[cell];
            CellInfo& info = cells_[index];
            info.exit = level.size().index(level.exit_of(cell).value_or(cell));
            info.own = is_clear(tile) ? clear : PassageTable{level, cell, tile};
            budget_.charge(price::lines_drawn + (is_clear(tile) ? 0 : price::passages_tabled));
            info.passages = &info.own;
            if (info.exit != index) {
                portals_.push_back(index);
                exits_.add(info.exit);
            }
            if (!tile.is_editable() && info.own == PassageTable{}) {
                opaque.add(index);
            } else if (tile.is_editable() || info.exit != index || info.own != clear) {
                stops_.add(index);
            }
        }
        stops_ |= exits_;
        draw_lines(level.size(), opaque);
    }

    LightMap(const LightMap&) = delete;
    LightMap& operator=(const LightMap&) = delete;
    ~LightMap() = default;

    /// Puts `piece` on `cell`, calls `job`, and restores the level's own tile.
    template <class Job>
    void with_piece(Index cell, const PassageTable& piece, const Job& job) {
        const Set stops_before = stops_;
        stops_.add(cell);
        cells_[cell].passages = &piece;
        job();
        cells_[cell].passages = &cells_[cell].own;
        stops_ = stops_before;
    }

    /// Starts a new pass, and forgets which light has reached each piece.
    void start_pass() { ++pass_; }

    /// True if, in this pass, all of `color` has entered the piece on `cell` with `heading`.
    [[nodiscard]] bool has_reached(Index cell, Direction heading, Color color) const {
        return seen_[cell].pass == pass_ && includes(seen_[cell].arrivals[heading], color);
    }
    /// True if, in this pass, the same light has reached some piece twice.
    [[nodiscard]] bool has_merged() const { return last_merge_ == pass_; }

    [[nodiscard]] const PassageTable& passages_at(Index cell) const { return *cells_[cell].passages; }

    /// Returns the cells in line from `cell`, not including it. They run to the border, or up to and
    /// including the first cell that always ends light.
    [[nodiscard]] const Set& beyond(Index cell, Direction heading) const {
        return cells_[cell].lines[static_cast<std::size_t>(heading)];
    }

    /// Follows light that leaves `from`, and calls `visit` with each run and its depth. If `visit` returns
    /// false, this stops and returns false. `way` and `depth` describe how the light came to `from`.
    template <class Visit>
    bool follow(Index from, Direction heading, Color color, const Visit& visit, Set way = {},
                Depth depth = {}) {
        while (true) {
            const auto [cells, stop] = run_from(from, heading);
            if (!visit(LightRun{cells, heading, color, way}, depth)) {
                return false;
            }
            HeadingColors rays = stop == nowhere
                                     ? HeadingColors{}
                                     : cells_[stop].passages->onward(heading, unseen(stop, heading, color));
            if (rays.empty()) {
                return true;
            }
            way |= cells;
            depth = depth.after(*cells_[stop].passages);
            from = cells_[stop].exit;
            while (true) {
                std::tie(heading, color) = rays.take();
                if (from != stop && !visit(LightRun{Set::only(from), heading, color, way}, depth)) {
                    return false;
                }
                if (rays.empty()) {
                    break;
                }
                if (!follow(from, heading, color, visit, way, depth)) {
                    return false;
                }
            }
        }
    }

    /// Calls `visit` with each run along which light would have to travel for `primary` to enter `cell` with
    /// `heading`. The runs are followed backwards from `cell`, through the pieces that are on the board.
    template <class Visit>
    void follow_back(Index cell, Direction heading, Color primary, const Visit& visit, Set way = {}) {
        const auto [cells, stop] = run_from(cell, opposite(heading));
        visit(LightRun{cells, opposite(heading), primary, way});
        if (stop != nowhere && unseen(stop, heading, primary) != Color::None) {
            if (cells_[stop].exit == stop) {
                back_through(stop, heading, primary, visit, way | cells);
            }
            // Light from a portal starts at the portal's exit, and no piece on the exit acts on it. So the
            // exit is not part of the way.
            back_through_portals(stop, heading, primary, visit, way | cells.without(Set::only(stop)));
        }
    }

    /// Follows back every way in which `primary` could light `cell`: from all four sides, and from any portal
    /// that leads there.
    template <class Visit>
    void follow_back(Index cell, Color primary, const Visit& visit) {
        for (const Direction heading : all_directions) {
            follow_back(cell, heading, primary, visit);
            back_through_portals(cell, heading, primary, visit, {});
        }
    }

private:
    static constexpr Index nowhere = Set::capacity;

    /// What the map knows about one cell.
    struct CellInfo {
        /// The value of `beyond` for each heading.
        std::array<Set, 4> lines;
        /// The table in use: `own`, or that of the piece which the search has put here.
        const PassageTable* passages = nullptr;
        /// The cell that light leaves from: a portal's exit, or otherwise the cell itself.
        Index exit = 0;
        /// The table of the level's own tile.
        PassageTable own;
    };
    /// The light that has reached a piece. It is out of date unless `pass` is the current pass.
    struct Seen {
        std::uint64_t pass = 0;
        HeadingColors arrivals;
    };

    void draw_lines(Size size, const Set& opaque) {
        for (const Direction heading : all_directions) {
            // Cells are visited against the heading, so that each line can extend the next cell's finished
            // line.
            const bool descends = heading == Direction::Right || heading == Direction::Down;
            for (Index step = 0; step < cells_.size(); ++step) {
                const Index index = descends ? cells_.size() - 1 - step : step;
                const Cell next = stepped(size.cell(static_cast<std::ptrdiff_t>(index)), heading);
                if (size.contains(next)) {
                    const Index ahead = size.index(next);
                    cells_[index].lines[static_cast<std::size_t>(heading)] =
                        opaque.contains(ahead) ? Set::only(ahead) : Set::only(ahead) | beyond(ahead, heading);
                }
            }
        }
    }

    /// Returns the cells from `from` up to and including the next stop, and that stop. The stop is `nowhere`
    /// if the line ends first.
    [[nodiscard]] std::pair<Set, Index> run_from(Index from, Direction heading) const {
        budget_.charge(price::run_followed + Set::surcharge);
        const Set& line = beyond(from, heading);
        const Set pieces = line & stops_;
        if (!pieces.any()) {
            return {line, nowhere};
        }
        const Index stop = pieces.first(heading);
        return {line.without(beyond(stop, heading)), stop};
    }

    /// Records that `color` has reached `cell` with `heading`, and returns the primaries for which that is
    /// new in this pass.
    Color unseen(Index cell, Direction heading, Color color) {
        Seen& seen = seen_[cell];
        HeadingColors arrivals = seen.pass == pass_ ? seen.arrivals : HeadingColors{};
        const Color fresh = without(color, arrivals[heading]);
        arrivals.add(heading, color);
        seen = {pass_, arrivals};
        if (fresh != color) {
            last_merge_ = pass_;
        }
        return fresh;
    }

    /// Follows back all the light that the piece would send out as `primary` with the heading `leaving`.
    template <class Visit>
    void back_through(Index piece, Direction leaving, Color primary, const Visit& visit, const Set& way) {
        for (HeadingColors rays = cells_[piece].passages->backward(leaving, primary); !rays.empty();) {
            const auto [heading, entering] = rays.take();
            follow_back(piece, heading, entering, visit, way);
        }
    }

    /// Follows back through every portal that leads to `exit`.
    template <class Visit>
    void back_through_portals(Index exit, Direction leaving, Color primary, const Visit& visit,
                              const Set& way) {
        if (!exits_.contains(exit)) {
            return;
        }
        budget_.charge(price::entry_scanned * std::ssize(portals_));
        for (const Index portal : portals_) {
            if (cells_[portal].exit == exit) {
                visit(LightRun{Set::only(portal), opposite(leaving), primary, way});
                back_through(portal, leaving, primary, visit, way);
            }
        }
    }

    Budget& budget_;
    std::vector<CellInfo> cells_;
    /// The cells at which a run ends: those that may change light without always ending it, and the exits of
    /// portals.
    Set stops_;
    std::vector<Index> portals_;
    Set exits_;
    std::vector<Seen> seen_;
    std::uint64_t pass_ = 1;
    std::uint64_t last_merge_ = 0;
};

} // namespace refract::tray_search
