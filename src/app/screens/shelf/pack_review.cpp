#include "screens/search_progress.hpp"
#include "screens/shelf/cards.hpp"
#include "screens/shelf/pack_document.hpp"

#include "refract/core/apply.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/publishing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace refract::app {
namespace {

constexpr int reviews_per_sheet = 8;

/// The four columns after a level's name.
using Findings = std::array<Phrase, 4>;

Findings column_titles() {
    return {tr("Solutions"), tr("Spare pieces"), tr("Grade"), tr("Needs a guess")};
}

Findings findings_of(const Review& review, const Level& level) {
    const Phrase unknown = untranslated("–");
    const bool is_solved = review.verdict.solution.status == SolveStatus::Solved;
    Findings findings{unknown, unknown, unknown, unknown};
    if (review.solutions || review.verdict.rival) {
        findings[0] = review.solutions ? Phrase{std::to_string(*review.solutions)} : tr("several");
    }
    if (is_solved && level.has_tray()) {
        findings[1] = std::to_string(review.verdict.spare_pieces);
    }
    if (review.grade) {
        findings[2] = words::label(*review.grade);
    }
    if (review.needs_guess) {
        findings[3] = *review.needs_guess ? tr("yes") : tr("no");
    }
    return findings;
}

/// The screen that a pack passes on its way out. It lists what the solver and the reasoner say of each level,
/// under the pack's curve of difficulty. Beside that are the flaws of the chosen level.
class PackReview final : public Screen {
public:
    PackReview(Navigator& screens, ShelfUses uses, std::shared_ptr<PackDocument> document)
        : Screen(screens, "export-a-file"), uses_(uses), document_(std::move(document)) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return theme_of(document_->draft().look.value_or(Look::Night));
    }

    [[nodiscard]] std::optional<float> next_alarm() const override {
        return search_redraw_alarm(search_.report(), uses_.redraw);
    }

    void on_storage_change() override { document_->reload_if_changed(); }

    bool on_action(Action action) override {
        if (action == Action::Copy) {
            copy_as_text();
        }
        return action == Action::Copy;
    }

    void advance(float /*seconds*/) override {
        if (std::optional<Review> found = search_.take()) {
            reviews_.emplace(searched_, *std::move(found));
            uses_.redraw.keep_drawing(0);
        }
        const auto is_new = [this](const Puzzle& puzzle) { return review_of(puzzle) == nullptr; };
        if (const auto next = std::ranges::find_if(puzzles(), is_new); !search_ && next != puzzles().end()) {
            searched_ = key_of(*next);
            search_ =
                start_search(uses_.tasks, Priority::Awaited,
                             [level = next->level](SearchLimits limits) { return review(level, limits); });
        }
    }

    void arrange(const Page& /*blank*/) override {
        sheets_.resize(puzzles().size());
        if (!chosen_) {
            // Until the player chooses a level, the first with a flaw is shown.
            const auto flawed =
                std::ranges::find_if(puzzles(), [this](const Puzzle& one) { return has_flaw(one); });
            shown_ = flawed != puzzles().end() ? static_cast<std::size_t>(flawed - puzzles().begin()) : 0;
        }
        shown_ = std::min(chosen_.value_or(shown_), std::max<std::size_t>(puzzles().size(), 1) - 1);
        if (!puzzles().empty()) {
            Level level = puzzles()[shown_].level;
            const Review* const found = review_of(puzzles()[shown_]);
            level.solution = found != nullptr ? found->unwanted : std::vector<Move>{};
            if (!picture_ || picture_->first != level) {
                picture_.emplace(level, BoardView::solved(level));
            }
        }
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1300, 800);
        Rect top =
            widgets::header(page, area.cut_top(58, 10), tr("Check and export"), screens().going_back(), 400)
                .inset(0, 6);
        if (puzzles().empty()) {
            widgets::placeholder(page, area, 380, tr("No levels yet. Add some from My Levels."));
            return;
        }
        widgets::button(page, top.cut_right(200, widgets::gap),
                        {"export-a-file", tr("Export a file"), callback(this, &PackReview::export_file)},
                        {.emphasis = widgets::Primary});
        widgets::button(page, top.cut_right(200),
                        {"copy-as-text", tr("Copy as text"), callback(this, &PackReview::copy_as_text)});
        const Rect side = page.is_upright() ? area.cut_bottom(520, 16) : area.cut_right(290, 18);
        Rect footer = area.cut_bottom(46, 8);
        widgets::pager(page, footer, sheets_, callback(&sheets_, &Pagination::turn_to));
        page.caption(footer, summary(), page.plain(type_size::body));
        compose_curve(page, area.cut_top(104, 6));
        compose_columns(page, area.cut_top(50, 2).inset(10, 0), "", column_titles(),
                        page.muted(type_size::small));
        for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
            compose_row(page, area.row(sheets_.slot_of(index), reviews_per_sheet, 4), index);
        }
        compose_shown(page, side);
    }

