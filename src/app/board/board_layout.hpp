#pragma once

#include "gfx/rect.hpp"

#include "refract/core/geometry.hpp"

#include <optional>

/// Conversions between cells and the screen. A "position" is a point measured in cells, with the center of A1
/// as its origin.
namespace refract::app {

/// Returns the position of a cell's center.
inline Point position_of(Cell cell) {
    return {static_cast<float>(cell.column()), static_cast<float>(cell.row())};
}

/// Returns the vector of length 1 that points in `direction`.
inline Point unit_step(Direction direction) {
    return position_of(stepped({0, 0}, direction));
}

/// Returns the direction that is closest to the vector `way`.
inline Direction main_direction(Point way) {
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x > 0 ? Direction::Right : Direction::Left;
    }
    return way.y > 0 ? Direction::Down : Direction::Up;
}

/// Where a board lies on the screen, in layout units.
struct BoardLayout {
    /// The margin of the board's background around the cells, as a fraction of a cell.
    static constexpr float rim = 0.1F;
    static constexpr float largest_cell = 136;

    Size size;
    /// The top left corner of cell A1.
    Point origin;
    /// The width of a cell.
    float cell = 0;
    /// While the board is zoomed, the part of the screen that it is clipped to.
    std::optional<Rect> window{};

    /// Returns the largest layout that fits in `area`, centered, with cells no wider than `largest`. A cell
    /// is an even number of pixels wide, so that every cell is drawn alike.
    [[nodiscard]] static BoardLayout fit(Rect area, Size size, float pixels_per_unit,
                                         float largest = largest_cell) {
        const Point cells = position_of({size.width, size.height});
        const float most = std::min({area.w / (cells.x + 2 * rim), area.h / (cells.y + 2 * rim), largest});
        const float cell = std::max(2.F, 2 * std::floor(most * pixels_per_unit / 2)) / pixels_per_unit;
        const Point corner = (area.center() - cells * (cell / 2)) * pixels_per_unit;
        return {size, Point{std::round(corner.x), std::round(corner.y)} * (1 / pixels_per_unit), cell};
    }

    /// Converts a position in cells to a point on the screen.
    [[nodiscard]] Point at(Point position) const { return origin + (position + Point{0.5F, 0.5F}) * cell; }
    [[nodiscard]] Point center(Cell of) const { return at(position_of(of)); }
    [[nodiscard]] Rect box(Cell of) const { return Rect::around(center(of), cell); }
    /// Returns the rectangle of the board's background: the cells and the rim around them.
    [[nodiscard]] Rect bounds() const {
        const Point extent = position_of({size.width, size.height}) * cell;
        return Rect{origin.x, origin.y, extent.x, extent.y}.inset(-rim * cell);
    }

    /// Returns the part of `bounds` that is not clipped away by zooming.
    [[nodiscard]] Rect visible() const { return window ? bounds().intersection(*window) : bounds(); }

    /// Returns the box of the cross that removes a placed piece. It is clear of both diagonals, so that a
    /// click on a mirror never lands on it.
    [[nodiscard]] Rect remove_badge(Cell of) const {
        return Rect::around(center(of) + Point{0, -0.36F} * cell, 0.28F * cell);
    }

    /// Returns the cell under `point`, or nothing if no visible cell is there.
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const {
        if (!bounds().inset(rim * cell).contains(point) || !visible().contains(point)) {
            return std::nullopt;
        }
        const Point place = (point - origin) * (1 / cell);
        return Cell{std::clamp(static_cast<int>(place.x), 0, size.width - 1),
                    std::clamp(static_cast<int>(place.y), 0, size.height - 1)};
    }
};

} // namespace refract::app
