#include "scenery/scenery.hpp"
#include "screens/generated_puzzles.hpp"
#include "screens/screens.hpp"

#include "refract/words/dates.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

using namespace std::chrono;

year_month month_of(Date date) {
    return year_month_day{date}.year() / year_month_day{date}.month();
}

Puzzle puzzle_for(DailyPuzzle daily, const CancelFlag& is_cancelled) {
    Level level = daily_level(daily, &is_cancelled);
    // The prefix gives the puzzle its own record, so that playing the same board by its code or seed never
    // counts towards the streak.
    return {daily, "daily-" + fingerprint(level), std::move(level)};
}

/// The screen with today's puzzle, the player's streak, and a calendar of earlier days. It shows the puzzles
/// of one kind at a time.
class Daily final : public Screen {
public:
    Daily(Navigator& screens, DailyUses uses, std::optional<DailyPuzzle> resumed)
        : Screen(screens, "today"), uses_(uses), today_(uses_.today()),
          kind_(resumed ? resumed->kind : PuzzleKind::WithSockets),
          month_(month_of(resumed ? resumed->date : today_)), last_requested_(today_),
          results_(daily_results(uses_.profile.progress)),
          awaited_(resumed ? std::optional{resumed->date} : std::nullopt) {
        request(today_);
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return theme_of(kind_); }
    void on_return() override { results_ = daily_results(uses_.profile.progress); }
    void on_storage_change() override { on_return(); }

    /// The date is checked every two seconds, and not just at midnight, because the machine may sleep or its
    /// clock may be set.
    [[nodiscard]] std::optional<float> next_check() const override { return 2.F; }

    void advance(float /*seconds*/) override {
        if (awaited_) {
            play(*awaited_);
        }
        if (uses_.today() != today_) {
            today_ = uses_.today();
            month_ = month_of(today_);
            request(today_);
            uses_.redraw.keep_drawing(1);
        }
        prepare_month();
    }

    [[nodiscard]] const Level* level_in_view() const override {
        const Puzzle* const puzzle = ready_puzzle(today_);
        return puzzle != nullptr ? &puzzle->level : nullptr;
    }

    void compose(Page& page) const override {
        compose_dim_scene(page);
        Rect area = page.bounds().limited(1160, page.is_upright() ? 1400 : 720).inset(32, 20);
        compose_kind_tabs(page,
                          widgets::header(page, area.cut_top(58, 14), tr("Daily"), screens().going_back()),
                          kind_, callback(this, &Daily::show));
        compose_today(page,
                      page.is_upright() ? area.cut_top(544, 28).limited(420, 544) : area.cut_left(310, 28));
        compose_month(page, area);
    }

private:
    void show(PuzzleKind kind) {
        kind_ = kind;
        awaited_.reset();
        last_requested_ = today_;
        request(today_);
    }

    [[nodiscard]] DailyPuzzle on(Date date) const { return {date, kind_}; }

    PendingPuzzle& request(Date date) {
        return puzzles_.try_emplace(on(date), uses_.tasks, std::bind_front(puzzle_for, on(date)))
            .first->second;
    }

    /// Returns the puzzle of that day, or null if it has not been generated yet.
    [[nodiscard]] const Puzzle* ready_puzzle(Date date) const {
        const auto found = puzzles_.find(on(date));
        return found != puzzles_.end() && found->second.is_ready() ? &found->second.puzzle() : nullptr;
    }

    /// Generates the puzzles that the calendar needs. A solved puzzle with sockets is needed for its win
    /// mark, because par is not stored. A day that is hovered or focused should be ready by the time that it
    /// is chosen. Only one puzzle is generated at a time, because a pointer crosses many days on its way.
    void prepare_month() {
        for (Date date = month_ / 1; month_of(date) == month_; date += days{1}) {
            const bool is_solved = kind_ == PuzzleKind::WithSockets && results_.contains(on(date));
            const std::string id = id_text(DailyPuzzle{date});
            if ((is_solved || focus().hovered == id || focus().focused == id) &&
                request(last_requested_).is_ready()) {
                request(date);
                last_requested_ = date;
            }
            if (is_solved && ready_puzzle(date) == nullptr) {
                uses_.redraw.keep_drawing(0.1F);
            }
        }
    }

    /// Opens the day's puzzle, or if that has not been generated yet, has `advance` try again.
    void play(Date date) {
        if (!request(date).is_ready()) {
            awaited_ = date;
            return;
        }
        awaited_.reset();
        screens().play(
            request(date).puzzle(),
            {.heading = tr("Daily · {difficulty}", words::label(daily_difficulty(date))),
             .theme = theme_of(kind_),
             .onward = {"calendar", tr("Calendar")},
             .extra = Choice{"copy-result", tr("Copy result"), [this, date] { copy_result(date); }}});
    }

    void copy_result(Date date) {
        const Progress& progress = uses_.profile.progress;
        const Puzzle& puzzle = request(date).puzzle();
        if (progress.best(puzzle)) {
            const int streak = daily_streak(daily_results(progress), uses_.today());
            uses_.sharing.copy_phrase(words::daily_result_line(puzzle, progress, streak),
                                      tr("Result copied."));
        }
    }

