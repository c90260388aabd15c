#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

/// Directions, slopes and cell coordinates. The origin is the top left cell, and y grows downwards. "Reading
/// order" means row by row from the top, and left to right within a row.
namespace refract {

inline constexpr int max_board_side = 26;
inline constexpr std::size_t max_board_cells = std::size_t{max_board_side} * max_board_side;

/// The four directions along rows and columns, in clockwise order.
enum class Direction : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array all_directions{Direction::Right, Direction::Down, Direction::Left, Direction::Up};

/// Turns a direction clockwise by `quarters` times 90 degrees. A negative number turns it counterclockwise.
constexpr Direction rotated(Direction direction, int quarters) {
    return static_cast<Direction>(static_cast<unsigned>(static_cast<int>(direction) + quarters) % 4U);
}

constexpr Direction opposite(Direction direction) {
    return rotated(direction, 2);
}

constexpr bool is_horizontal(Direction direction) {
    return direction == Direction::Right || direction == Direction::Left;
}

/// The orientations of a mirror, in clockwise order and 45 degrees apart.
enum class Slope : std::uint8_t { Vertical, Slash, Horizontal, Backslash };

/// Turns a slope clockwise by `eighths` times 45 degrees. A negative number turns it counterclockwise.
constexpr Slope rotated(Slope slope, int eighths) {
    return static_cast<Slope>(static_cast<unsigned>(static_cast<int>(slope) + eighths) % 4U);
}

constexpr bool is_diagonal(Slope slope) {
    return slope == Slope::Slash || slope == Slope::Backslash;
}

/// A position on a board: a column and a row, both counted from 0. Cells compare in reading order.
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

/// Returns the cell `distance` steps away, which may be off the board.
constexpr Cell stepped(Cell cell, Direction direction, int distance = 1) {
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;
    return is_horizontal(direction) ? Cell{cell.x + sign * distance, cell.y}
                                    : Cell{cell.x, cell.y + sign * distance};
}

/// Returns the Manhattan distance between two cells.
constexpr int distance(Cell a, Cell b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// The dimensions of a board, in cells.
struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        // A negative coordinate becomes a huge unsigned one, so one comparison checks both ends.
        return static_cast<unsigned>(cell.column()) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.row()) < static_cast<unsigned>(height);
    }
    [[nodiscard]] constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    /// Returns the cell's position in reading order. The cell must be on the board.
    [[nodiscard]] constexpr std::size_t index(Cell cell) const {
        const int place = cell.y * width + cell.x;
        return static_cast<std::size_t>(place);
    }
    /// Returns the cell at a position in reading order. This is the inverse of `index`.
    [[nodiscard]] constexpr Cell cell(std::ptrdiff_t index) const {
        return {static_cast<int>(index) % width, static_cast<int>(index) / width};
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// Lets a range-based `for` visit every cell of a board in reading order.
class CellRange {
public:
    /// The minimal iterator that a range-based `for` needs. It does not suit the standard algorithms.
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