private:
    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return document_->saved().item.puzzles; }

    /// A review depends on the board, on whether that is a build, and on the stored solution.
    [[nodiscard]] static std::string key_of(const Puzzle& puzzle) {
        return fmt::format("{} {} {}", puzzle.fingerprint, puzzle.level.is_build,
                           cost(puzzle.level.solution));
    }

    /// Returns null until the level has been reviewed.
    [[nodiscard]] const Review* review_of(const Puzzle& puzzle) const {
        const auto found = reviews_.find(key_of(puzzle));
        return found != reviews_.end() ? &found->second : nullptr;
    }

    [[nodiscard]] bool has_flaw(const Puzzle& puzzle) const {
        const Review* const found = review_of(puzzle);
        return found != nullptr && !found->flaws.empty();
    }

    [[nodiscard]] Phrase summary() const {
        const auto left =
            std::ranges::count_if(puzzles(), [this](const Puzzle& one) { return review_of(one) == nullptr; });
        const auto flawed =
            std::ranges::count_if(puzzles(), [this](const Puzzle& one) { return has_flaw(one); });
        if (left == 0 && flawed == 0) {
            return tr("No fault was found.");
        }
        return join_sentences(
            {flawed > 0 ? tr_n(flawed, "{count} level has a fault.", "{count} levels have faults.") : "",
             left > 0 ? tr_n(left, "{count} level is not checked yet.", "{count} levels are not checked yet.")
                      : ""});
    }

    void export_file() { uses_.sharing.export_file(document_->publish(uses_.today()), summary()); }
    void copy_as_text() { uses_.sharing.copy_pack(document_->publish(uses_.today()), summary()); }

    /// Adds a bar for each level, as high as its grade. A level without one gets a stub.
    void compose_curve(Page& page, Rect box) const {
        const Theme& theme = page.theme();
        widgets::panel(page, box, theme.panel);
        Rect inside = box.inset(12, 6);
        const TextStyle style = page.muted(type_size::small);
        page.label(inside.cut_top(style.line_height(), 2), tr("Difficulty, from the first level to the last"),
                   style);
        const float pitch = std::min(44.F, inside.w / static_cast<float>(puzzles().size()));
        for (const Puzzle& puzzle : puzzles()) {
            const Review* const found = review_of(puzzle);
            const float share = found != nullptr && found->grade
                                    ? (static_cast<float>(*found->grade) + 1) / all_difficulties.size()
                                    : 0.06F;
            const Rgba color = &puzzle == &puzzles()[shown_] ? theme.text : theme.accent;
            page.fill(inside.cut_left(pitch * 0.8F, pitch * 0.2F).cut_bottom(inside.h * share),
                      has_flaw(puzzle) ? theme.warning : color);
        }
    }

    static void compose_columns(Page& page, Rect row, const Phrase& name, const Findings& findings,
                                TextStyle style) {
        page.label(row.cut_left(row.w * 0.3F, 4), name, style);
        style.align = Align::Center;
        for (int column = 0; const Phrase& finding : findings) {
            page.caption(row.column(column++, static_cast<int>(findings.size()), 4), finding, style);
        }
    }

    void compose_row(Page& page, Rect box, std::size_t index) const {
        const Puzzle& puzzle = puzzles()[index];
        const Review* const found = review_of(puzzle);
        const Findings findings =
            found != nullptr ? findings_of(*found, puzzle.level) : Findings{untranslated("…")};
        std::vector<Phrase> spoken;
        for (std::size_t column = 0; found != nullptr && column < findings.size(); ++column) {
            spoken.push_back(with_location(column_titles().at(column), findings.at(column)));
        }
        const std::string name =
            fmt::format("{}  {}", index + 1, page.say(words::shown_name(puzzle.level.name)));
        widgets::surface(page,
                         {fmt::format("review {}", index + 1), name, box,
                          callback(this, [index](PackReview& self) { self.chosen_ = index; }),
                          ControlRole::ListItem, join_with_commas(spoken)},
                         widgets::selected_if(index == shown_));
        const bool is_flawed = has_flaw(puzzle);
        compose_columns(
            page, box.inset(10, 2), name, findings,
            page.style(type_size::body, is_flawed ? page.theme().warning : page.theme().text, is_flawed));
        if (is_flawed) {
            widgets::icon(page, Rect{box}.cut_right(22).center(), 14, {"cross", page.theme().warning});
        }
    }

    void compose_shown(Page& page, Rect area) const {
        const Puzzle& puzzle = puzzles()[shown_];
        const Review* const found = review_of(puzzle);
        const bool has_unwanted = found != nullptr && !found->unwanted.empty();
        widgets::button(page, area.cut_bottom(46, 6),
                        {"edit-level", tr("Edit in the Lab"), callback(this, &PackReview::edit_shown)});
        widgets::button(
            page, area.cut_bottom(46, 10),
            {"watch-unwanted", tr("Watch this solution"), callback(this, &PackReview::watch_unwanted)},
            {.enabled = has_unwanted});
        page.label(area.cut_top(34, 4), words::shown_name(puzzle.level.name), page.bold(type_size::lead));
        Phrase text = tr("Still searching…");
        if (found != nullptr) {
            std::vector<Phrase> flaws =
                mapped(found->flaws, [found](DesignFlaw flaw) { return words::sentence_for(flaw, *found); });
            flaws.push_back(has_unwanted ? tr("The picture shows a solution that you may not want.") : "");
            text = found->flaws.empty() ? tr("No fault was found.") : join_sentences(flaws);
        }
        compose_thumbnail(page, area.cut_top(area.h * 0.48F, 10), picture_->second);
        page.paragraph(area, text, page.plain(type_size::body));
    }

    void edit_shown() {
        chosen_ = shown_;
        for (std::size_t row = 0, number = 0; row < document_->draft().rows.size(); ++row) {
            if (PackDraft::puzzle_in(document_->draft().rows[row]) != nullptr && number++ == shown_) {
                document_->edit_in_lab(screens(), row);
            }
        }
    }

    void watch_unwanted() {
        const Level& level = picture_->first;
        screens().play(custom_puzzle(level), {.heading = tr("Another solution"),
                                              .mode = PlayMode::Watch,
                                              .known = Solution{.best_found = level.solution}});
    }

    ShelfUses uses_;
    std::shared_ptr<PackDocument> document_;
    std::map<std::string, Review> reviews_;
    SearchTask<Review> search_;
    /// The key of the level that `search_` reviews.
    std::string searched_;
    Pagination sheets_{reviews_per_sheet};
    /// The index of the level that the player has chosen, and of the one that is shown at the side.
    std::optional<std::size_t> chosen_;
    std::size_t shown_ = 0;
    /// The shown level with its unwanted solution, if it has one, and a picture of that.
    std::optional<std::pair<Level, BoardView>> picture_;
};

} // namespace

ScreenPtr make_pack_review(Navigator& screens, ShelfUses uses, std::shared_ptr<PackDocument> document) {
    return std::make_unique<PackReview>(screens, uses, std::move(document));
}

} // namespace refract::app
