#include "board/beam_painter.hpp"

#include "board/color_marks.hpp"
#include "board/ground.hpp"

#include <numbers>

namespace refract::app {
namespace {

/// Light that is dimmer than this gets no symbols, arrows or pulses.
constexpr float least_marked_strength = 0.7F;
/// How far each of two opposed beams lies from the center line, as a fraction of a cell.
constexpr float lane_offset = 0.1F;
/// A cell of fewer pixels than this has no room for symbols on its beams.
constexpr float smallest_marked_cell = 18;

float fraction(float value) {
    return value - std::floor(value);
}

} // namespace

BeamRoute route_through(const Beams& beams, Cell cell, std::optional<bool> horizontal) {
    const auto parent_of = [&beams](int index) {
        return beams.segments[static_cast<std::size_t>(index)].parent;
    };
    BeamRoute route;
    int index = 0;
    // A parent comes before its children, so one pass finds the crossing segments and all their descendants.
    for (const Segment& segment : beams.segments) {
        const int steps = distance(segment.start.from, cell);
        const bool runs_horizontally = is_horizontal(segment.start.heading);
        const bool crosses = horizontal.value_or(runs_horizontally) == runs_horizontally &&
                             steps <= segment.length && segment.cell_at(steps) == cell;
        if (crosses || route.contains(segment.parent)) {
            route.insert(index);
        }
        ++index;
    }
    // Add their ancestors.
    for (const int onward : BeamRoute{route}) {
        for (int up = parent_of(onward); up != Segment::no_parent && !route.contains(up);
             up = parent_of(up)) {
            route.insert(up);
        }
    }
    return route;
}

BeamPainter::BeamPainter(Canvas& canvas, const BoardLayout& layout, const LightFlow& flow,
                         const Spotlight& spotlight, Border border)
    : canvas_(canvas), layout_(layout), flow_(flow), dimming_(spotlight.dimming), border_(border),
      lanes_(layout.size) {
    for (const LightFlow::Strand& strand : flow.strands()) {
        Lane& lane = lanes_[strand.cell].at(slot_of(track_of(strand)));
        lane.color |= flow.progress(strand) >= 1 ? strand.color : Color::None;
        lane.is_used = true;
        lane.is_on_route = lane.is_on_route || spotlight.route.contains(strand.segment);
    }
}

float BeamPainter::strength(Lane lane) const {
    return lane.is_on_route ? 1 : 1 - dimming_;
}

Point BeamPainter::lane_shift(Track track) const {
    const bool has_oncoming = lane_of({track.cell, track.side, opposite(track.heading)}).is_used;
    return unit_step(rotated(track.heading, 1)) * (has_oncoming ? layout_.cell * lane_offset : 0);
}

Point BeamPainter::along(const LightFlow::Strand& strand, float share) const {
    return layout_.at(strand.along(share)) + lane_shift(track_of(strand));
}

template <class Visit>
void BeamPainter::for_each_lit_track(const Visit& visit) const {
    for (const Cell cell : lanes_.cells()) {
        for (const Direction side : all_directions) {
            for (const Track track : {Track{cell, side, side}, Track{cell, side, opposite(side)}}) {
                if (const Lane lane = lane_of(track); lane.color != Color::None) {
                    visit(track, lane);
                }
            }
        }
    }
}

Point BeamPainter::edge_point(Cell cell, Direction side) const {
    const float length = layout_.size.contains(stepped(cell, side)) ? 0.5F : 0.5F + BoardLayout::rim;
    return layout_.at(position_of(cell) + unit_step(side) * length);
}

template <class Visit>
void BeamPainter::for_each_stretch(const Visit& visit) const {
    const Theme& theme = canvas_.theme();
    if (const float left = flow_.afterglow_strength(); left > 0) {
        for (const LightFlow::Strand& strand : flow_.afterglow()) {
            visit(layout_.center(strand.cell), edge_point(strand.cell, strand.side()),
                  theme.light(strand.color), left * 0.7F);
        }
    }
    for_each_lit_track([&](Track track, Lane lane) {
        // Where two opposed beams turn a corner, they stop short of the center, or the outer one would show
        // behind the mirror.
        const bool goes_straight = lane_of({track.cell, opposite(track.side), track.heading}).is_used;
        const Point inner_end = layout_.center(track.cell) +
                                unit_step(track.side) * (goes_straight ? 0 : lane_shift(track).length());
        visit(inner_end + lane_shift(track), edge_point(track.cell, track.side) + lane_shift(track),
              theme.light(lane.color), strength(lane));
    });
    for (const LightFlow::Strand& strand : flow_.strands()) {
        if (const float lit = flow_.progress(strand); lit > 0.1F && lit < 1) {
            const Lane lane = lane_of(track_of(strand));
            visit(along(strand, 0), along(strand, lit), theme.light(strand.color | lane.color),
                  strength(lane));
        }
    }
}

void BeamPainter::paint_lines() const {
    const float width = layout_.cell * 1.25F;
    for_each_stretch([&](Point from, Point to, Rgba color, float strength) {
        canvas_.beam(from, to, width, color.faded(strength));
    });
    paint_beams_leaving(width, {verge_width, verge_width});
}

void BeamPainter::paint_beams_leaving(float width, Point reach) const {
    for_each_lit_track([&](Track track, Lane lane) {
        if (track.side == track.heading && !layout_.size.contains(stepped(track.cell, track.side))) {
            const Point rim = edge_point(track.cell, track.side) + lane_shift(track);
            const float length = layout_.cell * (is_horizontal(track.side) ? reach.x : reach.y);
            canvas_.fading_beam(rim, rim + unit_step(track.side) * length, width,
                                canvas_.theme().light(lane.color).faded(strength(lane)));
        }
    });
}

void BeamPainter::light_ground() const {
    // On a board of many small cells this would cost more than it shows.
    constexpr float smallest_cell = 44;
    if (layout_.cell < smallest_cell || canvas_.theme().is_high_contrast) {
        return;
    }
    for (const Cell cell : lanes_.cells()) {
        Color color = Color::None;
        for (const Lane lane : lanes_[cell]) {
            color |= strength(lane) >= least_marked_strength ? lane.color : Color::None;
        }
        if (color != Color::None) {
            canvas_.pool(layout_.center(cell), layout_.cell, canvas_.theme().light(color).faded(0.2F));
        }
    }
}

void BeamPainter::paint_beams(const Board& board, const IdleAnimation& idle) const {
    const float cell = layout_.cell;
    const float width = cell * 0.7F;
    for_each_stretch([&](Point from, Point to, Rgba color, float strength) {
        canvas_.beam(from, to, width, color.faded(strength));
    });
    if (border_ == Border::Open) {
        // Above and below the board there is soon text.
        paint_beams_leaving(width, {1.9F, 0.9F});
    }
    if (cell * canvas_.pixels_per_unit() < smallest_marked_cell) {
        return;
    }
    paint_pulses(idle);
    // On a board without receivers color does not matter, and the symbols would only be clutter.
    const bool with_shapes = std::ranges::any_of(board, &Tile::holds<Receiver>);
    for_each_lit_track([&](Track track, Lane lane) {
        if (track.side == track.heading && begins_run(board, track) &&
            strength(lane) >= least_marked_strength) {
            paint_run_symbols(board, track, with_shapes);
        }
    });
}

bool BeamPainter::begins_run(const Board& board, Track leaving) const {
    const Lane entering = lane_of({leaving.cell, opposite(leaving.side), leaving.heading});
    return entering.color != lane_of(leaving).color || board[leaving.cell].terrain == Terrain::Portal;
}

void BeamPainter::paint_run_symbols(const Board& board, Track first, bool with_shapes) const {
    constexpr int max_cells_per_symbol = 6;
    const Direction heading = first.heading;
    const Color color = lane_of(first).color;
    const auto side_after = [&](int steps) {
        return Track{stepped(first.cell, heading, steps), heading, heading};
    };
    const auto place_of = [this](Track track) {
        return edge_point(track.cell, track.side) + lane_shift(track);
    };
    // Count the boundaries between cells that the run crosses. The symbols are drawn on those boundaries.
    int count = 0;
    while (layout_.size.contains(side_after(count + 1).cell) && lane_of(side_after(count)).color == color &&
           (count == 0 || !begins_run(board, side_after(count)))) {
        ++count;
    }
    // A short hop from a mirror has the color of the symbols just before it, and a lamp shows its own.
    const bool is_plain =
        (count < 2 && board[first.cell].holds<Mirror>()) || (count < 4 && board[first.cell].holds<Emitter>());
    const bool is_picked = dimming_ > 0 && lane_of(first).is_on_route;
    const bool are_lamps_legible = layout_.cell * canvas_.pixels_per_unit() >= 40;
    if (is_plain && are_lamps_legible && !is_picked && !canvas_.theme().is_high_contrast) {
        return;
    }
    const int groups = (count + max_cells_per_symbol - 1) / max_cells_per_symbol;
    const float size = std::min(std::max(14.F, layout_.cell * 0.19F), layout_.cell * 0.29F);
    for (int group = 0; group < groups; ++group) {
        const int middle = (2 * group + 1) * count / (2 * groups);
        if (with_shapes) {
            paint_shapes_on_beam(canvas_, color, place_of(side_after(middle)), size, is_horizontal(heading));
        }
        if (const int pointing = with_shapes ? middle - 1 : middle; pointing >= 0 && is_picked) {
            canvas_.sprite({.name = "chevron",
                            .tint = canvas_.theme().light(color).toward(pure_white, 0.6F),
                            .degrees = 90 * static_cast<int>(heading)},
                           place_of(side_after(pointing)), layout_.cell * 0.17F);
        }
    }
}

void BeamPainter::paint_pulses(const IdleAnimation& idle) const {
    const Theme& theme = canvas_.theme();
    for (const LightFlow::Strand& strand : flow_.strands()) {
        const Lane lane = lane_of(track_of(strand));
        if (flow_.progress(strand) < 1 || strength(lane) < least_marked_strength) {
            continue;
        }

        // Pulses are three cells apart along each row and column. A strand draws the pulse that is on it, if
        // any.
        const Point start = strand.along(0);
        const Point step = unit_step(strand.heading);
        const float share = 6 * fraction((idle.time * 1.9F - start.x * step.x - start.y * step.y) / 3);
        if (share < 1) {
            canvas_.sprite({.name = "comet",
                            .tint = theme.light(lane.color),
                            .degrees = 90 * static_cast<int>(strand.heading)},
                           along(strand, share), layout_.cell * 0.56F);
        }
    }
}

void BeamPainter::paint_sparks(const Board& board, const IdleAnimation& idle) const {
    constexpr int embers = 5;
    for (const LightFlow::Strand& strand : flow_.strands()) {
        if (flow_.progress(strand) < 1) {
            continue;
        }
        const float bright = strength(lane_of(track_of(strand)));
        const Rgba color = canvas_.theme().light(strand.color).faded(bright);
        if (!strand.is_leaving && board[strand.cell].holds<Mirror>() &&
            board[strand.cell].get<Mirror>()->active) {
            canvas_.glow(along(strand, 0.86F), layout_.cell * 0.3F, color.faded(0.7F));
        }
        if (strand.ending == Ending::Continues ||
            (strand.ending == Ending::Border && border_ == Border::Open) ||
            (strand.ending == Ending::Stopped && board[strand.cell].holds<Receiver>())) {
            continue;
        }
        const Point tip = strand.ending == Ending::Border
                              ? edge_point(strand.cell, strand.heading) + lane_shift(track_of(strand))
                              : along(strand, 0.16F);
        canvas_.glow(tip, layout_.cell * 0.3F, color);
        canvas_.glow(tip, layout_.cell * 0.12F, pure_white.faded(0.9F * bright));
        for (int ember = 0; ember < embers && idle.liveliness > 0; ++ember) {
            const float age = idle.time * 1.3F + static_cast<float>(ember) / embers +
                              static_cast<float>(strand.segment) * 0.37F;
            const float scatter =
                fraction(std::floor(age) * 0.618F + static_cast<float>(ember) * 0.41F) - 0.5F;
            const float angle = std::numbers::pi_v<float> *
                                (static_cast<float>(opposite(strand.heading)) / 2 + 0.9F * scatter);
            const Point place =
                tip + Point{std::cos(angle), std::sin(angle)} * (layout_.cell * 0.34F * fraction(age));
            canvas_.glow(place, layout_.cell * 0.06F,
                         color.toward(pure_white.faded(bright), 0.6F)
                             .faded(1.5F * (1 - fraction(age)) * idle.liveliness));
        }
    }
}

} // namespace refract::app
