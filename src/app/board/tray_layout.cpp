#include "board/tray_layout.hpp"

#include "board/tile_painter.hpp"

#include "refract/core/keywords.hpp"

#include <fmt/format.h>

namespace refract::app {

std::string slot_id(const Optic& piece) {
    const std::optional<Color> color = color_of(piece);
    return color ? fmt::format("tray {} {}", keyword(*color), keyword(piece))
                 : fmt::format("tray {}", keyword(piece));
}

TrayLayout TrayLayout::fit(Rect area, const Tray& left) {
    constexpr float margin = 6;
    TrayLayout layout;
    for (const Stock& stock : left) {
        layout.slots.push_back({slot_id(stock.piece), {}, stock.piece, stock.count});
    }
    const auto count = static_cast<float>(layout.slots.size());
    const bool is_column = area.h > area.w;
    const auto [across, along] = std::minmax(area.w, area.h);
    const float pitch = std::min(across - margin, (along - margin) / std::max(1.F, count));
    const float length = count * pitch + margin;
    layout.box = is_column ? area.limited(pitch + margin, length) : area.limited(length, pitch + margin);
    Rect rest = layout.box.inset(margin);
    for (Slot& slot : layout.slots) {
        slot.box = is_column ? rest.cut_top(pitch - margin, margin) : rest.cut_left(pitch - margin, margin);
    }
    return layout;
}

const TrayLayout::Slot* TrayLayout::slot_at(Point point) const {
    const auto found =
        std::ranges::find_if(slots, [point](const Slot& slot) { return slot.box.inset(-3).contains(point); });
    return found == slots.end() ? nullptr : &*found;
}

const TrayLayout::Slot& TrayLayout::slot_for(const Optic& piece) const {
    return *std::ranges::find(slots, as_stocked(piece), &Slot::piece);
}

void paint_loose_piece(Canvas& canvas, const Optic& piece, Point center, float side,
                       SpriteTransform transform) {
    const IdleAnimation still;
    TilePainter{canvas, side, still}.optic(as_drawn_when_placed(as_unlit(piece)), center, transform,
                                           Color::None, 0);
}

void compose_slot_contents(Page& page, const TrayLayout::Slot& slot, const Optic& pose) {
    if (slot.count > 0) {
        page.paint(
            [box = slot.box, pose](Canvas& canvas) { paint_loose_piece(canvas, pose, box.center(), box.w); });
    }
    if (slot.count > 1) {
        const TextStyle style{type_size::small, page.theme().text, true, Align::Center};
        // The count hangs on the tray's outer edge, clear of the piece.
        const float width = slot.count > 9 ? 26 : 22;
        const Rect badge =
            Rect::around(page.is_upright() ? Point{slot.box.center().x, slot.box.bottom() + 12}
                                           : Point{slot.box.x - width / 2 - 1, slot.box.center().y},
                         width, 22);
        page.paint([badge](Canvas& canvas) {
            canvas.rounded(badge, badge.h / 2, canvas.theme().ink);
            canvas.outline(badge, badge.h / 2, 1.5F, canvas.theme().palette.at("brass"));
        });
        page.label(badge, std::to_string(slot.count), style);
    }
}

} // namespace refract::app
