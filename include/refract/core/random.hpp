#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace refract {

/// A seeded random number generator (SplitMix64) that gives the same numbers on every platform, which the
/// standard library's distributions do not. Draw only once per statement, because compilers also differ in
/// the order in which they evaluate arguments.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Returns a number from 0 to `count` - 1. `count` must be positive.
    int below(int count) {
        assert(count > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    /// Returns a number from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    bool one_in(int count) { return below(count) == 0; }

    /// Returns a copy of a random element. The list must not be empty.
    template <class List>
    auto pick(const List& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
    }

    template <class T>
    void shuffle(std::vector<T>& list) {
        for (std::size_t left = list.size(); left > 1; --left) {
            std::swap(list[left - 1], list[static_cast<std::size_t>(below(static_cast<int>(left)))]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace refract
