#include "refract/words/prompt.hpp"

#include "refract/core/slope_text.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <algorithm>

namespace refract::words {
namespace {

/// One instruction, worded for each kind of device. In `keys`, a name in braces stands for that action's key.
struct Wording {
    Phrase mouse{};
    Phrase touch{};
    Phrase keys{};

    [[nodiscard]] Phrase for_device(const DeviceCaptions& captions) const {
        if (is_pointing(captions.device)) {
            return captions.device == Device::Mouse ? mouse : touch;
        }
        return keys.with("primary", captions.primary)
            .with("secondary", captions.secondary)
            .with("remove", captions.remove)
            .with("next", captions.next)
            .with("back", captions.back);
    }
};

Phrase at_cell(Cell cell, const Phrase& text) {
    return tr_in("the line under the board", "{cell} · {text}", name_of(cell), text);
}

template <class Kind>
bool makes(const Intent& intent) {
    return !intent.moves().empty() && std::holds_alternative<Kind>(intent.moves().back());
}

/// For these three, `use` and `removal` are what the first button and the cross would do to the inspected
/// cell.
Wording on_plain_board(const Intent& use, const Intent& removal) {
    if (makes<Place>(use)) {
        const auto showing_both = [](const Phrase& text) {
            return text.with("slash", slope_symbol(Slope::Slash))
                .with("backslash", slope_symbol(Slope::Backslash));
        };
        return {showing_both(tr("Click to place {slash}. Right click or hold to place {backslash}.")),
                showing_both(tr("Tap to place {slash}. Hold to place {backslash}.")),
                showing_both(tr("{primary} places {slash}, and {secondary} places {backslash}."))};
    }
    if (!makes<Turn>(use)) {
        return {};
    }
    if (makes<Remove>(removal)) {
        return {tr("Click to turn it; its × removes it."), tr("Tap to turn it; its × removes it."),
                tr("{primary} turns it, and {remove} removes it.")};
    }
    return {tr("Click to turn it, right click to turn back."), tr("Tap to turn it, hold to turn back."),
            tr("{primary} turns it, and {secondary} turns it back.")};
}

Wording with_empty_hand(bool has_pieces_left) {
    if (has_pieces_left) {
        return {tr("Drag a piece from the tray, or click a free cell."),
                tr("Drag a piece from the tray, or tap a free cell."),
                tr("{primary} places a piece. {next} takes one in hand.")};
    }
    return {tr("The tray is empty. Drag a piece to move it."),
            tr("The tray is empty. Drag a piece to move it."),
            tr("The tray is empty. {secondary} picks up a piece.")};
}

Wording on_tray_board(const Intent& use, const Intent& removal) {
    if (use.controls_after.in_mode<Holding>() != nullptr) {
        return {tr("Drag to move it; its × removes it."), tr("Drag to move it; its × removes it."),
                tr("{primary} lifts it, {remove} removes it.")};
    }
    if (makes<Turn>(use) && makes<Remove>(removal)) {
        return {tr("Click to turn it, drag to move it; its × removes it."),
                tr("Tap to turn it, drag to move it; its × removes it."),
                tr("{primary} turns it, {secondary} lifts it, {remove} removes it.")};
    }
    if (makes<Turn>(use)) {
        return {tr("Click to turn it."), tr("Tap to turn it."),
                tr("{primary} turns it, and {secondary} turns it back.")};
    }
    const auto* const refusal = std::get_if<Refuse>(&use.effect);
    const auto* const reason = refusal != nullptr ? std::get_if<CommandRefusal>(&refusal->reason) : nullptr;
    const bool is_tray_empty = reason != nullptr && *reason == CommandRefusal::TrayEmpty;
    return is_tray_empty || !use.moves().empty() ? with_empty_hand(!is_tray_empty) : Wording{};
}

/// It has no words for keys, because the buttons under the board show those.
Wording in_room(const Intent& use, std::optional<Cell> selected) {
    if (use.controls_after.cursor && use.controls_after.cursor != selected) {
        return {tr("Click to select it."), tr("Tap to select it.")};
    }
    if (makes<Place>(use)) {
        return {tr("Click again to place a mirror."), tr("Tap again to place a mirror.")};
    }
    if (makes<Turn>(use)) {
        return {tr("Click again to turn it."), tr("Tap again to turn it.")};
    }
    return makes<Toggle>(use) ? Wording{tr("Click again to switch it."), tr("Tap again to switch it.")}
                              : Wording{};
}

Wording on_cell(const PlaySession& session, const ControlState& controls, Cell cell) {
    const Intent use = interpret(controls, session, Click{Command::Use, cell}).value();
    if (controls.style == BoardStyle::Room) {
        return in_room(use, controls.cursor);
    }
    if (const auto* const made = std::get_if<MakeMoves>(&use.effect);
        made != nullptr && made->places_what_is_shown) {
        return {tr("Click to place what is shown."), tr("Tap to place what is shown."),
                tr("{primary} places what is shown.")};
    }
    const Intent removal = interpret(controls, session, Click{Command::Remove, cell}).value();
    return controls.style == BoardStyle::WithTray ? on_tray_board(use, removal)
                                                  : on_plain_board(use, removal);
}

Wording while_copying(const Copying& copying) {
    if (copying.stamp) {
        return {tr("Click to put the copy down. The wheel or a right click turns it."),
                tr("Drag the copy to its place. The button by the tray turns it."),
                tr("{primary} puts it down, {secondary} turns it, and {back} lets go.")};
    }
    if (copying.corner) {
        return {tr("Go to the opposite corner."), tr("Go to the opposite corner."),
                tr("Go to the opposite corner, and press {primary}.")};
    }
    return {tr("Drag over the pieces that you want to copy."),
            tr("Drag over the pieces that you want to copy."),
            tr("Go to a corner of the pieces to copy, and press {primary}.")};
}

Wording while_holding(const Holding& holding) {
    if (holding.drag) {
        return {tr("Let go on a free cell. The wheel or the right button turns it."),
                tr("Let go on a free cell. A second finger turns it."), tr("{secondary} turns it.")};
    }
    return {tr("Click a free cell to put it down. The wheel or a right click turns it."),
            tr("Tap a free cell to put it down. The button by the tray turns it."),
            tr("{primary} puts it down, {secondary} turns it, and {back} lets go.")};
}

Wording while_noting(NoteTool tool, const Noting& noting) {
    switch (tool) {
    case NoteTool::Mark:
        return {tr("Click to mark a cell as empty, or a piece as certain. Drag to draw."),
                tr("Tap to mark a cell as empty, or a piece as certain. Drag to draw."),
                tr("{primary} marks a cell as empty, or a piece as certain. {next} changes the tool.")};
    case NoteTool::Trial:
        return {tr("Click for a trial mirror, and again for its other slope."),
                tr("Tap for a trial mirror, and again for its other slope."),
                tr("{primary} sets a trial mirror, and then turns it. {next} changes the tool.")};
    case NoteTool::Pencil:
        return {tr("Drag from a beam or a receiver. Drag along a line to rub it out."),
                tr("Drag from a beam or a receiver. Drag along a line to rub it out."),
                noting.line ? tr("Move to draw. {primary} lifts the pencil.")
                            : tr("{primary} sets the pencil down, and {secondary} changes its color.")};
    case NoteTool::Eraser: break;
    }
    return {tr("Click or drag to erase."), tr("Tap or drag to erase."),
            tr("{primary} erases a cell's notes. {next} changes the tool.")};
}

/// Explains the marks that a step of reasoning has put on the board, and no others.
Phrase legend_for(const DeductionMarks& marks) {
    return join_sentences(
        {marks.known.empty() ? "" : tr("A plain ring marks what is known."),
         marks.tried.empty() && marks.conditional.empty() ? "" : tr("A “?” marks what is being tried."),
         marks.open.empty() ? "" : tr("A dotted cross marks a cell whose setting does not matter here.")});
}

/// A player who has made a move with the mouse can point at things to learn more, and needs no standing
/// advice.
bool knows_the_basics(const Game& game, const DeviceCaptions& captions) {
    return captions.device == Device::Mouse && game.moves() > 0;
}

/// For when nothing in particular is pointed at.
Phrase how_to_begin(const Game& game, const DeviceCaptions& captions) {
    const State& state = game.state();
    if (const Tile underfoot = state.character ? state.board[*state.character] : Tile{};
        underfoot.carrier == Carrier::Lift && underfoot.is_drivable()) {
        return tr("You are on a lift. Walk toward the void to ride it.");
    }
    // The texts come in the order of `Device`.
    const auto for_device = [&captions](const auto&... texts) {
        return std::array{texts...}
            .at(static_cast<std::size_t>(captions.device))
            .with("keys", captions.steering);
    };
    if (knows_the_basics(game, captions) ||
        (!state.character && std::ranges::none_of(state.board, &Tile::is_editable))) {
        return "";
    }
    if (!state.character) {
        return for_device(
            tr("You can change whatever has a brass ring. Point at anything to see what it does."),
            tr("Move the cursor with {keys}. You can change whatever has a brass ring."),
            tr("You can change whatever has a brass ring. Tap anything else to see what it does."),
            tr("D-pad and stick move the cursor. You can change whatever has a brass ring."));
    }
    if (std::ranges::none_of(state.board, &Tile::takes_commands)) {
        return for_device(tr("Click a cell to walk there."), tr("Walk with {keys}."),
                          tr("Tap a cell to walk there."), tr("D-pad and stick walk."));
    }
    return for_device(tr("Click a cell to walk there, or a mirror, cart or lift to select it."),
                      tr("Walk with {keys}. {next} selects a mirror, cart or lift."),
                      tr("Tap a cell to walk there, or a mirror, cart or lift to select it."),
                      tr("D-pad and stick walk. {next} selects a mirror, cart or lift."))
        .with("next", captions.next);
}

} // namespace

Phrase introduce(PlayTool tool, const Phrase& key) {
    const std::array texts{
        tr("Undo takes back your last move. It is always free."),
        tr("Redo makes a move again after you have undone it."),
        tr("Restart puts the level back as it began."),
        tr("Stuck? A hint shows where to look, and why."),
        tr("The guide, at the top right, explains every piece."),
        tr("With notes you can mark cells and sketch routes. They change nothing."),
        tr("A checkpoint keeps a copy of the board, so that you can try an idea and come back.")};
    return join_sentences(
        {texts.at(static_cast<std::size_t>(tool)), key.empty() ? "" : tr("Its key is {key}.", key)});
}

Phrase prompt_for(const PlaySession& session, const ControlState& controls, const DeviceCaptions& captions) {
    const Game& game = session.game();
    const std::optional<Cell> cell = controls.inspected(captions.device);
    const auto* const noting = controls.in_mode<Noting>();
    const bool is_watching = controls.in_mode<Watching>() != nullptr;
    const bool has_tray = controls.style == BoardStyle::WithTray;
    if (const auto* const step = session.message_as<Deduction>();
        step != nullptr && noting == nullptr && (is_watching || !cell || cell == session.hinted_cell())) {
        return legend_for(marks_of(*step, game.state().board));
    }
    if (session.win() || is_watching) {
        return "";
    }
    if (noting != nullptr) {
        const Phrase how = while_noting(controls.tool, *noting).for_device(captions);
        return cell ? at_cell(*cell, how) : how;
    }
    if (const auto* const holding = controls.in_mode<Holding>()) {
        return while_holding(*holding).for_device(captions);
    }
    if (const auto* const copying = controls.in_mode<Copying>()) {
        return while_copying(*copying).for_device(captions);
    }
    if (cell && session.notebook().is_certain(*cell)) {
        return sentences_for(BoardMessage{CertainPiece{*cell}}, game);
    }
    if (!cell && has_tray) {
        return !knows_the_basics(game, captions)
                   ? with_empty_hand(!kinds_left(game.level(), game.state().board).empty())
                         .for_device(captions)
                   : "";
    }
    const Phrase what = cell ? describe_cell(game, *cell) : "";
    if (!cell || (what.empty() && !has_tray)) {
        return how_to_begin(game, captions);
    }
    return at_cell(*cell, join_sentences({what, keys_for_cell(session, controls, *cell, captions)}));
}

Phrase keys_for_cell(const PlaySession& session, const ControlState& controls, Cell cell,
                     const DeviceCaptions& captions) {
    return on_cell(session, controls, cell).for_device(captions);
}

} // namespace refract::words
