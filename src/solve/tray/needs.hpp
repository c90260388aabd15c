#pragma once

#include "../beam_cap.hpp"
#include "hitting_set.hpp"
#include "light_map.hpp"

#include "refract/solve/tray_solver.hpp"

namespace refract::tray_search {

/// A primary that a cell lacks.
struct Lack {
    Index goal;
    Color primary;
};

/// What the search has undertaken for a lack: that `primary` will enter the piece on `cell` with `heading`.
struct Errand {
    Lack lack;
    Index cell;
    Direction heading;
    Color primary;
};

/// What is wrong with a board, as sets of cells. Every win that adds to the board changes a cell of each set:
/// - the way by which a color gets to a cell that shuns it;
/// - for a color that is lacking somewhere, the cells where it, or what can become it, is now;
/// - and the cells from which it would get there.
///
/// The map knows no caps, and the real light is a part of its light. So what is lacking on the map is truly
/// lacking. A wrong color counts only if no cap can end it on its way, and is otherwise left to the tracer.
template <class Set>
class Needs {
public:
    using Run = typename LightMap<Set>::Run;
    using Depth = typename LightMap<Set>::Depth;

    struct Need {
        Set cells;
        /// They give the cells their order.
        std::span<const Run> runs;
        /// If the runs lead back from a lack, and not out from the sources.
        std::optional<Lack> lack;
        /// No run has a second way to the goal.
        bool is_tree = false;
    };

    Needs(const Level& level, std::span<const Demand> demands, LightMap<Set>& map, Budget& budget)
        : map_(map), size_(level.size()), sources_(light_sources(level.board)),
          safe_forks_(forks_within_beam_cap(static_cast<int>(sources_.size()))), sets_(budget) {
        for (const Demand& demand : demands) {
            for (std::size_t color = 1; color < shunning_.size(); ++color) {
                if ((demand.shunned & static_cast<Color>(color)) != Color::None) {
                    shunning_[color].add(size_.index(demand.cell));
                }
            }
            for (const Color primary : primaries) {
                if (includes(demand.wanted, primary)) {
                    wanting_[rank_of(primary)].add(size_.index(demand.cell));
                }
            }
        }
        const auto recolors = [](const Optic& optic) { return conduct_of(optic).makes_color; };
        makes_colors_ = std::ranges::any_of(level.board, recolors, &Tile::optic) ||
                        std::ranges::any_of(level.tray, recolors, &Stock::piece);
        for (const Color primary : primaries) {
            const auto gives = [&](Ray ray) { return makes_colors_ || includes(ray.color, primary); };
            has_rival_sources_[rank_of(primary)] = std::ranges::count_if(sources_, gives) > 1;
        }
    }

    /// Looks at the board as it is now, where `room` more of the `open` cells may change.
    /// False if it sees on the way that this is too few. With `may_crowd`, they may bring the beams to their
    /// cap.
    bool survey(const Set& open, int room, bool may_crowd, std::span<const Errand> errands) {
        may_crowd_ = may_crowd;
        has_late_spoil_ = false;
        open_ = open;
        common_ = open;
        room_ = room;
        sets_.clear();
        return find_spoils() && find_lacks(errands);
    }

    /// The survey found none. It takes the tracer to tell whether the board wins.
    [[nodiscard]] bool are_met() const { return sets_.size() == 0; }

    /// For a board that fails only by a cap. A change in the dark would leave the real light as it is, so a
    /// lit cell must change. False if there is no room for that.
    bool add_lit_cells() {
        Set lit;
        for (const Set& cells : lit_) {
            lit |= cells;
        }
        return add(lit, {});
    }

    /// After a survey that failed: no room would be enough.
    [[nodiscard]] bool are_hopeless() const { return !sets_[sets_.size() - 1].any(); }
    /// One of the needs holds only as long as the beams stay under their cap.
    [[nodiscard]] bool has_late_spoil() const { return has_late_spoil_; }

    /// False if, after a change on `cell`, the room that is left in `open` cannot touch all other needs.
    [[nodiscard]] bool leaves_room(Index cell, const Set& open) const {
        return sets_.is_possible_with(cell, open, room_ - 1);
    }

    /// The need that leaves the fewest choices. Most surveys fail, so only now are its runs written down.
    Need most_pressing() {
        const auto breadth = [this](std::size_t index) {
            return sets_[index].count() * origins_[index].weight;
        };
        std::size_t best = 0;
        for (std::size_t index = 1; index < sets_.size(); ++index) {
            best = breadth(index) < breadth(best) ? index : best;
        }
        const Origin& origin = origins_[best];
        runs_.clear();
        if (origin.lack.primary == Color::None) {
            follow_sources([this](const Run& run, Depth /*depth*/) {
                runs_.push_back(run);
                return true;
            });
            return {sets_[best], runs_, std::nullopt};
        }
        follow_back(origin.lack, origin.errand, [this](const Run& run) { runs_.push_back(run); });
        return {sets_[best], runs_, origin.lack, !map_.has_met_itself()};
    }

private:
    struct Origin {
        /// Without a primary for a need that lies in the light.
        Lack lack{0, Color::None};
        const Errand* errand = nullptr;
        /// A change to one of several beams settles less than its share of cells promises.
        int weight = 1;
    };

