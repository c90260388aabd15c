#pragma once

#include "cell_set.hpp"
#include "passages.hpp"

#include "refract/core/tracer.hpp"
#include "refract/solve/budget.hpp"

namespace refract::tray_search {

/// A board as sets of cells, on which light goes from one piece to the next in a single step, with or against
/// its direction. It knows no cap on beams.
template <class Set>
class LightMap {
public:
    /// A straight stretch of light, or of the way back along it.
    struct Run {
        Set cells;
        /// The way that it was followed.
        Direction heading;
        Color color;
        /// The cells of the runs that led to it.
        Set before;
    };

    /// What lies between a run and its source, in the measures that the tracer has caps on.
    struct Depth {
        /// The pieces that let a beam go on. No one beam of the way has had more runs.
        int runs = 0;
        /// Those that started a new one.
        int forks = 0;

        [[nodiscard]] Depth after(const Passages& piece) const {
            return piece.branches() ? Depth{runs, forks + 1} : Depth{runs + 1, forks};
        }
    };

    LightMap(const Level& level, Budget& budget)
        : budget_(budget), spots_(level.size().area()), seen_(spots_.size()) {
        const Passages clear{level, {0, 0}, Tile{}};
        Set opaque;
        for (const Cell cell : level.board.cells()) {
            const Index index = level.size().index(cell);
            const Tile& tile = level.board[cell];
            Spot& spot = spots_[index];
            spot.exit = level.size().index(level.exit_of(cell).value_or(cell));
            spot.own = is_clear(tile) ? clear : Passages{level, cell, tile};
            budget_.charge(price::lines_drawn + (is_clear(tile) ? 0 : price::passages_tabled));
            spot.passages = &spot.own;
            if (spot.exit != index) {
                portals_.push_back(index);
                exits_.add(spot.exit);
            }
            if (!tile.is_editable() && spot.own == Passages{}) {
                opaque.add(index);
            } else if (tile.is_editable() || spot.exit != index || spot.own != clear) {
                stops_.add(index);
            }
        }
        stops_ |= exits_;
        draw_lines(level.size(), opaque);
    }

    LightMap(const LightMap&) = delete;
    LightMap& operator=(const LightMap&) = delete;
    ~LightMap() = default;

    /// Calls `job` with a piece standing on `cell`.
    template <class Job>
    void with_piece(Index cell, const Passages& piece, const Job& job) {
        const Set stops_before = stops_;
        stops_.add(cell);
        spots_[cell].passages = &piece;
        job();
        spots_[cell].passages = &spots_[cell].own;
        stops_ = stops_before;
    }

    /// Light that has been at a piece is not followed again until this is called.
    void forget() { ++round_; }

    /// True if such light has come to the piece on `cell` since then.
    [[nodiscard]] bool has_reached(Index cell, Direction heading, Color color) const {
        return seen_[cell].round == round_ && includes(seen_[cell].arrivals[heading], color);
    }
    /// True if some light has come to a piece by two ways since then.
    [[nodiscard]] bool has_met_itself() const { return last_meeting_ == round_; }

    [[nodiscard]] const Passages& passages_at(Index cell) const { return *spots_[cell].passages; }

    /// The cells of a line that lie beyond `cell`.
    [[nodiscard]] const Set& beyond(Index cell, Direction heading) const {
        return spots_[cell].lines[static_cast<std::size_t>(heading)];
    }

    /// Follows light that leaves `from`. `visit` gets each run and its depth.
    /// It returns false to end all, and so does this.
    template <class Visit>
    bool follow(Index from, Direction heading, Color color, const Visit& visit, Set way = {},
                Depth depth = {}) {
        while (true) {
            const auto [cells, stop] = run_from(from, heading);
            if (!visit(Run{cells, heading, color, way}, depth)) {
                return false;
            }
            Fan fan = stop == nowhere ? Fan{}
                                      : spots_[stop].passages->onward(heading, unseen(stop, heading, color));
            if (fan.empty()) {
                return true;
            }
            way |= cells;
            depth = depth.after(*spots_[stop].passages);
            from = spots_[stop].exit;
            while (true) {
                std::tie(heading, color) = fan.take();
                if (from != stop && !visit(Run{Set::only(from), heading, color, way}, depth)) {
                    return false;
                }
                if (fan.empty()) {
                    break;
                }
                if (!follow(from, heading, color, visit, way, depth)) {
                    return false;
                }
            }
        }
    }

