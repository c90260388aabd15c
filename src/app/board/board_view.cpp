#include "board/board_view.hpp"

#include "board/tile_painter.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"

#include <utility>

namespace refract::app {
namespace {

/// How many times a second what is left of a motion shrinks by e.
constexpr float swing_rate = 22;
constexpr float swell_rate = 6;
/// Light sets out when a mirror has nearly swung into place.
constexpr float swing_seconds = 0.06F;

void decay(float& value, float kept, float negligible) {
    value = std::abs(value * kept) < negligible ? 0 : value * kept;
}

void decay(Point& offset, float kept) {
    decay(offset.x, kept, 0.004F);
    decay(offset.y, kept, 0.004F);
}

int variety_of(Cell cell) {
    return (cell.column() * 7 + cell.row() * 3 + cell.column() * cell.row()) % 11;
}

/// A barrel or a cart stands on ground that the player must not forget.
bool matters_underneath(const Tile& tile) {
    const bool is_notable = swapped(tile.terrain) || tile.terrain == Terrain::Plate ||
                            tile.terrain == Terrain::Finish || tile.terrain == Terrain::Sand;
    return is_notable && tile.carrier != Carrier::None;
}

std::map<Cell, int> number_channels(const Level& level) {
    std::map<Cell, int> channels;
    int count = 0;
    for (const auto& [portal, exit] : level.exits) {
        const auto known = channels.contains(portal) ? channels.find(portal) : channels.find(exit);
        const int number = known != channels.end() ? known->second : count++;
        channels.try_emplace(portal, number);
        channels.try_emplace(exit, number);
    }
    return channels;
}

} // namespace

BoardView::BoardView(const Level& level, State state, const Beams& beams)
    : state_(std::move(state)), channels_(number_channels(level)), wiring_(level), motions_(level.size()),
      has_tray_(level.has_tray()) {
    for (const Cell cell : motions_.cells()) {
        motions_[cell].takes_pieces = has_tray_ && level.board[cell].is_free();
    }
    flow_.show(level.size(), beams, 0);
    flow_.finish();
    std::vector<Color> satisfied;
    note_satisfied(satisfied, false);
}

BoardView BoardView::solved(const Level& level) {
    try {
        const State won = replay(level, start_state(level), level.solution);
        return {level, won, trace_beams(level, won.board)};
    } catch (const IllegalMove&) {
        return BoardView{level};
    }
}

void BoardView::show(const State& state, const Beams& beams, const Events& events) {
    for (const Cell cell : motions_.cells()) {
        if (state.board[cell] != state_.board[cell]) {
            motions_[cell].before = state_.board[cell];
            motions_[cell].fade = 1;
        }
    }
    state_ = state;
    for (const Event& event : events) {
        follow(event);
    }
    flow_.show(state.board.size(), beams, swing_seconds);
    celebration_due_ = false;
}

void BoardView::relight(const Beams& beams) {
    flow_ = {};
    flow_.show(state_.board.size(), beams, 0.2F);
}

void BoardView::follow(const Event& event) {
    Motion& motion = motions_[event.at];
    const Point way_back = position_of(event.from) - position_of(event.at);
    const auto keep_in_sight = [this](Cell cell) {
        const Tile& now = state_.board[cell];
        Tile& before = motions_[cell].before;
        before = {before.terrain, before.item, now.carrier, now.ways, now.optic};
    };
    switch (event.kind) {
    case Event::Kind::Turned:
    case Event::Kind::Drifted:
        motion.spin -= static_cast<float>(event.degrees);
        keep_in_sight(event.at);
        break;
    case Event::Kind::Pushed:
    case Event::Kind::Rolled:
    case Event::Kind::Slid:
        motion.offset = std::exchange(motions_[event.from].offset, {}) + way_back;
        keep_in_sight(event.at);
        keep_in_sight(event.from);
        break;
    case Event::Kind::Walked:
        character_offset_ = character_offset_ + way_back;
        faces_left_ = way_back.x == 0 ? faces_left_ : way_back.x > 0;
        break;
    case Event::Kind::Teleported:
        character_offset_ = {};
        bursts_due_.insert(bursts_due_.end(), {event.from, event.at});
        break;
    case Event::Kind::Placed:
    case Event::Kind::Toggled:
    case Event::Kind::Flipped: motion.swell = 1; break;
    case Event::Kind::Removed: break;
    case Event::Kind::Collected:
    case Event::Kind::Unlocked:
    case Event::Kind::Crumbled:
    case Event::Kind::Pressed:
    case Event::Kind::Swapped:
    case Event::Kind::Charged: bursts_due_.push_back(event.at); break;
    }
}

std::vector<Color> BoardView::advance(float seconds, const IdleAnimation& idle) {
    const bool with_motion = !idle.reduced_motion;
    if (!with_motion) {
        seconds = 1000;
    }
    flow_.advance(seconds);
    particles_.advance(seconds);
    const float swing_kept = std::exp(-swing_rate * seconds);
    const float swell_kept = std::exp(-swell_rate * seconds);
    for (const Cell cell : motions_.cells()) {
        Motion& motion = motions_[cell];
        decay(motion.spin, swing_kept, 0.4F);
        decay(motion.offset, swing_kept);
        decay(motion.fade, std::sqrt(swing_kept), 0.02F);
        decay(motion.swell, swell_kept, 0.03F);
    }
    decay(character_offset_, swing_kept);
    for (const Cell cell : std::exchange(bursts_due_, {})) {
        particles_.burst(cell, Color::White, with_motion ? 8 : 0, 1.2F);
    }
    std::vector<Color> newly;
    note_satisfied(newly, with_motion);
    if (flow_.is_settled() && std::exchange(celebration_due_, false) && with_motion) {
        for (const Cell cell : motions_.cells()) {
            if (motions_[cell].is_satisfied || state_.board[cell].terrain == Terrain::Collector) {
                motions_[cell].swell = 1.4F;
                particles_.burst(cell, flow_.arrived(cell), 46, 5.5F);
            }
        }
    }
    return newly;
}

void BoardView::note_satisfied(std::vector<Color>& newly, bool with_motion) {
    for (const Cell cell : motions_.cells()) {
        const auto* receiver = state_.board[cell].get<Receiver>();
        // While light is on its way a receiver may seem satisfied for a moment; that is no news.
        const bool is_satisfied =
            receiver != nullptr && refract::is_satisfied(*receiver, flow_.arrived(cell));
        const bool will_last = is_satisfied && flow_.is_all_at(cell);
        if (will_last && !motions_[cell].is_satisfied) {
            newly.push_back(receiver->color);
            motions_[cell].swell = with_motion ? 1 : 0;
            particles_.burst(cell, receiver->color, with_motion ? 10 : 0, 1.8F);
        }
        motions_[cell].is_satisfied = will_last;
    }
}

void BoardView::paint(Canvas& canvas, const BoardLayout& layout, const IdleAnimation& idle,
                      const Look& look) const {
    const Theme& theme = canvas.theme();
    if (look.style != Style::Floating) {
        canvas.rounded(layout.bed(), layout.cell * 0.2F,
                       theme.floor == Floor::Slabs ? theme.palette.at("water") : theme.ink);
    }
    if (look.style == Style::Full) {
        canvas.outline(layout.bed(), layout.cell * 0.2F, 1.2F, theme.edge);
    }
    const TilePainter painter{canvas, layout.cell, idle};
    const BeamPainter beams{canvas, layout, flow_, look.spotlight};
    paint_below_light(painter, layout, look.style);
    if (look.style == Style::Thumbnail) {
        beams.paint_lines();
    } else {
        beams.paint_beams(state_.board, idle);
    }
    paint_above_light(painter, layout, look.drift_warning);
    if (look.style == Style::Full) {
        wiring_.paint(canvas, layout);
    }
    paint_character(canvas, layout);
    if (look.style != Style::Thumbnail) {
        beams.paint_sparks(state_.board, idle);
        particles_.paint(canvas, layout);
    }
}

Tile BoardView::as_drawn(const Tile& tile, Cell cell) const {
    return motions_[cell].takes_pieces && tile.has_optic() ? as_drawn_when_placed(tile.optic) : tile;
}

void BoardView::paint_terrain(const TilePainter& painter, Cell cell, Point center, bool standing) const {
    const Motion& motion = motions_[cell];
    const Terrain terrain = state_.board[cell].terrain;
    const float fade = motion.before.terrain != terrain ? motion.fade : 0;
    painter.terrain(terrain, center, standing, state_.charged, 1 - fade, variety_of(cell));
    if (fade > 0) {
        painter.terrain(motion.before.terrain, center, standing, state_.charged, fade);
    }
}

void BoardView::paint_below_light(const TilePainter& painter, const BoardLayout& layout, Style style) const {
    for (const Cell cell : motions_.cells()) {
        const Tile tile = as_drawn(state_.board[cell], cell);
        if (style != Style::Floating &&
            (style == Style::Full || tile.is_editable() || state_.character || has_tray_)) {
            painter.floor(tile, layout.center(cell), flow_.arrived(cell), variety_of(cell));
        }
        paint_terrain(painter, cell, layout.center(cell), false);
        painter.item(tile.item, layout.center(cell), 1);
    }
    for (const Cell cell : cells_of(state_.board, Terrain::Void)) {
        for (const Direction side : all_directions) {
            if (const Cell beside = stepped(cell, side);
                state_.board.contains(beside) && state_.board[beside].terrain != Terrain::Void) {
                painter.ledge(layout.center(cell), side);
            }
        }
    }
    for (const Cell cell : motions_.cells()) {
        if (const Tile& tile = state_.board[cell];
            !ends_light(tile.terrain) && tile.terrain != Terrain::Portal) {
            painter.carrier(tile, layout.at(position_of(cell) + motions_[cell].offset),
                            {.scale = matters_underneath(tile) ? 0.8F : 1});
        }
    }
}

void BoardView::paint_above_light(const TilePainter& painter, const BoardLayout& layout,
                                  float drift_warning) const {
    for (const Cell cell : motions_.cells()) {
        paint_terrain(painter, cell, layout.center(cell), true);
    }
    for (const auto& [cell, number] : channels_) {
        painter.channel(number, layout.center(cell), state_.board[cell].terrain != Terrain::Portal);
    }
    for (const Cell cell : motions_.cells()) {
        const Tile tile = as_drawn(state_.board[cell], cell);
        const Motion& motion = motions_[cell];
        const Point center = layout.at(position_of(cell) + motion.offset);
        if (ends_light(tile.terrain) || tile.terrain == Terrain::Portal) {
            // Slightly see-through, so that what it stands on is not forgotten.
            painter.carrier(tile, center, {.opacity = 0.8F, .scale = 0.86F});
        }
        const float fade = motion.before.optic != tile.optic ? motion.fade : 0;
        if (fade > 0 && motion.before.has_optic()) {
            painter.optic(as_drawn(motion.before, cell), center, {.opacity = fade}, flow_.arrived(cell), 0);
        }
        painter.optic(tile, center, {1 - fade, 1 + 0.22F * motion.swell, motion.spin}, flow_.arrived(cell),
                      drift_warning);
        if (matters_underneath(tile)) {
            painter.ground_tag(tile.terrain, layout.center(cell));
        }
    }
}

void BoardView::paint_character(Canvas& canvas, const BoardLayout& layout) const {
    if (!state_.character) {
        return;
    }
    const float stride = std::min(1.F, character_offset_.length());
    const Point center = layout.at(position_of(*state_.character) + character_offset_ -
                                   Point{0, 0.3F * stride * (1 - stride)});
    // On a mirror the character steps aside, so that its slope stays in view.
    const bool shares_cell = state_.board[*state_.character].has_optic();
    canvas.glow(center, layout.cell * 0.9F, canvas.theme().gold.faded(0.22F));
    canvas.sprite({faces_left_ ? "character-left" : "character"},
                  shares_cell ? center + Point{-0.24F, -0.2F} * layout.cell : center,
                  layout.cell * (shares_cell ? 0.76F : 1));
}

} // namespace refract::app
