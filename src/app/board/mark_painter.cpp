#include "board/mark_painter.hpp"

#include "board/tray_layout.hpp"
#include "board/wires.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/movement.hpp"

namespace refract::app {

void compose_coordinates(Page& page, const BoardLayout& layout, Coordinates look) {
    const Rgba color = look == Coordinates::Plain ? page.theme().muted : page.theme().text;
    TextStyle style =
        page.style(type_size::small, color.faded(look == Coordinates::Hidden ? 0 : 1), false, Align::Center);
    style.size = std::clamp(layout.cell * 0.62F, type_size::small, style.size);
    const Rect seen = layout.visible();
    const auto add = [&](Point center, float width, const std::string& text) {
        if (look == Coordinates::OnSpots) {
            page.paint([spot = Rect::around(center, 24).limited(layout.cell + 2, layout.cell + 2)](
                           Canvas& canvas) { canvas.rounded(spot, 12, canvas.theme().ink.faded(0.8F)); });
        }
        page.silently([&] { page.label(Rect::around(center, width, style.line_height()), text, style); });
    };
    for (int column = 0; column < layout.size.width; ++column) {
        if (const float x = layout.center({column, 0}).x; seen.contains({x, seen.center().y})) {
            add({x, seen.y - 14}, layout.cell, std::string{static_cast<char>('A' + column)});
        }
    }
    for (int row = 0; row < layout.size.height; ++row) {
        if (const float y = layout.center({0, row}).y; seen.contains({seen.center().x, y})) {
            add({seen.x - 15, y}, 26, std::to_string(row + 1));
        }
    }
}

void MarkPainter::surround(Cell cell, float roundness, Rgba color, float glow) const {
    const Rect box = layout_.box(cell).inset(layout_.cell * 0.015F);
    if (glow > 0) {
        canvas_.halo(box, layout_.cell * roundness, layout_.cell * 0.13F, color.faded(glow));
    }
    canvas_.outline(box, layout_.cell * roundness, std::max(2.F, layout_.cell * 0.03F), color);
}

void MarkPainter::frame(Cell cell, Rgba color, float glow) const {
    surround(cell, 0.13F, color, glow);
}

void MarkPainter::ring(Cell cell, Rgba color, float glow) const {

    surround(cell, 0.47F, color, glow);
}

void MarkPainter::region(Cell first, Cell last) const {
    const Rect from = layout_.box(first);
    const Rect box{from.x, from.y, layout_.box(last).right() - from.x, layout_.box(last).bottom() - from.y};
    canvas_.rounded(box, layout_.cell * 0.13F, theme_.gold.faded(0.14F));
    canvas_.outline(box, layout_.cell * 0.13F, 2.5F, theme_.gold);
}

void MarkPainter::hint(Cell cell, float seconds_left, bool is_still) const {
    const float strength = is_still ? 1 : std::min(1.F, seconds_left * 4);
    const float beat = std::fmod(seconds_left / 0.8F, 1.F);
    canvas_.glow(layout_.center(cell), layout_.cell, theme_.gold.faded(0.45F * strength));
    ring(cell, theme_.gold.faded(strength), 0.8F);
    canvas_.sprite({"beacon", theme_.gold}, layout_.center(cell), layout_.cell * 1.3F,
                   {strength * (is_still ? 1 : 1 - beat * beat), is_still ? 1 : 1 + 0.3F * beat});
}

void MarkPainter::partners(Cell cell) const {
    if (const auto exit = level_.exit_of(cell)) {
        frame(*exit, theme_.palette.at("portal"), 0.7F);
    }
    for (const auto& [partner, color] : Wiring{level_}.partners_of(cell, theme_)) {
        frame(partner, color, 0.5F);
    }
}

void MarkPainter::drive_targets(Cell cell) const {
    for (const Direction direction : all_directions) {
        if (const auto target = drive_target(board_, cell, direction)) {
            canvas_.sprite(
                {.name = "target", .tint = theme_.accent, .degrees = 90 * static_cast<int>(direction)},
                layout_.center(*target), layout_.cell);
        }
    }
}

void MarkPainter::ghost(Cell cell, const Optic& piece) const {
    paint_loose_piece(canvas_, piece, layout_.center(cell), layout_.cell, {0.45F});
}

void MarkPainter::remove_badge(Cell cell) const {
    if (accepts(board_[cell], Remove{cell}) || is_placed(level_, board_, cell)) {
        const Rect badge = layout_.remove_badge(cell);
        canvas_.sprite({"remove", theme_.text}, badge.center(), badge.w * 0.94F);
    }
}

void MarkPainter::sign(std::string_view name, Cell cell, Rgba color) const {
    const Point place = drifts(board_[cell].optic) ? Point{-0.31F, 0.31F} : Point{-0.31F, -0.31F};
    const Point center = layout_.center(cell) + place * layout_.cell;
    canvas_.rounded(Rect::around(center, layout_.cell * 0.3F), layout_.cell, color);
    canvas_.sprite({name, theme_.ink}, center, layout_.cell * 0.22F);
}

void MarkPainter::warning(Cell cell) const {
    ring(cell, theme_.warning, 0.3F);
    canvas_.sprite({"alert", theme_.warning}, layout_.center(cell) + Point{-0.34F, -0.34F} * layout_.cell,
                   layout_.cell * 0.3F);
}

} // namespace refract::app
