#include "board/color_marks.hpp"

#include <bit>

namespace refract::app {
namespace {

/// A symbol of fewer pixels than this would only be a speck.
constexpr float smallest_shape = 4;

/// The size and the positions of the symbols in a cluster, as fractions of its diameter, indexed by the
/// number of symbols. They are not local to `arrange` because GCC 16 crashes on that.
constexpr std::array<float, 4> shape_sizes{0, 0.62F, 0.48F, 0.43F};
constexpr std::array<std::array<Point, 3>, 4> shape_places{
    {{}, {{{0, 0}}}, {{{-0.235F, 0}, {0.235F, 0}}}, {{{0, -0.25F}, {-0.235F, 0.17F}, {0.235F, 0.17F}}}}};

std::string_view shape_of(Color primary) {
    if (primary == Color::Red) {
        return "diamond";
    }
    return primary == Color::Green ? "circle" : "square";
}

int count_parts(Color color) {
    return std::popcount(static_cast<unsigned>(color));
}

/// Calls `paint(primary, center, size)` for each symbol in the cluster for `color`.
template <class Paint>
void arrange(const Canvas& canvas, Color color, Point center, float diameter, const Paint& paint) {
    const auto count = static_cast<std::size_t>(count_parts(color));
    std::size_t index = 0;
    for (const Color primary : primaries) {
        if (includes(color, primary) &&
            shape_sizes.at(count) * diameter * canvas.pixels_per_unit() >= smallest_shape) {
            paint(primary, center + shape_places.at(count).at(index++) * diameter,
                  shape_sizes.at(count) * diameter);
        }
    }
}

void paint_shape(Canvas& canvas, Color primary, Point center, float side, std::optional<Rgba> ink) {
    const Theme& theme = canvas.theme();
    canvas.sprite({shape_of(primary), ink.value_or(theme.light(primary).toward(pure_white, 0.25F)),
                   ink.value_or(theme.ink)},
                  center, side);
}

/// Calls `paint(primary, center)` for each symbol of `color`, in a row or a column.
template <class Paint>
void line_up(Color color, Point center, float side, bool horizontal, const Paint& paint) {
    const Point pitch = (horizontal ? Point{1, 0} : Point{0, 1}) * (side * 0.86F);
    Point place = center - pitch * (static_cast<float>(count_parts(color) - 1) / 2);
    for (const Color primary : primaries) {
        if (includes(color, primary)) {
            paint(primary, place);
            place = place + pitch;
        }
    }
}

/// Draws the tag of a receiver's unwanted primaries: a cross, followed by their symbols.
void paint_surplus(Canvas& canvas, Color extra, Point center, float side) {
    const Theme& theme = canvas.theme();
    Rect tag =
        Rect::around(center, side * (1.3F + 0.86F * static_cast<float>(count_parts(extra))), side * 1.35F);
    canvas.rounded(tag, tag.h / 2, theme.ink);
    canvas.outline(tag, tag.h / 2, side * 0.1F, theme.warning);
    canvas.sprite({"cross", theme.warning}, tag.cut_left(side * 1.3F, -side * 0.3F).center(), side * 0.85F);
    paint_shapes_in_line(canvas, extra, tag.center(), side);
}

} // namespace

void paint_shapes_in_line(Canvas& canvas, Color color, Point center, float side, bool horizontal) {
    line_up(color, center, side, horizontal,
            [&](Color primary, Point place) { paint_shape(canvas, primary, place, side, std::nullopt); });
}

void paint_shapes_on_beam(Canvas& canvas, Color color, Point center, float side, bool horizontal) {
    const Theme& theme = canvas.theme();
    const Rgba edge = theme.light(color).toward(
        theme.ink, theme.is_high_contrast ? 1 : (color == Color::White ? 0.6F : 0.4F));
    line_up(color, center, side * 1.2F, horizontal, [&](Color primary, Point place) {
        canvas.sprite({shape_of(primary), theme.light(color).toward(pure_white, 0.75F), edge}, place, side);
    });
}

void paint_shapes(Canvas& canvas, Color color, Point center, float diameter, std::optional<Rgba> ink) {
    arrange(canvas, color, center, diameter,
            [&](Color primary, Point place, float side) { paint_shape(canvas, primary, place, side, ink); });
}

void paint_case_entry(Canvas& canvas, const CaseLight& light, Cell cell, Rect box) {
    const Theme& theme = canvas.theme();
    const Color color = color_of(light.board[cell].optic).value();
    const bool is_receiver = light.board[cell].holds<Receiver>();
    const Point center = box.center();
    const float side = std::min({box.w, box.h, 44.F}) * 0.68F;
    if (color == Color::None) {
        canvas.outline(Rect::around(center, side * 0.55F), side, 1.5F, theme.muted.faded(0.7F));
    } else {
        canvas.rounded(Rect::around(center, side), is_receiver ? side : side / 5, theme.light(color));
        paint_shapes(canvas, color, center, side * 0.8F, theme.ink);
    }
    if (is_receiver && light.beams.light[cell] != color) {
        const Point corner = center + Point{0.58F, 0.36F} * side;
        canvas.outline(Rect::around(center, side + 7), side, 1.5F, theme.warning);
        canvas.rounded(Rect::around(corner, 13), 7, theme.ink);
        canvas.sprite({"cross", theme.warning}, corner, 10);
    }
}

void paint_receiver(Canvas& canvas, Receiver receiver, Color light, Point center, float side, float swell) {
    const Theme& theme = canvas.theme();
    const Rgba wanted = theme.light(receiver.color);
    const SpriteTransform transform{.scale = swell};
    if (receiver.absorbs) {
        canvas.sprite({"receiver-cup"}, center, side);
    }
    if (light == receiver.color && light == Color::None) {
        canvas.sprite({"receiver-dark", wanted}, center, side, transform);
        return;
    }
    if (light == receiver.color) {
        canvas.sprite({"receiver-full", wanted}, center, side, transform);
        paint_shapes(canvas, light, center, side * 0.38F, wanted.toward(theme.ink, 0.72F));
        return;
    }
    canvas.sprite({receiver.color == Color::None ? "receiver-dazzled" : "receiver", wanted}, center, side,
                  transform);
    arrange(canvas, receiver.color, center, side * 0.48F, [&](Color primary, Point place, float size) {
        const Rgba own = theme.light(primary);
        canvas.sprite({shape_of(primary), includes(light, primary) ? own : theme.ink, own}, place,
                      size * 0.92F);
    });
    if (const Color extra = without(light, receiver.color); extra != Color::None) {
        paint_surplus(canvas, extra, center + Point{0, 0.42F} * side, side * 0.22F);
    }
}

} // namespace refract::app
