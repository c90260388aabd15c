#include "screens/lab/selection.hpp"

namespace refract::app {

Phrase Selection::instruction() const {
    if (is_held()) {
        return anchor_ ? tr("Go to the opposite corner.") : tr("Take it to its new place.");
    }
    return region_ ? tr("{first} to {last} is selected. Drag it to move it.", name_of(region_->corner),
                        name_of(region_->last()))
                   : tr("Select: drag over a region, or choose two corners.");
}

void Selection::start_drag(Cell cell) {
    document_.editor().begin_step();
    has_moved_ = false;
    if (region_ && region_->contains(cell)) {
        grip_ = region_->inside(cell);
    } else {
        deselect();
        anchor_ = cell;
        region_ = Region{cell};
    }
}

void Selection::drag_to(Cell cell) {
    if (anchor_) {
        region_ = Region::between(*anchor_, cell);
    } else if (grip_ && region_->outside(*grip_) != cell) {
        has_moved_ = true;
        change([corner = Region{*grip_}.inside(cell)](FloatingPart& part) { part.move_to(corner); });
    }
}

void Selection::release() {
    if (grip_ && !has_moved_) {
        deselect();
    }
    anchor_ = grip_ = std::nullopt;
}

void Selection::deselect() {
    region_.reset();
    floating_.reset();
    anchor_ = grip_ = std::nullopt;
}

void Selection::select_all() {
    deselect();
    region_ = {{0, 0}, document_.level().size()};
}

void Selection::show(const FloatingPart& part) {
    document_.editor().commit(part.level());
    floating_ = {part, document_.level()};
    region_ = part.region();
}

void Selection::change(const std::function<void(FloatingPart&)>& change) {
    document_.attempt([&] {
        FloatingPart part = is_floating() ? floating_->first : FloatingPart{document_.level(), *region_};
        change(part);
        show(part);
    });
}

void Selection::paste(Cell cursor) {
    anchor_ = grip_ = std::nullopt;
    document_.attempt_step([&] {
        const Level copy =
            at_location(tr("The clipboard"), [] { return parse_level(clipboard_text()).level; });
        show({document_.level(), copy, region_ ? region_->corner : cursor});
    });
}

void Selection::copy() {
    const Level cut = reframed(document_.level(), *region_);
    Level part;
    std::tie(part.board, part.character, part.exits, part.wires) =
        std::tie(cut.board, cut.character, cut.exits, cut.wires);
    sharing_.copy_region(part, has_link_across(document_.level(), *region_)
                                   ? tr("Links across its edge are left out. To keep them, move it instead.")
                                   : "");
}

void Selection::clear() {
    document_.editor().begin_step();
    document_.editor().commit(is_floating() ? floating_->first.ground()
                                            : cleared(document_.level(), *region_));
    floating_.reset();
}

void Selection::fill(const Brush& brush) {
    document_.attempt_step([&] {
        for (const Cell place : CellRange{region_->size}) {
            document_.editor().paint(region_->outside(place), brush);
        }
    });
}

void Selection::flip(Reflection reflection) {
    document_.editor().begin_step();
    change([reflection](FloatingPart& part) { part.flip(reflection); });
}

void Selection::turn() {
    anchor_ = grip_ = std::nullopt;
    document_.editor().begin_step();
    change(&FloatingPart::turn);
}

} // namespace refract::app
