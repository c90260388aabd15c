#pragma once

#include "refract/core/geometry.hpp"

#include <cassert>
#include <functional>
#include <vector>

namespace refract {

/// Holds one value for each cell of a board. Indexing requires a cell on the board, and iteration is in
/// reading order.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size), values_(size.area(), value) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }
    [[nodiscard]] CellRange cells() const { return CellRange{size_}; }

    T& operator[](Cell cell) {
        assert(contains(cell));
        return values_[size_.index(cell)];
    }
    const T& operator[](Cell cell) const {
        assert(contains(cell));
        return values_[size_.index(cell)];
    }

    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// Returns the cells whose value passes `test`, in reading order.
    template <class Test>
    [[nodiscard]] std::vector<Cell> cells_where(const Test& test) const {
        std::vector<Cell> found;
        for (const Cell cell : cells()) {
            if (std::invoke(test, (*this)[cell])) {
                found.push_back(cell);
            }
        }
        return found;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

} // namespace refract
