#pragma once

#include "ui/page.hpp"

#include "refract/core/tray.hpp"

namespace refract::app {

/// Where a tray lies on the screen. A small one has a slot for each piece, and a large one for each kind.
struct TrayLayout {
    struct Slot {
        std::string id;
        Rect box;
        Optic piece;
        /// How many lie in it now.
        int count = 0;
    };

    Rect box;
    std::vector<Slot> slots;

    /// `left` has the kinds of `whole`, with the counts that are still there.
    [[nodiscard]] static TrayLayout fit(Rect area, const Tray& whole, const Tray& left);

    [[nodiscard]] const Slot* slot_at(Point point) const;
    /// The last one of that kind, which the tray must have.
    [[nodiscard]] const Slot& slot_for(const Optic& piece) const;
};

/// The same for each pose of a piece, like "tray red dichroic".
[[nodiscard]] std::string slot_id(const Optic& piece);

/// A piece that stands on no cell.
void paint_loose_piece(Canvas& canvas, const Optic& piece, Point center, float side, Pose pose = {});

/// What lies in a slot, in `pose`, and how many if there are several.
void compose_slot_contents(Page& page, const TrayLayout::Slot& slot, const Optic& pose);

} // namespace refract::app
