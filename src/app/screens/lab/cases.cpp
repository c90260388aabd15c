#include "board/color_marks.hpp"
#include "board/mark_painter.hpp"
#include "screens/lab/workbench.hpp"

#include "refract/play/editing/case_table.hpp"

namespace refract::app {
namespace {

constexpr int columns_per_sheet = 7;
constexpr float row_height = 46;

/// The screen that edits a level's cases as a table: a row for each case, and a column for each emitter and
/// receiver. A click paints an entry with the chosen color. The board beside it shows the row that was used
/// last.
class Cases final : public Screen {
public:
    Cases(Navigator& screens, LevelDocument& document) : Screen(screens, "add-a-case"), document_(document) {}

    [[nodiscard]] std::optional<std::string> theme() const override { return theme_of(Look::Circuit); }

    bool on_action(Action action) override {
        Editor& editor = document_.editor();
        if (action == Action::Undo && editor.can_undo()) {
            editor.undo();
        } else if (action == Action::Redo && editor.can_redo()) {
            editor.redo();
        }
        return action == Action::Undo || action == Action::Redo;
    }

    void arrange(const Page& /*blank*/) override {
        document_.refresh();
        const int count = static_cast<int>(table_columns(level().board).size());
        sheets_ = {columns_per_sheet, count, sheets_.sheet * columns_per_sheet < count ? sheets_.sheet : 0};
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1200, 760);
        Rect top = widgets::header(page, area.cut_top(58, 10), tr("Cases"), screens().going_back());
        widgets::button(page, top.cut_right(130, 12).limited(130, 46),
                        acting("undo", tr("Undo"), Action::Undo),
                        {.shortcut = Action::Undo, .enabled = document_.editor().can_undo()});
        widgets::pager(page, top, sheets_, callback(&sheets_, &Pagination::turn_to));
        Rect left = page.is_upright() ? area.cut_top(640, 20) : area.cut_left(520, 24);
        compose_actions(page, left.cut_bottom(2 * row_height + widgets::gap, widgets::gap));
        compose_color_choice(page, left.cut_top(row_height, widgets::gap), Color::None, brush_,
                             callback(this, [](Cases& self, Color color) { self.brush_ = color; }));
        compose_table(page, left);
        page.paragraph(area.cut_bottom(5 * page.muted(15).line_height(), widgets::gap),
                       level().count_cases() > 1
                           ? tr("One layout must win every case. Choose a color, and then an entry of the "
                                "table. Choose that entry again to make it dark.")
                           : tr("Add a case to light the same board in another way. The player must then "
                                "find one layout that wins them all."),
                       page.muted(15, Align::Center));
        area.cut_left(coordinate_room);
        area.cut_top(coordinate_room);
        const auto layout = BoardLayout::fit(area, level().size(), page.pixels_per_unit());
        page.paint([this, layout](Canvas& canvas) { document_.view().paint(canvas, layout, {}, {}); });
        compose_coordinates(page, layout);
    }

private:
    [[nodiscard]] const Level& level() const { return document_.level(); }

    void change_to(const Level& next, std::size_t shown) {
        if (document_.attempt_step([&] { document_.editor().replace_for_play(next); })) {
            document_.refresh();
            document_.show_case(shown);
        }
    }

    void paint_entry(Cell cell, std::size_t index) {
        const bool has_it = color_in_case(level().board[cell].optic, index) == brush_;
        change_to(with_color_in_case(level(), cell, index, has_it ? Color::None : brush_), index);
    }

    void compose_actions(Page& page, Rect grid) const {
        const std::size_t shown = document_.shown_case();
        const std::size_t count = level().count_cases();
        int slot = 0;
        const auto add = [&](const char* id, const Phrase& caption, bool enabled, std::size_t next_shown,
                             const std::function<Level(const Level&)>& changed) {
            const auto act = callback(this, [changed, next_shown](Cases& self) {
                self.change_to(changed(self.level()), next_shown);
            });
            widgets::button(page, grid.part(slot++, 2, 2, widgets::gap), {id, caption, act},
                            {.enabled = enabled});
        };
        add("add-a-case", tr("Add a case"), count < max_cases && sheets_.items > 0, shown + 1,
            [shown](const Level& now) { return with_case_repeated(now, shown); });
        add("remove-the-case", tr("Remove case {number}", shown + 1), count > 1, shown,
            [shown](const Level& now) { return without_case(now, shown); });
        add("all-combinations", tr("All combinations"), !switched_emitters(level()).empty(), 0,
            with_every_combination);
        add("receivers-from-light", tr("Use this light as the goal"),
            !cells_holding<Receiver>(level().board).empty(), shown, with_receivers_as_lit);
    }

    void compose_table(Page& page, Rect area) const {
        constexpr float margin = 46;
        const std::vector<Cell> columns = table_columns(level().board);
        if (columns.empty()) {
            widgets::placeholder(page, area, area.w, tr("Put an emitter and a receiver on the board first."));
            return;
        }
        const auto box_in = [this](Rect row, std::size_t column) {
            return row.inset(margin + 4, 0).column(sheets_.slot_of(column), columns_per_sheet, 4);
        };
        const Rect names = area.cut_top(28);
        for (std::size_t column = sheets_.first(); column < sheets_.end(); ++column) {
            page.label(box_in(names, column), name_of(columns[column]),
                       page.muted(type_size::small, Align::Center));
        }
        const float pitch = std::min(row_height, area.h / max_cases - 4);
        for (std::size_t index = 0; index < document_.cases().size(); ++index) {
            Rect row = area.cut_top(pitch, 4);
            for (std::size_t column = sheets_.first(); column < sheets_.end(); ++column) {
                compose_entry(page, box_in(row, column), columns[column], index);
            }
            compose_case_button(page, row.cut_left(margin), document_, index,
                                callback(&document_, &LevelDocument::show_case, index));
            widgets::icon(page, row.cut_right(margin).center(), 22,
                          widgets::case_mark(page.theme(), document_.cases()[index]));
        }
    }

    void compose_entry(Page& page, Rect box, Cell cell, std::size_t index) const {
        const Color color = color_in_case(level().board[cell].optic, index);
        widgets::surface(page, {fmt::format("entry {} {}", name_of(cell), index + 1),
                                tr("{cell} in case {number}", name_of(cell), index + 1), box,
                                callback(this, &Cases::paint_entry, cell, index), ControlRole::Button,
                                words::label(color)});
        page.paint([&light = document_.cases()[index], cell, box](Canvas& canvas) {
            paint_case_entry(canvas, light, cell, box);
        });
    }

    LevelDocument& document_;
    Pagination sheets_;
    Color brush_ = Color::Red;
};

} // namespace

void compose_case_button(Page& page, Rect box, const LevelDocument& document, std::size_t index,
                         const std::function<void()>& show) {
    widgets::surface(page,
                     {fmt::format("case {}", index + 1), tr("Case {number}", index + 1), box, show,
                      ControlRole::Option, words::verdict_on(document.cases()[index])},
                     widgets::selected_if(index == document.shown_case()));
    page.label(box, std::to_string(index + 1), page.bold(type_size::body, Align::Center));
}

ScreenPtr make_cases(Navigator& screens, LevelDocument& document) {
    return std::make_unique<Cases>(screens, document);
}

} // namespace refract::app
