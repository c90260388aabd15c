#include "board/color_marks.hpp"
#include "board/tile_painter.hpp"
#include "screens/lab/workbench.hpp"

#include "refract/words/labels.hpp"

// The Lab's palette of brushes, and the buttons for the properties of a brush.

namespace refract::app {
namespace {

using Layer = Brush::Layer;

constexpr int palette_columns = 8;
constexpr int palette_rows = 4;
constexpr float property_height = 36;
/// Returns one brush for each button of the palette, in order.
std::vector<Brush> all_brushes() {
    std::vector<Brush> brushes;
    for (const Optic& optic : std::span{optic_kinds}.subspan(1)) {
        brushes.push_back({Layer::Piece, {.optic = optic}});
    }
    using enum Terrain;
    for (const Terrain terrain : {Socket, Portal, Generator, Collector, Finish, Wall, Pane, Void, Sand,
                                  ClosedGate, ArmedTrap, Plate, Lock1, OneWayRight}) {
        brushes.push_back({Layer::Terrain, {terrain}});
    }
    for (const Carrier carrier : {Carrier::Barrel, Carrier::Cart, Carrier::Lift}) {
        brushes.push_back({Layer::Carrier, {.carrier = carrier}});
    }
    brushes.insert(
        brushes.end(),
        {{Layer::Item, {.item = Item::Key1}}, {Layer::Item, {.item = Item::Enemy}}, {Layer::Character}});
    return brushes;
}

/// Returns the id of the palette's button for a brush. A piece has the same id in any color and orientation.
std::string id_of(const Brush& brush) {
    const Tile& tile = brush.tile;
    const std::array<std::string_view, 5> by_layer{"character", keyword(tile.optic), keyword(tile.carrier),
                                                   keyword(tile.item), keyword(tile.terrain)};
    return fmt::format("brush {}", by_layer.at(static_cast<std::size_t>(brush.layer)));
}

/// One property of a brush, as its button shows it.
struct Property {
    std::string id;
    Phrase name;
    /// The present value. It is empty for a flag, which shows `is_on` instead.
    Phrase value;
    /// The brush's tile after a click on the button.
    Tile next;
    bool is_on = false;
};
using Properties = std::vector<Property>;

template <class Piece>
Property flag(const char* id, const Phrase& name, Piece piece, bool Piece::*member) {
    const bool is_on = std::exchange(piece.*member, !(piece.*member));
    return {id, name, {}, {.optic = piece}, is_on};
}

template <class Piece>
Property facing(Piece piece) {
    const Direction now = std::exchange(piece.facing, rotated(piece.facing, 1));
    return {"facing", tr_in("property", "Facing"), words::label(now), {.optic = piece}};
}

/// Returns `pose`, which is the piece's slope or facing, and the flags that say what can turn the piece.
template <class Piece>
Properties turning_properties(const Property& pose, Piece piece) {
    return {pose, flag("turnable", tr_in("property", "Turnable"), piece, &Piece::turnable),
            flag("drifts", tr_in("property", "Drifts"), piece, &Piece::drifts)};
}

Property slope(const auto& piece) {
    return {"slope",
            tr_in("property", "Slope"),
            slope_symbol(piece.slope),
            {.optic = turned(piece, turn_step(piece))}};
}

/// Returns the shape of a key or a lock. A key opens the locks of its own shape.
Property shape(bool is_round, const Tile& next) {
    const Phrase now = is_round ? tr_in("shape", "round") : tr_in("shape", "diamond");
    return {"shape", tr_in("property", "Shape"), now, next};
}

Properties mirror_properties(Mirror mirror) {
    Property step = flag("fine", tr("45° steps"), mirror, &Mirror::fine);
    // Only a mirror with 45° steps can stand straight, so it turns to a diagonal when it loses them.
    if (!is_diagonal(mirror.slope)) {
        step.next.optic = turned(step.next.optic, 45);
    }
    Properties properties = turning_properties(slope(mirror), mirror);
    properties.insert(properties.end(),
                      {step, flag("switchable", tr_in("property", "Switchable"), mirror, &Mirror::switchable),
                       flag("active", tr_in("property", "Active"), mirror, &Mirror::active),
                       flag("flipped", tr_in("property", "Flipped"), mirror, &Mirror::flipped)});
    return properties;
}

Properties terrain_properties(Terrain terrain) {
    if (const auto other = swapped(terrain)) {
        const bool is_gate = terrain == Terrain::ClosedGate || terrain == Terrain::OpenGate;
        const Phrase name = is_gate ? tr_in("property", "Closed") : tr_in("property", "Armed");
        return {{"closed", name, {}, {*other}, opened(terrain) != terrain}};
    }
    if (const auto arrow = arrow_of(terrain)) {
        return {{"arrow", tr_in("property", "Arrow"), words::label(*arrow), {one_way(rotated(*arrow, 1))}}};
    }
    if (is_lock(terrain)) {
        return {
            shape(terrain == Terrain::Lock1, {terrain == Terrain::Lock1 ? Terrain::Lock2 : Terrain::Lock1})};
    }
    return {};
}

Properties properties_of(const Tile& tile) {
    if (tile.carrier == Carrier::Cart || tile.carrier == Carrier::Lift) {
        const int next_ways = (static_cast<int>(tile.ways) + 1) % (static_cast<int>(Ways::None) + 1);
        const Tile next{.carrier = tile.carrier, .ways = static_cast<Ways>(next_ways)};
        return {{"runs", tr_in("property", "Runs"), words::label(tile.ways), next}};
    }
    if (tile.item == Item::Key1 || tile.item == Item::Key2) {
        return {shape(tile.item == Item::Key1, {.item = tile.item == Item::Key1 ? Item::Key2 : Item::Key1})};
    }
    const Overloaded of_piece{
        [](Emitter emitter) { return Properties{facing(emitter)}; },
        [](Receiver receiver) {
            return Properties{flag("absorbs", tr_in("property", "Absorbs"), receiver, &Receiver::absorbs)};
        },
        [](Mirror mirror) { return mirror_properties(mirror); },
        [](Prism prism) { return turning_properties(facing(prism), prism); },
        [](Filter) { return Properties{}; },
        [](HalfMirror half) { return turning_properties(slope(half), half); },
        [](Dichroic dichroic) { return turning_properties(slope(dichroic), dichroic); },
        [](Shutter shutter) {
            const Ways axis = shutter.slope == Slope::Horizontal ? Ways::Horizontal : Ways::Vertical;
            return Properties{{"axis",
                               tr_in("property", "Axis"),
                               words::label(axis),
                               {.optic = turned(shutter, turn_step(shutter))}},
                              flag("turnable", tr_in("property", "Turnable"), shutter, &Shutter::turnable)};
        },
        [&tile](Featureless auto) { return terrain_properties(tile.terrain); }};
    return std::visit(of_piece, tile.optic);
}

void compose_colors(Page& page, Rect& area, const Brush& brush, const std::function<void(Brush)>& adjust) {
    const std::optional<Color> chosen = color_of(brush.tile.optic);
    if (!chosen) {
        return;
    }
    // Only a receiver can have no color.
    compose_color_choice(page, area.cut_top(property_height, 5),
                         brush.tile.holds<Receiver>() ? Color::None : Color::Red, *chosen,
                         [brush, adjust](Color color) {
                             Brush next = brush;
                             next.tile.optic = colored(brush.tile.optic, color);
                             adjust(next);
                         });
}

} // namespace

void compose_color_choice(Page& page, Rect row, Color first, Color chosen,
                          const std::function<void(Color)>& choose) {
    const int skipped = static_cast<int>(first);
    for (int bits = skipped; bits < 8; ++bits) {
        const auto color = static_cast<Color>(bits);
        const Rect box = row.column(bits - skipped, 8 - skipped, 3);
        widgets::surface(page,
                         {fmt::format("color {}", keyword(color)), words::label(color), box,
                          std::bind_front(choose, color), ControlRole::Option},
                         widgets::selected_if(color == chosen));
        page.paint(
            [box, color](Canvas& canvas) { paint_receiver(canvas, {color}, color, box.center(), 42); });
    }
}

void compose_palette(Page& page, Rect& area, const Brush& brush, const std::function<void(Brush)>& choose) {
    const Rect grid = area.cut_top(area.w * palette_rows / palette_columns, 6);
    Brush explained = brush;
    int index = 0;
    for (const Brush& kind : all_brushes()) {
        const std::string id = id_of(kind);
        const Brush shown = id == id_of(brush) ? brush : kind;
        const Rect box = grid.part(index++, palette_columns, palette_rows, 3);
        widgets::surface(
            page, {id, words::label(shown), box, [choose, shown] { choose(shown); }, ControlRole::Option},
            widgets::selected_if(shown == brush));
        page.paint([box, shown](Canvas& canvas) {
            if (shown.layer == Layer::Character) {
                canvas.sprite({"character"}, box.center(), box.w - 6);
            } else {
                const IdleAnimation still;
                TilePainter{canvas, box.w - 8, still}.sample(shown.tile, box.center());
            }
        });
        if (id == page.focus().active()) {
            explained = kind;
        }
    }
    TextStyle style = page.muted(type_size::small);
    style.size = std::min(style.size, 15.F);
    page.paragraph(area.cut_top(2 * style.line_height(), 2), words::explanation_of(explained), style);
    widgets::eyebrow(page, area.cut_top(24, 2), tr("Brush: {piece}", words::label(brush)));
}

void compose_properties(Page& page, Rect area, const Brush& brush, const std::function<void(Brush)>& adjust) {
    compose_colors(page, area, brush, adjust);
    const Properties properties = properties_of(brush.tile);
    const int columns = properties.size() > 1 ? 2 : 1;
    Rect row;
    int index = 0;
    for (const Property& property : properties) {
        if (index % columns == 0) {
            row = area.cut_top(property_height, 5);
        }
        const Phrase state = property.is_on ? tr_in("switch", "on") : tr_in("switch", "off");
        widgets::button(page, row.column(index++ % columns, columns, 5),
                        {property.id, property.name,
                         [adjust, next = Brush{brush.layer, property.next}] { adjust(next); }},
                        {.emphasis = widgets::selected_if(property.is_on),
                         .detail = property.value.empty() ? state : property.value,
                         .role = property.value.empty() ? ControlRole::Switch : ControlRole::Button});
    }
}

} // namespace refract::app
