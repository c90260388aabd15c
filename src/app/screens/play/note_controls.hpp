#pragma once

#include "board/board_layout.hpp"
#include "input/action.hpp"

#include "refract/play/game/play_session.hpp"

namespace refract::app {

/// While the notes are open, turns actions and pointing into marks and strokes. No move is made.
class NoteControls {
public:
    enum class Tool : std::uint8_t { Mark, Trial, Pencil, Eraser };
    static constexpr int tools = 4;

    explicit NoteControls(PlaySession& session) : session_(session) {}

    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    /// With none, the pencil takes the color of what it starts on.
    [[nodiscard]] Color chosen_color() const { return chosen_color_; }
    /// Where it rests on the board, and in which color.
    [[nodiscard]] std::optional<std::pair<Cell, Color>> pencil() const {
        return path_.empty() ? std::nullopt : std::optional{std::pair{path_.back(), color_}};
    }

    void open(Cell cursor);
    void close();
    void take(Tool tool);
    void choose(Color color);
    void point_to(Cell cell);
    /// This works while they are closed too.
    void mark(Cell cell);

    /// False for an action that is not theirs.
    bool on_action(Action action);
    void on_pointer(const Pointer& pointer, const BoardLayout& layout);

private:
    void use(Tool tool);
    void use_second();
    void put_pencil_on(Cell cell);
    void draw_to(Cell cell);
    void lift_pencil();

    PlaySession& session_;
    bool is_open_ = false;
    Tool tool_ = Tool::Mark;
    Cell cursor_{0, 0};
    Color chosen_color_ = Color::None;
    /// The cells of the line that is being drawn.
    std::vector<Cell> path_;
    Color color_ = Color::White;
    /// A line that begins along one of its own color rubs that out.
    bool rubs_out_ = false;
    bool is_dragging_ = false;
};

} // namespace refract::app
