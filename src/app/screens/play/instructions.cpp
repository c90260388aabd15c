#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

/// Empty if the cell has nothing to turn, place or remove.
std::string how_to_change(const Board& board, Cell cell, const InputMapper& input) {
    const bool is_mouse = input.device() == Device::Mouse;
    const auto say = [&](const char* mouse, const char* touch, const char* keys,
                         Action other) -> std::string {
        return input.is_pointing()
                   ? (is_mouse ? mouse : touch)
                   : fmt::format(fmt::runtime(keys), input.prompt(Action::Primary), input.prompt(other));
    };
    if (accepts(board[cell], Place{cell})) {
        return say("Click places “/”; a right or held click places “\\”.",
                   "Tap places “/”, and hold places “\\”.", "{} places “/”, and {} places “\\”.",
                   Action::Secondary);
    }
    if (accepts(board[cell], Remove{cell})) {
        return say("Click to turn it; its × removes it.", "Tap to turn it; its × removes it.",
                   "{} to turn it; {} removes it.", Action::Remove);
    }
    return accepts(board[cell], Turn{cell})
               ? say("Click to turn it, right click to turn back.", "Tap to turn it, hold to turn back.",
                     "{} to turn it, {} to turn back.", Action::Secondary)
               : "";
}

std::string how_to_handle(const Game& game, std::optional<Cell> cell, const TrayControls& tray,
                          const InputMapper& input) {
    const auto say = [&input](const char* mouse, const char* touch, const char* keys) -> std::string {
        if (input.is_pointing()) {
            return input.device() == Device::Mouse ? mouse : touch;
        }
        return fmt::format(fmt::runtime(keys), input.prompt(Action::Primary), input.prompt(Action::Secondary),
                           input.prompt(Action::Remove), input.prompt(Action::Next),
                           input.prompt(Action::Back));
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
    return fmt::format(fmt::runtime(say("Click a cell to walk there, or a mirror, cart or lift to use it.",
                                        "Arrows walk. {} selects a mirror, cart or lift.",
                                        "Tap a cell to walk there, or a mirror, cart or lift to use it.",
                                        "D-pad and stick walk. {} selects a mirror, cart or lift.")),
                       input.prompt(Action::Next));
}

} // namespace

std::string instruction_for(const BoardScene& scene) {
    const auto& [session, view, controls, tray, input, idle] = scene;
    const Game& game = session.game();
    const std::optional<Cell> cell = inspected_cell(controls, input.device());
    const std::string what = cell ? words::describe_cell(game, *cell) : "";
    if (tray) {
        const std::string how = how_to_handle(game, cell, *tray, input);
        return cell && !tray->held() ? fmt::format("{} · {}", name_of(*cell), words::in_turn({what, how}))
                                     : how;
    }
    if (!cell || what.empty()) {
        return how_to_begin(game.state(), input);
    }
    const std::string how = controls.is_room() ? "" : how_to_change(game.state().board, *cell, input);
    return fmt::format("{} · {} {}", name_of(*cell), what, how);
}

} // namespace refract::app
