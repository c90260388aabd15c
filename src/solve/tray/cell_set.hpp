#pragma once

#include "refract/core/geometry.hpp"
#include "refract/solve/work.hpp"

#include <bit>

/// Sets of cells as bit sets, on which the tray search does all its work.
namespace refract::tray_search {

/// A cell's position in reading order.
using Index = std::size_t;

/// A set of cells, with one bit for each, for a board of at most 64 * `Words` cells.
template <std::size_t Words>
class CellSet {
public:
    static constexpr std::size_t capacity = 64 * Words;
    /// The extra work that is charged for a step that handles a few sets of this size.
    static constexpr Work surcharge = price::set_word * Work{Words};

    static CellSet only(Index cell) {
        CellSet set;
        set.add(cell);
        return set;
    }

    void add(Index cell) { word_of(cell) |= bit_of(cell); }
    void remove(Index cell) { word_of(cell) &= ~bit_of(cell); }
    [[nodiscard]] bool contains(Index cell) const {
        return (words_[Words == 1 ? 0 : cell / 64] & bit_of(cell)) != 0;
    }

    [[nodiscard]] bool any() const {
        std::uint64_t bits = 0;
        for (const std::uint64_t word : words_) {
            bits |= word;
        }
        return bits != 0;
    }

    [[nodiscard]] int count() const {
        int cells = 0;
        for (const std::uint64_t word : words_) {
            cells += std::popcount(word);
        }
        return cells;
    }

    /// Returns the first cell in reading order for `Right` or `Down`, and the last for `Left` or `Up`. If the
    /// cells lie on one line, that is the one that a beam with this heading meets first. The set must not be
    /// empty.
    [[nodiscard]] Index first(Direction heading = Direction::Right) const {
        if (heading == Direction::Right || heading == Direction::Down) {
            std::size_t word = 0;
            for (; word + 1 < Words && words_[word] == 0; ++word) {
            }
            return 64 * word + static_cast<Index>(std::countr_zero(words_[word]));
        }
        std::size_t word = Words - 1;
        for (; word > 0 && words_[word] == 0; --word) {
        }
        return 64 * word + 63 - static_cast<Index>(std::countl_zero(words_[word]));
    }

    [[nodiscard]] CellSet without(CellSet other) const {
        for (std::size_t word = 0; word < Words; ++word) {
            other.words_[word] = words_[word] & ~other.words_[word];
        }
        return other;
    }

    CellSet& operator&=(const CellSet& other) {
        for (std::size_t word = 0; word < Words; ++word) {
            words_[word] &= other.words_[word];
        }
        return *this;
    }

    CellSet& operator|=(const CellSet& other) {
        for (std::size_t word = 0; word < Words; ++word) {
            words_[word] |= other.words_[word];
        }
        return *this;
    }

    friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    static std::uint64_t bit_of(Index cell) { return std::uint64_t{1} << (cell % 64); }
    std::uint64_t& word_of(Index cell) { return words_[Words == 1 ? 0 : cell / 64]; }

    std::array<std::uint64_t, Words> words_{};
};

} // namespace refract::tray_search
