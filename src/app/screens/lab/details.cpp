#include "board/mark_painter.hpp"
#include "screens/lab/editing.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

constexpr int longest_drift_seconds = 30;

/// A level's texts, size and drift period. One visit is one step to undo.
class Details final : public Screen {
public:
    Details(Navigator& screens, Editing& editing)
        : Screen(screens, "name"), editing_(editing), whole_(editing.level()), size_(whole_.size()) {
        editing.editor().begin_step();
    }

    void on_storage_change() override {
        if (editing_.level() != kept()) {
            whole_ = editing_.level();
            size_ = whole_.size();
        }
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(720, 720).inset(0, 20);
        widgets::header(page, area.cut_top(58, 14), "Name and size", screens().going_back());
        const auto next_row = [&area] { return area.cut_top(52, widgets::gap); };
        text_row(page, next_row(), "name", "Name", &Level::name, max_name_bytes);
        text_row(page, next_row(), "author", "Author", &Level::author, max_name_bytes);
        text_row(page, next_row(), "story", "Story", &Level::story, max_story_bytes);
        for (const auto& [id, caption, side] :
             {std::tuple{"width", "Width", &Size::width}, std::tuple{"height", "Height", &Size::height}}) {
            const auto change = [this, chosen = side](int cells) {
                size_.*chosen = cells;
                commit();
            };
            widgets::slider(page, next_row(),
                            {id, caption, size_.*side, min_editor_side, max_board_side, 1, change, ""});
        }
        const auto period = std::chrono::ceil<std::chrono::seconds>(
            whole_.drift_period.value_or(std::chrono::milliseconds{}));
        const auto set_period = [this](int seconds) {
            Level drifting = whole_;
            drifting.drift_period =
                seconds == 0 ? std::nullopt : std::optional{std::chrono::seconds{seconds}};
            drifting.solution.clear();
            if (editing_.attempt([&drifting] { validate(drifting); })) {
                whole_ = drifting;
                commit();
            }
        };
        widgets::slider(page, next_row(),
                        {"drift-period", "Drift period (0 is none)", static_cast<int>(period.count()), 0,
                         longest_drift_seconds, 1, set_period, " s"});
        compose_preview(page, area);
    }

private:
    void compose_preview(Page& page, Rect area) {
        const std::vector<Cell> cut = cells_cut_off(whole_, size_);
        if (cut.empty()) {
            page.paint(
                [this, area](Canvas& canvas) { editing_.view().paint_thumbnail(canvas, area.inset(0, 8)); });
            return;
        }
        Rect warning = area.cut_right(300, 16).inset(0, 8);
        widgets::panel(page, warning, page.theme().panel, page.theme().warning);
        warning = warning.inset(16, 12);
        widgets::button(page, warning.cut_bottom(widgets::button_height, widgets::gap),
                        {"cut-off", "Cut it off", [this] { cut_off(); }});
        page.paragraph(warning,
                       words::in_turn({words::warning_of_cut(size_, cut),
                                       "Until you cut it off, the board stays large enough."}),
                       page.style(type_size::body, page.theme().text));
        page.paint([this, cut, area](Canvas& canvas) {
            const Level& level = editing_.level();
            const auto layout = BoardLayout::fit(area.inset(0, 8), level.size(), canvas.pixels_per_unit());
            editing_.view().paint(canvas, layout, {}, {});
            for (const Cell cell : cut) {
                MarkPainter{canvas, layout, level, level.board}.frame(cell, canvas.theme().warning, 0.6F);
            }
        });
    }

    void cut_off() {
        whole_ = resized(whole_, size_);
        focus().focused = "width";
        commit();
    }

    /// As near to the chosen size as it comes with nothing cut off.
    [[nodiscard]] Level kept() const {
        Size size = size_;
        for (const Cell cell : cells_cut_off(whole_, size_)) {
            size = {std::max(size.width, cell.column() + 1), std::max(size.height, cell.row() + 1)};
        }
        return resized(whole_, size);
    }

    void text_row(Page& page, Rect box, const char* id, const char* caption, std::string Level::*text,
                  std::size_t most_bytes) {
        const auto accept = [this, text](const std::string& typed) {
            whole_.*text = typed;
            commit();
        };
        widgets::surface(page, {id, box, [=, this] {
                                    screens().ask({caption, whole_.*text, most_bytes, accept});
                                }});
        Rect row = box.inset(16, 0);
        page.label(row.cut_left(120), caption, page.style(type_size::body, page.theme().text));
        page.label(row, (whole_.*text).empty() ? "None yet" : whole_.*text,
                   page.style(type_size::body, page.theme().muted, false, Align::Right));
    }

    void commit() {
        editing_.editor().replace(kept());
        editing_.refresh();
    }

    Editing& editing_;
    /// At its old size, so that shrinking and growing again loses nothing.
    Level whole_;
    Size size_;
};

} // namespace

ScreenPtr make_details(Navigator& screens, Editing& editing) {
    return std::make_unique<Details>(screens, editing);
}

} // namespace refract::app
