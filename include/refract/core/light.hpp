#pragma once

#include "refract/core/tracer.hpp"

/// The result of tracing a board. Most callers need only `trace`, and not the `Tracer` behind it.
namespace refract {

/// The color of the light in every cell, which is the OR of all beams that enter the cell or start in it. So
/// a source, a portal's exit and the wall that ends a beam are all lit. The storage has a fixed size, so that
/// a trace never allocates.
class Light {
public:
    explicit Light(Size size) : size_(size) { std::fill_n(colors_.begin(), size.area(), Color::None); }

    Color operator[](Cell cell) const { return colors_[size_.index(cell)]; }
    void add(Cell cell, Color color) { colors_[size_.index(cell)] |= color; }
    [[nodiscard]] bool is_lit(Cell cell) const { return (*this)[cell] != Color::None; }

    /// True if the tracer's cap on segments or on beams cut some of the light short.
    [[nodiscard]] bool truncated() const { return truncated_; }
    void mark_truncated() { truncated_ = true; }

private:
    Size size_;
    bool truncated_ = false;
    /// Only the first `size_.area()` entries are initialized and used.
    std::array<Color, max_board_cells> colors_;
};

/// The light together with the paths that it took. Each segment comes after its parent.
struct Beams {
    Light light;
    std::vector<Segment> segments;
};

/// Traces every source on `board`. `level` supplies the portals' exits. It takes colors and shutters as they
/// are on the board, so a level that may be a circuit needs cases.hpp.
[[nodiscard]] Light trace(const Level& level, const Board& board);
/// Traces as `trace` does, and also records the segments.
[[nodiscard]] Beams trace_beams(const Level& level, const Board& board);

} // namespace refract
