#pragma once

#include "board/board_view.hpp"
#include "context.hpp"

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/play/background_search.hpp"
#include "refract/play/editor.hpp"

namespace refract::app {

/// An editor with everything that follows from a change: the light, the saved draft and the verdict.
class Editing {
public:
    Editing(Context& context, const UserLevels::Entry& entry);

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
    void stop_making() { making_.reset(); }

private:
    /// A puzzle, or why there is none.
    using Made = MadePuzzle;

    void start_judging();
    void take(const Made& made);

    Context& context_;
    UserLevels::Id id_;
    Editor editor_;
    Level shown_;
    Level saved_;
    BoardView view_;
    bool is_truncated_ = false;
    std::optional<Verdict> verdict_;
    std::unique_ptr<BackgroundSearch<Verdict>> judging_;
    std::unique_ptr<BackgroundSearch<Made>> making_;
    std::uint64_t puzzles_made_ = 0;
};

} // namespace refract::app
