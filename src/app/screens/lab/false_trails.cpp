#include "screens/lab/level_document.hpp"

#include "refract/core/tray.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr int trails_per_sheet = 6;

/// The screen that shows a level's false trails, each as a lit board.
class FalseTrails final : public Screen {
public:
    FalseTrails(Navigator& screens, Level level, std::vector<Board> trails)
        : Screen(screens, "trail 1"), level_(std::move(level)), trails_(std::move(trails)),
          pictures_(mapped(trails_, [this](const Board& board) {
              return BoardView{level_, State{board}};
          })) {
        level_.tray = stocked_with(level_.tray, Mirror{});
        sheets_.resize(trails_.size());
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1400, 900);
        widgets::header(page, area.cut_top(58, 14), tr("False trails"), screens().going_back());
        Rect footer = area.cut_bottom(76, 10);
        Rect pager = footer.cut_right(widgets::pager_width, 12).limited(widgets::pager_width, 46);
        widgets::pager(page, pager, sheets_, callback(&sheets_, &Pagination::turn_to));
        page.paragraph(
            footer,
            tr("Each would win without the level's trick, if the tray had one more mirror. Players try "
               "these first. Choose one to watch it."),
            page.muted(15));
        const int columns = page.is_upright() ? 2 : 3;
        for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
            const Rect box = area.part(sheets_.slot_of(index), columns, trails_per_sheet / columns, 10);
            widgets::surface(page, {fmt::format("trail {}", index + 1), tr("False trail {number}", index + 1),
                                    box, [this, index] { watch(index); }, ControlRole::ListItem,
                                    words::list_with_and(placed_cells(level_, trails_[index]))});
            compose_thumbnail(page, box.inset(10), pictures_[index]);
        }
    }

private:
    void watch(std::size_t index) const {
        Level level = level_;
        level.solution = tray_moves_between(level, level.board, trails_[index]);
        screens().play(custom_puzzle(level), {.heading = tr("False trail {number}", index + 1),
                                              .mode = PlayMode::Watch,
                                              .known = Solution{.best_found = level.solution}});
    }

    /// The level with one more mirror in its tray.
    Level level_;
    std::vector<Board> trails_;
    std::vector<BoardView> pictures_;
    Pagination sheets_{trails_per_sheet};
};

} // namespace

ScreenPtr make_false_trails(Navigator& screens, const Level& level, std::vector<Board> trails) {
    return std::make_unique<FalseTrails>(screens, level, std::move(trails));
}

} // namespace refract::app
