#pragma once

#include "refract/core/event.hpp"
#include "refract/play/controls/board_input.hpp"
#include "refract/play/controls/device.hpp"
#include "refract/play/game/held_piece.hpp"
#include "refract/play/game/stamp.hpp"

namespace refract {

/// How a level is played, which follows from what it holds.
enum class BoardStyle : std::uint8_t {
    /// Directions move a cursor, and a click acts at once.
    Plain,
    /// The same, and pieces are also taken from a tray.
    WithTray,
    /// Directions walk or drive, so one piece at a time is selected. A click on a piece selects it, and a
    /// click on the selected piece uses it. Any level with a character, a switchable mirror, or a cart or
    /// lift that can be driven is a room.
    Room,
};

[[nodiscard]] BoardStyle style_of(const Level& level);

/// The usual mode, in which inputs make moves.
struct Moving {};

/// The player holds a piece of a tray level.
struct Holding {
    struct Drag {
        std::optional<HeldPiece> held_before{};
        /// A drag that has turned its piece is meant, even if it ends where it began.
        bool has_turned = false;
    };

    HeldPiece held;
    /// Present while the piece is being dragged. Otherwise it was taken with a click or a key.
    std::optional<Drag> drag{};
};

/// The notes are open, so inputs make marks and lines, and no moves.
struct Noting {
    /// The pencil line that is being drawn.
    struct Line {
        /// Its cells so far. There is at least one.
        std::vector<Cell> path;
        Color color = Color::White;
        /// The line follows the pointer. Otherwise it follows the cursor's keys, or goes to each click.
        bool is_dragged = false;
        /// A line that begins along one of its own color rubs that out.
        bool rubs_out = false;
    };

    std::optional<Line> line{};
    /// In a room, the selection that comes back when the notes close.
    std::optional<Cell> selection_before{};
};

/// The player chooses a region of a build to copy, and then a place for the copy.
struct Copying {
    /// The region's first corner, while the other is awaited.
    std::optional<Cell> corner{};
    std::optional<Stamp> stamp{};
};

/// A solution is being shown, and inputs steer its playback.
struct Watching {};

using ControlMode = std::variant<Moving, Holding, Noting, Copying, Watching>;

/// Everything, apart from the game itself, that decides what an input does.
struct ControlState {
    /// The state in which a level opens.
    explicit ControlState(const Level& level, const State& state);

    template <class Mode>
    [[nodiscard]] const Mode* in_mode() const {
        return std::get_if<Mode>(&mode);
    }

    /// Moves the cursor, and with it a held piece. In a room it selects what is there, or else the character.
    void move_cursor(const State& state, Cell cell);
    /// Moves the cursor to the next piece that takes commands, in reading order. The character comes first.
    void select_next(const State& state, bool is_forward);
    /// In a room, selects the character. If there is none, the selection stays.
    void deselect(const State& state);
    /// Does nothing unless the notes are open.
    void close_notes(const State& state);
    /// Keeps the selection on a piece that `events` have moved, and lets go of a held piece or a copy.
    void follow_change(const State& state, const Events& events);

    /// The cell that the player is looking at: under the pointer, or with keys under the cursor.
    [[nodiscard]] std::optional<Cell> inspected(Device device) const {
        return is_pointing(device) ? pointed : cursor;
    }
    /// The cart or lift that directions drive now: the selected one, or else the lift underfoot.
    [[nodiscard]] std::optional<Cell> steered_vehicle(const State& state) const;
    /// The piece that an empty hand would place from the tray, or nothing if the tray is empty.
    [[nodiscard]] std::optional<Optic> next_piece(const Level& level, const Board& board) const;

    BoardStyle style;
    ControlMode mode{};
    /// Where commands act. It is empty only in a room, where that means the character is selected.
    std::optional<Cell> cursor{};
    /// The cell under the mouse, or the one last touched, until a key is used on the board.
    std::optional<Cell> pointed{};
    /// The cell of the last move, until the player aims anew. A preview there would hide the move's result.
    std::optional<Cell> just_changed{};
    /// The kind that was last taken from the tray, in the pose that it was given.
    Optic last_taken{};
    NoteTool tool = NoteTool::Mark;
    /// With `Color::None`, a line takes the color of what it starts on.
    Color pencil_color = Color::None;
};

/// The kinds of which the tray still has a piece.
[[nodiscard]] std::vector<Optic> kinds_left(const Level& level, const Board& board);

} // namespace refract
