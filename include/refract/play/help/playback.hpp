#pragma once

#include "refract/play/game/play_session.hpp"

namespace refract {

/// Shows a level's solution step by step, at its own pace or the player's. A step is a move or a reason, as
/// `walk_through` gives them. There are no steps until they have been worked out in the background.
class Playback {
public:
    using Seconds = PlaySession::Seconds;

    /// How long each of a step's ways is in view, here and in a hint.
    static constexpr Seconds time_per_way{2.8F};

    /// `session` must be in the mode `Watch`, know a win, and outlive this object.
    Playback(PlaySession& session, TaskQueue& tasks);

    [[nodiscard]] std::size_t count_steps() const { return steps_.size(); }
    [[nodiscard]] std::size_t count_shown() const { return shown_; }
    [[nodiscard]] bool is_over() const { return !plan_ && shown_ == steps_.size(); }
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    /// The goal that the move on show works toward, or null if the step is no move or has no goal.
    [[nodiscard]] const Milestone* goal() const;
    /// Returns nothing while the playback is paused or over, and until its steps have been worked out.
    [[nodiscard]] std::optional<Seconds> until_next_step() const;

    /// Stepping either way also pauses the playback.
    void step_on();
    void step_back();
    /// Pauses or resumes. A playback that is over starts again.
    void toggle_pause();
    /// Goes back to the start of the level. A playback that is paused stays so, and any other plays on.
    void rewind();
    void advance(Seconds elapsed);

private:
    void show_next();

    PlaySession& session_;
    SearchTask<std::vector<BoardMessage>> plan_;
    std::vector<BoardMessage> steps_;
    std::size_t shown_ = 0;
    bool is_paused_ = false;
    Seconds wait_{1.2F};
};

} // namespace refract
