#pragma once

#include "gfx/rect.hpp"

#include "refract/core/geometry.hpp"

#include <optional>

namespace refract::app {

/// A cell's place as a point, counted in cells from the middle of A1.
inline Point position_of(Cell cell) {
    return {static_cast<float>(cell.column()), static_cast<float>(cell.row())};
}

inline Point unit_step(Direction direction) {
    return position_of(stepped({0, 0}, direction));
}

inline Direction main_direction(Point way) {
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x > 0 ? Direction::Right : Direction::Left;
    }
    return way.y > 0 ? Direction::Down : Direction::Up;
}

/// Where a board lies on the screen.
struct BoardLayout {
    /// The bed's margin around the cells, as a share of a cell.
    static constexpr float rim = 0.1F;
    static constexpr float largest_cell = 136;

    Size size;
    Point origin;
    float cell = 0;
    /// While it is zoomed, only this much of it is seen.
    std::optional<Rect> window{};

    /// As large as fits, centered. Cells are an even number of pixels, so that all are drawn alike.
    [[nodiscard]] static BoardLayout fit(Rect area, Size size, float pixels_per_unit,
                                         float largest = largest_cell) {
        const Point cells = position_of({size.width, size.height});
        const float most = std::min({area.w / (cells.x + 2 * rim), area.h / (cells.y + 2 * rim), largest});
        const float cell = std::max(2.F, 2 * std::floor(most * pixels_per_unit / 2)) / pixels_per_unit;
        const Point corner = (area.center() - cells * (cell / 2)) * pixels_per_unit;
        return {size, Point{std::round(corner.x), std::round(corner.y)} * (1 / pixels_per_unit), cell};
    }

    [[nodiscard]] Point at(Point position) const { return origin + (position + Point{0.5F, 0.5F}) * cell; }
    [[nodiscard]] Point center(Cell of) const { return at(position_of(of)); }
    [[nodiscard]] Rect box(Cell of) const { return Rect::around(center(of), cell); }
    [[nodiscard]] Rect bed() const {
        const Point extent = position_of({size.width, size.height}) * cell;
        return Rect{origin.x, origin.y, extent.x, extent.y}.inset(-rim * cell);
    }

    [[nodiscard]] Rect visible() const { return window ? bed().within(*window) : bed(); }

    /// The cross on a placed mirror that takes it away. It is clear of both slopes, so a click that turns one
    /// never lands on it.
    [[nodiscard]] Rect remove_badge(Cell of) const {
        return Rect::around(center(of) + Point{0, -0.36F} * cell, 0.28F * cell);
    }

    [[nodiscard]] std::optional<Cell> cell_at(Point point) const {
        if (!bed().inset(rim * cell).contains(point) || !visible().contains(point)) {
            return std::nullopt;
        }
        const Point place = (point - origin) * (1 / cell);
        return Cell{std::clamp(static_cast<int>(place.x), 0, size.width - 1),
                    std::clamp(static_cast<int>(place.y), 0, size.height - 1)};
    }
};

} // namespace refract::app
