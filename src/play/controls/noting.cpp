// What inputs mean while the notes are open.

#include "interpreter.hpp"

#include <cstdlib>

namespace refract {
namespace {

/// The neighbor of `from` that is nearest to `goal`, which must be another cell.
Cell step_toward(Cell from, Cell goal) {
    if (std::abs(goal.x - from.x) > std::abs(goal.y - from.y)) {
        return stepped(from, goal.x > from.x ? Direction::Right : Direction::Left);
    }
    return stepped(from, goal.y > from.y ? Direction::Down : Direction::Up);
}

} // namespace

Interpreter::Answer Interpreter::while_noting(const BoardInput& input) {
    const auto end_line = [this]() -> Answer {
        line().reset();
        return no_effect;
    };
    return std::visit(Overloaded{[&](Command command) { return command_while_noting(command); },
                                 [&](Click on_cell) {
                                     controls_.cursor = on_cell.cell;
                                     return command_while_noting(on_cell.command);
                                 },
                                 [&](PickTool choice) -> Answer {
                                     pick_tool(choice);
                                     return no_effect;
                                 },
                                 // With any tool but the eraser, a drag draws.
                                 [&](const BeginDrag& drag) -> Answer {
                                     if (const auto* const cell = std::get_if<Cell>(&drag.source)) {
                                         start_line(*cell);
                                         line()->is_dragged = true;
                                     }
                                     return no_effect;
                                 },
                                 [&](EndDrag) { return end_line(); }, [&](CancelDrag) { return end_line(); },
                                 [](const auto& /*other*/) { return Answer{}; }},
                      input);
}

Interpreter::Answer Interpreter::command_while_noting(Command command) {
    const Notebook& notebook = session_.notebook();
    const NoteTool tool = controls_.tool;
    if (const std::optional<Direction> direction = direction_of(command)) {
        step_cursor(*direction);
        return line() ? draw_to(*controls_.cursor) : no_effect;
    }
    switch (command) {
    case Command::UseTool: return use_tool(tool);
    case Command::Erase: return use_tool(NoteTool::Eraser);
    case Command::UseOtherTool:
        if (tool != NoteTool::Pencil) {
            return use_tool(tool == NoteTool::Trial ? NoteTool::Mark : NoteTool::Trial);
        }
        pick_tool({tool, static_cast<Color>((static_cast<std::size_t>(controls_.pencil_color) + 1) %
                                            keywords<Color>.size())});
        return no_effect;
    case Command::NextTool:
    case Command::PreviousTool: {
        const int step = command == Command::NextTool ? 1 : note_tool_count - 1;
        pick_tool({static_cast<NoteTool>((static_cast<int>(tool) + step) % note_tool_count)});
        return no_effect;
    }
    case Command::UndoNote:
        line().reset();
        return notebook.can_undo() ? InputEffect{command} : Refuse{CommandRefusal::NothingToUndo};
    case Command::RedoNote:
        line().reset();
        return notebook.can_redo() ? InputEffect{command} : Refuse{CommandRefusal::NothingToRedo};
    case Command::ClearNotes: line().reset(); return command;
    case Command::Back:
        if (line()) {
            line().reset();
        } else {
            controls_.close_notes(state_);
        }
        return no_effect;
    default: return std::nullopt;
    }
}

InputEffect Interpreter::mark(Cell cell) const {
    if (!session_.notebook().can_mark(cell)) {
        return Refuse{CommandRefusal::NothingToMark};
    }
    return EditNotes{{NoteEdit::Kind::ToggleMark, cell}};
}

InputEffect Interpreter::use_tool(NoteTool tool) {
    const Cell cell = *controls_.cursor;
    switch (tool) {
    case NoteTool::Mark: return mark(cell);
    case NoteTool::Eraser: return EditNotes{{NoteEdit::Kind::Erase, cell}};
    case NoteTool::Trial:
        if (!session_.notebook().can_try_mirror(cell)) {
            return Refuse{CommandRefusal::NoRoomForTrial};
        }
        return EditNotes{{NoteEdit::Kind::CycleTrial, cell}};
    case NoteTool::Pencil: break;
    }
    if (!line()) {
        start_line(cell);
    } else if (line()->path.back() == cell) {
        line().reset();
    } else {
        return draw_to(cell);
    }
    return no_effect;
}

void Interpreter::pick_tool(PickTool choice) {
    line().reset();
    controls_.tool = choice.tool;
    controls_.pencil_color = choice.color.value_or(controls_.pencil_color);
}

void Interpreter::start_line(Cell cell) {
    const Color chosen = controls_.pencil_color;
    line() = {{cell}, chosen == Color::None ? session_.notebook().color_at(cell) : chosen};
}

InputEffect Interpreter::draw_to(Cell cell) {
    auto& [path, color, is_dragged, rubs_out] = *line();
    EditNotes edits;
    while (path.back() != cell) {
        const Cell from = path.back();
        const Cell next = step_toward(from, cell);
        if (path.size() == 1) {
            rubs_out = session_.notebook().has({from, next}, color);
        }
        // Going back along a new line shortens it.
        const bool goes_back = !rubs_out && path.size() > 1 && path[path.size() - 2] == next;
        if (controls_.tool == NoteTool::Eraser) {
            edits.insert(edits.end(), {{NoteEdit::Kind::Erase, from}, {NoteEdit::Kind::Erase, next}});
        } else {
            edits.push_back(
                {rubs_out || goes_back ? NoteEdit::Kind::RubOut : NoteEdit::Kind::Draw, from, next, color});
        }
        if (goes_back) {
            path.pop_back();
        } else {
            path.push_back(next);
        }
    }
    return edits;
}

} // namespace refract
