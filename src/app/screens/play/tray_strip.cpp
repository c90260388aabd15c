#include "screens/play/parts.hpp"

#include "refract/words/pieces.hpp"

namespace refract::app {
namespace {

constexpr float turn_button_side = 46;

void paint_hand(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene) {
    if (const auto& flight = scene.pointer.flight()) {
        const float left = (1 - flight->progress) * (1 - flight->progress);
        paint_loose_piece(canvas, flight->piece, flight->to + (flight->from - flight->to) * left, layout.cell,
                          {.opacity = 0.4F + 0.6F * left, .scale = 0.6F + 0.4F * left});
    }
    const Holding* const holding = scene.holding();
    // Where the piece fits, the board itself shows it.
    if (holding == nullptr || holding->held.fits(scene.session.game().state().board)) {
        return;
    }
    const auto& [piece, home, over] = holding->held;
    if (holding->drag || scene.input.device() == Device::Mouse) {
        paint_loose_piece(canvas, piece, scene.pointer.position(), layout.cell * 0.8F, {.opacity = 0.9F});
    } else if (over) {
        paint_loose_piece(canvas, piece, layout.center(*over) + Point{0.2F, -0.2F} * layout.cell,
                          layout.cell * 0.8F, {.opacity = 0.9F});
    }
}

/// The marked slot holds what a click on a free cell would place. A slot has no callback, because `PlayInput`
/// must tell a click on it from a drag.
void compose_slot(Page& page, const TrayLayout::Slot& slot, bool is_marked, bool is_in_hand) {
    page.add({.id = slot.id,
              .name = words::kind_of_piece(slot.piece),
              .box = slot.box,
              .role = ControlRole::Option,
              .value = std::to_string(slot.count),
              .is_selected = is_in_hand,
              .focusable = false,
              .key = Action::Next});
    const bool is_hot = page.focus().hovered == slot.id;
    page.paint([=, box = slot.box, is_full = slot.count > 0](Canvas& canvas) {
        const Theme& theme = canvas.theme();
        if (is_marked || (is_full && is_hot)) {
            canvas.rounded(box, 9, theme.accent.faded(is_in_hand ? 0.55F : 0.3F));
        }
        canvas.sprite({is_full ? "socket-filled" : "socket-spent"}, box.center(), box.w * 1.1F);
        if (is_in_hand) {
            canvas.outline(box, 9, 2.5F, theme.accent);
        }
    });
}

} // namespace

TrayLayout lay_out_tray(Rect area, const PlayScene& scene) {
    const Game& game = scene.session.game();
    Tray left = left_in_tray(game.level(), game.state().board);
    if (const Holding* const holding = scene.holding();
        holding != nullptr && holding->drag && !holding->held.home) {
        --std::ranges::find(left, as_stocked(holding->held.piece), &Stock::piece)->count;
    }
    constexpr float button_room = turn_button_side + widgets::gap;
    // There is room at each end for a button.
    return TrayLayout::fit(area.h > area.w ? area.inset(0, button_room) : area.inset(button_room, 0), left);
}

void compose_tray(Page& page, const TrayLayout& layout, const PlayScene& scene) {
    const Theme& theme = page.theme();
    const Game& game = scene.session.game();
    const Holding* const holding = scene.holding();
    const bool is_lifted = holding != nullptr && holding->held.home;
    page.paint([box = layout.box, is_lifted, &theme](Canvas& canvas) {
        const Rgba dark_wood = theme.palette.at("wood-dark");
        // At sea the tray is a raft.
        if (theme.floor == FloorStyle::Island && !theme.is_high_contrast) {
            const Rect waterline{box.x, box.y + 8, box.w, box.h};
            canvas.rounded(waterline.inset(-13), 22, theme.palette.at("shallows").faded(0.22F));
            canvas.rounded(waterline.inset(-3), 11, theme.palette.at("foam").faded(0.55F));
        }
        canvas.rounded({box.x, box.y + 8, box.w, box.h}, 8, dark_wood.toward(theme.ink, 0.3F));
        canvas.rounded(box, 8, dark_wood);
        const int planks = static_cast<int>(box.h / 16);
        for (int plank = 0; plank < planks; ++plank) {
            canvas.rounded(box.row(plank, planks, 2), 5,
                           theme.palette.at("wood").toward(dark_wood, plank % 2 == 0 ? 0.15F : 0.4F));
        }
        if (is_lifted) {
            canvas.outline(box, 8, 3, theme.accent);
        }
    });

    const std::optional<Optic> next = scene.controls.next_piece(game.level(), game.state().board);
    const bool may_mark = holding == nullptr || !holding->drag;
    for (const TrayLayout::Slot& slot : layout.slots) {
        const bool is_next = slot.count > 0 && next && as_stocked(*next) == slot.piece;
        const bool is_marked = is_next && may_mark;
        compose_slot(page, slot, is_marked, is_marked && holding != nullptr && !is_lifted);
        compose_slot_contents(page, slot, is_next ? *next : slot.piece);
    }
    constexpr float reach = widgets::gap + turn_button_side / 2;
    const auto* const copying = scene.controls.in_mode<Copying>();
    if (game.level().is_build && scene.is_in_play()) {
        const Point center = page.is_upright() ? Point{layout.box.x - reach, layout.box.center().y}
                                               : Point{layout.box.center().x, layout.box.y - reach};
        widgets::button(page, Rect::around(center, turn_button_side),
                        scene.sending("copy-region", tr("Copy a region"), Command::CopyRegion),
                        {.shortcut = scene.shortcut(Command::CopyRegion),
                         .emphasis = widgets::selected_if(copying != nullptr),
                         .focusable = false,
                         .icon = Sprite{"copy"}});
    }
    if ((holding != nullptr && is_turnable(holding->held.piece)) || (copying != nullptr && copying->stamp)) {
        const Point center = page.is_upright() ? Point{layout.box.right() + reach, layout.box.center().y}
                                               : Point{layout.box.center().x, layout.box.bottom() + reach};
        widgets::button(
            page, Rect::around(center, turn_button_side),
            scene.sending("turn-in-hand", tr("Turn it in the hand"), Command::TurnInHand),
            {.shortcut = scene.shortcut(Command::TurnInHand), .focusable = false, .icon = Sprite{"turn"}});
    }
}

void compose_hand(Page& page, const BoardLayout& layout, const PlayScene& scene) {
    page.paint([layout, scene](Canvas& canvas) { paint_hand(canvas, layout, scene); });
}

} // namespace refract::app
