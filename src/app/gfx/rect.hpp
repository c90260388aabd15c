#pragma once

#include <algorithm>
#include <cmath>

/// Screen geometry, in layout units. Every window is at least 960x720 units, whatever its size in pixels. The
/// origin is the top left corner, and y grows downward.
namespace refract::app {

/// A position or a displacement.
struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
};

/// An axis-aligned rectangle. Screens lay themselves out by cutting strips off one with the `cut_` functions.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] static Rect around(Point center, float width, float height) {
        return {center.x - width / 2, center.y - height / 2, width, height};
    }
    [[nodiscard]] static Rect around(Point center, float side) { return around(center, side, side); }

    [[nodiscard]] float right() const { return x + w; }
    [[nodiscard]] float bottom() const { return y + h; }
    [[nodiscard]] Point center() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] float area_shared_with(Rect other) const {
        return std::max(0.F, std::min(right(), other.right()) - std::max(x, other.x)) *
               std::max(0.F, std::min(bottom(), other.bottom()) - std::max(y, other.y));
    }
    /// Returns the intersection with `other`. The two rectangles must overlap.
    [[nodiscard]] Rect intersection(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                std::min(bottom(), other.bottom()) - corner.y};
    }
    /// Returns the rectangle with a margin removed from every side. A negative margin enlarges it.
    [[nodiscard]] Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }

    /// Each `cut_` function removes a strip of `size` and then a `gap` from one side of this rectangle, and
    /// returns the strip.
    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, w, size};
        y += size + gap;
        h -= size + gap;
        return strip;
    }
    Rect cut_bottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, w, size};
        h -= size + gap;
        return strip;
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, h};
        x += size + gap;
        w -= size + gap;
        return strip;
    }
    Rect cut_right(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, h};
        w -= size + gap;
        return strip;
    }

    /// `column` and `row` divide the rectangle into `count` equal parts with `gap` between them, and return
    /// the part at `index`.
    [[nodiscard]] Rect column(int index, int count, float gap) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
    }
    [[nodiscard]] Rect row(int index, int count, float gap) const {
        const float pitch = (h + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), w, pitch - gap};
    }

    /// Divides the rectangle into a grid of equal parts, and returns the one at `index` in reading order.
    [[nodiscard]] Rect part(int index, int columns, int rows, float gap) const {
        return row(index / columns, rows, gap).column(index % columns, columns, gap);
    }

    /// Returns the rectangle shrunk about its center to at most `width` by `height`.
    [[nodiscard]] Rect limited(float width, float height) const {
        return around(center(), std::min(w, width), std::min(h, height));
    }
};

} // namespace refract::app
