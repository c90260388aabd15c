#pragma once

#include "../beam_cap.hpp"
#include "hitting_set.hpp"
#include "light_map.hpp"

#include "refract/solve/tray_solver.hpp"

/// Finds what is wrong with a board, for the search that tray_search.hpp describes.
namespace refract::tray_search {

/// A primary that the cell `goal` wants and does not get.
struct MissingColor {
    Index goal;
    Color primary;
};

/// A commitment that the search has made in order to supply a missing color: `primary` will enter the piece
/// on `cell` with `heading`. Below that branch, the search looks only for wins in which this is so.
struct Subgoal {
    MissingColor missing;
    Index cell;
    Direction heading;
    Color primary;
};

/// Finds the conflicts of a board. A conflict is a set of cells of which every win that extends the board
/// must change at least one. There are three kinds:
///
/// 1. The way by which a forbidden primary reaches a cell. If no cell on the way changes, the primary still
///    arrives.
/// 2. For a primary that is missing somewhere, the cells that it lights. If none of them changes, it goes
///    exactly where it goes now. With glass another primary could turn into it, so the set is then all the
///    lit cells.
/// 3. For a primary that is missing at a goal, the cells from which it would reach that goal. If none of them
///    changes, the ways into the goal stay the same, and none of those starts at a source.
///
/// The map ignores the caps, so the real light is a subset of the map's light. A color that is missing on the
/// map is therefore really missing. A forbidden color counts only if no cap can stop it on its way, and is
/// otherwise left for the tracer to judge.
template <class Set>
class ConflictFinder {
public:
    /// A straight stretch of light, or of the way back along it. Its `before` holds the cells of the earlier
    /// runs on the way to it.
    using LightRun = typename LightMap<Set>::LightRun;
    /// How many pieces light has passed: `forks` counts those that branch, and `runs` the others.
    using Depth = typename LightMap<Set>::Depth;

    /// A conflict, with what the search needs in order to branch on it.
    struct Conflict {
        /// The cells of the conflict that may still change.
        Set cells;
        /// Runs that cover `cells`, and give the order in which to try them. They are valid until the next
        /// `narrowest`.
        std::span<const LightRun> runs;
        /// If this is set, the runs lead back from the missing color or its subgoal. Otherwise they lead out
        /// from the sources.
        std::optional<MissingColor> missing;
        /// True if the ways back never merge, so that light from each run can reach the goal only through the
        /// run's `before`.
        bool is_tree = false;
    };

    ConflictFinder(const Level& level, std::span<const Demand> demands, LightMap<Set>& map, Budget& budget)
        : map_(map), size_(level.size()), sources_(light_sources(level.board)),
          safe_forks_(forks_within_beam_cap(static_cast<int>(sources_.size()))), sets_(budget) {
        for (const Demand& demand : demands) {
            for (std::size_t color = 1; color < spoiled_by_.size(); ++color) {
                if ((demand.forbidden & static_cast<Color>(color)) != Color::None) {
                    spoiled_by_[color].add(size_.index(demand.cell));
                }
            }
            for (const Color primary : primaries) {
                if (includes(demand.wanted, primary)) {
                    wanting_[index_of(primary)].add(size_.index(demand.cell));
                }
            }
        }
        const auto recolors = [](const Optic& optic) { return traits_of(optic).makes_color; };
        makes_colors_ = std::ranges::any_of(level.board, recolors, &Tile::optic) ||
                        std::ranges::any_of(level.tray, recolors, &Stock::piece);
        for (const Color primary : primaries) {
            const auto gives = [&](Ray ray) { return makes_colors_ || includes(ray.color, primary); };
            has_several_sources_[index_of(primary)] = std::ranges::count_if(sources_, gives) > 1;
        }
    }

    /// Finds the conflicts of the map as it is now, given that at most `room` more of the `open` cells may
    /// change. Returns false as soon as that is seen to be too few. `may_reach_beam_cap` says whether those
    /// changes could bring the number of beams to the cap.
    bool find(const Set& open, int room, bool may_reach_beam_cap, std::span<const Subgoal> subgoals) {
        may_reach_beam_cap_ = may_reach_beam_cap;
        relies_on_beam_cap_ = false;
        open_ = open;
        common_ = open;
        room_ = room;
        sets_.clear();
        return find_wrong_colors() && find_missing_colors(subgoals);
    }

