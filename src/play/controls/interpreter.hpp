#pragma once

#include "refract/play/controls/interpret.hpp"

namespace refract {

/// The work of one call to `interpret`. Each function changes the controls that it was given, which are that
/// call's own copy, and returns the effect. The functions for each mode are in a file of their own:
/// moving.cpp, holding.cpp, copying.cpp and noting.cpp.
class Interpreter {
public:
    /// Empty if the input means nothing here.
    using Answer = std::optional<InputEffect>;

    Interpreter(ControlState& controls, const PlaySession& session)
        : controls_(controls), session_(session), level_(session.game().level()),
          state_(session.game().state()), board_(state_.board) {}

    Answer interpret(const BoardInput& input);

private:
    /// The commands that mean the same in every mode but `Watching`.
    Answer shared_command(Command command);
    /// Returns nothing for an input that is not about cases.
    [[nodiscard]] std::optional<PickCase> case_picked_by(const BoardInput& input) const;
    InputEffect point_at(PointAt pointer);
    /// Moves the cursor a cell, unless it is at the edge.
    void step_cursor(Direction direction);
    /// The move, or why it cannot be made.
    [[nodiscard]] InputEffect attempt(const Move& move) const;

    Answer while_moving(const BoardInput& input);
    Answer command_while_moving(Command command);
    InputEffect go(Direction direction);
    InputEffect click(Click click);
    InputEffect click_in_room(Command command, Cell cell);
    InputEffect swipe(Swipe swipe);
    InputEffect walk_to(Cell cell);
    InputEffect use_cell(Command command, Cell cell);
    [[nodiscard]] Move move_toward(Direction direction) const;

    Answer while_holding(const BoardInput& input);
    Answer command_while_holding(Command command);
    /// Returns nothing for a piece that is used as on any other board.
    Answer use_cell_with_tray(Command command, Cell cell);
    InputEffect click_tray(const std::optional<Optic>& kind);
    InputEffect begin_carrying(const std::variant<Cell, Optic>& source);
    void take_from_tray(const Optic& kind);
    InputEffect take_next_kind(bool is_forward);
    InputEffect lift(Cell cell);
    void turn_in_hand();
    InputEffect put_down();
    InputEffect return_to_tray();

    Answer while_copying(const BoardInput& input);
    Answer command_while_copying(Command command);
    [[nodiscard]] InputEffect put_stamp_down(const std::vector<PlacePiece>& pieces) const;

    Answer while_noting(const BoardInput& input);
    Answer command_while_noting(Command command);
    InputEffect use_tool(NoteTool tool);
    [[nodiscard]] InputEffect mark(Cell cell) const;
    void pick_tool(PickTool choice);
    void start_line(Cell cell);
    InputEffect draw_to(Cell cell);
    /// Requires the mode `Noting`.
    std::optional<Noting::Line>& line() { return std::get<Noting>(controls_.mode).line; }

    ControlState& controls_;
    const PlaySession& session_;
    const Level& level_;
    const State& state_;
    const Board& board_;
};

/// The effect of an input that changes only the controls, if anything.
inline const InputEffect no_effect{};

} // namespace refract
