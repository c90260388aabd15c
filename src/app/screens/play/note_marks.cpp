#include "board/color_marks.hpp"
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
        // The end of a line shows its color's shapes, and a joint is only rounded off.
        if (count == 1) {
            paint_shapes_in_line(canvas, end.second, point, layout.cell * 0.17F);
        } else {
            canvas.rounded(Rect::around(point, 2 * width), width, theme.light(end.second));
        }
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

/// Paints what shows only while the notes are open: a frame round the board, the pencil, the cursor, and the
/// light of the trial mirrors while one is pointed at.
void paint_open_notes(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene,
                      const Noting& noting) {
    const Theme& theme = canvas.theme();
    const Game& game = scene.session.game();
    const Notebook& notebook = scene.session.notebook();
    canvas.outline(layout.bounds(), layout.cell * 0.2F, 2.5F, theme.accent);
    if (noting.line) {
        canvas.sprite({"pencil", theme.light(noting.line->color)},
                      pencil_point(layout, noting.line->path.back()) + Point{0.12F, -0.12F} * layout.cell,
                      layout.cell * 0.34F);
    }
    const std::optional<Cell> cell = scene.inspected();
    if (cell && trial_slope(notebook.mark_on(*cell).value_or(Mark::Certain))) {
        paint_ghost_light(canvas, layout, game, notebook.with_trials());
    }
    if (cell && scene.input.device() != Device::Touch) {
        MarkPainter{canvas, layout, game.level(), game.state().board}.frame(*cell, theme.accent, 0.3F);
    }
}

} // namespace

void paint_notes(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene) {
    const Notebook& notebook = scene.session.notebook();
    paint_strokes(canvas, layout, notebook.markup().strokes);
    for (const auto& [cell, mark] : notebook.markup().marks) {
        // A hint that offers a piece on the cell needs the room.
        const bool gives_way =
            mark != Mark::Certain && scene.session.hinted_cell() == cell && scene.session.is_offering();
        if (notebook.mark_on(cell) && !gives_way) {
            paint_mark(canvas, layout, cell, mark);
        }
    }
    if (const auto* const noting = scene.controls.in_mode<Noting>()) {
        paint_open_notes(canvas, layout, scene, *noting);
    }
}

void sidebar::note_palette(Page& page, Rect& area, const PlayScene& scene) {
    const auto add_option = [&](const Choice& choice, Rect box, Command step, bool is_selected) {
        widgets::surface(page,
                         {.id = choice.id,
                          .name = choice.caption,
                          .box = box,
                          .activate = choice.act,
                          .role = ControlRole::Option,
                          .focusable = false,
                          .key = scene.shortcut(step)},
                         widgets::selected_if(is_selected));
    };
    struct ToolLook {
        const char* id;
        Phrase caption;
        const char* icon;
    };
    const std::array<ToolLook, note_tool_count> looks{
        {{"note-mark", tr_in("tool for notes", "Mark"), "cross"},
         {"note-trial", tr_in("tool for notes", "Trial"), "trial"},
         {"note-pencil", tr_in("tool for notes", "Pencil"), "pencil"},
         {"note-eraser", tr_in("tool for notes", "Eraser"), "eraser"}}};
    const Theme& theme = page.theme();
    const TextStyle style = page.style(type_size::small, theme.text, false, Align::Center);
    const Rect colors = area.cut_bottom(34, 6);
    const Rect tools = area.cut_bottom(36 + style.line_height(), 10);
    const std::vector<Rect> boxes =
        widgets::split_by_captions(page, tools, mapped(looks, &ToolLook::caption), 3);
    for (int index = 0; index < note_tool_count; ++index) {
        const auto tool = static_cast<NoteTool>(index);
        const auto& [id, caption, icon] = looks.at(static_cast<std::size_t>(index));
        Rect box = boxes.at(static_cast<std::size_t>(index));
        add_option(scene.sending(id, caption, PickTool{tool}), box, Command::NextTool,
                   scene.controls.tool == tool);
        page.fitted_label(box.cut_bottom(style.line_height() + 6), caption, style);
        widgets::icon(page, box.center() + Point{0, 3}, tool == NoteTool::Trial ? 32 : 22,
                      {icon, theme.text});
    }

    for (int index = 0; index < std::ssize(keywords<Color>); ++index) {
        const auto color = static_cast<Color>(index);
        const Rect box = colors.column(index, keywords<Color>.size(), 3);
        add_option(scene.sending(fmt::format("note-color {}", keyword(color)), words::label(color),
                                 PickTool{NoteTool::Pencil, color}),
                   box, Command::UseOtherTool,
                   scene.controls.tool == NoteTool::Pencil && scene.controls.pencil_color == color);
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
