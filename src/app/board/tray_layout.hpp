#pragma once

#include "ui/page.hpp"

#include "refract/core/tray.hpp"

/// The layout and drawing of the tray, which holds the pieces that the player has yet to place.
namespace refract::app {

/// Where the tray and its slots lie on the screen. Each kind of piece has one slot.
struct TrayLayout {
    /// One compartment of the tray.
    struct Slot {
        /// The id of the slot's control on the page.
        std::string id;
        Rect box;
        Optic piece;
        /// The number of pieces that are in the slot now.
        int count = 0;
    };

    Rect box;
    std::vector<Slot> slots;

    /// Lays the slots out in one row, or in one column if `area` is upright, centered in `area`. `left` must
    /// list every kind of the level's tray, with the counts that are not yet placed.
    [[nodiscard]] static TrayLayout fit(Rect area, const Tray& left);

    /// Returns the slot under `point`, or null.
    [[nodiscard]] const Slot* slot_at(Point point) const;
    /// Returns the slot for the kind of `piece`. The tray must have that kind.
    [[nodiscard]] const Slot& slot_for(const Optic& piece) const;
};

/// Returns the control id of the slot for `piece`, like "tray red dichroic". The piece's orientation
/// does not matter.
[[nodiscard]] std::string slot_id(const Optic& piece);

/// Draws a tray piece with no floor under it, as in a slot, in the hand or in a preview.
void paint_loose_piece(Canvas& canvas, const Optic& piece, Point center, float side,
                       SpriteTransform transform = {});

/// Adds the slot's piece to `page`, oriented like `pose`, with its count if there are several. An empty slot
/// adds nothing.
void compose_slot_contents(Page& page, const TrayLayout::Slot& slot, const Optic& pose);

} // namespace refract::app
