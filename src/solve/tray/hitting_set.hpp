#pragma once

#include "cell_set.hpp"

#include "refract/solve/budget.hpp"

namespace refract::tray_search {

/// A list of sets of cells, with a test of whether a few cells can hit them all. A cell hits each set that
/// contains it. The tray search uses this on its conflicts: a win changes a cell of every conflict, so a
/// branch is lost if the changes that are left cannot hit them all.
template <class Set>
class HittingSet {
public:
    static constexpr std::size_t capacity = 32;

    explicit HittingSet(Budget& budget) : budget_(budget) {}

    void clear() { count_ = 0; }
    [[nodiscard]] bool full() const { return count_ == capacity; }
    [[nodiscard]] std::size_t size() const { return count_; }
    const Set& operator[](std::size_t index) const { return sets_[index]; }
    /// Adds a set. The list must not be full.
    void add(const Set& set) { sets_[count_++] = set; }

    /// Returns false only if `cell` and `room` more cells of `open` cannot hit every set. It may return true
    /// without checking, which only prunes less.
    [[nodiscard]] bool is_possible_with(Index cell, const Set& open, int room) const {
        const auto all = static_cast<Subset>((std::uint64_t{1} << count_) - 1);
        // The test is exponential in `room`, and beyond this it costs more than it saves.
        constexpr int max_lookahead = 3;
        return room > max_lookahead || can_touch(missed_by(cell, all), open, room);
    }

private:
    /// A selection of the sets, with one bit for each.
    using Subset = std::uint32_t;

    [[nodiscard]] const Set& first_of(Subset sets) const {
        return sets_[static_cast<std::size_t>(std::countr_zero(sets))];
    }

    /// Returns those of `sets` that do not contain `cell`.
    [[nodiscard]] Subset missed_by(Index cell, Subset sets) const {
        Subset missed = 0;
        for (; sets != 0; sets &= sets - 1) {
            budget_.charge(price::conflict_compared);
            missed |= first_of(sets).contains(cell) ? 0 : sets & (0 - sets);
        }
        return missed;
    }

    /// True if at most `room` cells of `open` can hit all of `sets`.
    [[nodiscard]] bool can_touch(Subset sets, Set open, int room) const {
        if (sets == 0 || room == 0) {
            return sets == 0;
        }
        budget_.charge(price::touch_tried + Set::surcharge);
        if (room == 1) {
            for (; sets != 0; sets &= sets - 1) {
                budget_.charge(price::conflict_compared + Set::surcharge / 4);
                open &= first_of(sets);
            }
            return open.any();
        }
        // Some cell of the first set must be chosen. One that has failed is left out of the later tries,
        // because every choice that includes it has been covered.
        for (Set left = first_of(sets) & open; left.any(); left &= open) {
            const Index cell = left.first();
            open.remove(cell);
            if (can_touch(missed_by(cell, sets), open, room - 1)) {
                return true;
            }
        }
        return false;
    }

    Budget& budget_;
    std::array<Set, capacity> sets_;
    std::size_t count_ = 0;
};

} // namespace refract::tray_search
