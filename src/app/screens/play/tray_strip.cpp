#include "screens/play/parts.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

constexpr float turn_button_side = 46;

void paint_hand(Canvas& canvas, const BoardLayout& layout, const TrayControls& tray, const Board& board,
                Device device) {
    if (const auto& flight = tray.flight()) {
        const float left = (1 - flight->progress) * (1 - flight->progress);
        paint_loose_piece(canvas, flight->piece, flight->to + (flight->from - flight->to) * left, layout.cell,
                          {.opacity = 0.4F + 0.6F * left, .scale = 0.6F + 0.4F * left});
    }
    const std::optional<HeldPiece>& held = tray.held();
    // Where it fits, the board shows it.
    if (!held || held->fits(board)) {
        return;
    }
    if (tray.is_dragging() || device == Device::Mouse) {
        paint_loose_piece(canvas, held->piece, tray.pointer(), layout.cell * 0.8F, {.opacity = 0.9F});
    } else if (held->over) {
        paint_loose_piece(canvas, held->piece, layout.center(*held->over) + Point{0.2F, -0.2F} * layout.cell,
                          layout.cell * 0.8F, {.opacity = 0.9F});
    }
}

/// The marked one is what a click on a free cell places.
void compose_slot(Page& page, const TrayLayout::Slot& slot, bool is_marked, bool is_in_hand) {
    page.add({.id = slot.id,
              .name = words::label(Tile{.optic = slot.piece}),
              .box = slot.box,
              .focusable = false});
    const float shine = page.focus().hovered == slot.id ? 0.08F : 0;
    page.paint([=, box = slot.box, is_full = slot.count > 0](Canvas& canvas) {
        const Theme& theme = canvas.theme();
        canvas.rounded(box, 8, is_full ? theme.handle.toward(theme.text, shine) : theme.ink);
        if (is_in_hand) {
            canvas.halo(box, 8, 6, theme.accent.faded(0.5F));
            canvas.outline(box, 8, 2.5F, theme.accent);
        } else if (is_marked) {
            canvas.outline(box, 8, 1.2F, theme.handle_edge);
        }
    });
}

} // namespace

TrayLayout compose_tray(Page& page, Rect row, const Level& level, const TrayControls& tray,
                        const Choice& turn) {
    const Theme& theme = page.theme();
    TrayLayout layout =
        TrayLayout::fit(row.inset(turn_button_side + widgets::gap, 0), level.tray, tray.visible_tray());
    const std::optional<HeldPiece>& held = tray.held();
    widgets::panel(page, layout.box, theme.panel, held && held->home ? theme.accent : theme.edge);
    const std::optional<Optic> next = tray.next_piece();
    const auto is_next = [&next](const TrayLayout::Slot& slot) {
        return slot.count > 0 && next && as_stocked(*next) == slot.piece;
    };
    const auto marked = std::ranges::find_if(layout.slots, is_next);
    for (const TrayLayout::Slot& slot : layout.slots) {
        const bool is_marked = marked != layout.slots.end() && &slot == &*marked && !tray.is_dragging();
        compose_slot(page, slot, is_marked, is_marked && held && !held->home);
        compose_slot_contents(page, slot, is_next(slot) ? *next : slot.piece);
    }
    if (held && is_turnable(held->piece)) {
        const Point center{layout.box.right() + widgets::gap + turn_button_side / 2, layout.box.center().y};
        widgets::button(page, Rect::around(center, turn_button_side), turn,
                        {.focusable = false, .icon = Sprite{"turn"}});
    }
    return layout;
}

void compose_hand(Page& page, const BoardLayout& layout, const BoardScene& scene) {
    page.paint([layout, scene](Canvas& canvas) {
        paint_hand(canvas, layout, *scene.tray, scene.session.game().state().board, scene.input.device());
    });
}

} // namespace refract::app