    /// Shows `visit` the runs by which a primary would enter `cell` with this heading, from the cell
    /// outwards.
    template <class Visit>
    void follow_back(Index cell, Direction heading, Color primary, const Visit& visit, Set way = {}) {
        const auto [cells, stop] = run_from(cell, opposite(heading));
        visit(Run{cells, opposite(heading), primary, way});
        if (stop != nowhere && unseen(stop, heading, primary) != Color::None) {
            if (spots_[stop].exit == stop) {
                back_through(stop, heading, primary, visit, way | cells);
            }
            // Light from a portal starts at its exit, whatever stands there.
            back_through_portals(stop, heading, primary, visit, way | cells.without(Set::only(stop)));
        }
    }

    /// The same for every way in which `cell` can be lit.
    template <class Visit>
    void follow_back(Index cell, Color primary, const Visit& visit) {
        for (const Direction heading : all_directions) {
            follow_back(cell, heading, primary, visit);
            back_through_portals(cell, heading, primary, visit, {});
        }
    }

private:
    static constexpr Index nowhere = Set::capacity;

    struct Spot {
        /// For each heading, up to the border or the first cell that ends all light.
        std::array<Set, 4> lines;
        const Passages* passages = nullptr;
        /// Where light leaves: the cell itself, but for a portal.
        Index exit = 0;
        Passages own;
    };
    struct Seen {
        std::uint64_t round = 0;
        Fan arrivals;
    };

    void draw_lines(Size size, const Set& opaque) {
        for (const Direction heading : all_directions) {
            // Against the heading, so that the next cell's line is there to be extended.
            const bool descends = heading == Direction::Right || heading == Direction::Down;
            for (Index step = 0; step < spots_.size(); ++step) {
                const Index index = descends ? spots_.size() - 1 - step : step;
                const Cell next = stepped(size.cell(static_cast<std::ptrdiff_t>(index)), heading);
                if (size.contains(next)) {
                    const Index ahead = size.index(next);
                    spots_[index].lines[static_cast<std::size_t>(heading)] =
                        opaque.contains(ahead) ? Set::only(ahead) : Set::only(ahead) | beyond(ahead, heading);
                }
            }
        }
    }

    /// The cells up to the next piece, and that piece.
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

    /// The part of `color` that comes this way for the first time.
    Color unseen(Index cell, Direction heading, Color color) {
        Seen& seen = seen_[cell];
        Fan arrivals = seen.round == round_ ? seen.arrivals : Fan{};
        const Color fresh = without(color, arrivals[heading]);
        arrivals.add(heading, color);
        seen = {round_, arrivals};
        last_meeting_ = fresh == color ? last_meeting_ : round_;
        return fresh;
    }

    template <class Visit>
    void back_through(Index piece, Direction leaving, Color primary, const Visit& visit, const Set& way) {
        for (Fan fan = spots_[piece].passages->backward(leaving, primary); !fan.empty();) {
            const auto [heading, entering] = fan.take();
            follow_back(piece, heading, entering, visit, way);
        }
    }

    template <class Visit>
    void back_through_portals(Index exit, Direction leaving, Color primary, const Visit& visit,
                              const Set& way) {
        if (!exits_.contains(exit)) {
            return;
        }
        budget_.charge(price::entry_scanned * std::ssize(portals_));
        for (const Index portal : portals_) {
            if (spots_[portal].exit == exit) {
                visit(Run{Set::only(portal), opposite(leaving), primary, way});
                back_through(portal, leaving, primary, visit, way);
            }
        }
    }

    Budget& budget_;
    std::vector<Spot> spots_;
    /// The cells where light may do anything but go on or end.
    Set stops_;
    std::vector<Index> portals_;
    Set exits_;
    std::vector<Seen> seen_;
    std::uint64_t round_ = 1;
    std::uint64_t last_meeting_ = 0;
};

} // namespace refract::tray_search
