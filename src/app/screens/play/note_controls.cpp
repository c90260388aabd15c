#include "screens/play/note_controls.hpp"

namespace refract::app {

void NoteControls::open(Cell cursor) {
    is_open_ = true;
    cursor_ = cursor;
}

void NoteControls::close() {
    lift_pencil();
    is_open_ = false;
}

void NoteControls::take(Tool tool) {
    lift_pencil();
    tool_ = tool;
}

void NoteControls::choose(Color color) {
    take(Tool::Pencil);
    chosen_color_ = color;
}

void NoteControls::point_to(Cell cell) {
    lift_pencil();
    cursor_ = cell;
}

void NoteControls::mark(Cell cell) {
    if (!session_.notebook().toggle_mark(cell)) {
        session_.say(CommandRefusal::NothingToMark);
    }
}

void NoteControls::put_pencil_on(Cell cell) {
    color_ = chosen_color_ == Color::None ? session_.notebook().color_at(cell) : chosen_color_;
    path_ = {cell};
    session_.notebook().begin_gesture();
}

void NoteControls::lift_pencil() {
    path_.clear();
    is_dragging_ = false;
    session_.notebook().end_gesture();
}

void NoteControls::draw_to(Cell cell) {
    Notebook& notebook = session_.notebook();
    while (path_.back() != cell) {
        const Cell from = path_.back();
        const Cell next = stepped(from, main_direction(position_of(cell) - position_of(from)));
        rubs_out_ = path_.size() == 1 ? notebook.has({from, next}, color_) : rubs_out_;
        // Going back along a new line shortens it.
        const bool goes_back = !rubs_out_ && path_.size() > 1 && path_[path_.size() - 2] == next;
        notebook.pencil({from, next}, color_, rubs_out_ || goes_back);
        goes_back ? path_.pop_back() : path_.push_back(next);
    }
}

void NoteControls::use(Tool tool) {
    switch (tool) {
    case Tool::Mark: mark(cursor_); break;
    case Tool::Trial:
        if (!session_.notebook().cycle_trial(cursor_)) {
            session_.say(CommandRefusal::NoRoomForTrial);
        }
        break;
    case Tool::Pencil:
        if (path_.empty()) {
            put_pencil_on(cursor_);
        } else {
            path_.back() == cursor_ ? lift_pencil() : draw_to(cursor_);
        }
        break;
    case Tool::Eraser: session_.notebook().erase(cursor_); break;
    }
}

void NoteControls::use_second() {
    if (tool_ != Tool::Pencil) {
        use(tool_ == Tool::Trial ? Tool::Mark : Tool::Trial);
    } else {
        choose(static_cast<Color>((static_cast<std::size_t>(chosen_color_) + 1) % keywords<Color>.size()));
    }
}

bool NoteControls::on_action(Action action) {
    Notebook& notebook = session_.notebook();
    if (const auto direction = direction_of(action)) {
        const Cell next = stepped(cursor_, *direction);
        cursor_ = session_.game().level().size().contains(next) ? next : cursor_;
        if (!path_.empty()) {
            draw_to(cursor_);
        }
        return true;
    }
    switch (action) {
    case Action::Primary: use(tool_); return true;
    case Action::Secondary: use_second(); return true;
    case Action::Remove: use(Tool::Eraser); return true;
    case Action::Next:
    case Action::Previous:
        take(static_cast<Tool>((static_cast<int>(tool_) + (action == Action::Next ? 1 : tools - 1)) % tools));
        return true;
    case Action::Undo:
        lift_pencil();
        notebook.can_undo() ? notebook.undo() : session_.say(CommandRefusal::NothingToUndo);
        return true;
    case Action::Redo:
        lift_pencil();
        notebook.can_redo() ? notebook.redo() : session_.say(CommandRefusal::NothingToRedo);
        return true;
    case Action::Restart:
        lift_pencil();
        notebook.clear();
        return true;
    case Action::Back: path_.empty() ? close() : lift_pencil(); return true;
    default: return false;
    }
}

void NoteControls::on_pointer(const Pointer& pointer, const BoardLayout& layout) {
    const std::optional<Cell> cell = layout.cell_at(pointer.at);
    const std::optional<Cell> origin = layout.cell_at(pointer.origin);
    const bool has_ended = pointer.phase == Pointer::Phase::Up || pointer.phase == Pointer::Phase::Cancel;
    const bool is_pulled = pointer.phase == Pointer::Phase::Drag || pointer.phase == Pointer::Phase::Up;
    cursor_ = cell.value_or(cursor_);
    // With any tool but the eraser, a drag draws.
    if (is_pulled && cell && origin && (is_dragging_ || cell != origin)) {
        if (!is_dragging_) {
            put_pencil_on(*origin);
            is_dragging_ = true;
        }
        draw_to(*cell);
        for (const Cell crossed : tool_ == Tool::Eraser ? path_ : std::vector<Cell>{}) {
            session_.notebook().erase(crossed);
        }
    }
    if (has_ended && is_dragging_) {
        lift_pencil();
    } else if (pointer.phase == Pointer::Phase::Up && cell && cell == origin) {
        const bool is_second = pointer.button == Pointer::Button::Secondary;
        is_second ? use_second() : use(pointer.button == Pointer::Button::Middle ? Tool::Eraser : tool_);
    }
}

} // namespace refract::app
