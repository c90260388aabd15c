#pragma once

#include "input/input_mapper.hpp"
#include "navigator.hpp"
#include "screens/play/bindings.hpp"
#include "screens/play/play_input.hpp"
#include "screens/play/play_view.hpp"

#include "refract/play/help/tool_tutor.hpp"

/// The parts that the play screen is composed of. Each is a function of a `PlayScene`, and changes nothing.
namespace refract::app {

/// All that the parts of the play screen may read, and the way for their buttons to act.
struct PlayScene {
    const PlaySession& session;
    const ControlState& controls;
    const std::optional<Playback>& playback;
    const PlayInput& pointer;
    const PlayView& view;
    const InputMapper& input;
    const IdleAnimation& idle;
    const Preferences& preferences;
    const ToolTutor& tutor;
    /// Sends an input to the controls. Only a control's callback calls it.
    std::function<void(const BoardInput&)> send;

    [[nodiscard]] bool is_in_play() const { return !session.win() && !playback; }
    [[nodiscard]] bool is_room() const { return controls.style == BoardStyle::Room; }
    [[nodiscard]] bool has_tray() const { return controls.style == BoardStyle::WithTray; }
    [[nodiscard]] bool is_noting() const { return controls.in_mode<Noting>() != nullptr; }
    /// Null unless a piece is in hand.
    [[nodiscard]] const Holding* holding() const { return controls.in_mode<Holding>(); }
    [[nodiscard]] std::optional<Cell> inspected() const { return controls.inspected(input.device()); }
    /// Whether the player is well on the way to a win. The level's story and lesson then step back. They
    /// return at a fresh start, and for a player who goes over par.
    [[nodiscard]] bool is_under_way() const {
        const int moves = session.game().moves();
        return session.par() && moves >= std::max(2, (*session.par() + 1) / 2) && moves <= *session.par();
    }

