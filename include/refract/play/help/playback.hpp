#pragma once

#include "refract/play/game/play_session.hpp"

namespace refract {

/// Shows the solution of a session that is watched, step by step, at its own pace or the player's.
class Playback {
public:
    using Seconds = PlaySession::Seconds;

    Playback(PlaySession& session, TaskQueue& tasks);

    [[nodiscard]] std::size_t count_steps() const { return steps_.size(); }
    [[nodiscard]] std::size_t count_shown() const { return shown_; }
    [[nodiscard]] bool is_over() const { return !plan_ && shown_ == steps_.size(); }
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    /// What the move that is shown is for, if it has a goal.
    [[nodiscard]] const Milestone* goal() const;
    /// Nothing while it stands still.
    [[nodiscard]] std::optional<Seconds> until_next_step() const;

    /// Both pause it.
    void step_on();
    void step_back();
    /// Once it is over, it starts again.
    void toggle_pause();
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
