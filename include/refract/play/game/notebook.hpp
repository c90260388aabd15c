#pragma once

#include "refract/play/game/game.hpp"
#include "refract/play/game/notes.hpp"

#include <utility>

namespace refract {

/// Edits the notes on a game in progress, and keeps them true to its board. Marks and strokes have an undo of
/// their own, apart from the game's.
class Notebook {
public:
    /// `game` must outlive this object.
    explicit Notebook(const Game& game) : game_(game), board_(game.state().board) {}

    /// Replaces the notes, leaving out whatever does not fit the level. Their undo history starts afresh.
    void open(Notes notes);
    [[nodiscard]] Notes notes() const;
    /// Returns whether the notes have changed since the last call.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }

    /// Retry after a win starts with no notes. These two put the old ones away, and bring them back for an
    /// undo that returns to the win. Each merges the notes that it moves with any that are already there, and
    /// starts their undo history afresh.
    void set_notes_aside();
    void take_back_notes();
    [[nodiscard]] const Notes& notes_set_aside() const { return set_aside_; }
    void load_notes_set_aside(Notes notes) { set_aside_ = std::move(notes); }

    /// All marks and strokes, including marks that `mark_on` hides for now.
    [[nodiscard]] const Markup& markup() const { return history_.present(); }
    /// The cell's mark, unless the board contradicts it: "stays empty" is hidden while a piece stands there.
    [[nodiscard]] std::optional<Mark> mark_on(Cell cell) const;
    [[nodiscard]] bool is_certain(Cell cell) const { return mark_on(cell) == Mark::Certain; }
    /// A piece marked as certain that these moves would turn, switch, move or remove. They must be legal.
    [[nodiscard]] std::optional<Cell> certain_piece_changed_by(std::span<const Move> moves) const;
    /// The board as it would be with the trial mirrors.
    [[nodiscard]] Board with_trials() const;
    /// The color that a pencil picks up on a cell: that of its emitter or receiver, or else of a stroke, or
    /// else of the light. It is white if there is none of them.
    [[nodiscard]] Color color_at(Cell cell) const;
    /// True if the stroke is drawn, in a color that includes `color`.
    [[nodiscard]] bool has(Stroke stroke, Color color) const;

    /// False for a cell that the player can neither change nor put a piece on.
    [[nodiscard]] bool can_mark(Cell cell) const;
    /// Puts on or takes off "certain" or "stays empty", whichever suits the cell. Requires `can_mark`.
    void toggle_mark(Cell cell);
    /// True for an open cell, and for a piece that can be turned to another slope.
    [[nodiscard]] bool can_try_mirror(Cell cell) const;
    /// Sets a trial mirror to one slope, then to the other, and then takes it off. It skips the slope that
    /// the cell's own piece has. Requires `can_try_mirror`.
    void cycle_trial(Cell cell);
    /// Adds `color` to the stroke.
    void draw(Stroke stroke, Color color);
    /// Takes `color` out of the stroke, which is gone once it has no color left.
    void rub_out(Stroke stroke, Color color);
    /// Erases the cell's mark, and every stroke that touches the cell.
    void erase(Cell cell);
    /// Erases all marks and strokes. The checkpoints stay.
    void clear();

    /// All changes between these two calls are undone as one.
    void begin_gesture() { gesture_ = Gesture::Begun; }
    void end_gesture() { gesture_ = Gesture::None; }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    /// These two require `can_undo` and `can_redo`.
    void undo();
    void redo();

    /// How the game came to a position.
    enum class Arrival : std::uint8_t {
        /// By a move or a drift.
        Played,
        /// By going back or forth in its history.
        Retraced,
    };
    /// Call this when the game's position has changed. A piece that has changed is no longer certain, but
    /// becomes so again if it is retraced to how it was marked. A trial is erased when a piece with another
    /// slope is placed on its cell.
    void follow_game(Arrival arrival = Arrival::Played);

    // A checkpoint is a position that the player has kept, to come back to.

    struct Checkpoint {
        /// The steps that lead there from the start.
        JournalSteps line;
        State state;
        int moves = 0;
    };

    /// The oldest comes first.
    [[nodiscard]] const std::vector<Checkpoint>& checkpoints() const { return checkpoints_; }
    [[nodiscard]] bool is_here(const Checkpoint& kept) const {
        return kept.moves == game_.moves() && kept.state == game_.state();
    }
    [[nodiscard]] bool is_at_checkpoint() const;
    /// False if this position is not kept, and there is no room for another.
    [[nodiscard]] bool can_toggle_checkpoint() const {
        return checkpoints_.size() < most_checkpoints || is_at_checkpoint();
    }
    /// Keeps the position, or forgets it if it is kept already. Requires `can_toggle_checkpoint`.
    void toggle_checkpoint();
    void forget_checkpoint(std::size_t index);
    /// The indices of the checkpoints that the game does not stand at.
    [[nodiscard]] std::vector<std::size_t> checkpoints_elsewhere() const;

private:
    enum class Gesture : std::uint8_t { None, Begun, UnderWay };

    [[nodiscard]] bool can_be_certain(Cell cell) const;
    void set_mark(Cell cell, std::optional<Mark> mark);
    /// Makes `next` the present markup, as a step that can be undone.
    void change(Markup next);

    const Game& game_;
    /// The board at the last `follow_game`.
    Board board_;
    History<Markup> history_{Markup{}};
    Gesture gesture_ = Gesture::None;
    /// The pieces that were certain until they changed, as they were then.
    std::map<Cell, Tile> lapsed_;
    std::vector<Checkpoint> checkpoints_;
    Notes set_aside_;
    bool has_changed_ = false;
};

} // namespace refract
