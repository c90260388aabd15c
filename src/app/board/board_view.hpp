#pragma once

#include "board/beam_painter.hpp"
#include "board/particles.hpp"
#include "board/wires.hpp"

#include "refract/core/event.hpp"

namespace refract::app {

class TilePainter;

/// A board as it is seen, catching up with the board as it is. Nothing waits for it.
class BoardView {
public:
    enum class Style : std::uint8_t { Full, Thumbnail, Floating };

    struct Look {
        Style style = Style::Full;
        Spotlight spotlight{};
        float drift_warning = 0;
    };

    /// Shows a position at once.
    BoardView(const Level& level, State state, const Beams& beams);
    explicit BoardView(const Level& level)
        : BoardView(level, start_state(level), trace_beams(level, level.board)) {}

    /// As the level's stored solution leaves it, unless that is illegal.
    [[nodiscard]] static BoardView solved(const Level& level);

    /// Sets off toward a new state. `events` say how it came about; other changes fade in.
    void show(const State& state, const Beams& beams, const Events& events);
    /// Lets the light set out from its sources again.
    void relight(const Beams& beams);
    /// Starts when the light has arrived.
    void celebrate() { celebration_due_ = true; }

    /// Returns the colors of the receivers that have just been seen to be satisfied.
    std::vector<Color> advance(float seconds, const IdleAnimation& idle);

    [[nodiscard]] const Board& board() const { return state_.board; }
    [[nodiscard]] bool is_settled() const { return flow_.is_settled(); }

    void paint(Canvas& canvas, const BoardLayout& layout, const IdleAnimation& idle, const Look& look) const;
    void paint_thumbnail(Canvas& canvas, Rect area, float dimming = 0) const {
        paint(canvas, BoardLayout::fit(area, state_.board.size(), canvas.pixels_per_unit()), {},
              {Style::Thumbnail, {.dimming = dimming}});
    }

private:
    /// How far a cell's look still is from its state. Every part decays to nothing.
    struct Motion {
        float spin = 0;
        Point offset;
        float swell = 0;
        /// What was there before, and how much of it is still seen.
        Tile before;
        float fade = 0;
        bool is_satisfied = false;
        /// From the tray.
        bool takes_pieces = false;
    };

    [[nodiscard]] Tile as_drawn(const Tile& tile, Cell cell) const;
    void follow(const Event& event);
    void note_satisfied(std::vector<Color>& newly, bool with_motion);
    void paint_below_light(const TilePainter& painter, const BoardLayout& layout, Style style) const;
    void paint_above_light(const TilePainter& painter, const BoardLayout& layout, float drift_warning) const;
    void paint_terrain(const TilePainter& painter, Cell cell, Point center, bool standing) const;
    void paint_character(Canvas& canvas, const BoardLayout& layout) const;

    State state_;
    /// The letter that a portal shares with where it leads.
    std::map<Cell, int> channels_;
    Wiring wiring_;
    LightFlow flow_;
    Grid<Motion> motions_;
    bool has_tray_;
    Particles particles_;
    Point character_offset_;
    bool faces_left_ = false;
    bool celebration_due_ = false;
    std::vector<Cell> bursts_due_;
};

} // namespace refract::app
