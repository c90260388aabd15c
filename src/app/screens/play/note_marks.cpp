#include "board/color_marks.hpp"
#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// A line runs beside the middle of its cells, so that it shows where light runs too.
Point pencil_point(const BoardLayout& layout, Cell cell) {
    return layout.center(cell) + Point{0.2F, 0.2F} * layout.cell;
}

void paint_strokes(Canvas& canvas, const BoardLayout& layout, const std::map<Stroke, Color>& strokes) {
    const Theme& theme = canvas.theme();
    const float width = std::max(2.F, layout.cell * 0.03F);
    std::map<std::pair<Cell, Color>, int> ends;
    for (const auto& [stroke, color] : strokes) {
        canvas.line(pencil_point(layout, stroke.first), pencil_point(layout, stroke.second), width + 3,
                    theme.ink.faded(0.6F));
        ++ends[{stroke.first, color}];
        ++ends[{stroke.second, color}];
    }
    for (const auto& [stroke, color] : strokes) {
        canvas.line(pencil_point(layout, stroke.first), pencil_point(layout, stroke.second), width,
                    theme.light(color));
    }
    for (const auto& [end, count] : ends) {
        const Point point = pencil_point(layout, end.first);
        count == 1 ? paint_shapes_in_line(canvas, end.second, point, layout.cell * 0.17F)
                   : canvas.rounded(Rect::around(point, 2 * width), width, theme.light(end.second));
    }
}

void paint_mark(Canvas& canvas, const BoardLayout& layout, Cell cell, Mark mark) {
    const Theme& theme = canvas.theme();
    if (const std::optional<Slope> slope = trial_slope(mark)) {
        canvas.sprite({.name = "trial", .tint = theme.muted, .degrees = slope == Slope::Slash ? 0 : 90},
                      layout.center(cell), layout.cell);
    } else if (mark == Mark::Certain) {
        const Rect badge = layout.remove_badge(cell);
        canvas.sprite({"pin", theme.accent}, badge.center(), badge.w * 0.94F);
    } else {
        canvas.sprite({"cross", theme.muted}, layout.center(cell), layout.cell * 0.42F);
    }
}

void paint_note_cursor(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene) {
    const Theme& theme = canvas.theme();
    const Game& game = scene.session.game();
    const Notebook& notebook = scene.session.notebook();
    canvas.outline(layout.bed(), layout.cell * 0.2F, 2.5F, theme.accent);
    if (const auto pencil = scene.notes.pencil()) {
        canvas.sprite({"pencil", theme.light(pencil->second)},
                      pencil_point(layout, pencil->first) + Point{0.12F, -0.12F} * layout.cell,
                      layout.cell * 0.34F);
    }
    const std::optional<Cell> cell = scene.inspected();
    if (cell && trial_slope(notebook.mark_on(*cell).value_or(Mark::Certain))) {
        const Board tried = notebook.with_trials();
        GhostLight{trace_beams(game.level(), tried).segments, game.beams().segments}.paint(canvas, layout,
                                                                                           tried);
    }
    if (cell && scene.input.device() != Device::Touch) {
        MarkPainter{canvas, layout, game.level(), game.state().board}.frame(*cell, theme.accent, 0.3F);
    }
}

} // namespace

void paint_notes(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene) {
    const Notebook& notebook = scene.session.notebook();
    paint_strokes(canvas, layout, notebook.markup().strokes);
    for (const auto& [cell, mark] : notebook.markup().marks) {
        const bool gives_way =
            mark != Mark::Certain && scene.session.hinted_cell() == cell && scene.session.is_offering();
        if (notebook.mark_on(cell) && !gives_way) {
            paint_mark(canvas, layout, cell, mark);
        }
    }
    if (scene.notes.is_open()) {
        paint_note_cursor(canvas, layout, scene);
    }
}

void sidebar::note_palette(Page& page, Rect& area, NoteControls& notes) {
    struct ToolLook {
        const char* id;
        Phrase caption;
        const char* icon;
    };
    const std::array<ToolLook, NoteControls::tools> looks{
        {{"note-mark", tr_in("tool for notes", "Mark"), "cross"},
         {"note-trial", tr_in("tool for notes", "Trial"), "trial"},
         {"note-pencil", tr_in("tool for notes", "Pencil"), "pencil"},
         {"note-eraser", tr_in("tool for notes", "Eraser"), "eraser"}}};
    const Theme& theme = page.theme();
    const TextStyle style = page.style(type_size::small, theme.text, false, Align::Center);
    const Rect tools = area.cut_top(36 + style.line_height(), 6);
    for (int index = 0; index < NoteControls::tools; ++index) {
        const auto tool = static_cast<NoteControls::Tool>(index);
        const auto& [id, caption, icon] = looks.at(static_cast<std::size_t>(index));
        Rect box = tools.column(index, NoteControls::tools, 6);
        widgets::surface(page,
                         {.id = id,
                          .name = caption,
                          .box = box,
                          .activate = [&notes, tool] { notes.take(tool); },
                          .focusable = false},
                         widgets::selected_if(notes.tool() == tool));
        page.fitted_label(box.cut_bottom(style.line_height() + 6), caption, style);
        widgets::icon(page, box.center() + Point{0, 3}, tool == NoteControls::Tool::Trial ? 32 : 22,
                      {icon, theme.text});
    }
    const Rect colors = area.cut_top(34, 12);
    for (int index = 0; index < std::ssize(keywords<Color>); ++index) {
        const auto color = static_cast<Color>(index);
        const Rect box = colors.column(index, keywords<Color>.size(), 3);
        widgets::surface(page,
                         {.id = fmt::format("note-color {}", keyword(color)),
                          .name = words::label(color),
                          .box = box,
                          .activate = [&notes, color] { notes.choose(color); },
                          .focusable = false},
                         widgets::selected_if(notes.tool() == NoteControls::Tool::Pencil &&
                                              notes.chosen_color() == color));
        page.paint([box, color](Canvas& canvas) {
            if (color == Color::None) {
                canvas.sprite({"pencil", canvas.theme().muted}, box.center(), 18);
                return;
            }
            canvas.rounded(Rect::around(box.center(), 26), 13, canvas.theme().light(color));
            paint_shapes(canvas, color, box.center(), 21, canvas.theme().ink);
        });
    }
}

} // namespace refract::app
