#pragma once

#include "board/board_layout.hpp"

#include "refract/core/light.hpp"

namespace refract::app {

/// Light as the player sees it: the rules move it at once, and this lets it travel.
class LightFlow {
public:
    /// Half a cell of one beam, between the cell's middle and one of its sides.
    struct Strand {
        Cell cell;
        Direction heading;
        Color color;
        bool is_leaving;
        /// Which of the trace's segments it belongs to.
        int segment;
        /// `Continues`, unless the light ends with this strand.
        Ending ending;
        /// When the light enters it.
        float start;

        [[nodiscard]] Direction side() const { return is_leaving ? heading : opposite(heading); }
        /// The point `share` of the way along it, in cells.
        [[nodiscard]] Point along(float share) const {
            return position_of(cell) + unit_step(heading) * ((is_leaving ? share : share - 1) / 2);
        }
    };

    /// Light that was already there stays; new light sets out from where it differs, after `delay`.
    void show(Size size, const Beams& beams, float delay);
    void advance(float seconds);
    /// Brings all light to where it is going.
    void finish() { advance(settled_at_ + 1); }

    [[nodiscard]] bool is_settled() const { return now_ >= settled_at_; }
    [[nodiscard]] const std::vector<Strand>& strands() const { return strands_; }
    /// How much of a strand is lit, from 0 to 1.
    [[nodiscard]] float progress(const Strand& strand) const;
    /// The light that has reached a cell so far.
    [[nodiscard]] Color arrived(Cell cell) const { return arrived_[cell]; }
    /// True if no more light is on its way to a cell.
    [[nodiscard]] bool is_all_at(Cell cell) const { return arrived_[cell] == final_[cell]; }

    /// Light that the last change took away, and how much of it is still seen.
    [[nodiscard]] const std::vector<Strand>& afterglow() const { return afterglow_; }
    [[nodiscard]] float afterglow_strength() const;

private:
    void gather_arrivals();

    std::vector<Strand> strands_;
    std::vector<Strand> afterglow_;
    /// Light that a beam starts with, such as a portal's exit, with when it gets there.
    std::vector<std::pair<Ray, float>> origins_;
    Grid<Color> arrived_;
    Light final_{Size{}};
    /// Counted from the last change, so that it never grows large.
    float now_ = 0;
    float settled_at_ = 0;
};

} // namespace refract::app
