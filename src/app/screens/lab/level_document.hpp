#pragma once

#include "screens/screens.hpp"

#include "refract/core/unicode.hpp"
#include "refract/play/editing/editor.hpp"
#include "refract/play/help/search_task.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/making.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

// The level that is open in the Lab, and the screens that the Lab opens to work on that level.

namespace refract::app {

/// The settings of the Make it a puzzle dialog.
struct PuzzleSettings {
    PuzzleOptions plan{.decoys = 2};
    Difficulty difficulty = Difficulty::Hard;
};

/// The level that is open in the Lab. It wraps the level's `Editor`, and keeps three things in step with it:
/// the picture of the board and its light, the level's file, and the solver's verdict.
class LevelDocument {
public:
    LevelDocument(LabUses uses, const UserLevels::Entry& entry)
        : uses_(uses), saved_(entry),
          editor_(uses.editors.try_emplace(entry.id, std::make_shared<Editor>(design_of(entry.item)))
                      .first->second),
          shown_(design_of(entry.item)), view_(entry.item) {
        step_to(shown_);
        relight();
        start_judging(level());
    }

    [[nodiscard]] Editor& editor() { return *editor_; }
    [[nodiscard]] const Editor& editor() const { return *editor_; }
    [[nodiscard]] const Level& level() const { return editor_->level(); }
    [[nodiscard]] const BoardView& view() const { return view_; }
    /// Whether the tracer reached one of its limits on this board, so that some light is not shown.
    [[nodiscard]] bool is_truncated() const {
        return std::ranges::any_of(cases_,
                                   [](const CaseLight& light) { return light.beams.light.truncated(); });
    }
    /// The light of each case, as of the last `refresh`, and the index of the one that `view` shows.
    [[nodiscard]] const std::vector<CaseLight>& cases() const { return cases_; }
    [[nodiscard]] std::size_t shown_case() const { return shown_case_; }
    void show_case(std::size_t index) {
        shown_case_ = index;
        relight();
    }

    /// Stores a win as a build's mark to beat, as a step that can be undone, if it has fewer pieces than the
    /// present mark.
    void offer_mark(const std::vector<Move>& win) {
        Level marked = level();
        if (marked.is_build && (marked.solution.empty() || cost(win) < cost(marked.solution))) {
            marked.solution = win;
            step_to(marked);
            refresh();
            uses_.notices.toast(tr("This layout is now the mark to beat."));
        }
    }
    /// Returns what the solver says of the level, or nothing while it is still searching.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    [[nodiscard]] const Measures& measures() const { return measures_; }

    /// Catches up with the editor's changes, and collects the results of background searches. It also saves
    /// the level, unless `is_mid_stroke` says that the player is still dragging over the board.
    void refresh(bool is_mid_stroke = false) {
        if (const auto made = level() == shown_ ? making_.take() : std::nullopt) {
            apply(*made);
        }
        if (level() != shown_) {
            if (!level().hint.empty() && level().board != shown_.board && !has_warned_about_hint_) {
                has_warned_about_hint_ = true;
                uses_.notices.toast(tr("The hint in Details may no longer fit the board."));
            }
            making_ = {};
            shown_ = level();
            relight();
            time_doublings_ = 0;
            start_judging(level());
        }
        if (const auto answer = judging_.take()) {
            std::tie(verdict_, measures_) = *answer;
            uses_.redraw.keep_drawing(0);
        }
        if (!is_mid_stroke && has_unsaved_changes()) {
            Level edited = level();
            edited.identity = saved_.item.identity;
            uses_.editors.erase(saved_.id);
            saved_ = {uses_.levels.store(saved_, edited), edited};
            uses_.editors[saved_.id] = editor_;
        }
    }

    /// Loads a change that another program made to the level's file, as a step that can be undone. Returns
    /// whether there was one. It does nothing while the level has unsaved changes.
    bool reload_if_changed() {
        const Level* const now = uses_.levels.find(saved_.id);
        if (now == nullptr || *now == saved_.item || has_unsaved_changes()) {
            return false;
        }
        saved_.item = *now;
        if (!has_unsaved_changes()) {
            // Only its identity is new.
            return false;
        }
        step_to(design_of(saved_.item));
        uses_.notices.toast(tr("The level was changed outside the game. Undo brings back yours."));
        refresh();
        return true;
    }

    /// Replaces the level with `next`, as one step of the undo history.
    void step_to(const Level& next) {
        editor_->begin_step();
        editor_->replace(next);
        editor_->begin_step();
    }

    /// Runs `change`, which edits the level. If that throws `InputError`, this tells the player why and
    /// returns false.
    bool attempt(const std::function<void()>& change) {
        try {
            change();
            return true;
        } catch (const InputError& error) {
            uses_.audio.play(Effect::Refuse);
            uses_.notices.toast(as_sentence(error.message()));
            return false;
        }
    }

    /// Does the same as `attempt`, as a new step of the undo history.
    bool attempt_step(const std::function<void()>& change) {
        editor_->begin_step();
        return attempt(change);
    }

