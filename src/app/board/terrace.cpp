// A terrace is an SVG drawing, made to the size of its board: a shadow, a front wall, a curb, and an
// ornament at each end of the wall. It is of masonry, or of iron under a floor of plates. All lengths are in
// layout units, from the top left corner of the board.

#include "board/terrace.hpp"

#include "scenery/scatter.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The room around the board that the drawing takes.
constexpr float ground_room = 42;
/// How far the terrace shows under the board's rounded corners.
constexpr float corner_room = 4;
/// How far an ornament climbs above the bottom of the board.
constexpr float ornament_rise = 56;

std::string box_markup(Rect box, const char* color, float opacity = 1, float corner = 2.5F) {
    return fmt::format(
        R"svg(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="var(--{})" opacity="{}"/>)svg", box.x,
        box.y, box.w, box.h, corner, color, opacity);
}

/// Returns one block, which takes on the light of the sky. `shade` darkens it, from 0 to 1.
std::string block_markup(Rect box, float shade) {
    return box_markup(box, "stone-light") + box_markup(box, "horizon", 0.3F) + box_markup(box, "ink", shade) +
           box_markup({box.x + 1.5F, box.y, box.w - 3, 1.4F}, "stone-edge", 0.8F - shade, 0.7F);
}

/// Fills `strip` with a row or a column of uneven stones.
std::string course_markup(Rect strip, float shade, Scatter& scatter) {
    constexpr float joint = 1.6F;
    constexpr float shortest = 26;
    const bool is_row = strip.w > strip.h;
    std::string svg;
    for (float left = is_row ? strip.w : strip.h; left > 0;) {
        const float wanted = scatter(shortest, 2.4F * shortest);
        const float length = left - wanted < shortest ? left : wanted;
        const Rect stone = is_row ? strip.cut_left(length, joint) : strip.cut_top(length, joint);
        svg += block_markup(stone.inset(-scatter(0, 0.9F)), shade + scatter(0, 0.22F));
        left -= length + joint;
    }
    return svg;
}

std::string masonry_markup(Rect curb, Rect wall) {
    Scatter scatter{3};
    std::string svg = course_markup(wall.cut_top(wall.h / 2 - 1, 2), 0.42F, scatter);
    svg += course_markup(wall, 0.54F, scatter);
    for (const Rect side : {curb.cut_top(curb_width, 1), curb.cut_bottom(curb_width, 1),
                            curb.cut_left(curb_width), curb.cut_right(curb_width)}) {
        svg += course_markup(side, 0.05F, scatter);
    }
    return svg;
}

/// Returns a riveted frame on a lattice girder.
std::string ironwork_markup(Rect curb, Rect wall) {
    const int bays = static_cast<int>(wall.w / 44);
    std::string lattice;
    std::string rivets;
    for (int index = 0; index < bays; ++index) {
        const Rect bay = wall.column(index, bays, 0);
        lattice +=
            fmt::format("M{0} {1} L{2} {3} V{1} L{0} {3} Z", bay.x, bay.y, bay.right(), bay.bottom() - 2);
        for (const float y : {curb.y + curb_width / 2, curb.bottom() - curb_width / 2}) {
            rivets += box_markup(Rect::around({bay.center().x, y}, 3.4F), "shore", 0.9F, 1.7F);
        }
    }
    return fmt::format(R"svg(<path d="{}" fill="none" stroke="var(--stone)" stroke-width="2.6" )svg"
                       R"svg(stroke-linejoin="round"/>)svg",
                       lattice) +
           block_markup(wall.cut_bottom(5), 0.4F) + block_markup(curb, 0.14F) + rivets;
}

std::string terrace_markup(Canvas& canvas, Rect board) {
    const FloorStyle floor = canvas.theme().floor;
    const Rect curb = Rect{0, 0, board.w, board.h}.inset(-curb_width);
    const Rect wall{curb.x + 2, curb.bottom() + 1, curb.w - 4, terrace_wall_height - 1};
    std::string svg = box_markup({wall.x - 26, wall.y, wall.w + 52, wall.h + 9}, "ink", 0.4F, 15);
    svg += box_markup({curb.x + 1, curb.y + 1, curb.w - 2, curb.h + terrace_wall_height - 1}, "ink");
    svg += floor == FloorStyle::Plates ? ironwork_markup(curb, wall) : masonry_markup(curb, wall);
    // An ornament's file is drawn for the left end of the wall, with the foot of that end at (24, 90).
    const std::string& ornament = canvas.artwork().markup_of(
        floor == FloorStyle::Plates ? "terrace-gears"
                                    : (floor == FloorStyle::Flagstones ? "terrace-rubble" : "terrace-ivy"));
    for (const auto& [x, mirroring] : {std::pair{wall.x, 1}, std::pair{wall.right(), -1}}) {
        svg += fmt::format(R"svg(<g transform="translate({} {}) scale({} 1) translate(-24 -90)">{}</g>)svg",
                           x, wall.bottom(), mirroring, ornament);
    }
    return svg;
}

} // namespace

void paint_terrace(Canvas& canvas, Rect board) {
    // The board hides the middle, so only four strips are drawn, which saves time in every frame. They
    // overlap a
    // little, so that rounding to pixels leaves no gap.
    Rect rest = board.inset(-ground_room);
    const std::array strips{
        rest.cut_top(ground_room + corner_room, -2), rest.cut_bottom(ground_room + ornament_rise, -2),
        rest.cut_left(ground_room + corner_room), rest.cut_right(ground_room + corner_room)};
    // A drawing starts on a whole pixel, and the strips must line up exactly.
    const auto snapped = [scale = canvas.pixels_per_unit()](float at) {
        return std::round(at * scale) / scale;
    };
    for (int number = 0; const Rect strip : strips) {
        canvas.drawing(fmt::format("terrace {} {} {}", number++, board.w, board.h), strip,
                       Canvas::Coverage::Partial, [&] {
                           return fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg",
                                              snapped(board.x) - snapped(strip.x),
                                              snapped(board.y) - snapped(strip.y),
                                              terrace_markup(canvas, board));
                       });
    }
}

} // namespace refract::app
