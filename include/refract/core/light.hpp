#pragma once

#include "refract/core/tracer.hpp"

namespace refract {

/// The color in every cell. It lives on the stack, so that a trace never allocates.
class Light {
public:
    explicit Light(Size size) : size_(size) { std::fill_n(colors_.begin(), size.area(), Color::None); }

    Color operator[](Cell cell) const { return colors_[size_.index(cell)]; }
    void add(Cell cell, Color color) { colors_[size_.index(cell)] |= color; }
    [[nodiscard]] bool is_lit(Cell cell) const { return (*this)[cell] != Color::None; }

    /// A cap on segments or beams cut some of the light short.
    [[nodiscard]] bool truncated() const { return truncated_; }
    void mark_truncated() { truncated_ = true; }

private:
    Size size_;
    bool truncated_ = false;
    /// Only the board's own cells are ever set or read.
    std::array<Color, max_board_cells> colors_;
};

/// Light with the runs it took. A segment comes after its parent.
struct Beams {
    Light light;
    std::vector<Segment> segments;
};

[[nodiscard]] Light trace(const Level& level, const Board& board);
[[nodiscard]] Beams trace_beams(const Level& level, const Board& board);

} // namespace refract
