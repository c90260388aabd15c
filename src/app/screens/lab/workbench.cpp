#include "screens/lab/workbench.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

Brush turned_once(Brush brush) {
    brush.tile.optic = turned(brush.tile.optic, turn_step(brush.tile.optic));
    return brush;
}

Phrase selecting_instruction(const Selection& selection) {
    if (selection.is_held()) {
        return selection.is_growing() ? tr("Go to the opposite corner.") : tr("Take it to its new place.");
    }
    const std::optional<Region>& region = selection.region();
    return region ? tr("{first} to {last} is selected. Drag it to move it.", name_of(region->corner),
                       name_of(region->last()))
                  : tr("Select: drag over a region, or choose two corners.");
}

} // namespace

Phrase Workbench::instruction() const {
    const std::string held = held_ ? name_of(*held_) : "";
    switch (tool_) {
    case Tool::Paint:
        return join_sentences({tr("Paint: {piece}.", words::label(brush_)),
                               turned_once(brush_) != brush_ ? tr("Paint it again to turn it.") : ""});
    case Tool::Erase: return tr("Erase: takes away the top thing on a cell.");
    case Tool::Select: return selecting_instruction(selection_);
    case Tool::Move:
        return held_ ? tr("Move {cell} to where?", held)
                     : tr("Move: drag a cell, or choose it and then its place.");
    case Tool::Pick:
        return held_ ? tr("Properties now change {cell}.", held)
                     : tr("Pick: choose a piece, to change or copy it.");
    case Tool::Link: break;
    }
    if (!held_) {
        return tr("Link: choose a portal or a plate.");
    }
    return document_.level().board[*held_].terrain == Terrain::Portal
               ? tr("Choose its exit, or the portal itself for none.")
               : tr("Choose gates and traps to wire or unwire.");
}

void Workbench::choose_tool(Tool tool) {
    tool_ = tool;
    held_.reset();
    turned_.reset();
    if (tool != Tool::Select) {
        selection_.deselect();
    }
}

void Workbench::choose_brush(const Brush& brush) {
    brush_ = brush;
    choose_tool(selection_.region() ? Tool::Select : Tool::Paint);
}

void Workbench::adjust(const Brush& brush) {
    brush_ = brush;
    if (tool_ == Tool::Pick && held_) {
        document_.attempt_step([this] { document_.editor().paint(*held_, brush_); });
    } else {
        choose_tool(Tool::Paint);
    }
}

void Workbench::paste() {
    document_.attempt([this] {
        selection_.paste(at_location(tr("The clipboard"), [] { return parse_level(clipboard_text()).level; }),
                         cursor_);
    });
}

void Workbench::copy() {
    sharing_.copy_region(selection_.copy(),
                         has_link_across(document_.level(), *selection_.region())
                             ? tr("Links across its edge are left out. To keep them, move it instead.")
                             : "");
}

void Workbench::drag_selection() {
    document_.attempt([this] { selection_.drag_to(cursor_); });
}

void Workbench::flip_region(Reflection reflection) {
    document_.attempt([this, reflection] { selection_.flip(reflection); });
}

void Workbench::turn_region() {
    document_.attempt([this] { selection_.turn(); });
}

void Workbench::fill_region() {
    document_.attempt([this] { selection_.fill(brush_); });
}

void Workbench::on_pointer(const Pointer& pointer, const BoardLayout& layout) {
    const std::optional<Cell> cell = layout.cell_at(pointer.at);
    const bool is_stroke = layout.cell_at(pointer.origin) && pointer.phase != Pointer::Phase::Hover &&
                           pointer.phase != Pointer::Phase::Cancel;
    is_mid_stroke_ = is_stroke && pointer.phase != Pointer::Phase::Up;
    if (pointer.phase == Pointer::Phase::Down && is_stroke) {
        before_presses_.push_back(document_.level());
    } else if (pointer.phase == Pointer::Phase::Up) {
        before_presses_.clear();
    }
    if (tool_ == Tool::Select && pointer.button == Pointer::Button::Primary) {
        return select(pointer, layout);
    }
    const bool has_returned = std::exchange(is_off_board_, !cell);
    if (!cell) {
        return;
    }
    Tool tool = tool_;
    if (pointer.button != Pointer::Button::Primary) {
        tool = pointer.button == Pointer::Button::Secondary ? Tool::Erase : Tool::Pick;
    }
    if (pointer.phase == Pointer::Phase::Down) {
        cursor_ = *cell;
        use_at_cursor(tool);
    } else if (is_stroke && (tool == Tool::Paint || tool == Tool::Erase)) {
        if (has_returned) {
            cursor_ = *cell;
            use(tool, cursor_);
        }
        // A quick drag skips cells, so the tool is used on each cell along the way.
        while (cursor_ != *cell) {
            const auto toward = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
            cursor_ = {toward(cursor_.column(), cell->column()), toward(cursor_.row(), cell->row())};
            use(tool, cursor_);
        }
    } else if (pointer.phase == Pointer::Phase::Up && is_stroke && held_ && tool != Tool::Pick &&
               cell != layout.cell_at(pointer.origin)) {
        use(tool, *cell);
    }
    cursor_ = *cell;
}