    /// Starts a search that turns the level into a puzzle, by hiding pieces and adding receivers. `refresh`
    /// applies the result. Any change to the level cancels the search.
    void make_it_a_puzzle(const PuzzleSettings& settings) {
        making_ = start_search(
            uses_.tasks, Priority::Awaited,
            [layout = level(), seed = ++puzzles_made_, settings](SearchLimits limits) {
                auto [made, grade] =
                    make_graded_puzzle(layout, seed, limits, settings.difficulty, settings.plan);
                return PuzzleResult{std::move(made), grade == settings.difficulty ? std::nullopt : grade,
                                    !settings.plan.chosen.empty()};
            });
    }

    void stop_making() { making_ = {}; }

    /// Returns the progress of making a puzzle, or else of the search for the verdict. Returns nothing if
    /// neither is running.
    [[nodiscard]] std::optional<SearchReport> search() const {
        return making_ ? making_.report() : judging_.report();
    }
    /// Cancels the making of a puzzle, or else has the solver give its verdict with what it knows so far.
    void stop_searching() {
        if (making_) {
            stop_making();
        } else {
            judging_.stop();
        }
    }

    /// Searches for the verdict again with twice the time, starting from the best win found so far.
    void search_longer() {
        Level judged = level();
        judged.solution = verdict_.value_or(Verdict{}).solution.best_found.value_or(judged.solution);
        ++time_doublings_;
        start_judging(std::move(judged));
    }

private:
    /// The result of the search that makes a puzzle.
    struct PuzzleResult {
        MakePuzzleResult made;
        /// The puzzle's difficulty, if that is not the one that was asked for.
        std::optional<Difficulty> other_grade{};
        /// Whether the designer chose the pieces, so that no grade was aimed at.
        bool was_chosen = false;
    };

    /// The editor never sees the level's identity, or an undo could take that away from under a pack.
    [[nodiscard]] static Level design_of(Level level) {
        level.identity.clear();
        return level;
    }

    [[nodiscard]] bool has_unsaved_changes() const { return level() != design_of(saved_.item); }

    void relight() {
        cases_ = light_cases(shown_, shown_.board);
        shown_case_ = std::min(shown_case_, cases_.size() - 1);
        view_ = BoardView{shown_, start_state(shown_), cases_[shown_case_]};
    }

    void start_judging(Level judged) {
        verdict_.reset();
        measures_ = {};
        judging_ = start_search(
            uses_.tasks, Priority::Awaited,
            [judged = std::move(judged)](SearchLimits limits) {
                const Verdict verdict = judge(judged, limits);
                return std::pair{verdict, measure(judged, verdict, limits)};
            },
            time_doublings_);
    }

    /// Puts the finished puzzle on the board, or tells the player why none could be made.
    void apply(const PuzzleResult& result) {
        const Level* const puzzle = std::get_if<Level>(&result.made);
        uses_.audio.play(puzzle != nullptr ? Effect::Hint : Effect::Refuse);
        if (puzzle == nullptr) {
            uses_.notices.toast(words::sentence_for(std::get<LayoutProblem>(result.made)));
            return;
        }
        step_to(*puzzle);
        if (puzzle->is_build) {
            uses_.notices.toast(tr("The pieces are in the tray, and your layout is the mark to beat."));
        } else if (result.other_grade && !result.was_chosen) {
            uses_.notices.toast(
                tr("The nearest grade found for this path is {difficulty}. Undo to try again.",
                   words::label(*result.other_grade)));
        } else {
            uses_.notices.toast(
                puzzle->has_tray()
                    ? tr("Done: the pieces are in the tray. For a different puzzle, undo and repeat.")
                    : tr("Done: the mirrors are hidden. For a different puzzle, undo and repeat."));
        }
    }

    LabUses uses_;
    /// The level as it was last saved or loaded.
    UserLevels::Entry saved_;
    std::shared_ptr<Editor> editor_;
    /// The level that `view_` and the verdict were last brought up to date with.
    Level shown_;
    BoardView view_;
    std::vector<CaseLight> cases_;
    std::size_t shown_case_ = 0;
    /// Whether the player has been warned that the level's written hint may no longer fit.
    bool has_warned_about_hint_ = false;
    std::optional<Verdict> verdict_;
    Measures measures_;
    SearchTask<std::pair<Verdict, Measures>> judging_;
    /// How often the player has doubled the time for this verdict.
    int time_doublings_ = 0;
    SearchTask<PuzzleResult> making_;
    /// This count is the seed, so that each try gives another puzzle.
    std::uint64_t puzzles_made_ = 0;
};

/// Makes the screen that edits the level's texts, look, size and drift period.
[[nodiscard]] ScreenPtr make_details(Navigator& screens, LevelDocument& document, Profile& profile);

[[nodiscard]] ScreenPtr make_cases(Navigator& screens, LevelDocument& document);
/// Makes the Make it a puzzle dialog. The dialog edits `settings` in place, and calls `make` if the player
/// confirms.
[[nodiscard]] ScreenPtr make_puzzle_dialog(Navigator& screens, const Level& layout, PuzzleSettings& settings,
                                           std::function<void()> make);

/// Makes the screen that edits `options.chosen` in place.
[[nodiscard]] ScreenPtr make_piece_picker(Navigator& screens, const Level& layout, PuzzleOptions& options);

[[nodiscard]] ScreenPtr make_false_trails(Navigator& screens, const Level& level, std::vector<Board> trails);

/// Makes the screen that suggests edits. The level's verdict must have a second solution, or a shortcut.
[[nodiscard]] ScreenPtr make_suggestions(Navigator& screens, LabUses uses, LevelDocument& document);

} // namespace refract::app
