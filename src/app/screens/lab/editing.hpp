#pragma once

#include "board/board_view.hpp"
#include "screens/screens.hpp"

#include "refract/core/unicode.hpp"
#include "refract/play/editor.hpp"
#include "refract/play/search_task.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {

/// An editor with everything that follows from a change: the light, the saved draft and the verdict.
class Editing {
public:
    Editing(LabUses uses, const UserLevels::Entry& entry)
        : uses_(uses), saved_(entry),
          editor_(uses.editors.try_emplace(entry.id, std::make_shared<Editor>(entry.level)).first->second),
          shown_(entry.level), view_(entry.level) {
        step_to(entry.level);
        start_judging(level());
    }

    [[nodiscard]] Editor& editor() { return *editor_; }
    [[nodiscard]] const Level& level() const { return editor_->level(); }
    [[nodiscard]] const BoardView& view() const { return view_; }
    [[nodiscard]] bool is_truncated() const { return is_truncated_; }
    /// Nothing while the search is running.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    /// Catches up with the editor. The draft is written unless `is_mid_stroke`.
    void refresh(bool is_mid_stroke = false) {
        if (const auto made = level() == shown_ ? making_.take() : std::nullopt) {
            take(*made);
        }
        if (level() != shown_) {
            making_ = {};
            shown_ = level();
            view_ = BoardView{shown_};
            doublings_ = 0;
            start_judging(level());
        }
        if (const auto answer = judging_.take()) {
            verdict_ = answer;
            uses_.pacer.keep_drawing(0);
        }
        if (!is_mid_stroke && level() != saved_.level) {
            uses_.editors.erase(saved_.id);
            saved_ = {uses_.levels.store(saved_, level()), level()};
            uses_.editors[saved_.id] = editor_;
        }
    }

    /// Takes in a change that was made to the file, as a step that can be undone. Says whether there was one.
    bool follow_file() {
        const Level* const now = uses_.levels.find(saved_.id);
        if (now == nullptr || *now == saved_.level || level() != saved_.level) {
            return false;
        }
        step_to(saved_.level = *now);
        uses_.notices.toast("The level was changed outside the game. Undo brings back yours.");
        refresh();
        return true;
    }

    /// Makes changes through the editor. If it refuses one, the player is told why.
    bool attempt(const std::function<void()>& change) {
        try {
            change();
            return true;
        } catch (const InputError& error) {
            uses_.audio.play(Effect::Refuse);
            uses_.notices.toast(fmt::format("{}.", capitalized(error.what())));
            return false;
        }
    }

    /// Starts to hide pieces and add receivers. A change to the level calls it off.
    void make_it_a_puzzle(Hiding hiding) {
        making_ = start_search(uses_.tasks, Priority::Awaited,
                               [layout = level(), seed = ++puzzles_made_, hiding](SearchLimits limits) {
                                   return make_puzzle(layout, seed, limits, hiding);
                               });
    }

    void stop_making() { making_ = {}; }

    /// Of the making of a puzzle, or else of the verdict.
    [[nodiscard]] std::optional<SearchReport> search() const {
        return making_ ? making_.report() : judging_.report();
    }
    void stop_searching() { making_ ? stop_making() : judging_.stop(); }

    /// For a verdict that is unknown: with twice the time, and from the best win that was found.
    void search_longer() {
        Level judged = level();
        judged.solution = verdict_.value_or(Verdict{}).solution.best_found.value_or(judged.solution);
        ++doublings_;
        start_judging(std::move(judged));
    }

private:
    void step_to(const Level& next) {
        editor_->begin_step();
        editor_->replace(next);
        editor_->begin_step();
    }

    void start_judging(Level judged) {
        is_truncated_ = trace(level(), level().board).truncated();
        verdict_.reset();
        judging_ = start_search(
            uses_.tasks, Priority::Awaited,
            [judged = std::move(judged)](SearchLimits limits) { return judge(judged, limits); }, doublings_);
    }
    void take(const MadePuzzle& made) {
        if (const Level* const puzzle = std::get_if<Level>(&made)) {
            step_to(*puzzle);
            uses_.audio.play(Effect::Hint);
            uses_.notices.toast(puzzle->has_tray()
                                    ? "Pieces are in the tray. Undo and try again for another puzzle."
                                    : "Mirrors are hidden. Undo and try again for another puzzle.");
        } else {
            uses_.audio.play(Effect::Refuse);
            uses_.notices.toast(words::sentence_for(std::get<Objection>(made)));
        }
    }

    LabUses uses_;
    UserLevels::Entry saved_;
    std::shared_ptr<Editor> editor_;
    Level shown_;
    BoardView view_;
    bool is_truncated_ = false;
    std::optional<Verdict> verdict_;
    SearchTask<Verdict> judging_;
    int doublings_ = 0;
    SearchTask<MadePuzzle> making_;
    std::uint64_t puzzles_made_ = 0;
};

/// The screen for its name, size and drift period.
[[nodiscard]] ScreenPtr make_details(Navigator& screens, Editing& editing);

} // namespace refract::app
