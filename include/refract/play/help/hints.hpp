#pragma once

#include "refract/play/game/notebook.hpp"
#include "refract/play/help/hint_plan.hpp"
#include "refract/play/help/par_search.hpp"

namespace refract {

/// What the next hint will be about, so that its button can warn of one that gives much away. `Other`
/// stands for any hint that has no value of its own here, and for one that cannot be foretold yet.
enum class NextHint : std::uint8_t { Other, Cell, Reason, TheMove };

/// Gives the hints of one game, a step at a time, for every kind of level. The steps for a position are
/// planned in the background when the first is asked for (see hint_plan.hpp).
class Hints {
public:
    /// The arguments must outlive this object.
    Hints(const Game& game, const Notebook& notebook, const ParSearch& par, TaskQueue& tasks)
        : game_(game), notebook_(notebook), par_(par), tasks_(tasks) {}

    /// Call this whenever par has a new answer.
    void follow_par();
    /// Call this when the position has changed. After `has_gone_back`, the goal is named again.
    void drop_plan(bool has_gone_back = false);

    /// Returns the next step, or nothing while the plan is being made: ask again when a task has ended. The
    /// last step of a plan is given again and again. A new search gets the usual time, doubled `doublings`
    /// times.
    [[nodiscard]] std::optional<BoardMessage> take_step(int doublings);
    /// The player has put the last step away, so it is given again, unless it only judged the placed pieces.
    void repeat_step();

    [[nodiscard]] NextHint next() const;

    /// True if the search for a hint in this position ran out of time without a win. It stays false where the
    /// hint relies on the search for par, as it always does with a tray.
    [[nodiscard]] bool has_given_up() const { return has_given_up_; }
    [[nodiscard]] bool is_planning() const { return planning_.report().has_value(); }
    /// The search that a hint is waiting for, or would wait for, if one is running.
    [[nodiscard]] std::optional<SearchReport> report() const;
    /// Makes the searches answer now with what they know.
    void stop() { planning_.stop(); }

private:
    /// False while a search that was begun earlier has yet to give what the plan needs.
    [[nodiscard]] bool can_plan() const;
    /// True if the search for par is the only one that a hint in this position has.
    [[nodiscard]] bool relies_on_par() const;
    [[nodiscard]] HintRequest request() const;

    const Game& game_;
    const Notebook& notebook_;
    const ParSearch& par_;
    TaskQueue& tasks_;

    SearchTask<HintPlan> planning_;
    std::vector<BoardMessage> steps_;
    std::size_t steps_given_ = 0;
    HintMemory memory_;
    std::optional<WinningLine> unproven_win_;

    bool has_given_up_ = false;
};

} // namespace refract
