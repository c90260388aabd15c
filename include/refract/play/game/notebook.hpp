#pragma once

#include "refract/play/game/game.hpp"
#include "refract/play/game/notes.hpp"

#include <utility>

namespace refract {

/// The notes on a game in progress. Marks and strokes have an undo of their own.
class Notebook {
public:
    /// `game` must outlive this.
    explicit Notebook(const Game& game) : game_(game), board_(game.state().board) {}

    /// Takes these in place of its own, leaving out whatever does not fit the level.
    void open(Notes notes);
    [[nodiscard]] Notes notes() const;
    /// Whether they have changed since this was last called.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }

    [[nodiscard]] const Markup& markup() const { return history_.present(); }
    /// Nothing while a piece stands in its place.
    [[nodiscard]] std::optional<Mark> mark_on(Cell cell) const;
    [[nodiscard]] bool is_certain(Cell cell) const { return mark_on(cell) == Mark::Certain; }
    /// The board as it would be with the trial mirrors.
    [[nodiscard]] Board with_trials() const;
    /// What a pencil picks up on a cell: from an emitter, a stroke, a receiver or the light. White if none.
    [[nodiscard]] Color color_at(Cell cell) const;

    /// Puts on or takes off "certain" or "stays empty", whichever suits the cell. Both are false if it has no
    /// use for the mark.
    bool toggle_mark(Cell cell);
    /// One slope, then the other, then none.
    bool cycle_trial(Cell cell);
    /// Draws over a stroke, or rubs that color out of it.
    void pencil(Stroke stroke, Color color, bool rubs_out);
    [[nodiscard]] bool has(Stroke stroke, Color color) const;
    /// The cell's mark, and every stroke that touches it.
    void erase(Cell cell);
    void clear();

    /// Until it ends, all changes are undone as one.
    void begin_gesture() { gesture_ = Gesture::Begun; }
    void end_gesture() { gesture_ = Gesture::None; }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// By a move or a drift, or by going back or forth in the game's history.
    enum class Arrival : std::uint8_t { Played, Retraced };
    /// The game has come to another position. A piece that is retraced to how it was marked is certain again.
    void follow_game(Arrival arrival = Arrival::Played);

    [[nodiscard]] std::size_t count_checkpoints() const { return checkpoints_.size(); }
    [[nodiscard]] bool is_at_checkpoint() const;
    /// Keeps the position, or forgets it if it is kept already. False if there is no room for another.
    bool toggle_checkpoint();
    [[nodiscard]] bool can_return() const { return checkpoints_.size() > (is_at_checkpoint() ? 1U : 0U); }
    /// The checkpoint last kept or returned to; from there, the one before. Requires `can_return`.
    [[nodiscard]] const JournalSteps& choose_return();

private:
    enum class Gesture : std::uint8_t { None, Begun, UnderWay };

    struct Checkpoint {
        JournalSteps line;
        State state;
        int moves = 0;
    };

    [[nodiscard]] bool is_here(const Checkpoint& kept) const {
        return kept.moves == game_.moves() && kept.state == game_.state();
    }
    [[nodiscard]] bool can_be_certain(Cell cell) const;
    void set_mark(Cell cell, std::optional<Mark> mark);
    void change(Markup next);

    const Game& game_;
    /// As it was when the game was last followed.
    Board board_;
    History<Markup> history_{Markup{}};
    Gesture gesture_ = Gesture::None;
    /// The pieces that were certain until they changed.
    std::map<Cell, Tile> lapsed_;
    std::vector<Checkpoint> checkpoints_;
    bool has_changed_ = false;
};

/// True if the cell's piece has been turned, switched, moved or taken away.
[[nodiscard]] inline bool has_piece_changed(const Tile& before, const Tile& after) {
    return before.optic != after.optic || before.carrier != after.carrier;
}

} // namespace refract
