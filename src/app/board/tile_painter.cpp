#include "board/tile_painter.hpp"

#include "board/board_layout.hpp"
#include "board/color_marks.hpp"

#include "refract/core/goals.hpp"

namespace refract::app {
namespace {

/// A cell of fewer pixels than this gets no badges or letters.
constexpr float smallest_detailed_cell = 22;

int degrees_of(Direction direction) {
    return 90 * static_cast<int>(direction);
}

int degrees_of(Slope slope) {
    return 45 * static_cast<int>(slope);
}

Rgba metal_of(const Theme& theme, bool is_turnable) {
    return theme.palette.at(is_turnable ? "metal" : "dull-metal");
}

/// Returns the color of a key and of its lock. The two kinds also differ in shape.
Rgba key_color(const Theme& theme, bool is_first) {
    return is_first ? theme.gold : theme.palette.at("glass");
}

/// Returns the sprite for `terrain`, or nothing if it is part of the ground or a piece's base.
std::optional<Sprite> art_for(Terrain terrain, bool charged, const Theme& theme, int variety) {
    constexpr std::array rocks{"rock-1", "rock-2", "rock-3", "rock-4", "rock-5", "rock-6"};
    const char* const rock = rocks.at(static_cast<std::size_t>(variety) % rocks.size());
    switch (terrain) {
    case Terrain::Floor:
    case Terrain::Socket: return std::nullopt;
    case Terrain::Void:
        return theme.floor == FloorStyle::Island
                   ? std::optional{Sprite{.name = "water", .degrees = 180 * (variety % 2)}}
                   : std::nullopt;
    case Terrain::Portal: return Sprite{"portal"};
    case Terrain::Wall:
        if (theme.floor == FloorStyle::Plates) {
            return Sprite{.name = "housing", .degrees = 90 * (variety % 2)};
        }
        return Sprite{theme.floor == FloorStyle::Island ? rock : "wall"};
    case Terrain::Pane: return Sprite{"pane"};
    case Terrain::Sand: return Sprite{"sand"};
    case Terrain::ClosedGate: return Sprite{"gate-closed"};
    case Terrain::OpenGate: return Sprite{"gate-open"};
    case Terrain::ArmedTrap: return Sprite{"trap-armed"};
    case Terrain::IdleTrap: return Sprite{"trap-idle"};
    case Terrain::Plate: return Sprite{"plate"};
    case Terrain::Lock1: return Sprite{"lock-1", key_color(theme, true)};
    case Terrain::Lock2: return Sprite{"lock-2", key_color(theme, false)};
    case Terrain::OneWayRight:
    case Terrain::OneWayDown:
    case Terrain::OneWayLeft:
    case Terrain::OneWayUp:
        return Sprite{.name = "one-way", .degrees = degrees_of(arrow_of(terrain).value_or(Direction::Right))};
    case Terrain::Finish: return Sprite{"finish"};
    case Terrain::Generator: return Sprite{"generator"};
    case Terrain::Collector: return Sprite{charged ? "collector-charged" : "collector"};
    }
    return std::nullopt;
}

} // namespace

bool TilePainter::has_room_for_detail() const {
    return cell_ * canvas_.pixels_per_unit() >= smallest_detailed_cell;
}

void TilePainter::base(const Tile& tile, Point center) const {
    if (tile.terrain == Terrain::Void && tile.has_optic() && tile.carrier == Carrier::None) {
        canvas_.sprite({"pillar"}, center + Point{0, 0.3F * cell_}, cell_ * 1.4F);
    }
    // A piece on a carrier is marked by the carrier.
    if (!tile.is_editable() || tile.carrier != Carrier::None) {
        return;
    }
    if (tile.terrain == Terrain::Socket) {
        canvas_.sprite({tile.has_optic() ? "socket-filled" : "socket"}, center, cell_);
    } else {
        canvas_.sprite({"turntable"}, center, cell_);
    }
}

void TilePainter::terrain(Terrain terrain, Point center, bool above_light, bool charged, float opacity,
                          int variety) const {
    const Theme& theme = canvas_.theme();
    const bool is_above_light = ends_light(terrain) || terrain == Terrain::Portal;
    const std::optional<Sprite> art = art_for(terrain, charged, theme, variety);
    if (!art || above_light != is_above_light) {
        return;
    }
    if (terrain == Terrain::Generator || (terrain == Terrain::Collector && charged)) {
        canvas_.glow(center, cell_ * 0.95F, theme.gold.faded(0.55F * opacity));
    }
    const float spin = terrain == Terrain::Portal ? std::fmod(idle_.time * 40, 360.F) : 0;
    const float sway =
        terrain == Terrain::Void ? std::sin(idle_.time * 1.1F + static_cast<float>(variety)) : 0;
    canvas_.sprite(*art, center + Point{0.035F * sway * cell_, 0}, cell_, {.opacity = opacity, .spin = spin});
}

void TilePainter::terrain_badge(Terrain terrain, Point center) const {
    if (const std::optional<Sprite> art = art_for(terrain, false, canvas_.theme(), 0);
        art && has_room_for_detail()) {
        const Point corner = center + Point{0.31F, -0.31F} * cell_;
        canvas_.rounded(Rect::around(corner, cell_ * 0.4F), cell_ * 0.05F, canvas_.theme().ink);
        canvas_.sprite(*art, corner, cell_ * 0.38F);
        canvas_.outline(Rect::around(corner, cell_ * 0.4F), cell_ * 0.05F, 1.5F, canvas_.theme().muted);
    }
}

void TilePainter::wall_edge(Point center, Direction side) const {
    if (const FloorStyle floor = canvas_.theme().floor;
        floor == FloorStyle::Island || floor == FloorStyle::Plates) {
        return;
    }
    if (side == Direction::Down) {
        canvas_.sprite({"wall-front"}, center + Point{0, 0.2F * cell_}, cell_);
    } else {
        canvas_.sprite({.name = "wall-edge", .degrees = degrees_of(side)},
                       center + unit_step(side) * (0.2F * cell_), cell_);
    }
}

void TilePainter::item(Item item, Point center, float opacity) const {
    if (item == Item::Enemy) {
        canvas_.sprite({"enemy"}, center, cell_, {opacity});
    } else if (item != Item::None) {
        const bool is_first = item == Item::Key1;
        const Point bob{0, std::sin(idle_.time * 2.4F) * cell_ * 0.025F};
        canvas_.sprite({is_first ? "key-1" : "key-2", key_color(canvas_.theme(), is_first)}, center + bob,
                       cell_, {opacity});
    }
}

void TilePainter::carrier(const Tile& tile, Point center, SpriteTransform transform) const {
    transform.spin = 0;
    switch (tile.carrier) {
    case Carrier::None: return;
    case Carrier::Barrel: canvas_.sprite({"barrel"}, center, cell_, transform); return;
    case Carrier::Cart: {
        const bool runs_upright =
            !allows(tile.ways, Direction::Left) && !allows(tile.ways, Direction::Right) && tile.is_drivable();
        canvas_.sprite({.name = "cart", .degrees = runs_upright ? 90 : 0}, center, cell_, transform);
        break;
    }
    case Carrier::Lift: canvas_.sprite({"lift"}, center, cell_, transform); break;
    }
    for (const Direction direction : all_directions) {
        if (allows(tile.ways, direction)) {
            canvas_.sprite({.name = "way", .degrees = degrees_of(direction)}, center, cell_, transform);
        }
    }
}

void TilePainter::optic(const Tile& tile, Point center, SpriteTransform transform, Color light,
                        float drift_warning) const {
    const Theme& theme = canvas_.theme();
    // A turntable says that a piece turns by quarters, so a dial is needed only where there is more to say.
    if (const bool is_fine = turn_step(tile.optic) == 45; is_turnable(tile.optic) &&
                                                          tile.terrain != Terrain::Socket &&
                                                          (is_fine || tile.carrier != Carrier::None)) {
        canvas_.sprite({is_fine ? "dial-fine" : "dial"}, center, cell_, {transform.opacity});
    }
    if (drifts(tile.optic) && light == Color::None && !idle_.reduced_motion) {
        transform.spin += drift_warning * 5 * std::sin(drift_warning * 28);
    }
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [&](Emitter emitter) {
                       // A lamp that is off keeps a trace of the color that it has in other cases.
                       const bool is_off = emitter.color == Color::None;
                       const Rgba tint = is_off ? theme.light(emitter.cases.mixed()).toward(theme.ink, 0.4F)
                                                : theme.light(emitter.color);
                       canvas_.sprite({.name = is_off ? "emitter-off" : "emitter",
                                       .tint = tint,
                                       .degrees = degrees_of(emitter.facing)},
                                      center, cell_);
                       paint_shapes(canvas_, is_off ? emitter.cases.mixed() : emitter.color,
                                    center - unit_step(emitter.facing) * (cell_ * 0.11F), cell_ * 0.33F,
                                    is_off ? tint : theme.ink);
                   },
                   [&](Receiver receiver) {
                       if (is_satisfied(receiver, light) && light != Color::None) {
                           canvas_.pool(center, cell_ * (has_room_for_detail() ? 0.9F : 0.7F),
                                        theme.light(light).faded(0.75F));
                       }
                       paint_receiver(canvas_, receiver, light, center, cell_, transform.scale);
                   },
                   [&](Mirror piece) { mirror(piece, tile.carrier != Carrier::None, center, transform); },
                   [&](Splitter) { canvas_.sprite({"splitter"}, center, cell_, transform); },
                   [&](Glass) { canvas_.sprite({"glass"}, center, cell_, transform); },
                   [&](Blocker) { canvas_.sprite({"blocker"}, center, cell_, transform); },
                   [&](Prism piece) { prism(piece, center, transform); },
                   [&](Filter filter) {
                       canvas_.sprite({"filter", theme.light(filter.color)}, center, cell_, transform);
                       shapes(filter.color, center, 0.4F, transform);
                   },
                   [&](HalfMirror half) {
                       canvas_.sprite({.name = "half-mirror",
                                       .tint = metal_of(theme, half.turnable),
                                       .degrees = degrees_of(half.slope)},
                                      center, cell_, transform);
                   },
                   [&](Dichroic piece) { dichroic(piece, center, transform); },
                   [&](Shutter shutter) {
                       constexpr std::array by_aperture{"shutter-shut", "shutter-open", "shutter-unsettled"};
                       canvas_.sprite({.name = by_aperture.at(static_cast<std::size_t>(shutter.aperture)),
                                       .tint = metal_of(theme, shutter.turnable),
                                       .degrees = degrees_of(shutter.slope)},
                                      center, cell_, transform);
                   },
               },
               tile.optic);
    if (drifts(tile.optic)) {
        drift_marks(center, light != Color::None, drift_warning);
    }
}

