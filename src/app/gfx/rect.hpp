#pragma once

#include <algorithm>
#include <cmath>

/// Screen geometry, in layout units: every window is at least 960x720 of them, whatever its pixels.
namespace refract::app {

struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
};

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
    /// They must overlap.
    [[nodiscard]] Rect within(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                std::min(bottom(), other.bottom()) - corner.y};
    }
    [[nodiscard]] Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }

    /// Each of these cuts a strip and then a gap off one side, and returns the strip.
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

    /// One of `count` equal parts.
    [[nodiscard]] Rect column(int index, int count, float gap) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
    }
    [[nodiscard]] Rect row(int index, int count, float gap) const {
        const float pitch = (h + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), w, pitch - gap};
    }

    /// One of a grid of equal parts, counted in reading order.
    [[nodiscard]] Rect part(int index, int columns, int rows, float gap) const {
        return row(index / columns, rows, gap).column(index % columns, columns, gap);
    }

    /// No larger than given, about the same center.
    [[nodiscard]] Rect limited(float width, float height) const {
        return around(center(), std::min(w, width), std::min(h, height));
    }
};

} // namespace refract::app