    [[nodiscard]] std::optional<Intent> intent_of(const BoardInput& what) const {
        return interpret(controls, session, what);
    }
    /// The action whose key is shown for the command.
    [[nodiscard]] Action shortcut(Command command) const {
        return action_for(command, context_of(controls), input.device());
    }
    /// A choice for a button that sends `what`.
    [[nodiscard]] Choice sending(std::string id, Phrase caption, const BoardInput& what) const {
        return {std::move(id), std::move(caption), std::bind_front(send, what)};
    }
};

/// The height of the rows of icons at the bottom of the screen, with the room for the names of their keys.
inline constexpr float tool_row_height = 62;

// The board, and the layers that are painted over it.

/// Adds the board, and everything that is painted over it. It calls the `paint_` functions
/// that follow.
void compose_board(Page& page, const BoardLayout& layout, const PlayScene& scene);

/// Tags the cells that the side panel or the `prompt` under the board names, or adds all the coordinates
/// where tags will not do.
void compose_cell_names(Page& page, const BoardLayout& layout, const PlayScene& scene, const Phrase& prompt);
void paint_notes(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene);
/// The cells on which `paint_message` draws what its argument supposes, in place of the board's own piece.
[[nodiscard]] std::vector<Cell> cells_redrawn_by_message(const PlaySession& session);
/// Shows on the board what the session's message is about.
void paint_message(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene);
/// Marks the loop that keeps the shown case from settling, and the pieces that are wrong only in other cases.
void paint_case_marks(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene);
/// Paints the bubbles that go with `tip_for`: "Press" on a plate, and numbers on the beams that leave a
/// flipped mirror.
void paint_tips(Canvas& canvas, const BoardLayout& layout, const PlayScene& scene, const Catalog& language);
/// Paints, as a ghost, the light that only `other` has in the case that is shown.
void paint_ghost_light(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other);
/// Paints that light, and as ghosts too, its pieces on cells where the game's board has
/// none. A piece that is only turned gets no ghost.
void paint_ghost_of(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other);
/// The whole path of the light that is pointed at, in a beam, an emitter or a receiver.
[[nodiscard]] BeamRoute route_pointed_at(const PlayScene& scene);

// What goes under the board.

/// Lays the tray out in `area`, as a row or a column, leaving room for a button at its end. A piece that is
/// dragged from it is not in it.
[[nodiscard]] TrayLayout lay_out_tray(Rect area, const PlayScene& scene);
/// Adds the tray, the button that turns what is in hand, and in a build the button that copies.
void compose_tray(Page& page, const TrayLayout& layout, const PlayScene& scene);
/// Adds a piece that is held where it does not fit, or is flying back. It is drawn over everything else.
void compose_hand(Page& page, const BoardLayout& layout, const PlayScene& scene);
/// Adds a room's buttons: the four directions, and what can be done to whatever is selected.
void compose_toolbar(Page& page, Rect row, const PlayScene& scene);
/// Explains a plate or a flipped mirror, until the player has used one. Empty if there is nothing to explain.
[[nodiscard]] Phrase tip_for(const PlayScene& scene);

/// What the side panel needs beyond the scene.
struct SideUses {
    Navigator& screens;
    const PlayOptions& options;
    Choice open_menu;
    Choice watch_reasoning;
    Choice show_checkpoints;
    Choice show_solution;
    Choice skip_story;
    /// To stop a long search, or to search longer, if either can be done now.
    std::optional<Choice> searching{};
};

/// Adds the level's name and the count of moves, between the buttons that lead away from the level.
void compose_header(Page& page, Rect row, const PlayScene& scene, const SideUses& side);

/// Adds the tools that have come in so far, the checkpoints, and the explanation of a tool that is new. It
/// cuts the room that they need off the bottom of `area`.
void compose_tool_row(Page& page, Rect& area, const PlayScene& scene, const Choice& show_checkpoints);
/// Adds a row for each case of a circuit, with its lamps, its receivers and whether it is met. It cuts the
/// room for them off the top of `area`, and adds nothing to a level with one case.
void compose_case_table(Page& page, Rect& area, const PlayScene& scene);
/// The cells whose names head that table's columns. There are none unless their colors leave a doubt.
[[nodiscard]] std::vector<Cell> cells_named_by_table(const Level& level);
/// Draws the eye to the button in `box`, if its tool is being explained.
void compose_newness(Page& page, Rect box, PlayTool tool, const PlayScene& scene);
/// The tool whose button sends `command`, if there is one.
[[nodiscard]] std::optional<PlayTool> tool_of(Command command);

/// Adds the column beside the board, or two under it, with the tools or the win. It fills `area` from the
/// bottom.
void compose_side(Page& page, Rect area, const PlayScene& scene, const SideUses& side);

/// The parts of the side panel. One that takes `area` by reference cuts the room it needs off that.
namespace sidebar {

/// A card with `text` on it, at the bottom of `area`. Returns the card's box.
Rect text_card(Page& page, Rect& area, const Phrase& text, std::optional<Rgba> edge);
/// How a long search is going or how it ended, with a button for `choice`.
void search(Page& page, Rect& area, const PlaySession& session, const Choice& choice);
/// The countdown to the next drift. Returns the place beside it for the Wait button.
Rect drift_clock(Page& page, Rect& area, const PlayScene& scene);
/// A hint, a refusal, a warning, a tip or the level's lesson. Empty if there is nothing to say.
[[nodiscard]] Phrase message_text(const PlayScene& scene);
/// A card with that text, at the bottom of `area`.
void message(Page& page, Rect& area, const PlayScene& scene);
/// The tools and the colors for taking notes.
void note_palette(Page& page, Rect& area, const PlayScene& scene);
/// A line for each goal of a room and for the keys in hand, or only their signs if lines will not fit.
void goals(Page& page, Rect area, const PlayScene& scene);

/// How the win compares with par, or the idea behind the level.
[[nodiscard]] Phrase win_sentence(const PlaySession& session);
/// That sentence and what the win has earned, at the bottom of `area`.
void win_card(Page& page, Rect area, const PlaySession& session);

} // namespace sidebar

} // namespace refract::app
