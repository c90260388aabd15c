#pragma once

#include "board/board_view.hpp"
#include "screens/screens.hpp"

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/play/editor.hpp"

namespace refract::app {

/// An editor with everything that follows from a change: the light, the saved draft and the verdict.
class Editing {
public:
    Editing(LabUses uses, const UserLevels::Entry& entry);

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] const Level& level() const { return editor_.level(); }
    [[nodiscard]] const BoardView& view() const { return view_; }
    [[nodiscard]] bool is_truncated() const { return is_truncated_; }
    /// Nothing while the search is running.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

    /// Catches up with the editor. The draft is written unless `is_mid_stroke`.
    void refresh(bool is_mid_stroke = false);

    /// Starts to hide mirrors and add receivers. A change to the level calls it off.
    void make_it_a_puzzle();
    void stop_making() { making_ = {}; }

private:
    void start_judging();
    void take(const MadePuzzle& made);

    LabUses uses_;
    UserLevels::Id id_;
    Editor editor_;
    Level shown_;
    Level saved_;
    BoardView view_;
    bool is_truncated_ = false;
    std::optional<Verdict> verdict_;
    Task<Verdict> judging_;
    Task<MadePuzzle> making_;
    std::uint64_t puzzles_made_ = 0;
};

/// The screen for its name, size and drift period.
[[nodiscard]] ScreenPtr make_details(Navigator& screens, Editing& editing);

} // namespace refract::app
