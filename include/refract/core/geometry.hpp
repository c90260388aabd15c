#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace refract {

inline constexpr int max_board_side = 26;
inline constexpr std::size_t max_board_cells = std::size_t{max_board_side} * max_board_side;

/// In clockwise order.
enum class Direction : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array all_directions{Direction::Right, Direction::Down, Direction::Left, Direction::Up};

/// Turns by quarters; negative is counterclockwise.
constexpr Direction rotated(Direction direction, int quarters) {
    return static_cast<Direction>(static_cast<unsigned>(static_cast<int>(direction) + quarters) % 4U);
}

constexpr Direction opposite(Direction direction) {
    return rotated(direction, 2);
}

constexpr bool is_horizontal(Direction direction) {
    return direction == Direction::Right || direction == Direction::Left;
}

/// How a mirror lies, in clockwise order, 45 degrees apart.
enum class Slope : std::uint8_t { Vertical, Slash, Horizontal, Backslash };

/// Turns by eighths; negative is counterclockwise.
constexpr Slope rotated(Slope slope, int eighths) {
    return static_cast<Slope>(static_cast<unsigned>(static_cast<int>(slope) + eighths) % 4U);
}

constexpr bool is_diagonal(Slope slope) {
    return slope == Slope::Slash || slope == Slope::Backslash;
}

/// A column and a row, from 0. Cells compare in reading order.
struct Cell {
    std::int8_t x;
    std::int8_t y;

    /// Leaves the cell unset, so that the tracer's buffers cost nothing to create.
    Cell() = default;
    constexpr Cell(int column, int row)
        : x(static_cast<std::int8_t>(column)), y(static_cast<std::int8_t>(row)) {}

    [[nodiscard]] constexpr int column() const { return x; }
    [[nodiscard]] constexpr int row() const { return y; }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
};

/// The cell `distance` steps away, which may be off the board.
constexpr Cell stepped(Cell cell, Direction direction, int distance = 1) {
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;
    return is_horizontal(direction) ? Cell{cell.x + sign * distance, cell.y}
                                    : Cell{cell.x, cell.y + sign * distance};
}

/// The steps between two cells along rows and columns.
constexpr int distance(Cell a, Cell b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        // A negative number is a large one here.
        return static_cast<unsigned>(cell.column()) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.row()) < static_cast<unsigned>(height);
    }
    [[nodiscard]] constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    /// The cell's place in reading order.
    [[nodiscard]] constexpr std::size_t index(Cell cell) const {
        const int place = cell.y * width + cell.x;
        return static_cast<std::size_t>(place);
    }
    [[nodiscard]] constexpr Cell cell(std::ptrdiff_t index) const {
        return {static_cast<int>(index) % width, static_cast<int>(index) / width};
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// Every cell of a board in reading order, for range-for.
class CellRange {
public:
    struct Iterator {
        Cell cell;
        int width;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit CellRange(Size size) : size_(size) {}

    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size_.width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, size_.height}, size_.width}; }

private:
    Size size_;
};

} // namespace refract
