#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <cstdint>
#include <span>

namespace refract {

/// Gives each distinct list of words a small number, and keeps one copy of it.
class Interner {
public:
    using Id = std::uint32_t;
    using Words = std::span<const std::uint16_t>;

    struct Entry {
        Id id;
        bool is_new;
    };

    /// Ids count up from 0.
    Entry intern(Words words);

    /// Valid until the next `intern`.
    [[nodiscard]] Words operator[](Id id) const {
        return Words{words_}.subspan(starts_[id], starts_[id + 1] - starts_[id]);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// One more than the id; 0 is an empty slot.
        std::uint32_t mark = 0;
    };

    void grow();

    std::vector<std::uint16_t> words_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<Slot> slots_ = std::vector<Slot>(64);
};

/// The states a search has met, each kept as its differences from the first: tens of bytes, not a board.
class StateStore {
public:
    using Id = Interner::Id;

    StateStore(const State& root, Budget& budget);

    /// Makes a stored state the present one.
    const State& load(Id id);

    /// Stores a state that differs from the present one at most in `touched` cells and the character's lot.
    Interner::Entry store(const State& state, std::span<const Cell> touched);

    /// The same number for every state whose board does the same to light as the present one.
    Id optical_class();

    [[nodiscard]] std::size_t bytes() const { return states_.bytes() + optical_classes_.bytes(); }

private:
    struct Difference {
        Cell cell;
        std::uint16_t tile;
    };

    std::uint16_t number_of(const Tile& tile);

    Budget& budget_;
    Board root_;
    State present_;
    /// In reading order.
    std::vector<Difference> differences_;
    std::vector<Tile> tiles_;
    Interner states_;
    Interner optical_classes_;
    std::vector<Difference> scratch_differences_;
    std::vector<std::uint16_t> scratch_words_;
};

} // namespace refract