    void compose_today(Page& page, Rect area) const {
        const Theme& theme = page.theme();
        widgets::eyebrow(page, area.cut_top(26),
                         tr("Today · {difficulty}", words::label(daily_difficulty(today_))));
        page.label(area.cut_top(44, 8), words::long_date(today_), page.bold(type_size::figure));
        puzzles_.at(on(today_)).compose(page, area.cut_top(236, 12));
        widgets::button(page, area.cut_top(58, widgets::gap),
                        {"today",
                         results_.contains(on(today_)) ? tr("Play it again") : tr("Play today's puzzle"),
                         callback(this, &Daily::play, today_)},
                        {.emphasis = widgets::Primary});
        widgets::button(page, area.cut_top(widgets::button_height, 14),
                        {"copy-result", tr("Copy result"), callback(this, &Daily::copy_result, today_)},
                        {.enabled = results_.contains(on(today_)) && ready_puzzle(today_) != nullptr});
        const Rect figures = area.cut_top(86);
        widgets::figure(page, figures.column(0, 2, widgets::gap), tr("Streak"),
                        std::to_string(daily_streak(results_, today_)), theme.gold);
        widgets::figure(page, figures.column(1, 2, widgets::gap), tr_in("days solved", "Solved"),
                        std::to_string(solved_dates(results_).size()), theme.text);
    }

    void turn_month(int by) {
        month_ = std::min(std::max(month_ + months{by}, month_of(first_daily)), month_of(today_));
    }

    void compose_month(Page& page, Rect area) const {
        Rect top = area.cut_top(46, 6);
        page.set_turn_handler(callback(this, &Daily::turn_month));
        widgets::arrow_button(page, top.cut_left(56),
                              {"earlier", tr("Previous month"), callback(this, &Daily::turn_month, -1)},
                              Direction::Left, month_ > month_of(first_daily));
        widgets::arrow_button(page, top.cut_right(56),
                              {"later", tr("Next month"), callback(this, &Daily::turn_month, 1)},
                              Direction::Right, month_ < month_of(today_));
        page.label(top, words::label(month_), page.bold(type_size::lead, Align::Center));
        const weekday first = words::first_weekday(page.language());
        const Rect names = area.cut_top(28, 4);
        // Each day's control says all there is to say of it.
        page.silently([&] {
            for (int column = 0; column < 7; ++column) {
                page.label(names.column(column, 7, 6), words::label(first + days{column}),
                           page.muted(type_size::small, Align::Center));
            }
            int place = static_cast<int>((weekday{Date{month_ / 1}} - first).count());
            for (Date date = month_ / 1; month_of(date) == month_; date += days{1}, ++place) {
                compose_day(page, area.part(place, 7, 6, 6), date);
            }
        });
    }

    void compose_day(Page& page, Rect box, Date date) const {
        const Theme& theme = page.theme();
        const bool is_solved = results_.contains(on(date));
        const auto is_solved_in = [&](PuzzleKind kind) { return results_.contains({date, kind}); };
        const bool keeps_streak = std::ranges::any_of(all_puzzle_kinds, is_solved_in);
        const bool is_playable = date <= today_ || keeps_streak;
        const std::string day = std::to_string(unsigned{year_month_day{date}.day()});
        if (is_playable) {
            const Phrase state = join_sentences(
                {date == today_ ? as_sentence(tr("Today")) : "", is_solved ? tr("Solved") : ""});
            widgets::surface(page, {id_text(DailyPuzzle{date}), words::long_date(date), box,
                                    callback(this, &Daily::play, date), ControlRole::ListItem, state});
        } else {
            widgets::panel(page, box, theme.panel.faded(0.45F));
        }
        Rect inside = box.inset(date == today_ ? 16 : 10, 6);
        TextStyle number = is_playable ? page.bold(type_size::body) : page.muted(type_size::body);
        if (date == today_) {
            number.color = theme.ink;
            const float side = number.size * 1.75F;
            const Point center{inside.x + page.width(day, number) / 2, inside.y + inside.h / 4};
            page.paint([=](Canvas& canvas) {
                canvas.outline(box, widgets::corner, 2.5F, canvas.theme().gold);
                canvas.rounded(Rect::around(center, side), side / 2, canvas.theme().gold);
            });
        }
        page.label(inside.cut_top(inside.h / 2), day, number);
        if (is_solved && kind_ == PuzzleKind::WithTray) {
            widgets::icon(page, inside.cut_left(18, 2).center(), 18, widgets::win_mark(theme, false));
        } else if (is_solved) {
            const int moves = results_.at(on(date));
            const Point mark = inside.cut_left(18, 2).center();
            if (const Puzzle* const puzzle = ready_puzzle(date)) {
                widgets::icon(page, mark, 18, widgets::win_mark(theme, moves <= puzzle->par()));
            }
            page.fitted_label(inside, std::to_string(moves), page.muted(type_size::small, Align::Right));
        } else if (keeps_streak) {
            widgets::icon(page, inside.cut_left(18, 2).center(), 14, {"check", theme.muted});
        }
    }

    DailyUses uses_;
    Date today_;
    PuzzleKind kind_;
    year_month month_;
    std::map<DailyPuzzle, PendingPuzzle> puzzles_;
    Date last_requested_;
    DailyResults results_;
    /// The day that the player has chosen, which opens as soon as its puzzle has been generated.
    std::optional<Date> awaited_;
};

} // namespace

ScreenPtr make_daily(Navigator& screens, DailyUses uses, std::optional<DailyPuzzle> resumed) {
    return std::make_unique<Daily>(screens, uses, resumed);
}

} // namespace refract::app