    static std::size_t rank_of(Color primary) { return static_cast<std::size_t>(primary) / 2; }

    /// Needs beyond the capacity are left out, which only prunes less.
    bool add(Set cells, const Origin& origin) {
        cells &= open_;
        common_ &= cells;
        if (!sets_.full()) {
            origins_[sets_.size()] = origin;
            sets_.add(cells);
        }
        return room_ > 1 ? cells.any() : room_ == 1 && common_.any();
    }

    template <class Visit>
    bool follow_sources(const Visit& visit) {
        map_.forget();
        return std::ranges::all_of(sources_, [&](Ray ray) {
            return map_.follow(size_.index(ray.from), ray.heading, ray.color, visit);
        });
    }

    template <class Visit>
    void follow_back(Lack lack, const Errand* errand, const Visit& visit) {
        map_.forget();
        if (errand == nullptr) {
            map_.follow_back(lack.goal, lack.primary, visit);
        } else {
            map_.follow_back(errand->cell, errand->heading, errand->primary, visit);
        }
    }

    bool find_spoils() {
        lit_ = {};
        return follow_sources([this](const Run& run, Depth depth) {
            lit_[static_cast<std::size_t>(run.color)] |= run.cells;
            const Set spoiled = run.cells & shunning_[static_cast<std::size_t>(run.color)];
            return !spoiled.any() ||
                   add_spoil(run.before |
                                 run.cells.without(map_.beyond(spoiled.first(run.heading), run.heading)),
                             depth);
        });
    }

    /// A board that leaves the way alone is spoiled too, unless a cap ends the light before it gets there.
    bool add_spoil(const Set& way, Depth depth) {
        const bool is_late = depth.forks > safe_forks_;
        // Filters that are yet to come may add two runs.
        if (depth.runs + 2 >= static_cast<int>(max_segments_per_beam) || (is_late && may_crowd_)) {
            return true;
        }
        has_late_spoil_ = has_late_spoil_ || is_late;
        return add(way, {});
    }

    bool find_lacks(std::span<const Errand> errands) {
        const auto& [none, red, green, yellow, blue, magenta, cyan, white] = lit_;
        const std::array lit{red | yellow | magenta | white, green | yellow | cyan | white,
                             blue | magenta | cyan | white};
        std::array<Set, 3> lacking;
        for (std::size_t rank = 0; rank < lit.size(); ++rank) {
            lacking[rank] = wanting_[rank].without(lit[rank]);
            if (lacking[rank].any() && !add(makes_colors_ ? lit[0] | lit[1] | lit[2] : lit[rank],
                                            {.weight = has_rival_sources_[rank] ? 2 : 1})) {
                return false;
            }
        }
        // Of the errands for one lack, each was undertaken for the sake of the one before it.
        BoundedList<const Errand*, HittingSet<Set>::capacity> undone;
        for (auto errand = errands.rbegin(); errand != errands.rend() && !undone.full(); ++errand) {
            Set& goals = lacking[rank_of(errand->lack.primary)];
            if (goals.contains(errand->lack.goal) &&
                !map_.has_reached(errand->cell, errand->heading, errand->primary)) {
                goals.remove(errand->lack.goal);
                undone.push_back(&*errand);
            }
        }
        for (const Errand* errand : undone) {
            if (!add_way_back(errand->lack, errand)) {
                return false;
            }
        }
        for (const Color primary : primaries) {
            for (Set& goals = lacking[rank_of(primary)]; goals.any(); goals.remove(goals.first())) {
                if (!add_way_back({goals.first(), primary}, nullptr)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool add_way_back(Lack lack, const Errand* errand) {
        Set cells;
        follow_back(lack, errand, [&cells](const Run& run) { cells |= run.cells; });
        return add(cells, {lack, errand});
    }

    LightMap<Set>& map_;
    Size size_;
    std::vector<Ray> sources_;
    int safe_forks_;
    /// By the color of a beam, the cells that it would spoil.
    std::array<Set, 8> shunning_;
    std::array<Set, 3> wanting_;
    bool makes_colors_ = false;
    std::array<bool, 3> has_rival_sources_{};

    Set open_;
    int room_ = 0;
    bool may_crowd_ = false;
    bool has_late_spoil_ = false;
    /// By the color of a beam.
    std::array<Set, 8> lit_;
    HittingSet<Set> sets_;
    std::array<Origin, HittingSet<Set>::capacity> origins_;
    /// The cells that every need has.
    Set common_;
    std::vector<Run> runs_;
};

} // namespace refract::tray_search
