#pragma once

#include "../tray/hitting_set.hpp"
#include "plan.hpp"

namespace refract::circuit {

/// Something that the light of a plan's board does wrong, and that any win which fits the plan must mend.
struct Fault {
    enum class Kind : std::uint8_t {
        /// Light gets to a receiver that does not want it, or crosses a shutter that is to stay open. Its way
        /// starts at the step `first`, and follows `Step::next`.
        Stray,
        /// A receiver or a subgoal lacks light. The steps from `first` up to `end` are its way back: all the
        /// arrivals from which light would get there on the board as it is.
        Missing,
        /// Light crosses a shutter whose state in that case is undecided, and other light runs along it. The
        /// step `first` names the shutter, its axis and that case.
        Undecided,
    };
    Kind kind;
    /// These two are indices into the steps that `FaultFinder::find` was given.
    std::size_t first;
    std::size_t end;
    /// About how many branches it takes to try every way of mending it.
    int breadth;
    /// For `Missing`: true if no two branches of the way back meet, so light from each step has only one way
    /// on.
    bool is_tree = false;
};

/// Finds the faults of a plan, and tells whether the changes that are left could mend them all.
///
/// A fault that only a change can mend yields sets of cells, and every win that fits the plan changes a cell
/// of each:
///
/// - The cells on the way of stray light, since that light arrives as long as they all stay as they are.
/// - The cells that feed the way back of missing light, since the last change on its new way is on one of
///   them.
/// - The cells that the missing light's color reaches now, since the first change on its new way is on one of
///   them. Deciding a shutter cannot bring that light, because an undecided one counts as open already.
///
/// So a branch loses no win by ending when the changes that are left cannot *hit* every set, that is, change
/// a cell of each. Stray light that one of the tracer's caps might stop is not counted as a fault, since a
/// win could leave its way as it is.
class FaultFinder {
public:
    /// `level`, `plan` and `budget` must outlive the finder.
    FaultFinder(const Level& level, Plan& plan, Budget& budget);

    /// Traces the plan's board, and appends the steps of its faults to `steps`. Returns false as soon as
    /// `room` more changes are seen to be too few. `may_reach_beam_cap` says whether a board within the
    /// search's limit could have so many beams that the tracer drops some.
    bool find(std::vector<Step>& steps, int room, bool may_reach_beam_cap);
    /// The fault with the least breadth, or nothing if `find` found none.
    [[nodiscard]] const std::optional<Fault>& narrowest() const { return narrowest_; }
    /// True if `find` failed on a fault that no number of changes could mend.
    [[nodiscard]] bool is_hopeless() const { return is_hopeless_; }
    /// False if, after a change on `cell`, the other changes that are left could not hit the other sets.
    [[nodiscard]] bool leaves_room(Index cell) const {
        return sets_.is_possible_with(slot_of_[cell], every_slot_, room_ - 1);
    }

    /// Returns the allowed changes that could stop the light of a step from going on to its next.
    [[nodiscard]] ChangeSet changes_that_stop(Arrival light, Direction leaving) const;

private:
    /// Each changeable cell has one bit of a set, its *slot*. With more than 64 such cells, some share a
    /// slot. That only makes the sets easier to hit, so it loses no win.
    using Set = tray_search::CellSet<1>;

    /// A receiver, with the cells whose entering light it gets: its own, and any portal that leads to it.
    struct Goal {
        std::vector<Index> cells;
        Lanes wanted;
    };

    // Each of these returns false as `find` does.
    bool find_stray_light(std::vector<Step>& steps);
    bool find_missing_light(std::vector<Step>& steps);
    bool find_missing_light(const Goal& goal, std::vector<Step>& steps);
    bool add_stray(std::vector<Step>& steps, Arrival light);
    /// Adds the fault whose goals are the steps from `first` on.
    bool add_missing(std::vector<Step>& steps, std::size_t first);
    bool add_cells_lit_in(Lanes lanes);
    bool add_set(Set cells);
    void find_undecided_shutter(std::vector<Step>& steps);
    void offer(const Fault& fault);

    Plan& plan_;
    Budget& budget_;
    std::vector<Goal> goals_;
    std::vector<std::size_t> slot_of_;
    Set every_slot_;
    bool makes_colors_;
    /// Light that has passed at most this many branching pieces is never dropped by the cap on beams.
    int safe_forks_;

    int room_ = 0;
    bool may_reach_beam_cap_ = false;
    bool is_hopeless_ = false;
    std::optional<Fault> narrowest_;
    tray_search::HittingSet<Set> sets_;
    /// The slots that are in every set.
    Set common_;
    /// The groups of lanes whose lit cells are among the sets already.
    BoundedList<Lanes, 16> lit_sets_;
};

} // namespace refract::circuit