    /// True if `find` found no conflict. Only the tracer can tell whether the board really wins.
    [[nodiscard]] bool is_empty() const { return sets_.size() == 0; }

    /// Adds a conflict for a board that has none but still fails, which can happen only because of a cap. A
    /// change to a dark cell would leave the real light as it is, so some lit cell must change. Returns false
    /// if there is no room for that.
    bool add_lit_cells() {
        Set lit;
        for (const Set& cells : lit_) {
            lit |= cells;
        }
        return add(lit, {});
    }

    /// True if the last conflict that was stored has no open cell, so that no amount of room would help. Call
    /// it only after `find` or `add_lit_cells` has returned false.
    [[nodiscard]] bool is_hopeless() const { return !sets_[sets_.size() - 1].any(); }
    /// True if one of the conflicts is valid only as long as the number of beams stays within the cap.
    [[nodiscard]] bool relies_on_beam_cap() const { return relies_on_beam_cap_; }

    /// Returns false if, after a change on `cell`, the remaining changes within `open` cannot hit all the
    /// other conflicts.
    [[nodiscard]] bool leaves_room(Index cell, const Set& open) const {
        return sets_.is_possible_with(cell, open, room_ - 1);
    }

    /// Returns the conflict with the fewest cells, by weight. There must be at least one. Branching on any
    /// conflict would be correct, so this choice affects only speed. The runs are collected here and not in
    /// `find`, because most calls of `find` end the branch.
    Conflict narrowest() {
        const auto breadth = [this](std::size_t index) {
            return sets_[index].count() * origins_[index].weight;
        };
        std::size_t best = 0;
        for (std::size_t index = 1; index < sets_.size(); ++index) {
            if (breadth(index) < breadth(best)) {
                best = index;
            }
        }
        const Origin& origin = origins_[best];
        runs_.clear();
        if (origin.missing.primary == Color::None) {
            follow_sources([this](const LightRun& run, Depth /*depth*/) {
                runs_.push_back(run);
                return true;
            });
            return {sets_[best], runs_, std::nullopt};
        }
        follow_back(origin.missing, origin.subgoal, [this](const LightRun& run) { runs_.push_back(run); });
        return {sets_[best], runs_, origin.missing, !map_.has_merged()};
    }

private:
    /// Where a conflict came from, so that its runs can be followed again.
    struct Origin {
        /// The color whose way back the conflict is. Its primary is `None` for a conflict that consists of
        /// lit cells.
        MissingColor missing{0, Color::None};
        /// The subgoal at which the way back starts, or null if it starts at the goal.
        const Subgoal* subgoal = nullptr;
        /// Multiplies the number of cells in `narrowest`. It is higher where several sources give the color,
        /// since a change to one of their beams settles less.
        int weight = 1;
    };

    /// Maps red, green and blue to 0, 1 and 2.
    static std::size_t index_of(Color primary) { return static_cast<std::size_t>(primary) / 2; }

    /// Records a conflict. Returns false if the conflicts plainly cannot be hit: this one has no open cell,
    /// no change is left, or one change is left and no cell is in all of them. A conflict beyond the capacity
    /// is not stored, which only prunes less.
    bool add(Set cells, const Origin& origin) {
        cells &= open_;
        common_ &= cells;
        if (!sets_.full()) {
            origins_[sets_.size()] = origin;
            sets_.add(cells);
        }
        if (room_ > 1) {
            return cells.any();
        }
        return room_ == 1 && common_.any();
    }

    /// Follows the light from every source in a new pass. Returns false if `visit` has stopped it.
    template <class Visit>
    bool follow_sources(const Visit& visit) {
        map_.start_pass();
        return std::ranges::all_of(sources_, [&](Ray ray) {
            return map_.follow(size_.index(ray.from), ray.heading, ray.color, visit);
        });
    }

    /// Follows the way back in a new pass: from the subgoal if there is one, and otherwise from the goal.
    template <class Visit>
    void follow_back(MissingColor missing, const Subgoal* subgoal, const Visit& visit) {
        map_.start_pass();
        if (subgoal == nullptr) {
            map_.follow_back(missing.goal, missing.primary, visit);
        } else {
            map_.follow_back(subgoal->cell, subgoal->heading, subgoal->primary, visit);
        }
    }