void Workbench::select(const Pointer& pointer, const BoardLayout& layout) {
    // A drag that leaves the board continues along the board's edge.
    const Rect cells = layout.visible().inset(layout.cell * 2 * BoardLayout::rim);
    const Point nearest{std::clamp(pointer.at.x, cells.x, cells.right()),
                        std::clamp(pointer.at.y, cells.y, cells.bottom())};
    if (pointer.phase == Pointer::Phase::Down) {
        selection_.release();
    }
    if (layout.cell_at(pointer.origin)) {
        cursor_ = layout.cell_at(nearest).value_or(cursor_);
        if (pointer.phase == Pointer::Phase::Down) {
            selection_.start_drag(cursor_);
        } else if (pointer.phase != Pointer::Phase::Hover) {
            drag_selection();
        }
    }
    if (pointer.phase == Pointer::Phase::Up || pointer.phase == Pointer::Phase::Cancel) {
        selection_.release();
    }
}

void Workbench::undo_pinch_presses() {
    Editor& editor = document_.editor();
    for (int fingers = 0; fingers < 2 && !before_presses_.empty(); ++fingers) {
        if (editor.level() != before_presses_.back() && editor.can_undo()) {
            editor.undo();
            drop_selection();
        }
        before_presses_.pop_back();
    }
    before_presses_.clear();
}

bool Workbench::move_cursor(Direction direction) {
    const bool has_room = document_.level().board.contains(stepped(cursor_, direction));
    if (has_room) {
        cursor_ = stepped(cursor_, direction);
    }
    drag_selection();
    return has_room || selection_.is_held();
}

void Workbench::use_at_cursor(Tool tool) {
    if (tool == Tool::Select) {
        if (selection_.is_held()) {
            selection_.release();
        } else {
            selection_.start_drag(cursor_);
        }
        return;
    }
    document_.editor().begin_step();
    // Painting a piece onto an identical one turns it instead, which saves a trip to the palette.
    const Brush there{Brush::Layer::Piece, {.optic = document_.level().board[cursor_].optic}};
    const bool turns =
        tool == Tool::Paint && brush_.tile.has_optic() &&
        (there == brush_ || (turned_ == cursor_ && there.tile.optic.index() == brush_.tile.optic.index()));
    turned_ = turns ? std::optional{cursor_} : std::nullopt;
    if (turns) {
        paint(cursor_, turned_once(there));
    } else {
        use(tool, cursor_);
    }
}

void Workbench::keep_on_board() {
    const Size size = document_.level().size();
    cursor_ = {std::min(cursor_.column(), size.width - 1), std::min(cursor_.row(), size.height - 1)};
}

void Workbench::drop_selection() {
    keep_on_board();
    held_.reset();
    selection_.deselect();
}

void Workbench::paint(Cell cell, const Brush& brush) {
    if (document_.attempt([&] { document_.editor().paint(cell, brush); })) {
        audio_.play(Effect::Select);
    }
}

void Workbench::use(Tool tool, Cell cell) {
    Editor& editor = document_.editor();
    switch (tool) {
    case Tool::Paint: paint(cell, brush_); break;
    case Tool::Select: break;
    case Tool::Erase:
        editor.erase(cell);
        held_.reset();
        audio_.play(Effect::Step);
        break;
    case Tool::Move:
        if (const auto from = std::exchange(held_, std::nullopt)) {
            editor.move(*from, cell);
            audio_.play(Effect::Place);
        } else if (!layers_at(editor.level(), cell).empty()) {
            held_ = cell;
        }
        break;
    case Tool::Pick: pick(cell); break;
    case Tool::Link: link(cell); break;
    }
}

/// Copies the cell's top layer into the brush. Picking the same cell again takes the next layer down.
void Workbench::pick(Cell cell) {
    const std::vector<Brush> layers = layers_at(document_.level(), cell);
    if (layers.empty()) {
        held_.reset();
        return;
    }
    const auto last = held_ == cell ? std::ranges::find(layers, brush_) : layers.end();
    brush_ = last == layers.end() || last + 1 == layers.end() ? layers.front() : *(last + 1);
    held_ = tool_ == Tool::Pick ? std::optional{cell} : std::nullopt;
}

void Workbench::link(Cell cell) {
    const auto terrain_at = [this](Cell at) { return document_.level().board[at].terrain; };
    if (held_ && document_.editor().link(*held_, cell)) {
        // A plate stays held, because it can be wired to many cells.
        if (terrain_at(*held_) != Terrain::Plate) {
            held_.reset();
        }
        audio_.play(Effect::Switch);
    } else if (terrain_at(cell) == Terrain::Portal || terrain_at(cell) == Terrain::Plate) {
        held_ = cell;
    } else {
        held_.reset();
        audio_.play(Effect::Refuse);
    }
}

} // namespace refract::app
