#pragma once

#include "refract/play/controls/interpret.hpp"
#include "refract/play/help/playback.hpp"

namespace refract {

/// A player's hands on one session. It holds the `ControlState`, and carries out what `interpret` answers.
class Controls {
public:
    /// `session` must outlive this object.
    Controls(PlaySession& session, TaskQueue& tasks);

    [[nodiscard]] const ControlState& state() const { return state_; }
    /// Present exactly while the mode is `Watching`.
    [[nodiscard]] const std::optional<Playback>& playback() const { return playback_; }

    /// What `perform` would do, provided that no moves are queued.
    [[nodiscard]] std::optional<Intent> interpret(const BoardInput& input) const {
        return refract::interpret(state_, session_, input);
    }
    /// Carries out the input, and returns what it came to, or nothing if it has no meaning at the board now.
    std::optional<Intent> perform(const BoardInput& input);
    /// Lets time pass for the playback, if there is one.
    void advance(PlaySession::Seconds elapsed);
    /// Returns what has happened in the session since the last call, and brings the state up to date with it.
    [[nodiscard]] std::vector<SessionEvent> take_events();

private:
    void set_state(ControlState next);
    void carry_out(const MakeMoves& made);
    void carry_out(const EditNotes& edits);
    void carry_out(PickCheckpoint pick) { session_.go_to_checkpoint(pick.index); }
    void carry_out(PickCase pick);
    void carry_out(Command command);
    void follow_session();
    /// Takes the cursor to what a hint is about, so that one press can act on it.
    void follow_hint();

    PlaySession& session_;
    ControlState state_;
    std::optional<Playback> playback_;
    std::vector<SessionEvent> events_;
};

} // namespace refract