void TilePainter::shapes(Color color, Point center, float share_of_cell, SpriteTransform transform) const {
    if (transform.opacity >= 0.4F) {
        paint_shapes(canvas_, color, center, cell_ * share_of_cell);
    }
}

void TilePainter::mirror(Mirror mirror, bool is_carried, Point center, SpriteTransform transform) const {
    const Theme& theme = canvas_.theme();
    const bool is_bolted = !mirror.turnable && !mirror.drifts && !mirror.switchable;
    const int degrees = degrees_of(mirror.slope);
    const float side = is_carried ? cell_ * 0.86F : cell_;
    const Rgba metal = metal_of(theme, mirror.turnable);
    canvas_.sprite({.name = mirror.active ? "mirror" : "mirror-off",
                    .tint = mirror.active ? metal : theme.text,
                    .degrees = degrees},
                   center, side, transform);
    if (is_bolted) {
        canvas_.sprite({.name = "bolts", .degrees = degrees}, center, side, transform);
    }
    if (mirror.switchable) {
        badge(mirror.active ? "switch-on" : "switch-off", theme.accent, center, {-1, 1});
    }
    if (mirror.flipped) {
        badge("flipped", theme.palette.at("portal"), center, {1, 1});
    }
}

void TilePainter::dichroic(Dichroic dichroic, Point center, SpriteTransform transform) const {
    canvas_.sprite({.name = "dichroic",
                    .tint = canvas_.theme().light(dichroic.color),
                    .degrees = degrees_of(dichroic.slope)},
                   center, cell_, transform);
    shapes(dichroic.color, center, 0.38F, transform);
}

