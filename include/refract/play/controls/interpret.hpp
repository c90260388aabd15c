#pragma once

#include "refract/play/controls/control_state.hpp"
#include "refract/play/game/play_session.hpp"

/// Answers "what would this input do here?". That question has no other home: a click performs the answer,
/// the ghost beam previews it, and the line under the board puts it into words, so the three cannot disagree.
namespace refract {

/// Moves that are played at once, and undone as one.
struct MakeMoves {
    std::vector<Move> moves;
    /// They place the piece that a hint or a trial mirror shows on the cell.
    bool places_what_is_shown = false;
};

/// Steps that the character takes one by one.
struct WalkPath {
    std::vector<Move> steps;
};

/// The input cannot be carried out, and the player is told why.
struct Refuse {
    BoardMessage reason;
};

/// One change to the notes.
struct NoteEdit {
    enum class Kind : std::uint8_t { ToggleMark, CycleTrial, Erase, Draw, RubOut };

    Kind kind;
    Cell cell;
    /// For `Draw` and `RubOut`: the other end of the stroke, and its color.
    Cell to{0, 0};
    Color color = Color::None;
};

using EditNotes = std::vector<NoteEdit>;

/// What an input does beyond changing the controls. A `Command` here is one that needs no interpreting, such
/// as `Undo`. `Command::Back` stands for putting a hint away.
using InputEffect =
    std::variant<std::monostate, MakeMoves, WalkPath, Refuse, EditNotes, PickCheckpoint, PickCase, Command>;

/// All that an input would do.
struct Intent {
    ControlState controls_after;
    InputEffect effect{};

    /// The moves that it would make. All of them are allowed.
    [[nodiscard]] std::span<const Move> moves() const;
};

/// Changes nothing. Returns nothing if the input has no meaning at the board now, and is left to the screen.
[[nodiscard]] std::optional<Intent> interpret(const ControlState& controls, const PlaySession& session,
                                              const BoardInput& input);

} // namespace refract
