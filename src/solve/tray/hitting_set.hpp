#pragma once

#include "cell_set.hpp"

#include "refract/solve/budget.hpp"

namespace refract::tray_search {

/// Sets of cells that must each be touched, and whether a few cells can do that.
template <class Set>
class HittingSet {
public:
    static constexpr std::size_t capacity = 32;

    explicit HittingSet(Budget& budget) : budget_(budget) {}

    void clear() { count_ = 0; }
    [[nodiscard]] bool full() const { return count_ == capacity; }
    [[nodiscard]] std::size_t size() const { return count_; }
    const Set& operator[](std::size_t index) const { return sets_[index]; }
    void add(const Set& set) { sets_[count_++] = set; }

    /// False only if `cell` and `room` more of the `open` ones cannot touch every set.
    [[nodiscard]] bool is_possible_with(Index cell, const Set& open, int room) const {
        const auto all = static_cast<Subset>((std::uint64_t{1} << count_) - 1);
        // Looking further ahead costs more than it saves.
        constexpr int foresight = 3;
        return room > foresight || can_touch(missed_by(cell, all), open, room);
    }

private:
    /// A bit for each set.
    using Subset = std::uint32_t;

    [[nodiscard]] const Set& first_of(Subset sets) const {
        return sets_[static_cast<std::size_t>(std::countr_zero(sets))];
    }

    [[nodiscard]] Subset missed_by(Index cell, Subset sets) const {
        Subset missed = 0;
        for (; sets != 0; sets &= sets - 1) {
            budget_.charge(price::need_compared);
            missed |= first_of(sets).contains(cell) ? 0 : sets & (0 - sets);
        }
        return missed;
    }

    [[nodiscard]] bool can_touch(Subset sets, Set open, int room) const {
        if (sets == 0 || room == 0) {
            return sets == 0;
        }
        budget_.charge(price::touch_tried + Set::surcharge);
        if (room == 1) {
            for (; sets != 0; sets &= sets - 1) {
                budget_.charge(price::need_compared + Set::surcharge / 4);
                open &= first_of(sets);
            }
            return open.any();
        }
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