void TilePainter::prism(Prism prism, Point center, SpriteTransform transform) const {
    canvas_.sprite({.name = "prism", .degrees = degrees_of(prism.facing)}, center, cell_, transform);
    // The symbols of the three outputs do not rotate, so they are hidden while the prism swings.
    if (std::abs(transform.spin) > 8) {
        return;
    }
    int quarters = -1;
    for (const Color primary : primaries) {
        const Point outlet = unit_step(rotated(prism.facing, quarters++)) * (cell_ * 0.27F);
        shapes(primary, center + outlet, 0.27F, transform);
    }
}

void TilePainter::drift_marks(Point center, bool is_locked, float warning) const {
    const Theme& theme = canvas_.theme();
    if (is_locked) {
        canvas_.sprite({"drift", theme.muted}, center, cell_, {0.75F});
        badge("padlock", theme.text, center, {1, -1});
        return;
    }
    canvas_.sprite({"drift", theme.gold}, center, cell_);
    if (warning > 0) {
        canvas_.halo(Rect::around(center, cell_ * 0.9F), cell_ * 0.11F, cell_ * 0.12F,
                     theme.gold.faded(0.3F + 0.5F * warning));
        badge("alert", theme.gold, center, {1, -1});
    }
}

void TilePainter::badge(std::string_view name, Rgba tint, Point center, Point corner) const {
    if (has_room_for_detail()) {
        canvas_.sprite({name, tint}, center + corner * (cell_ * 0.33F), cell_ * 0.32F);
    }
}

void TilePainter::sample(const Tile& tile, Point center) const {
    if (tile.terrain == Terrain::Void) {
        canvas_.rounded(Rect::around(center, cell_), cell_ * 0.11F, canvas_.theme().ink);
    }
    base(tile, center);
    terrain(tile.terrain, center, false, false, 1);
    terrain(tile.terrain, center, true, false, 1);
    item(tile.item, center, 1);
    carrier(tile, center, {});
    optic({.terrain = tile.terrain, .carrier = tile.carrier, .optic = as_unlit(tile.optic)}, center, {},
          Color::None, 0);
}

void TilePainter::portal_letter(int number, Point center, bool is_exit_only) const {
    constexpr std::array letters{"α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "λ", "μ", "π", "σ"};
    if (is_exit_only) {
        center = center + Point{-0.3F, -0.3F} * cell_;
        canvas_.sprite({"portal-exit"}, center, cell_ * 0.38F);
    }
    if (has_room_for_detail()) {
        const auto index = static_cast<std::size_t>(number);
        canvas_.text(index < letters.size() ? letters.at(index) : std::to_string(number + 1),
                     Rect::around(center - Point{0, cell_ * 0.015F}, cell_),
                     {cell_ * (is_exit_only ? 0.2F : 0.25F), canvas_.theme().text, true, Align::Center});
    }
}

} // namespace refract::app
