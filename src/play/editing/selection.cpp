#include "refract/play/editing/selection.hpp"

namespace refract {

void Selection::start_drag(Cell cell) {
    editor_.begin_step();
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
    region_ = {{0, 0}, editor_.level().size()};
}

void Selection::show(const FloatingPart& part) {
    editor_.replace_for_play(part.level());
    floating_ = {part, editor_.level()};
    region_ = part.region();
}

void Selection::change(const std::function<void(FloatingPart&)>& change) {
    FloatingPart part = is_floating() ? floating_->first : FloatingPart{editor_.level(), *region_};
    change(part);
    show(part);
}

void Selection::paste(const Level& copy, Cell cursor) {
    anchor_ = grip_ = std::nullopt;
    editor_.begin_step();
    show({editor_.level(), copy, region_ ? region_->corner : cursor});
}

Level Selection::copy() const {
    const Level cut = reframed(editor_.level(), *region_);
    Level part;
    std::tie(part.board, part.character, part.exits, part.wires) =
        std::tie(cut.board, cut.character, cut.exits, cut.wires);
    return part;
}

void Selection::erase() {
    editor_.begin_step();
    editor_.replace_for_play(is_floating() ? floating_->first.ground() : cleared(editor_.level(), *region_));
    floating_.reset();
}

void Selection::fill(const Brush& brush) {
    editor_.begin_step();
    for (const Cell place : CellRange{region_->size}) {
        editor_.paint(region_->outside(place), brush);
    }
}

void Selection::flip(Reflection reflection) {
    editor_.begin_step();
    change([reflection](FloatingPart& part) { part.flip(reflection); });
}

void Selection::turn() {
    anchor_ = grip_ = std::nullopt;
    editor_.begin_step();
    change(&FloatingPart::turn);
}

} // namespace refract
