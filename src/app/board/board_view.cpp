#include "board/board_view.hpp"

#include "board/ground.hpp"
#include "board/tile_painter.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"

#include <utility>

namespace refract::app {
namespace {

/// Exponential decay rates, per second.
constexpr float swing_rate = 22;
constexpr float swell_rate = 6;
/// New light waits this long, until a turned mirror has nearly swung into place.
constexpr float swing_seconds = 0.06F;

/// Multiplies `value` by `kept`, and snaps it to zero once it is negligible.
void decay(float& value, float kept, float negligible) {
    value = std::abs(value * kept) < negligible ? 0 : value * kept;
}

void decay(Point& offset, float kept) {
    decay(offset.x, kept, 0.004F);
    decay(offset.y, kept, 0.004F);
}

/// Returns a fixed pseudo-random number for a cell, which varies the look of the ground.
int variety_of(Cell cell) {
    return (cell.column() * 7 + cell.row() * 3 + cell.column() * cell.row()) % 11;
}

/// Returns true if a carrier hides terrain that the player needs to see, such as a plate or a trap.
bool hides_notable_terrain(const Tile& tile) {
    const bool is_notable = swapped(tile.terrain) || tile.terrain == Terrain::Plate ||
                            tile.terrain == Terrain::Finish || tile.terrain == Terrain::Sand;
    return is_notable && tile.carrier != Carrier::None;
}

/// Numbers the portals, so that a portal and its exit share a number.
std::map<Cell, int> number_portals(const Level& level) {
    std::map<Cell, int> numbers;
    int count = 0;
    for (const auto& [portal, exit] : level.exits) {
        const auto known = numbers.contains(portal) ? numbers.find(portal) : numbers.find(exit);
        const int number = known != numbers.end() ? known->second : count++;
        numbers.try_emplace(portal, number);
        numbers.try_emplace(exit, number);
    }
    return numbers;
}

} // namespace

BoardView::BoardView(const Level& level, const State& state)
    : BoardView(level, state,
                std::ranges::max(light_cases(level, state.board), {},
                                 [](const CaseLight& light) { return light.beams.segments.size(); })) {}

BoardView::BoardView(const Level& level, State state, const CaseLight& light)
    : state_(std::move(state)), lit_(light.board), portal_letters_(number_portals(level)), wiring_(level),
      plan_(level), motions_(level.size()) {
    for (const Cell cell : motions_.cells()) {
        motions_[cell].takes_pieces = level.has_tray() && level.board[cell].is_free();
    }
    flow_.show(level.size(), light.beams, 0);
    flow_.finish();
    std::vector<Color> satisfied;
    note_satisfied(satisfied, false);
}

BoardView BoardView::solved(const Level& level) {
    try {
        return {level, replay(level, start_state(level), level.solution)};
    } catch (const IllegalMove&) {
        return BoardView{level};
    }
}

void BoardView::show(const State& state, const CaseLight& light, const Events& events) {
    for (const Cell cell : motions_.cells()) {
        if (light.board[cell] != lit_[cell]) {
            motions_[cell].before = lit_[cell];
            motions_[cell].fade = 1;
        }
    }
    state_ = state;
    lit_ = light.board;
    for (const Event& event : events) {
        animate(event);
    }
    flow_.show(state.board.size(), light.beams, swing_seconds);
    celebration_due_ = false;
}

void BoardView::relight(const Beams& beams) {
    flow_ = {};
    flow_.show(lit_.size(), beams, 0.2F);
}

void BoardView::animate(const Event& event) {
    Motion& motion = motions_[event.at];
    const Point way_back = position_of(event.from) - position_of(event.at);
    // A piece that moves or turns must not also fade, so make the old tile agree with the new one about it.
    const auto skip_fade = [this](Cell cell) {
        const Tile& now = lit_[cell];
        Tile& before = motions_[cell].before;
        before = {before.terrain, before.item, now.carrier, now.ways, now.optic};
    };
    switch (event.kind) {
    case Event::Kind::Turned:
    case Event::Kind::Drifted:
        motion.spin -= static_cast<float>(event.degrees);
        skip_fade(event.at);
        break;
    case Event::Kind::Pushed:
    case Event::Kind::Rolled:
    case Event::Kind::Slid:
        motion.offset = std::exchange(motions_[event.from].offset, {}) + way_back;
        skip_fade(event.at);
        skip_fade(event.from);
        break;
    case Event::Kind::Walked:
        character_offset_ = character_offset_ + way_back;
        if (way_back.x != 0) {
            faces_left_ = way_back.x > 0;
        }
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
        // This is long enough to finish every animation.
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
    if (celebration_due_ && flow_.is_settled()) {
        celebration_due_ = false;
        for (const Cell cell : motions_.cells()) {
            if (with_motion && (motions_[cell].is_satisfied || lit_[cell].terrain == Terrain::Collector)) {
                motions_[cell].swell = 1.4F;
                particles_.burst(cell, flow_.arrived(cell), 46, 5.5F);
            }
        }
    }
    return newly;
}

void BoardView::note_satisfied(std::vector<Color>& newly, bool with_motion) {
    for (const Cell cell : motions_.cells()) {
        const auto* receiver = lit_[cell].get<Receiver>();
        // A receiver counts only once all its light has arrived, because it may look satisfied for a moment
        // before that.
        const bool is_satisfied =
            receiver != nullptr && refract::is_satisfied(*receiver, flow_.arrived(cell));
        const bool will_last = is_satisfied && flow_.has_final_color(cell);
        if (will_last && !motions_[cell].is_satisfied) {
            newly.push_back(receiver->color);
            motions_[cell].swell = with_motion ? 1 : 0;
            particles_.burst(cell, receiver->color, with_motion ? 10 : 0, 1.8F);
        }
        motions_[cell].is_satisfied = will_last;
    }
}

void BoardView::paint(Canvas& canvas, const BoardLayout& layout, const IdleAnimation& idle,
                      const PaintOptions& options) const {

    paint_ground(canvas, layout, options.style);
    const TilePainter painter{canvas, layout.cell, idle};
    const BeamPainter beams{canvas, layout, flow_, options.spotlight,
                            options.style == Style::InScene ? BeamPainter::Border::Open
                                                            : BeamPainter::Border::Closed};
    // The ground's own seams are too faint for high contrast.
    if (canvas.theme().is_high_contrast) {
        for (const Cell cell :
             lit_.cells_where([](const Tile& tile) { return tile.terrain != Terrain::Void; })) {
            canvas.outline(layout.box(cell), 0, 1, canvas.theme().edge.faded(0.6F));
        }
    }
    beams.light_ground();
    paint_below_light(painter, layout);
    const bool has_detail = options.style != Style::Thumbnail && options.style != Style::Miniature;
    if (has_detail) {
        beams.paint_beams(lit_, idle);
    } else {
        beams.paint_lines();
    }
    paint_above_light(painter, layout, options);
    if (has_detail) {
        wiring_.paint(canvas, layout);
    }
    paint_character(canvas, layout);
    if (has_detail) {
        beams.paint_sparks(lit_, idle);
        particles_.paint(canvas, layout);
    }
}

BoardLayout BoardView::paint_thumbnail(Canvas& canvas, Rect area, Style style) const {
    const BoardLayout layout = fit_with_ground(canvas, area, lit_.size());
    paint(canvas, layout, {}, {style});
    return layout;
}

void BoardView::light_sea(Canvas& canvas, const BoardLayout& layout) const {
    // Each glow is large, so a board with many receivers makes do with the first few.
    int left = layout.window || canvas.theme().is_high_contrast ? 0 : 3;
    for (const Cell cell : motions_.cells()) {
        if (const Color color = flow_.arrived(cell);
            motions_[cell].is_satisfied && color != Color::None && left-- > 0) {
            canvas.pool(layout.center(cell), std::min(layout.cell * 3.F, 220.F),
                        canvas.theme().light(color).faded(0.4F));
        }
    }
}

void BoardView::paint_ground(Canvas& canvas, const BoardLayout& layout, Style style) const {
    const Theme& theme = canvas.theme();
    if (theme.floor == FloorStyle::Island) {
        if (style == Style::Full) {
            canvas.fill(layout.bounds(), theme.palette.at("ground"));
        }
        if (style == Style::InScene) {
            light_sea(canvas, layout);
        }
        paint_island(canvas, layout, lit_, style == Style::Full ? Island::Bare : Island::Whole);
    } else if (style == Style::Full || theme.is_high_contrast) {
        paint_bare_floor(canvas, layout, lit_);
        canvas.outline(layout.bounds(), layout.cell * 0.06F, 1.2F, theme.edge);
    } else if (style == Style::OnGround || style == Style::Thumbnail) {
        paint_terrace(canvas, layout, lit_, plan_, Terrace::Plinth);
    } else {
        paint_terrace(canvas, layout, lit_, plan_, style == Style::InScene ? Terrace::Tall : Terrace::Low);
    }
}

Tile BoardView::as_drawn(const Tile& tile, Cell cell) const {
    return motions_[cell].takes_pieces && tile.has_optic() ? as_drawn_when_placed(tile.optic) : tile;
}

void BoardView::paint_terrain(const TilePainter& painter, Cell cell, Point center, bool above_light) const {
    const Motion& motion = motions_[cell];
    const Terrain terrain = lit_[cell].terrain;
    const float fade = motion.before.terrain != terrain ? motion.fade : 0;
    painter.terrain(terrain, center, above_light, state_.charged, 1 - fade, variety_of(cell));
    if (fade > 0) {
        painter.terrain(motion.before.terrain, center, above_light, state_.charged, fade);
    }
}

void BoardView::paint_below_light(const TilePainter& painter, const BoardLayout& layout) const {
    for (const Cell cell : motions_.cells()) {
        const Tile tile = as_drawn(lit_[cell], cell);
        paint_terrain(painter, cell, layout.center(cell), false);
        painter.base(tile, layout.center(cell));
        painter.item(tile.item, layout.center(cell), 1);
    }
    for (const Cell cell : motions_.cells()) {
        if (const Tile& tile = lit_[cell]; !ends_light(tile.terrain) && tile.terrain != Terrain::Portal) {
            painter.carrier(tile, layout.at(position_of(cell) + motions_[cell].offset),
                            {.scale = hides_notable_terrain(tile) ? 0.8F : 1});
        }
    }
}

void BoardView::paint_above_light(const TilePainter& painter, const BoardLayout& layout,
                                  const PaintOptions& options) const {
    for (const Cell cell : motions_.cells()) {
        paint_terrain(painter, cell, layout.center(cell), true);
    }
    for (const Cell cell : cells_of(lit_, Terrain::Wall)) {
        // The front comes last, because it covers the lower ends of the other edges.
        for (const Direction side : {Direction::Left, Direction::Up, Direction::Right, Direction::Down}) {
            if (const Cell beside = stepped(cell, side);
                !lit_.contains(beside) || lit_[beside].terrain != Terrain::Wall) {
                painter.wall_edge(layout.center(cell), side);
            }
        }
    }
    for (const auto& [cell, number] : portal_letters_) {
        painter.portal_letter(number, layout.center(cell), lit_[cell].terrain != Terrain::Portal);
    }
    for (const Cell cell : motions_.cells()) {
        if (std::ranges::count(options.left_out, cell) > 0) {
            continue;
        }
        const Tile tile = as_drawn(lit_[cell], cell);
        const Motion& motion = motions_[cell];
        const Point center = layout.at(position_of(cell) + motion.offset);
        if (ends_light(tile.terrain) || tile.terrain == Terrain::Portal) {
            // The carrier is translucent, so that the terrain under it still shows.
            painter.carrier(tile, center, {.opacity = 0.8F, .scale = 0.86F});
        }
        const float fade = motion.before.optic != tile.optic ? motion.fade : 0;
        if (fade > 0 && motion.before.has_optic()) {
            painter.optic(as_drawn(motion.before, cell), center, {.opacity = fade}, flow_.arrived(cell), 0);
        }
        painter.optic(tile, center, {1 - fade, 1 + 0.22F * motion.swell, motion.spin}, flow_.arrived(cell),
                      options.drift_warning);
        if (hides_notable_terrain(tile)) {
            painter.terrain_badge(tile.terrain, layout.center(cell));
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
    // The character is drawn smaller and to one side on a cell with a piece, so that the piece stays visible.
    const bool shares_cell = lit_[*state_.character].has_optic();
    canvas.pool(center, layout.cell * 1.6F, canvas.theme().gold.faded(0.26F));
    canvas.sprite({faces_left_ ? "character-left" : "character"},
                  shares_cell ? center + Point{-0.24F, -0.2F} * layout.cell : center,
                  layout.cell * (shares_cell ? 0.86F : 1.12F));
}

} // namespace refract::app
