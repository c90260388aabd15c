#pragma once

#include "board/board_view.hpp"
#include "screens/play/story_console.hpp"

#include "refract/play/game/held_piece.hpp"
#include "refract/play/game/play_session.hpp"

namespace refract::app {

/// From 0 until a drift is near, up to 1 as it comes.
[[nodiscard]] float drift_warning(const PlaySession& session);

/// A session as it is seen and heard.
class PlayView {
public:
    PlayView(const PlaySession& session, Audio& audio, Pacer& pacer);

    [[nodiscard]] const BoardView& board() const { return board_; }
    [[nodiscard]] StoryConsole& console() { return console_; }
    [[nodiscard]] const StoryConsole& console() const { return console_; }
    /// How much longer the hinted cell is highlighted.
    [[nodiscard]] float highlight_left() const { return highlight_left_; }
    /// From 0 to 1, how much of the present step of an argument is drawn.
    [[nodiscard]] float argument_shown() const;
    [[nodiscard]] const Spotlight& spotlight() const { return spotlight_; }

    /// That of the board as it is seen.
    [[nodiscard]] const Light& light() const { return light_; }

    /// Shows the board with the piece where it is held, and without one as it is.
    void follow(const std::optional<HeldPiece>& held);
    void follow(const BoardChange& change);
    void follow(const BoardMessage& message);
    /// `pointed` is the light that is to stand out, if any.
    void advance(float seconds, Route pointed);

private:
    void sound(const BoardChange& change);
    void ease_spotlight(float seconds, Route pointed);
    void report_locks(const Events& events);

    const PlaySession& session_;
    Audio& audio_;
    Pacer& pacer_;
    BoardView board_;
    Light light_;
    std::optional<HeldPiece> held_;
    StoryConsole console_;
    std::vector<Cell> locked_;
    float highlight_left_ = 0;
    Spotlight spotlight_;
    float pointed_for_ = 0;
    bool was_searching_;
    bool win_sound_due_ = false;
};

} // namespace refract::app
