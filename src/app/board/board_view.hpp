#pragma once

#include "board/beam_painter.hpp"
#include "board/particles.hpp"
#include "board/terrace_plan.hpp"
#include "board/wires.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/event.hpp"

namespace refract::app {

class TilePainter;

/// An animated picture of a board. The game changes state at once, and this view follows over the next
/// frames: pieces swing and slide into place, and light travels. The game never waits for the view, so
/// animation cannot delay input.
class BoardView {
public:
    enum class Style : std::uint8_t {
        /// In full detail, on a background of its own. Nothing but light reaches beyond the layout's bounds.
        Full,
        /// The same, on as much ground as `fit_with_ground` has room for.
        OnGround,
        /// The same, as a part of the scene behind it. An island then lies in that scene's sea.
        InScene,
        /// Like `OnGround`, but without fine detail.
        Thumbnail,
        /// The same, as a part of a scene. A terrace's crest and wall then reach beyond `fit_with_ground`'s
        /// area.
        Miniature,
    };

    /// The choices for one call of `paint`.
    struct PaintOptions {
        Style style = Style::Full;
        /// The route of light to highlight, and how much all other light is dimmed.
        Spotlight spotlight{};
        /// Rises from 0 to 1 as the next drift approaches, which makes unlit drifting pieces shake and glow.
        float drift_warning = 0;
        /// The cells whose pieces are not drawn, because the caller draws others there.
        std::vector<Cell> left_out{};
    };

    /// Shows `state` with no animation, as it is lit in one case.
    BoardView(const Level& level, State state, const CaseLight& light);
    /// These two show the case that has the most light.
    BoardView(const Level& level, const State& state);
    explicit BoardView(const Level& level) : BoardView(level, start_state(level)) {}

    /// Returns a view of the level after its stored solution, or of its start if that solution has an illegal
    /// move.
    [[nodiscard]] static BoardView solved(const Level& level);

    /// Starts animating toward `state`. Pieces move as `events` describe, and any other change fades in.
    void show(const State& state, const CaseLight& light, const Events& events);
    /// Restarts the light from its sources.
    void relight(const Beams& beams);
    /// Plays the win animation once the light has arrived. The next `show` cancels one that has not begun.
    void celebrate() { celebration_due_ = true; }

    /// Advances the animation. Returns the color of each receiver that the traveling light has satisfied
    /// since the last call, so that the caller can play its note.
    std::vector<Color> advance(float seconds, const IdleAnimation& idle);

    [[nodiscard]] const State& state() const { return state_; }
    /// The board as it is lit. See `CaseLight`.
    [[nodiscard]] const Board& board() const { return lit_; }
    /// Returns true once all light has arrived.
    [[nodiscard]] bool is_settled() const { return flow_.is_settled(); }

    void paint(Canvas& canvas, const BoardLayout& layout, const IdleAnimation& idle,
               const PaintOptions& options) const;
    /// Paints the board as a thumbnail that fits `area`, and returns where its cells are.
    BoardLayout paint_thumbnail(Canvas& canvas, Rect area, Style style = Style::Thumbnail) const;

private:
    /// How far a cell's picture still lags behind its state. `spin`, `offset`, `swell` and `fade` all decay
    /// to zero.
    struct Motion {
        /// The rotation from the piece's true angle, in degrees.
        float spin = 0;
        /// The displacement from the piece's true position, in cells.
        Point offset;
        /// The strength of a brief enlargement that draws the eye.
        float swell = 0;
        /// The tile before the last change. It is drawn with the opacity `fade`.
        Tile before;
        float fade = 0;
        /// True if the cell holds a receiver that is shown as satisfied.
        bool is_satisfied = false;
        /// True if the player can put a piece from the tray on this cell.
        bool takes_pieces = false;
    };

    /// Returns the tile to draw for `tile`, which differs for a piece that came from the tray.
    [[nodiscard]] Tile as_drawn(const Tile& tile, Cell cell) const;
    /// Starts the animation for one event.
    void animate(const Event& event);
    /// Updates which receivers are shown as satisfied, and appends the color of each new one to `newly`.
    void note_satisfied(std::vector<Color>& newly, bool with_motion);
    /// Lets each satisfied receiver shed its color on the water around an island.
    void light_sea(Canvas& canvas, const BoardLayout& layout) const;
    void paint_ground(Canvas& canvas, const BoardLayout& layout, Style style) const;
    /// Draws all that lies between the floor and the light.
    void paint_below_light(const TilePainter& painter, const BoardLayout& layout) const;
    void paint_above_light(const TilePainter& painter, const BoardLayout& layout,
                           const PaintOptions& options) const;
    void paint_terrain(const TilePainter& painter, Cell cell, Point center, bool above_light) const;
    void paint_character(Canvas& canvas, const BoardLayout& layout) const;

    State state_;
    Board lit_;
    /// For each portal and each portal exit, the index of the letter that marks both ends.
    std::map<Cell, int> portal_letters_;
    Wiring wiring_;
    TerracePlan plan_;
    LightFlow flow_;
    Grid<Motion> motions_;

    Particles particles_;
    Point character_offset_;
    bool faces_left_ = false;
    bool celebration_due_ = false;
    /// The cells that get a burst of particles in the next `advance`.
    std::vector<Cell> bursts_due_;
};

} // namespace refract::app
