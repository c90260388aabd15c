#include "screens/lab/level_document.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

constexpr int most_decoys = 6;

/// The dialog in which the player sets how Make it a puzzle hides the pieces, and how hard the puzzle should
/// be.
class PuzzleDialog final : public Screen {
public:
    PuzzleDialog(Navigator& screens, Level layout, PuzzleSettings& settings, std::function<void()> make)
        : Screen(screens, "make-it"), layout_(std::move(layout)), settings_(settings),
          make_(std::move(make)) {
        std::erase_if(settings_.plan.chosen, [this](Cell cell) {
            return !layout_.board.contains(cell) || !layout_.board[cell].has_optic();
        });
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void compose(Page& page) const override {
        const Hiding hiding = settings_.plan.hiding;
        const TextStyle body = page.muted(type_size::body, Align::Center);
        Rect inside =
            widgets::dialog_frame(page, tr("Make it a puzzle"),
                                  widgets::lay_out_dialog(page, 540, 3 * body.line_height() + 5 * 58 + 16));
        page.paragraph(
            inside.cut_top(3 * body.line_height(), 6),
            hiding == Hiding::AsBuild
                ? tr("It puts your pieces into a tray, with as many again to spare. Any layout may win, and "
                     "yours is the mark to beat.")
                : tr("It hides pieces of your finished path, and adds receivers until one best solution "
                     "is left. A short path cannot be made hard."),
            body);

        const Rect kinds = inside.cut_top(50, widgets::gap);
        for (const auto& [id, caption, kind] :
             {std::tuple{"in-place", tr("Turns and sockets"), Hiding::InPlace},
              std::tuple{"with-a-tray", tr("With a tray"), Hiding::InTray},
              std::tuple{"as-a-build", tr("As a build"), Hiding::AsBuild}}) {
            widgets::option(page, kinds.column(static_cast<int>(kind), 3, 4),
                            {id, caption, [this, picked = kind] { settings_.plan.hiding = picked; }},
                            kind == hiding);
        }
        const std::vector<Cell>& chosen = settings_.plan.chosen;
        widgets::button(page, inside.cut_top(50, widgets::gap),
                        {"pieces-to-hide", tr("Pieces to hide"),
                         [this] { screens().push(make_piece_picker(screens(), layout_, settings_.plan)); }},
                        {.detail = chosen.empty() ? tr("Chosen for me")
                                                  : tr_n(chosen.size(), "{count} piece", "{count} pieces")});
        const Rect grades = inside.cut_top(50, widgets::gap);
        for (const Difficulty grade : hiding == Hiding::AsBuild || !chosen.empty()
                                          ? std::span<const Difficulty>{}
                                          : all_difficulties) {
            widgets::option(page, grades.column(static_cast<int>(grade), all_difficulties.size(), 4),
                            {fmt::format("grade {}", keyword(grade)), capitalized(words::label(grade)),
                             [this, grade] { settings_.difficulty = grade; }},
                            grade == settings_.difficulty);
        }
        if (const Rect row = inside.cut_top(50, 24); hiding != Hiding::InPlace) {
            page.fitted_label(row, tr("Every free cell is a decoy already."), body);
        } else {
            widgets::slider(page, row,
                            {"decoys", tr("Decoy sockets"), settings_.plan.decoys, 0, most_decoys, 1,
                             [this](int count) { settings_.plan.decoys = count; }, ""});
        }
        const auto make = [this] {
            screens().back();
            make_();
        };
        widgets::button(page, inside.column(1, 2, widgets::gap), {"make-it", tr("Make it"), make},
                        {.emphasis = widgets::Primary});
        widgets::button(page, inside.column(0, 2, widgets::gap),
                        {"cancel", tr("Cancel"), screens().going_back()}, {Action::Back});
    }

private:
    Level layout_;
    PuzzleSettings& settings_;
    std::function<void()> make_;
};

} // namespace

ScreenPtr make_puzzle_dialog(Navigator& screens, const Level& layout, PuzzleSettings& settings,
                             std::function<void()> make) {
    return std::make_unique<PuzzleDialog>(screens, layout, settings, std::move(make));
}

} // namespace refract::app
