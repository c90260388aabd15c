#pragma once

#include "board/board_view.hpp"
#include "board/route_painter.hpp"
#include "screens/play/story_console.hpp"

#include "refract/play/game/held_piece.hpp"
#include "refract/play/game/play_session.hpp"

namespace refract::app {

/// How near the next drift is: 0 until its last two seconds, and then rising to 1.
[[nodiscard]] float drift_warning(const PlaySession& session);

/// Brings `pictures` up to date, so that it has one for each of the notebook's checkpoints.
void follow_checkpoints(std::vector<BoardView>& pictures, const Level& level, const Notebook& notebook);

/// Animates and sounds a session. It catches up with the game at its own pace, and the game never waits for
/// it.
class PlayView {
public:
    PlayView(const PlaySession& session, Audio& audio, RedrawScheduler& redraw);

    [[nodiscard]] const BoardView& board() const { return board_; }

    [[nodiscard]] const StoryConsole& console() const { return console_; }
    /// A picture of each checkpoint, as of the last `show_checkpoints`.
    [[nodiscard]] const std::vector<BoardView>& checkpoints() const { return checkpoints_; }
    void show_checkpoints() {
        follow_checkpoints(checkpoints_, session_.game().level(), session_.notebook());
    }
    /// For how many more seconds the hinted cell is highlighted.
    [[nodiscard]] float highlight_left() const { return highlight_left_; }
    [[nodiscard]] const ReasonClock& reason_clock() const { return reason_clock_; }
    [[nodiscard]] const Spotlight& spotlight() const { return spotlight_; }

    /// The light of every case on the board as it is seen, which includes a held piece.
    [[nodiscard]] const std::vector<CaseLight>& cases() const { return cases_; }
    /// These two are of the case that is shown.
    [[nodiscard]] const Light& light() const { return cases_[shown_case_].beams.light; }
    [[nodiscard]] const Flicker& flicker() const { return flicker_; }

    /// Shows the board as it would be with the piece put down where it is held. With no piece it shows the
    /// board as it is, or as the step of an argument that is on show takes it to be.
    void show_held(const std::optional<HeldPiece>& held);
    void follow(const BoardChange& change);
    void follow(const BoardMessage& message);
    /// `pointed` is the light that is to stand out, if any.
    void advance(float seconds, BeamRoute pointed);

private:
    /// Shows the game's present case of `state`, whose light is in `cases_`, and sounds the shutters that
    /// this changes.
    void show(const State& state, const Events& events);
    void sound(const BoardChange& change);
    void ease_spotlight(float seconds, BeamRoute pointed);
    /// Tells on the console which drifting pieces have turned, and which the light holds still.
    void report_locks(const Events& events);

    const PlaySession& session_;
    Audio& audio_;
    RedrawScheduler& redraw_;
    BoardView board_;
    std::vector<BoardView> checkpoints_;
    std::vector<CaseLight> cases_;
    std::size_t shown_case_;
    Flicker flicker_;
    std::optional<HeldPiece> held_;
    StoryConsole console_;
    /// The drifting pieces that light held still after the last change.
    std::vector<Cell> locked_;
    float highlight_left_ = 0;
    ReasonClock reason_clock_;
    Spotlight spotlight_;
    float pointed_for_ = 0;
    bool was_searching_;
    /// The win's sound waits until the light has arrived.
    bool win_sound_due_ = false;
};

} // namespace refract::app