    /// Follows the light from the sources, fills `lit_`, and adds the conflicts of the first kind. Returns
    /// false as `add` does.
    bool find_wrong_colors() {
        lit_ = {};
        return follow_sources([this](const LightRun& run, Depth depth) {
            lit_[static_cast<std::size_t>(run.color)] |= run.cells;
            const Set spoiled = run.cells & spoiled_by_[static_cast<std::size_t>(run.color)];
            return !spoiled.any() ||
                   add_wrong_color(
                       run.before | run.cells.without(map_.beyond(spoiled.first(run.heading), run.heading)),
                       depth);
        });
    }

    /// Adds the way of a forbidden color as a conflict, unless a cap might stop the light before it arrives.
    /// A win could then leave the way unchanged. Ignoring a conflict is always safe, as it only prunes less.
    bool add_wrong_color(const Set& way, Depth depth) {
        const bool could_be_capped = depth.forks > safe_forks_;
        // No beam on the way has more than `depth.runs + 1` segments, so the test for that cap has a margin
        // to spare.
        if (depth.runs + 2 >= static_cast<int>(max_segments_per_beam) ||
            (could_be_capped && may_reach_beam_cap_)) {
            return true;
        }
        relies_on_beam_cap_ = relies_on_beam_cap_ || could_be_capped;
        return add(way, {});
    }

    /// Adds the conflicts of the second and third kinds. Returns false as `add` does. It must directly follow
    /// `find_wrong_colors`, whose pass over the map it reads.
    bool find_missing_colors(std::span<const Subgoal> subgoals) {
        const auto& [none, red, green, yellow, blue, magenta, cyan, white] = lit_;
        const std::array lit{red | yellow | magenta | white, green | yellow | cyan | white,
                             blue | magenta | cyan | white};
        std::array<Set, 3> lacking;
        for (std::size_t index = 0; index < lit.size(); ++index) {
            lacking[index] = wanting_[index].without(lit[index]);
            if (lacking[index].any() && !add(makes_colors_ ? lit[0] | lit[1] | lit[2] : lit[index],
                                             {.weight = has_several_sources_[index] ? 2 : 1})) {
                return false;
            }
        }
        // For each missing color, take its newest subgoal that is not met, since that one serves the older
        // ones. The way back from the subgoal replaces the way back from the goal. It is a conflict for the
        // same reason, among the wins that meet the subgoal. The subgoals are all chosen first, because
        // following a way back starts a new pass, after which `has_reached` no longer describes the light.
        BoundedList<const Subgoal*, HittingSet<Set>::capacity> pending;
        for (auto subgoal = subgoals.rbegin(); subgoal != subgoals.rend() && !pending.full(); ++subgoal) {
            Set& goals = lacking[index_of(subgoal->missing.primary)];
            if (goals.contains(subgoal->missing.goal) &&
                !map_.has_reached(subgoal->cell, subgoal->heading, subgoal->primary)) {
                goals.remove(subgoal->missing.goal);
                pending.push_back(&*subgoal);
            }
        }
        for (const Subgoal* subgoal : pending) {
            if (!add_way_back(subgoal->missing, subgoal)) {
                return false;
            }
        }
        for (const Color primary : primaries) {
            for (Set& goals = lacking[index_of(primary)]; goals.any(); goals.remove(goals.first())) {
                if (!add_way_back({goals.first(), primary}, nullptr)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Adds a conflict of the third kind. Returns false as `add` does.
    bool add_way_back(MissingColor missing, const Subgoal* subgoal) {
        Set cells;
        follow_back(missing, subgoal, [&cells](const LightRun& run) { cells |= run.cells; });
        return add(cells, {missing, subgoal});
    }

    LightMap<Set>& map_;
    Size size_;
    std::vector<Ray> sources_;
    /// Light that has passed at most this many branching pieces is never dropped by the cap on beams.
    int safe_forks_;
    /// For each color of beam, the cells that forbid one of its primaries.
    std::array<Set, 8> spoiled_by_;
    /// For each primary, the cells that want it.
    std::array<Set, 3> wanting_;
    bool makes_colors_ = false;
    std::array<bool, 3> has_several_sources_{};

    Set open_;
    int room_ = 0;
    bool may_reach_beam_cap_ = false;
    bool relies_on_beam_cap_ = false;
    /// For each color of beam, the cells that such beams light.
    std::array<Set, 8> lit_;
    HittingSet<Set> sets_;
    std::array<Origin, HittingSet<Set>::capacity> origins_;
    /// The open cells that are in every conflict.
    Set common_;
    std::vector<LightRun> runs_;
};

} // namespace refract::tray_search
