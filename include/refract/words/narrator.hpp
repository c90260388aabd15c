#pragma once

#include "refract/play/game/play_session.hpp"
#include "refract/words/board_reading.hpp"
#include "refract/words/prompt.hpp"

#include <span>
#include <vector>

/// Tells a game as it is played, to a player who cannot see it.
namespace refract::words {

/// What such a player can ask of a board.
enum class Question : std::uint8_t {
    // These four look at the next cell, and are in the order of `Direction`.
    LookRight,
    LookDown,
    LookLeft,
    LookUp,
    Goals,
    Tray,
    Row,
    Column,
    NextSource,
    NextGoal,
    NextPiece,
    /// Takes one more step along the beam.
    FollowBeam,
    /// Reads the cell that the player is listening to.
    Cell,
};

/// Answers questions about a board. It remembers the cell that the player is listening to, and how far a beam
/// has been followed.
class BoardGuide {
public:
    [[nodiscard]] Cell place() const { return place_; }
    /// Going to another cell ends the following of a beam.
    void go_to(Cell cell);
    /// Call this when the light has changed.
    void forget_beam() { beam_.clear(); }

    /// Returns the answer, and goes to the cell that it is about.
    [[nodiscard]] Phrase answer(Question question, const Position& position);

private:
    [[nodiscard]] Phrase jump(JumpTarget kind, const Position& position);
    [[nodiscard]] Phrase follow(const Position& position);

    Cell place_{0, 0};
    /// The beam that is being followed. After its last step it starts again.
    std::vector<BeamStep> beam_;
    std::size_t next_step_ = 0;
};

/// Returns the session's present position, which refers to the session's own data.
[[nodiscard]] Position position_of(const PlaySession& session);

/// Puts a message into words. If a hint would draw routes that fail, it also describes the first of them.
[[nodiscard]] Phrase read_message(const BoardMessage& message, const Game& game);

/// Says what happens in a session. It compares the session with what it was at the last call, so it tells
/// only what is new.
class Narrator {
public:
    /// `session` must outlive this object.
    explicit Narrator(const PlaySession& session);

    /// Sets the scene: the level's texts, its size, its par, and all that is on the board and in the tray.
    [[nodiscard]] Phrase introduction() const;

    /// Tells the events, which must be all those since the last call, and any change of the notes or the
    /// case.
    [[nodiscard]] Phrase follow(std::span<const SessionEvent> events);

    /// Tells where the cursor has gone, what is in hand, and a change of mode. Pass true for `has_told_move`
    /// if a move or a hint has just been told. The controls have then changed only because of that, so it
    /// takes note of them and says nothing.
    [[nodiscard]] Phrase follow(const ControlState& controls, const DeviceCaptions& captions,
                                bool has_told_move);

    /// Gives the moves so far, and par or the mark to beat.
    [[nodiscard]] Phrase score() const;

    [[nodiscard]] BoardGuide& guide() { return guide_; }

private:
    [[nodiscard]] Phrase follow_board(BoardChange::Kind kind);
    [[nodiscard]] Phrase follow_notes();

    const PlaySession& session_;
    BoardGuide guide_;
    State state_;
    std::vector<CaseLight> cases_;
    std::size_t shown_case_;
    Markup markup_;
    std::size_t checkpoints_;
    std::optional<ControlState> controls_;
};

} // namespace refract::words
