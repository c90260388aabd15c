#include "board/board_view.hpp"
#include "screens/screens.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr float card_gap = 10;

class Overview final : public Screen {
public:
    Overview(Context& context, const Campaign& campaign) : Screen(context), campaign_(campaign) {
        for (const Puzzle& puzzle : campaign.puzzles) {
            thumbnails_.emplace_back(puzzle.level);
        }
        attention().focused =
            campaign.puzzles.at(next_uncleared(campaign, context.progress(), 0).value_or(0)).id;
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return campaign_.theme; }

    void on_return() override {
        if (context().progress().last_played.starts_with(campaign_.id + "/")) {
            attention().focused = context().progress().last_played;
        }
    }

    [[nodiscard]] const Level* level_in_view() const override {
        const auto puzzle = std::ranges::find(campaign_.puzzles, attention().focused, &Puzzle::id);
        return puzzle == campaign_.puzzles.end() ? nullptr : &puzzle->level;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1500, 960).inset(32, 20);
        compose_totals(
            page, widgets::header(page, area.cut_top(58, 14), campaign_.title, [this] { context().pop(); }));
        compose_footer(page, area.cut_bottom(32, 12));
        const int count = static_cast<int>(campaign_.puzzles.size());
        const int rows = count > 15 ? 5 : 3;
        const int columns = (count + rows - 1) / rows;
        for (int index = 0; index < count; ++index) {
            compose_card(page,
                         area.row(index / columns, rows, card_gap).column(index % columns, columns, card_gap),
                         {&campaign_, static_cast<std::size_t>(index)});
        }
    }

private:
    void compose_totals(Page& page, Rect row) {
        const Theme& theme = page.theme();
        const Tally sum = tally(campaign_, context().progress());
        widgets::button(page, row.cut_right(46, 22).limited(46, 46),
                        {.caption = "Guide",
                         .activate = [this] { context().push(make_guide(context())); },
                         .icon = Sprite{"help"}});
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
        const auto puzzle = std::ranges::find(campaign_.puzzles, attention().focused, &Puzzle::id);
        const TextStyle plain = page.style(type_size::body, page.theme().muted);
        if (puzzle == campaign_.puzzles.end()) {
            page.label(row, campaign_.tagline, plain);
            return;
        }
        const TextStyle bold = page.style(type_size::lead, page.theme().text, true);
        page.label(row.cut_left(page.width(puzzle->level.name, bold), 18), puzzle->level.name, bold);
        const int par = cost(puzzle->level.solution);
        std::string status = fmt::format("Not cleared yet. Par is {}.", par);
        if (const auto best = context().progress().best(*puzzle)) {
            status = *best <= par ? fmt::format("Cleared at par {}.", par)
                                  : fmt::format("Cleared in {} moves. Par is {}.", *best, par);
        }
        page.label(row,
                   status + (context().progress().unfinished.contains(puzzle->fingerprint)
                                 ? " A game is under way."
                                 : ""),
                   plain);
    }

    void compose_card(Page& page, Rect box, Stop stop) {
        const Theme& theme = page.theme();
        const Puzzle& puzzle = stop.puzzle();
        widgets::surface(page, box, puzzle.id);
        page.add({puzzle.id, box, [this, stop] { context().push(make_play(context(), stop)); }});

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
        page.paint([this, picture, stop](Canvas& canvas) {
            thumbnails_[stop.index].paint_thumbnail(canvas, picture);
        });
        page.label(
            number, fmt::format("{:02}", stop.index + 1),
            page.style(type_size::body, theme.text, true, align == Align::Center ? align : Align::Left));

        const int par = cost(puzzle.level.solution);
        const std::optional<int> best = context().progress().best(puzzle);
        const std::string text = best ? fmt::format("{}/{}", *best, par) : fmt::format("par {}", par);
        page.label(score, text,
                   page.fitted(text, score.w,
                               page.style(type_size::small, best ? theme.text : theme.muted, false, align)));
        if (best) {
            widgets::icon(page, mark, 20,
                          *best <= par ? Sprite{"star", theme.gold} : Sprite{"check", theme.accent});
        } else {
            widgets::icon(page, mark, 20, {"star-empty", theme.edge.toward(theme.muted, 0.4F)});
        }
    }

    const Campaign& campaign_;
    std::vector<BoardView> thumbnails_;
};

} // namespace

std::unique_ptr<Screen> make_overview(Context& context, const Campaign& campaign) {
    return std::make_unique<Overview>(context, campaign);
}

} // namespace refract::app
