#pragma once

#include "input/input_mapper.hpp"
#include "navigator.hpp"
#include "screens/play/board_controls.hpp"
#include "screens/play/note_controls.hpp"
#include "screens/play/play_view.hpp"
#include "screens/play/tray_controls.hpp"

#include "refract/play/help/playback.hpp"

/// The parts that the play screen is composed of.
namespace refract::app {

struct BoardScene {
    const PlaySession& session;
    const PlayView& view;
    const BoardControls& controls;
    const std::optional<TrayControls>& tray;
    const NoteControls& notes;
    const std::optional<Playback>& playback;
    const InputMapper& input;
    const IdleAnimation& idle;
    bool is_drift_timed;

    [[nodiscard]] bool is_in_play() const { return !session.win() && !playback; }
    [[nodiscard]] bool is_holding() const { return tray && tray->held(); }

    /// The cell that the player is looking at: under the pointer, or else under the cursor.
    [[nodiscard]] std::optional<Cell> inspected() const {
        if (input.is_pointing()) {
            return controls.pointed();
        }
        return notes.is_open() ? notes.cursor() : controls.selected();
    }
};

/// The whole path of the light that is pointed at, in a beam, an emitter or a receiver.
[[nodiscard]] Route route_pointed_at(const BoardScene& scene);

/// The layers over the board.
void paint_notes(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene);
void paint_remark(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene);
/// The pieces and the light that `other` has, and the board has not.
void paint_ghost_of(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other);

/// What a plate or a flipped mirror needs said, until the player has used one. Empty if there is nothing.
[[nodiscard]] Phrase tip_for(const BoardScene& scene);
void paint_tips(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene, const Catalog& language);

/// The board, its coordinates, and the marks of play: cursor, hint, previews, partners and routes.
void compose_board(Page& page, const BoardLayout& layout, const BoardScene& scene);

/// The tray, and beside it a button that turns the piece in hand.
TrayLayout compose_tray(Page& page, Rect row, const Level& level, const TrayControls& tray,
                        const Choice& turn);

/// A piece that is held where it does not fit, or is on its way back. It is drawn over everything.
void compose_hand(Page& page, const BoardLayout& layout, const BoardScene& scene);

/// A room's on-screen controls: the four directions, and what can be done to whatever is selected.
void compose_toolbar(Page& page, Rect row, const Game& game, const BoardControls& controls,
                     const std::function<void(Action)>& act);

/// What is pointed at, and what to do with the device that is in use; or what the signs of an argument mean.
[[nodiscard]] Phrase instruction_for(const BoardScene& scene);

struct SideScene {
    Navigator& screens;
    const PlayOptions& options;
    std::function<void(Action)> act;
    std::function<void()> dismiss_hint;
    NoteControls& notes;
    /// To stop a long search, or to search longer.
    std::optional<Choice> searching{};
};

/// The column beside the board, or two under it: the heading and figures, and then the tools or the win.
void compose_side(Page& page, Rect area, const BoardScene& scene, const SideScene& side);

/// The parts of that column. Each takes the room it needs from `area`.
namespace sidebar {

void figures(Page& page, Rect& area, const PlaySession& session);

/// How a long search is going, or how it ended.
void search(Page& page, Rect& area, const PlaySession& session, const Choice& choice);

/// The countdown, and beside it the place for a Wait button, which is returned.
Rect drift_clock(Page& page, Rect& area, const BoardScene& scene);

/// A hint, a refusal, a warning, a tip or the level's lesson, from the bottom of `area`.
/// A click on a hint puts it away.
void message(Page& page, Rect& area, const BoardScene& scene, const std::function<void()>& dismiss = {});

/// The tools and the colors, from the top of `area`.
void note_palette(Page& page, Rect& area, NoteControls& notes);

/// What is still to be done: a line for each goal, or just their signs if lines will not fit.
void goals(Page& page, Rect area, const PlaySession& session, const Light& light);

/// By the sea, a lighthouse fills what the goals leave of `area`. Its lamp grows as they are met.
void scenery(Page& page, Rect area, const PlaySession& session, const Light& light,
             const IdleAnimation& idle);

/// How the win compares with par and the old record, and the idea behind the level.
void win_card(Page& page, Rect area, const PlaySession& session);

} // namespace sidebar

} // namespace refract::app
