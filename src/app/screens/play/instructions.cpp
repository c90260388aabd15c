#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

/// `keys` is given what is printed on the keys or buttons of five actions.
Phrase phrased_for(const InputMapper& input, const Phrase& mouse, const Phrase& touch, const Phrase& keys) {
    if (input.is_pointing()) {
        return input.device() == Device::Mouse ? mouse : touch;
    }
    return keys.with("primary", input.prompt(Action::Primary))
        .with("secondary", input.prompt(Action::Secondary))
        .with("remove", input.prompt(Action::Remove))
        .with("next", input.prompt(Action::Next))
        .with("back", input.prompt(Action::Back));
}

Phrase at_cell(Cell cell, const Phrase& text) {
    return tr_in("the line under the board", "{cell} · {text}", name_of(cell), text);
}

/// Empty if the cell has nothing to turn, place or remove.
Phrase how_to_change(const Board& board, Cell cell, const InputMapper& input) {
    const auto say = [&input](const Phrase& mouse, const Phrase& touch, const Phrase& keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    if (accepts(board[cell], Place{cell})) {
        return say(tr("Click places “/”; a right or held click places “\\”."),
                   tr("Tap places “/”, and hold places “\\”."),
                   tr("{primary} places “/”, and {secondary} places “\\”."));
    }
    if (accepts(board[cell], Remove{cell})) {
        return say(tr("Click to turn it; its × removes it."), tr("Tap to turn it; its × removes it."),
                   tr("{primary} to turn it; {remove} removes it."));
    }
    return accepts(board[cell], Turn{cell}) ? say(tr("Click to turn it, right click to turn back."),
                                                  tr("Tap to turn it, hold to turn back."),
                                                  tr("{primary} to turn it, {secondary} to turn back."))
                                            : "";
}

Phrase how_to_handle(const Game& game, std::optional<Cell> cell, const TrayControls& tray,
                     const InputMapper& input) {
    const auto say = [&input](const Phrase& mouse, const Phrase& touch, const Phrase& keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    const Board& board = game.state().board;
    if (tray.is_dragging()) {
        return say(tr("Let go on a free cell. The wheel or the right button turns it."),
                   tr("Let go on a free cell. A second finger turns it."), tr("{secondary} turns it."));
    }
    if (tray.held()) {
        return say(tr("Click a free cell to put it down. The wheel or a right click turns it."),
                   tr("Tap a free cell to put it down. The button by the tray turns it."),
                   tr("{primary} puts it down, {secondary} turns it, and {back} lets go."));
    }
    if (cell && is_placed(game.level(), board, *cell)) {
        return is_turnable(board[*cell].optic)
                   ? say(tr("Click to turn it, drag to move it; its × removes it."),
                         tr("Tap to turn it, drag to move it; its × removes it."),
                         tr("{primary} turns it, {secondary} lifts it, {remove} removes it."))
                   : say(tr("Drag to move it; its × removes it."), tr("Drag to move it; its × removes it."),
                         tr("{primary} lifts it, {remove} removes it."));
    }
    if (cell && !board[*cell].is_free()) {
        return is_turnable(board[*cell].optic) ? say(tr("Click to turn it."), tr("Tap to turn it."),
                                                     tr("{primary} to turn it, {secondary} to turn back."))
                                               : "";
    }
    return tray.next_piece() ? say(tr("Drag a piece from the tray, or click a free cell."),
                                   tr("Drag a piece from the tray, or tap a free cell."),
                                   tr("{primary} places a piece. {next} takes one in hand."))
                             : say(tr("Every piece is out. Drag one to move it."),
                                   tr("Every piece is out. Drag one to move it."),
                                   tr("Every piece is out. {secondary} on one lifts it."));
}

/// For a piece in a room. The buttons under the board say the rest.
Phrase how_to_use(const Tile& tile, bool is_selected, const InputMapper& input) {
    const auto say = [&input](const Phrase& mouse, const Phrase& touch) {
        return input.device() == Device::Mouse ? mouse : touch;
    };
    if (!input.is_pointing() || !tile.takes_commands() || (is_selected && !tile.is_editable())) {
        return "";
    }
    if (!is_selected) {
        return say(tr("Click to select it."), tr("Tap to select it."));
    }
    if (!tile.has_optic()) {
        return say(tr("Click again to place a mirror."), tr("Tap again to place a mirror."));
    }
    return is_turnable(tile.optic) ? say(tr("Click again to turn it."), tr("Tap again to turn it."))
                                   : say(tr("Click again to switch it."), tr("Tap again to switch it."));
}

Phrase how_to_note(const NoteControls& notes, const InputMapper& input) {
    const auto say = [&input](const Phrase& mouse, const Phrase& touch, const Phrase& keys) {
        return phrased_for(input, mouse, touch, keys);
    };
    switch (notes.tool()) {
    case NoteControls::Tool::Mark:
        return say(tr("Click a cell that stays empty, or a piece that is certain. Drag to draw."),
                   tr("Tap a cell that stays empty, or a piece that is certain. Drag to draw."),
                   tr("{primary} marks a cell as empty, or a piece as certain. {next} changes the tool."));
    case NoteControls::Tool::Trial:
        return say(tr("Click for a trial mirror, and again for its other slope."),
                   tr("Tap for a trial mirror, and again for its other slope."),
                   tr("{primary} sets a trial mirror, and then turns it. {next} changes the tool."));
    case NoteControls::Tool::Pencil:
        return say(tr("Drag from a beam or a receiver. Drag along a line to rub it out."),
                   tr("Drag from a beam or a receiver. Drag along a line to rub it out."),
                   notes.pencil() ? tr("Move to draw. {primary} lifts the pencil.")
                                  : tr("{primary} sets the pencil down, and {secondary} changes its color."));
    case NoteControls::Tool::Eraser: break;
    }
    return say(tr("Click or drag to erase."), tr("Tap or drag to erase."),
               tr("{primary} erases a cell's notes. {next} changes the tool."));
}

Phrase how_to_begin(const State& state, const InputMapper& input) {
    // In the order of `Device`.
    const auto say = [&input](const auto&... texts) {
        return std::array{texts...}
            .at(static_cast<std::size_t>(input.device()))
            .with("keys", input.steering_keys());
    };
    if (!state.character) {
        return say(tr("Bright tiles can be changed. Point at anything to see what it does."),
                   tr("Move the cursor with {keys}. Bright tiles can be changed."),
                   tr("Bright tiles can be changed. Tap anything else to see what it does."),
                   tr("D-pad and stick move the cursor. Bright tiles can be changed."));
    }
    if (const Tile& underfoot = state.board[*state.character];
        underfoot.carrier == Carrier::Lift && underfoot.is_drivable()) {
        return tr("You are on a lift. Walk toward the void to ride it.");
    }
    if (std::ranges::none_of(state.board, &Tile::takes_commands)) {
        return say(tr("Click a cell to walk there."), tr("Walk with {keys}."),
                   tr("Tap a cell to walk there."), tr("D-pad and stick walk."));
    }
    return say(tr("Click a cell to walk there, or a mirror, cart or lift to select it."),
               tr("Walk with {keys}. {next} selects a mirror, cart or lift."),
               tr("Tap a cell to walk there, or a mirror, cart or lift to select it."),
               tr("D-pad and stick walk. {next} selects a mirror, cart or lift."))
        .with("next", input.prompt(Action::Next));
}

} // namespace

Phrase instruction_for(const BoardScene& scene) {
    const auto& [session, view, controls, tray, notes, playback, input, idle, is_drift_timed] = scene;
    const Game& game = session.game();
    const std::optional<Cell> cell = scene.inspected();
    if (session.message_as<Deduction>() != nullptr && !notes.is_open() &&
        (playback || !cell || cell == session.hinted_cell())) {
        return tr("A tick marks what is known, a “?” what is being tried, and a dotted cross what may be set "
                  "any way.");
    }
    if (!scene.is_in_play()) {
        return "";
    }
    if (notes.is_open()) {
        const Phrase how = how_to_note(notes, input);
        return cell ? at_cell(*cell, how) : how;
    }
    const Phrase what = cell ? words::describe_cell(game, *cell) : "";
    if (cell && !scene.is_holding() && !controls.is_room() && !session.placement_shown_on(*cell).empty()) {
        return at_cell(*cell, in_turn({what, phrased_for(input, tr("Click to place what is shown."),
                                                         tr("Tap to place what is shown."),
                                                         tr("{primary} places what is shown."))}));
    }
    if (cell && !scene.is_holding() && session.notebook().is_certain(*cell)) {
        return words::sentences_for(BoardMessage{CertainPiece{*cell}}, game);
    }
    if (tray) {
        const Phrase how = how_to_handle(game, cell, *tray, input);
        return cell && !tray->held() ? at_cell(*cell, in_turn({what, how})) : how;
    }
    if (!cell || what.empty()) {
        return how_to_begin(game.state(), input);
    }
    const Phrase how = controls.is_room()
                           ? how_to_use(game.state().board[*cell], cell == controls.selected(), input)
                           : how_to_change(game.state().board, *cell, input);
    return at_cell(*cell, in_turn({what, how}));
}

} // namespace refract::app
