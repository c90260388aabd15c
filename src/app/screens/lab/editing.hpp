#pragma once

#include "screens/screens.hpp"

#include "refract/core/unicode.hpp"
#include "refract/play/editor.hpp"
#include "refract/play/search_task.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/making.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {

/// How Make it a puzzle is set.
struct PuzzleWish {
    PuzzlePlan plan{.decoys = 2};
    Difficulty difficulty = Difficulty::Hard;
};

/// An editor with everything that follows from a change: the light, the saved draft and the verdict.
class Editing {
public:
    Editing(LabUses uses, const UserLevels::Entry& entry)
        : uses_(uses), saved_(entry),
          editor_(uses.editors.try_emplace(entry.id, std::make_shared<Editor>(entry.item)).first->second),
          shown_(entry.item), view_(entry.item) {
        step_to(entry.item);
        start_judging(level());
    }

    [[nodiscard]] Editor& editor() { return *editor_; }
    [[nodiscard]] const Editor& editor() const { return *editor_; }
    [[nodiscard]] const Level& level() const { return editor_->level(); }
    [[nodiscard]] const BoardView& view() const { return view_; }
    [[nodiscard]] bool is_truncated() const { return is_truncated_; }
    /// Nothing while the search is running.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    [[nodiscard]] const Measures& measures() const { return measures_; }

    /// Catches up with the editor. The draft is written unless `is_mid_stroke`.
    void refresh(bool is_mid_stroke = false) {
        if (const auto made = level() == shown_ ? making_.take() : std::nullopt) {
            take(*made);
        }
        if (level() != shown_) {
            if (!level().hint.empty() && level().board != shown_.board && !has_doubted_hint_) {
                has_doubted_hint_ = true;
                uses_.notices.toast(tr("The hint in Details may no longer fit the board."));
            }
            making_ = {};
            shown_ = level();
            view_ = BoardView{shown_};
            doublings_ = 0;
            start_judging(level());
        }
        if (const auto answer = judging_.take()) {
            std::tie(verdict_, measures_) = *answer;
            uses_.pacer.keep_drawing(0);
        }
        if (!is_mid_stroke && level() != saved_.item) {
            uses_.editors.erase(saved_.id);
            saved_ = {uses_.levels.store(saved_, level()), level()};
            uses_.editors[saved_.id] = editor_;
        }
    }

    /// Takes in a change that was made to the file, as a step that can be undone. Says whether there was one.
    bool follow_file() {
        const Level* const now = uses_.levels.find(saved_.id);
        if (now == nullptr || *now == saved_.item || level() != saved_.item) {
            return false;
        }
        saved_.item = *now;
        step_to(saved_.item);
        uses_.notices.toast(tr("The level was changed outside the game. Undo brings back yours."));
        refresh();
        return true;
    }

    /// As a step of its own.
    void step_to(const Level& next) {
        editor_->begin_step();
        editor_->replace(next);
        editor_->begin_step();
    }

    /// Makes changes through the editor. If it refuses one, the player is told why.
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

    /// Starts to hide pieces and add receivers. A change to the level calls it off.
    void make_it_a_puzzle(PuzzleWish wish) {
        making_ =
            start_search(uses_.tasks, Priority::Awaited,
                         [layout = level(), seed = ++puzzles_made_, wish](SearchLimits limits) {
                             auto [made, grade] =
                                 make_graded_puzzle(layout, seed, limits, wish.difficulty, wish.plan);
                             return Making{std::move(made), grade == wish.difficulty ? std::nullopt : grade};
                         });
    }

    void stop_making() { making_ = {}; }

    /// Of the making of a puzzle, or else of the verdict.
    [[nodiscard]] std::optional<SearchReport> search() const {
        return making_ ? making_.report() : judging_.report();
    }
    void stop_searching() {
        if (making_) {
            stop_making();
        } else {
            judging_.stop();
        }
    }

    /// For a verdict that is unknown: with twice the time, and from the best win that was found.
    void search_longer() {
        Level judged = level();
        judged.solution = verdict_.value_or(Verdict{}).solution.best_found.value_or(judged.solution);
        ++doublings_;
        start_judging(std::move(judged));
    }

private:
    struct Making {
        MadePuzzle made;
        /// The puzzle's grade, if it is not the one that was asked for.
        std::optional<Difficulty> other_grade{};
    };

    void start_judging(Level judged) {
        is_truncated_ = trace(level(), level().board).truncated();
        verdict_.reset();
        measures_ = {};
        judging_ = start_search(
            uses_.tasks, Priority::Awaited,
            [judged = std::move(judged)](SearchLimits limits) {
                const Verdict verdict = judge(judged, limits);
                return std::pair{verdict, measure(judged, verdict, limits)};
            },
            doublings_);
    }

    void take(const Making& making) {
        const Level* const puzzle = std::get_if<Level>(&making.made);
        uses_.audio.play(puzzle != nullptr ? Effect::Hint : Effect::Refuse);
        if (puzzle == nullptr) {
            uses_.notices.toast(words::sentence_for(std::get<Objection>(making.made)));
            return;
        }
        step_to(*puzzle);
        if (making.other_grade) {
            uses_.notices.toast(
                tr("The nearest grade found for this path is {difficulty}. Undo to try again.",
                   words::label(*making.other_grade)));
        } else {
            uses_.notices.toast(puzzle->has_tray()
                                    ? tr("Pieces are in the tray. Undo and try again for another puzzle.")
                                    : tr("Mirrors are hidden. Undo and try again for another puzzle."));
        }
    }

    LabUses uses_;
    UserLevels::Entry saved_;
    std::shared_ptr<Editor> editor_;
    Level shown_;
    BoardView view_;
    bool is_truncated_ = false;
    bool has_doubted_hint_ = false;
    std::optional<Verdict> verdict_;
    Measures measures_;
    SearchTask<std::pair<Verdict, Measures>> judging_;
    int doublings_ = 0;
    SearchTask<Making> making_;
    std::uint64_t puzzles_made_ = 0;
};

/// The screen for its texts, look, size and drift period.
[[nodiscard]] ScreenPtr make_details(Navigator& screens, Editing& editing, Profile& profile);

/// The dialog of Make it a puzzle. It leaves `wish` as it was set.
[[nodiscard]] ScreenPtr make_puzzle_dialog(Navigator& screens, PuzzleWish& wish, std::function<void()> make);

/// For a level whose verdict has a rival.
[[nodiscard]] ScreenPtr make_suggestions(Navigator& screens, LabUses uses, Editing& editing);

} // namespace refract::app
