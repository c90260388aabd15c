#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <cstdint>
#include <span>

/// Compact storage for the states that a search has seen.
namespace refract {

/// A hash set of lists of 16-bit words. It keeps one copy of each distinct list, and gives each an id.
class Interner {
public:
    using Id = std::uint32_t;
    using Words = std::span<const std::uint16_t>;

    /// The id of a list, and whether the list has just been added.
    struct Interned {
        Id id;
        bool is_new;
    };

    /// Adds the list unless it is there already. Ids count up from 0, in the order of adding.
    Interned intern(Words words);

    /// Returns the list with this id. The view is valid until the next call to `intern`.
    [[nodiscard]] Words operator[](Id id) const {
        return Words{words_}.subspan(starts_[id], starts_[id + 1] - starts_[id]);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// An entry of the hash table, which uses linear probing.
    struct Slot {
        std::uint32_t hash = 0;
        /// 0 marks an empty slot.
        std::uint32_t id_plus_one = 0;
    };

    void grow();

    /// All the lists, end to end. List `id` runs from `starts_[id]` up to `starts_[id + 1]`.
    std::vector<std::uint16_t> words_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<Slot> slots_ = std::vector<Slot>(64);
};

/// The set of states that a search has seen. Each is stored as its differences from the root state, which
/// takes tens of bytes instead of a whole board. One state at a time is unpacked, and is called the current
/// state.
class StateStore {
public:
    using Id = Interner::Id;

    /// Makes `root` the current state, but does not store it. It gets an id only when it is passed to
    /// `store`.
    StateStore(const State& root, Budget& budget);

    /// Makes a stored state the current one and returns it. The next `load` overwrites the returned state.
    const State& load(Id id);

    /// Adds a state unless it is stored already. Its board may differ from the current one only in the
    /// `touched` cells. Its character, keys and charge may differ freely.
    Interner::Interned store(const State& state, std::span<const Cell> touched);

    /// Returns an id for the current state's optics and opaque cells. States with the same id treat light
    /// alike.
    Id optical_class();

    [[nodiscard]] std::size_t bytes() const { return states_.bytes() + optical_classes_.bytes(); }

private:
    /// A cell that differs from the root board. `tile` is an index into `tiles_`.
    struct Difference {
        Cell cell;
        std::uint16_t tile;
    };

    /// Returns the tile's index in `tiles_`, and adds the tile if it is new.
    std::uint16_t number_of(const Tile& tile);

    Budget& budget_;
    Board root_;
    State current_;
    /// The differences of the current state, in reading order.
    std::vector<Difference> differences_;
    std::vector<Tile> tiles_;
    Interner states_;
    Interner optical_classes_;
    std::vector<Difference> scratch_differences_;
    std::vector<std::uint16_t> scratch_words_;
};

} // namespace refract
