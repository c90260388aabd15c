#pragma once

#include "board/board_layout.hpp"

#include "refract/core/light.hpp"

namespace refract::app {

/// Animates light along its path. By the rules light arrives at once, but on the screen it travels. Each beam
/// is cut into half-cell strands, and each strand has a time at which it lights up.
class LightFlow {
public:
    /// Half a cell of one beam, between the cell's center and one of its sides.
    struct Strand {
        Cell cell;
        Direction heading;
        Color color;
        /// True for the half from the center outward, and false for the half from a side inward.
        bool is_leaving;
        /// The index of the strand's segment in `Beams::segments`.
        int segment;
        /// How the segment ends if this is its last strand, and otherwise `Ending::Continues`.
        Ending ending;
        /// The time at which light enters the strand, in seconds since the last `show`.
        float start;

        [[nodiscard]] Direction side() const { return is_leaving ? heading : opposite(heading); }
        /// Returns the position, in cells, that is the fraction `share` along the strand.
        [[nodiscard]] Point along(float share) const {
            return position_of(cell) + unit_step(heading) * ((is_leaving ? share : share - 1) / 2);
        }
    };

    /// Changes to `beams`. Unchanged light stays lit, removed light fades out, and new light starts traveling
    /// from the point of change after `delay` seconds.
    void show(Size size, const Beams& beams, float delay);
    void advance(float seconds);
    /// Skips to the end of the animation.
    void finish() { advance(settled_at_ + 1); }

    [[nodiscard]] bool is_settled() const { return now_ >= settled_at_; }
    [[nodiscard]] const std::vector<Strand>& strands() const { return strands_; }
    /// Returns how much of `strand` is lit, from 0 to 1.
    [[nodiscard]] float progress(const Strand& strand) const;
    /// Returns the light that has reached `cell` so far.
    [[nodiscard]] Color arrived(Cell cell) const { return arrived_[cell]; }
    /// Returns true if `cell` has its final color.
    [[nodiscard]] bool has_final_color(Cell cell) const { return arrived_[cell] == final_[cell]; }

    /// Returns the strands that the last `show` removed. They fade out as `afterglow_strength` falls from 1
    /// to 0.
    [[nodiscard]] const std::vector<Strand>& afterglow() const { return afterglow_; }
    [[nodiscard]] float afterglow_strength() const;

private:
    void gather_arrivals();

    std::vector<Strand> strands_;
    std::vector<Strand> afterglow_;
    /// The first ray of each segment, with the time at which it starts. It lights its own cell, such as a
    /// portal's exit, which no strand may enter.
    std::vector<std::pair<Ray, float>> origins_;
    Grid<Color> arrived_;
    Light final_{Size{}};
    /// The seconds since the last `show`. Restarting the clock keeps the float precise.
    float now_ = 0;
    float settled_at_ = 0;
};

} // namespace refract::app
