#include "board/board_view.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

constexpr float card_gap = 10;
constexpr int levels_per_sheet = 30;

class Overview final : public Screen {
public:
    Overview(Navigator& screens, const Campaign& campaign, const Progress& progress)
        : Screen(screens), campaign_(campaign), progress_(progress),
          thumbnails_(
              mapped(campaign.puzzles, [](const Puzzle& puzzle) { return BoardView{puzzle.level}; })) {
        turn_to(campaign.puzzles.at(next_uncleared(campaign, progress, 0).value_or(0)).id);
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return campaign_.theme; }

    void on_return() override { turn_to(progress_.last_played); }

    [[nodiscard]] const Level* level_in_view() const override {
        const auto puzzle = std::ranges::find(campaign_.puzzles, focus().focused, &Puzzle::id);
        return puzzle == campaign_.puzzles.end() ? nullptr : &puzzle->level;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1500, 960).inset(32, 20);
        compose_totals(page,
                       widgets::header(page, area.cut_top(58, 14), campaign_.title, screens().going_back()));
        const int count = static_cast<int>(campaign_.puzzles.size());
        Rect footer = area.cut_bottom(count > levels_per_sheet ? 46 : 32, 12);
        widgets::pager(page, footer, sheet_, (count + levels_per_sheet - 1) / levels_per_sheet,
                       [this](int sheet) { sheet_ = sheet; });
        compose_footer(page, footer);
        const int rows = count > 15 ? 5 : 3;
        const int columns = std::clamp((count + rows - 1) / rows, 4, levels_per_sheet / rows);
        const int first = sheet_ * levels_per_sheet;
        for (int index = first; index < std::min(count, first + levels_per_sheet); ++index) {
            compose_card(page, area.part(index - first, columns, rows, card_gap),
                         {&campaign_, static_cast<std::size_t>(index)});
        }
    }

private:
    /// Shows and focuses that level, if it is one of this campaign's.
    void turn_to(const std::string& id) {
        if (const auto puzzle = std::ranges::find(campaign_.puzzles, id, &Puzzle::id);
            puzzle != campaign_.puzzles.end()) {
            focus().focused = id;
            sheet_ = static_cast<int>(puzzle - campaign_.puzzles.begin()) / levels_per_sheet;
        }
    }

    void compose_totals(Page& page, Rect row) {
        const Theme& theme = page.theme();
        const Tally sum = tally(campaign_, progress_);
        widgets::button(page, row.cut_right(46, 22).limited(46, 46),
                        {"guide", "", screens().going_to(Destination::Guide)}, {.icon = Sprite{"help"}});
        const auto add = [&](const std::string& caption, const std::string& value,
                             std::optional<Sprite> mark) {
            const TextStyle small = page.style(type_size::small, theme.muted, false, Align::Right);
            const TextStyle large = page.style(type_size::lead, theme.text, true, Align::Right);
            const float value_width = page.width(value, large);
            Rect box =
                row.cut_right(std::max(page.width(caption, small), value_width + (mark ? 28.F : 0.F)), 30)
                    .limited(row.w + 1000, small.line_height() + large.line_height());
            page.label(box.cut_top(small.line_height()), caption, small);
            page.label(box, value, large);
            if (mark) {
                widgets::icon(page, {box.right() - value_width - 16, box.center().y}, 20, *mark);
            }
        };
        add("Total of best moves", fmt::format("{} (par {})", sum.best_moves, sum.par_moves), std::nullopt);
        add("At par", std::to_string(sum.at_par), Sprite{"star", theme.gold});
        add("Cleared", fmt::format("{} / {}", sum.cleared, sum.levels), Sprite{"check", theme.accent});
    }

    void compose_footer(Page& page, Rect row) {
        const auto puzzle = std::ranges::find(campaign_.puzzles, focus().focused, &Puzzle::id);
        const TextStyle plain = page.style(type_size::body, page.theme().muted);
        if (puzzle == campaign_.puzzles.end()) {
            page.label(row, campaign_.tagline, plain);
            return;
        }
        const TextStyle bold = page.style(type_size::lead, page.theme().text, true);
        page.label(row.cut_left(page.width(puzzle->level.name, bold), 18), puzzle->level.name, bold);
        page.label(row, words::record_on(*puzzle, progress_), plain);
    }

    void compose_card(Page& page, Rect box, CampaignPosition position) {
        const Theme& theme = page.theme();
        const Puzzle& puzzle = position.puzzle();
        widgets::surface(page, {puzzle.id, box, [this, position] { screens().play(position); }});

        const TextStyle bold = page.style(type_size::body, theme.text, true);
        Rect picture = box.inset(7);
        Rect number;
        Rect score;
        Point mark;
        if (picture.w - 56 > (picture.h - bold.line_height()) * 4 / 3 + 12) {
            Rect side = picture.cut_right(54, 4).inset(0, 2);
            number = side.cut_top(bold.line_height());
            score = side.cut_bottom(bold.line_height());
            mark = side.center();
        } else {
            Rect strip = picture.cut_bottom(bold.line_height() - 2, 3).inset(3, -1);
            number = strip.cut_left(32);
            mark = strip.cut_right(20, 2).center();
            score = strip;
        }
        const Align align = number.x == score.x ? Align::Center : Align::Right;
        page.paint([this, picture, position](Canvas& canvas) {
            thumbnails_[position.index].paint_thumbnail(canvas, picture);
        });
        page.label(
            number, fmt::format("{:02}", position.index + 1),
            page.style(type_size::body, theme.text, true, align == Align::Center ? align : Align::Left));

        const std::string par = words::figure_for(puzzle.par());
        const std::optional<int> best = progress_.best(puzzle);
        page.fitted_label(score, best ? fmt::format("{}/{}", *best, par) : fmt::format("par {}", par),
                          page.style(type_size::small, best ? theme.text : theme.muted, false, align));
        if (best) {
            widgets::icon(page, mark, 20,
                          *best <= puzzle.par() ? Sprite{"star", theme.gold} : Sprite{"check", theme.accent});
        } else {
            widgets::icon(page, mark, 20, {"star-empty", theme.edge.toward(theme.muted, 0.4F)});
        }
    }

    const Campaign& campaign_;
    const Progress& progress_;
    int sheet_ = 0;
    std::vector<BoardView> thumbnails_;
};

} // namespace

ScreenPtr make_overview(Navigator& screens, const Campaign& campaign, const Progress& progress) {
    return std::make_unique<Overview>(screens, campaign, progress);
}

} // namespace refract::app
