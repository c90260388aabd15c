#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

/// `keys` is given the prompts for Primary, Secondary, Remove, Next and Back.
std::string phrased_for(const InputMapper& input, const char* mouse, const char* touch, const char* keys) {
    if (input.is_pointing()) {
        return input.device() == Device::Mouse ? mouse : touch;
    }
    return fmt::format(fmt::runtime(keys), input.prompt(Action::Primary), input.prompt(Action::Secondary),
                       input.prompt(Action::Remove), input.prompt(Action::Next), input.prompt(Action::Back));
}

/// Empty if the cell has nothing to turn, place or remove.
std::string how_to_change(const Board& board, Cell cell, const InputMapper& input) {
    const auto say = [&input](const char* mouse, const char* touch, const char* keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    if (accepts(board[cell], Place{cell})) {
        return say("Click places “/”; a right or held click places “\\”.",
                   "Tap places “/”, and hold places “\\”.", "{0} places “/”, and {1} places “\\”.");
    }
    if (accepts(board[cell], Remove{cell})) {
        return say("Click to turn it; its × removes it.", "Tap to turn it; its × removes it.",
                   "{0} to turn it; {2} removes it.");
    }
    return accepts(board[cell], Turn{cell})
               ? say("Click to turn it, right click to turn back.", "Tap to turn it, hold to turn back.",
                     "{0} to turn it, {1} to turn back.")
               : "";
}

std::string how_to_handle(const Game& game, std::optional<Cell> cell, const TrayControls& tray,
                          const InputMapper& input) {
    const auto say = [&input](const char* mouse, const char* touch, const char* keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    const Board& board = game.state().board;
    if (tray.is_dragging()) {
        return say("Let go on a free cell. The wheel or the right button turns it.",
                   "Let go on a free cell. A second finger turns it.", "{1} turns it.");
    }
    if (tray.held()) {
        return say("Click a free cell to put it down. The wheel or a right click turns it.",
                   "Tap a free cell to put it down. The button by the tray turns it.",
                   "{0} puts it down, {1} turns it, and {4} lets go.");
    }
    if (cell && is_placed(game.level(), board, *cell)) {
        return is_turnable(board[*cell].optic)
                   ? say("Click to turn it, drag to move it; its × removes it.",
                         "Tap to turn it, drag to move it; its × removes it.",
                         "{0} turns it, {1} lifts it, {2} removes it.")
                   : say("Drag to move it; its × removes it.", "Drag to move it; its × removes it.",
                         "{0} lifts it, {2} removes it.");
    }
    if (cell && !board[*cell].is_free()) {
        return is_turnable(board[*cell].optic)
                   ? say("Click to turn it.", "Tap to turn it.", "{0} to turn it, {1} to turn back.")
                   : "";
    }
    return tray.next_piece()
               ? say("Drag a piece from the tray, or click a free cell.",
                     "Drag a piece from the tray, or tap a free cell.",
                     "{0} places a piece. {3} takes one in hand.")
               : say("Every piece is out. Drag one to move it.", "Every piece is out. Drag one to move it.",
                     "Every piece is out. {1} on one lifts it.");
}

/// For a piece in a room. The buttons under the board say the rest.
std::string how_to_use(const Tile& tile, bool is_selected, const InputMapper& input) {
    const auto say = [&input](const char* mouse, const char* touch) {
        return input.device() == Device::Mouse ? mouse : touch;
    };
    if (!input.is_pointing() || !tile.takes_commands() || (is_selected && !tile.is_editable())) {
        return "";
    }
    if (!is_selected) {
        return say("Click to select it.", "Tap to select it.");
    }
    if (!tile.has_optic()) {
        return say("Click again to place a mirror.", "Tap again to place a mirror.");
    }
    return is_turnable(tile.optic) ? say("Click again to turn it.", "Tap again to turn it.")
                                   : say("Click again to switch it.", "Tap again to switch it.");
}

std::string how_to_note(const NoteControls& notes, const InputMapper& input) {
    const auto say = [&input](const char* mouse, const char* touch, const char* keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    switch (notes.tool()) {
    case NoteControls::Tool::Mark:
        return say("Click a cell that stays empty, or a piece that is certain. Drag to draw.",
                   "Tap a cell that stays empty, or a piece that is certain. Drag to draw.",
                   "{0} marks a cell as empty, or a piece as certain. {3} changes the tool.");
    case NoteControls::Tool::Trial:
        return say("Click for a trial mirror, and again for its other slope.",
                   "Tap for a trial mirror, and again for its other slope.",
                   "{0} sets a trial mirror, and then turns it. {3} changes the tool.");
    case NoteControls::Tool::Pencil:
        return say("Drag from a beam or a receiver. Drag along a line to rub it out.",
                   "Drag from a beam or a receiver. Drag along a line to rub it out.",
                   notes.pencil() ? "Move to draw. {0} lifts the pencil."
                                  : "{0} sets the pencil down, and {1} changes its color.");
    case NoteControls::Tool::Eraser: break;
    }
    return say("Click or drag to erase.", "Tap or drag to erase.",
               "{0} erases a cell's notes. {3} changes the tool.");
}

std::string how_to_begin(const State& state, const InputMapper& input) {
    // In the order of `Device`.
    const auto say = [&input](auto... texts) {
        return std::array{texts...}.at(static_cast<std::size_t>(input.device()));
    };
    if (!state.character) {
        return say("Bright tiles can be changed. Point at anything to see what it does.",
                   "Arrows move the cursor. Bright tiles can be changed.",
                   "Bright tiles can be changed. Tap anything else to see what it does.",
                   "D-pad and stick move the cursor. Bright tiles can be changed.");
    }
    if (const Tile& underfoot = state.board[*state.character];
        underfoot.carrier == Carrier::Lift && underfoot.is_drivable()) {
        return "You are on a lift. Walk toward the void to ride it.";
    }
    if (std::ranges::none_of(state.board, &Tile::takes_commands)) {
        return say("Click a cell to walk there.", "Arrows walk.", "Tap a cell to walk there.",
                   "D-pad and stick walk.");
    }
    return fmt::format(fmt::runtime(say("Click a cell to walk there, or a mirror, cart or lift to select it.",
                                        "Arrows walk. {} selects a mirror, cart or lift.",
                                        "Tap a cell to walk there, or a mirror, cart or lift to select it.",
                                        "D-pad and stick walk. {} selects a mirror, cart or lift.")),
                       input.prompt(Action::Next));
}

} // namespace

std::string instruction_for(const BoardScene& scene) {
    const auto& [session, view, controls, tray, notes, playback, input, idle] = scene;
    const Game& game = session.game();
    const std::optional<Cell> cell = scene.inspected();
    if (notes.is_open()) {
        const std::string how = how_to_note(notes, input);
        return cell ? fmt::format("{} · {}", name_of(*cell), how) : how;
    }
    const std::string what = cell ? words::describe_cell(game, *cell) : "";
    if (tray) {
        const std::string how = how_to_handle(game, cell, *tray, input);
        return cell && !tray->held() ? fmt::format("{} · {}", name_of(*cell), words::in_turn({what, how}))
                                     : how;
    }
    if (!cell || what.empty()) {
        return how_to_begin(game.state(), input);
    }
    const std::string how = controls.is_room()
                                ? how_to_use(game.state().board[*cell], cell == controls.selected(), input)
                                : how_to_change(game.state().board, *cell, input);
    return fmt::format("{} · {} {}", name_of(*cell), what, how);
}

} // namespace refract::app
