#include "screens/play/tray_controls.hpp"

namespace refract::app {
namespace {

/// A press that strays further than this is a drag.
constexpr float least_carry = 12;
constexpr float flight_seconds = 0.16F;

std::vector<Optic> kinds_left(const Level& level, const Board& board) {
    Tray left = left_in_tray(level, board);
    std::erase_if(left, [](const Stock& stock) { return stock.count == 0; });
    return mapped(left, &Stock::piece);
}

} // namespace

std::optional<Optic> TrayControls::next_piece() const {
    const std::vector<Optic> kinds = kinds_left(level(), board());
    if (std::ranges::count(kinds, as_stocked(last_taken_)) > 0) {
        return last_taken_;
    }
    return kinds.empty() ? std::nullopt : std::optional{kinds.front()};
}

Tray TrayControls::visible_tray() const {
    Tray left = left_in_tray(level(), board());
    if (is_dragging() && !held_->home) {
        --std::ranges::find(left, as_stocked(held_->piece), &Stock::piece)->count;
    }
    return left;
}

void TrayControls::take_from_tray(const Optic& kind) {
    last_taken_ = as_stocked(last_taken_) == kind ? last_taken_ : kind;
    held_ = HeldPiece{last_taken_};
}

/// The first time, it takes the kind that an empty hand would place.
void TrayControls::take_next_kind(bool forward, Cell cursor) {
    const std::vector<Optic> kinds = kinds_left(level(), board());
    if (kinds.empty()) {
        session_.say(CommandRefusal::TrayEmpty);
        return;
    }
    auto index =
        static_cast<std::size_t>(std::ranges::find(kinds, as_stocked(*next_piece())) - kinds.begin());
    if (held_ && !held_->home) {
        index = (index + (forward ? 1 : kinds.size() - 1)) % kinds.size();
    }
    take_from_tray(kinds[index]);
    carry_to(cursor);
}

void TrayControls::lift(Cell cell) {
    if (session_.notebook().is_certain(cell)) {
        session_.say(CertainPiece{cell});
    } else {
        held_ = HeldPiece{board()[cell].optic, cell};
    }
}

void TrayControls::carry_to(Cell cell) {
    if (held_) {
        held_->over = cell;
    }
}

void TrayControls::turn_held() {
    held_->turn();
    has_carried_ = true;
    last_taken_ = held_->home ? last_taken_ : held_->piece;
}

void TrayControls::put_down() {
    const HeldPiece held = *std::exchange(held_, std::nullopt);
    if (held.fits(board())) {
        session_.play_together(held.putting_down(board()));
    } else if (held.over) {
        session_.say(Refusal::NotFree);
    }
}

void TrayControls::put_back() {
    if (const std::optional<Cell> home = std::exchange(held_, std::nullopt)->home) {
        session_.play(Remove{*home});
    }
}

bool TrayControls::on_action(Action action, Cell cursor) {
    if (action == Action::Next || action == Action::Previous) {
        take_next_kind(action == Action::Next, cursor);
        return true;
    }
    if (held_ && action == Action::Primary) {
        carry_to(cursor);
    }
    return held_ ? act_with_piece(action) : act_on_cell(action, cursor);
}

bool TrayControls::act_with_piece(Action action) {
    switch (action) {
    case Action::Primary: put_down(); return true;
    case Action::Secondary:
    case Action::Toggle:
    case Action::Flip:
    case Action::Spin: turn_held(); return true;
    case Action::Remove: put_back(); return true;
    case Action::Back: let_go(); return true;
    default: return false;
    }
}

bool TrayControls::act_on_cell(Action action, Cell cell) {
    const Tile tile = board()[cell];
    if (action == Action::Remove) {
        session_.play(Remove{cell});
        return true;
    }
    if (action != Action::Primary && action != Action::Secondary) {
        return false;
    }
    if (is_placed(level(), board(), cell)) {
        if (action == Action::Primary && is_turnable(tile.optic)) {
            return false;
        }
        lift(cell);
        carry_to(cell);
    } else if (mounting_of(tile.optic)) {
        return false;
    } else if (const std::vector<Move> shown = session_.placement_shown_on(cell);
               !shown.empty() && action == Action::Primary) {
        session_.play_together(shown);
    } else if (const std::optional<Optic> piece = next_piece()) {
        HeldPiece placed{*piece};
        if (action == Action::Secondary) {
            placed.turn();
        }
        session_.play(placing(cell, placed.piece));
    } else {
        session_.say(CommandRefusal::TrayEmpty);
    }
    return true;
}

bool TrayControls::on_pointer(const Pointer& pointer, const BoardLayout& layout, const TrayLayout& tray,
                              bool points_at_badge) {
    if (pointer.phase == Pointer::Phase::Cancel) {
        if (std::exchange(is_dragging_, false)) {
            let_go();
        }
        return true;
    }
    pointer_ = pointer.at;
    is_dragging_ =
        is_dragging_ && pointer.phase != Pointer::Phase::Down && pointer.phase != Pointer::Phase::Hover;
    if (!is_dragging_ && pointer.button == Pointer::Button::Primary &&
        (pointer.at - pointer.origin).length() > least_carry) {
        begin_drag(pointer.origin, layout, tray);
    }
    const std::optional<Cell> cell = layout.cell_at(pointer.at);
    if (held_) {
        held_->over = cell;
    }
    has_carried_ = has_carried_ || cell != layout.cell_at(pointer.origin) ||
                   tray.slot_at(pointer.at) != tray.slot_at(pointer.origin);
    if (pointer.phase != Pointer::Phase::Up) {
        return true;
    }
    // A shaky click is still a click.
    if (is_dragging_ && !has_carried_) {
        is_dragging_ = false;
        held_ = held_ ? held_before_drag_ : std::nullopt;
    }
    if (std::exchange(is_dragging_, false)) {
        end_drag(layout, tray);
    } else if (tray.box.contains(pointer.origin) && tray.box.contains(pointer.at)) {
        click_tray(tray.slot_at(pointer.at));
    } else if (cell && cell == layout.cell_at(pointer.origin)) {
        const bool is_on_badge = !held_ && is_placed(level(), board(), *cell) && points_at_badge;
        const Action click = pointer.button == Pointer::Button::Primary ? Action::Primary : Action::Secondary;
        const Action action =
            is_on_badge || pointer.button == Pointer::Button::Middle ? Action::Remove : click;
        // Water, rock and fixed pieces are tapped to be read about, which is no fault.
        const bool is_inert = !held_ && !board()[*cell].is_free() && !is_placed(level(), board(), *cell);
        return !is_inert && on_action(action, *cell);
    }
    return true;
}

void TrayControls::begin_drag(Point origin, const BoardLayout& layout, const TrayLayout& tray) {
    const std::optional<Cell> cell = layout.cell_at(origin);
    held_before_drag_ = held_;
    has_carried_ = false;
    if (const TrayLayout::Slot* slot = tray.slot_at(origin); slot != nullptr && slot->count > 0) {
        take_from_tray(slot->piece);
    } else if (cell && !held_ && is_placed(level(), board(), *cell)) {
        lift(*cell);
    } else if (!cell || !held_) {
        return;
    }
    is_dragging_ = true;
}

void TrayControls::end_drag(const BoardLayout& layout, const TrayLayout& tray) {
    if (!held_) {
        return;
    }
    // All the room under the board counts as the tray, which so is hard to miss.
    const Rect bed = layout.visible();
    const bool is_over_tray = tray.box.contains(pointer_) ||
                              (pointer_.y > bed.bottom() && pointer_.x > bed.x && pointer_.x < bed.right());
    if (!held_->fits(board())) {
        const bool goes_home = held_->home && !is_over_tray;
        flight_ = {held_->piece, pointer_,
                   goes_home ? layout.center(*held_->home) : tray.slot_for(held_->piece).box.center()};
    }
    is_over_tray ? put_back() : put_down();
}

/// A second click on the kind in hand turns it.
void TrayControls::click_tray(const TrayLayout::Slot* slot) {
    const bool is_stocked = slot != nullptr && slot->count > 0;
    const bool is_in_hand = is_stocked && held_ && as_stocked(held_->piece) == slot->piece;
    if (held_ && (held_->home || !is_stocked || (is_in_hand && !is_turnable(held_->piece)))) {
        put_back();
    } else if (is_in_hand) {
        turn_held();
    } else if (is_stocked) {
        take_from_tray(slot->piece);
    }
}

void TrayControls::advance(float seconds) {
    if (flight_) {
        flight_->progress += seconds / flight_seconds;
        flight_ = flight_->progress < 1 ? flight_ : std::nullopt;
    }
}

} // namespace refract::app
