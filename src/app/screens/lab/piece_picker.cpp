#include "board/mark_painter.hpp"
#include "screens/lab/level_document.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract::app {
namespace {

/// The screen on which the designer chooses the pieces that Make it a puzzle hides.
class PiecePicker final : public Screen {
public:
    PiecePicker(Navigator& screens, const Level& layout, PuzzleOptions& options)
        : Screen(screens), layout_(layout), view_(layout), options_(options),
          pieces_(pieces_to_hide(layout, options.hiding)) {
        focus().focused = pieces_.empty() ? "" : id_of(pieces_.front());
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1200, 900);
        Rect top =
            widgets::header(page, area.cut_top(58, 14), tr("Pieces to hide"), screens().going_back(), 360)
                .inset(0, 6);
        widgets::button(page, top.cut_right(160, widgets::gap), {"done", tr("Done"), screens().going_back()},
                        {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(190),
                        {"choose-for-me", tr("Choose for me"), [this] { options_.chosen.clear(); }},
                        {.enabled = !options_.chosen.empty()});
        page.caption(
            area.cut_bottom(50, 8),
            pieces_.empty()
                ? words::sentence_for(LayoutProblem{GeneralProblem::NothingToHide})
                : tr("Choose the pieces that the player must put back. The others stay on the board."),
            page.muted(type_size::body, Align::Center));
        const auto board = BoardLayout::fit(area, layout_.size(), page.pixels_per_unit());
        page.paint([this, board](Canvas& canvas) { view_.paint(canvas, board, {}, {}); });
        for (const Cell cell : pieces_) {
            const bool is_chosen = std::ranges::count(options_.chosen, cell) > 0;
            page.add({id_of(cell), with_location(name_of(cell), words::label(layout_.board[cell])),
                      board.box(cell), [this, cell] { toggle(cell); }, ControlRole::Switch,
                      is_chosen ? tr_in("switch", "On") : tr_in("switch", "Off"), is_chosen});
            page.paint([this, board, cell, is_chosen,
                        is_active = page.focus().active() == id_of(cell)](Canvas& canvas) {
                const Theme& theme = canvas.theme();
                const MarkPainter marks{canvas, board, layout_, layout_.board};
                marks.frame(cell, is_active ? theme.text : (is_chosen ? theme.gold : theme.muted),
                            is_chosen ? 0.8F : 0.1F);
                if (is_chosen) {
                    canvas.sprite({"check", theme.gold}, board.center(cell) + Point{0.3F, -0.3F} * board.cell,
                                  0.34F * board.cell);
                }
            });
        }
    }

private:
    [[nodiscard]] static std::string id_of(Cell cell) { return "piece " + name_of(cell); }

    void toggle(Cell cell) const {
        if (std::erase(options_.chosen, cell) == 0) {
            options_.chosen.push_back(cell);
        }
    }

    Level layout_;
    BoardView view_;
    PuzzleOptions& options_;
    std::vector<Cell> pieces_;
};

} // namespace

ScreenPtr make_piece_picker(Navigator& screens, const Level& layout, PuzzleOptions& options) {
    return std::make_unique<PiecePicker>(screens, layout, options);
}

} // namespace refract::app
