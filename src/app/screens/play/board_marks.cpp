#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/core/movement.hpp"

namespace refract::app {
namespace {

/// What a click would do now.
std::optional<Move> intended_move(const BoardScene& scene) {
    const std::optional<Cell> cell = scene.controls.aimed_at(scene.input.device());
    if (scene.tray && cell && scene.session.game().state().board[*cell].is_free()) {
        if (const std::vector<Move> shown = scene.session.placement_shown_on(*cell); !shown.empty()) {
            return shown.back();
        }
        const std::optional<Optic> next = scene.tray->next_piece();
        return next ? std::optional{placing(*cell, *next)} : std::nullopt;
    }
    return cell && scene.session.notebook().is_certain(*cell) ? std::nullopt
                                                              : scene.controls.intended(scene.input.device());
}

void paint_preview(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene) {
    const Game& game = scene.session.game();
    const std::optional<Cell> hinted = scene.session.hinted_cell();
    // A hint has ghosts of its own, and any other on its cell would pass for the answer.
    const bool is_taken =
        scene.session.message_as<Deduction>() != nullptr ||
        (hinted && (scene.session.is_offering() || hinted == scene.controls.aimed_at(scene.input.device())));
    if (const std::optional<Move> move = is_taken ? std::nullopt : intended_move(scene)) {
        const MoveResult result = apply_move(game.level(), game.state(), *move);
        if (const auto* const outcome = std::get_if<Outcome>(&result)) {
            paint_ghost_of(canvas, layout, game, outcome->state.board);
        }
    }
}

void paint_hand_frames(const MarkPainter& marks, const Theme& theme, const HeldPiece& held,
                       const Board& board) {
    if (held.home && held.home != held.over) {
        marks.frame(*held.home, theme.muted.faded(0.4F), 0);
    }
    if (held.over) {
        marks.frame(*held.over, held.fits(board) ? theme.accent : theme.warning, 0.5F);
    }
}

void paint_cursors(const MarkPainter& marks, const Theme& theme, const BoardScene& scene) {
    const State& state = scene.session.game().state();
    const bool is_room = scene.controls.is_room();
    const Device device = scene.input.device();
    const std::optional<Cell> inspected = scene.inspected();
    const std::optional<Cell> selected = scene.controls.selected();
    if (is_on_plate(state)) {
        marks.partners(*state.character);
    }
    if (inspected) {
        marks.partners(*inspected);
    }
    if (inspected && device == Device::Mouse && (state.board[*inspected].is_editable() || is_room)) {
        marks.frame(*inspected, theme.text.faded(0.55F), 0);
    }
    if (selected && (is_room || !scene.input.is_pointing())) {
        marks.frame(*selected, theme.text, 0.45F);
    }
    for (const Cell cell :
         scene.input.is_pointing() ? state.board.cells_where(&Tile::has_optic) : std::vector<Cell>{}) {
        const bool is_within_reach =
            is_room ? cell == selected : device == Device::Touch || cell == inspected;
        if (is_within_reach && !scene.controls.is_badge_asleep() &&
            !scene.session.notebook().is_certain(cell)) {
            marks.remove_badge(cell);
        }
    }
    if (const auto vehicle = scene.controls.steered()) {
        marks.drive_targets(*vehicle);
    }
}

} // namespace

Route route_pointed_at(const BoardScene& scene) {
    const std::optional<Cell> cell =
        scene.is_in_play() && !scene.is_holding() ? scene.inspected() : std::nullopt;
    if (!cell) {
        return {};
    }
    const Beams& beams = scene.session.game().beams();
    const Tile& tile = scene.session.game().state().board[*cell];
    if (const auto* emitter = tile.get<Emitter>()) {
        return route_through(beams, *cell, is_horizontal(emitter->facing));
    }
    if (tile.holds<Receiver>() || tile.terrain == Terrain::Collector) {
        return route_through(beams, *cell, std::nullopt);
    }
    if (!is_clear(tile) || tile.carrier != Carrier::None) {
        return {};
    }
    Route route = route_through(beams, *cell, scene.controls.points_at_row());
    return route.empty() ? route_through(beams, *cell, std::nullopt) : route;
}

void paint_ghost_of(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other) {
    const Board& board = game.state().board;
    GhostLight{trace_beams(game.level(), other).segments, game.beams().segments}.paint(canvas, layout, other);
    for (const Cell cell : board.cells()) {
        if (!board[cell].has_optic() && other[cell].has_optic()) {
            MarkPainter{canvas, layout, game.level(), board}.ghost(cell, other[cell].optic);
        }
    }
}

void compose_board(Page& page, const BoardLayout& layout, const BoardScene& scene) {
    compose_coordinates(page, layout);
    page.keep_clear(layout.visible());
    page.paint_within(layout.window, [layout, scene, &language = page.language()](Canvas& canvas) {
        const Game& game = scene.session.game();
        const MarkPainter marks{canvas, layout, game.level(), game.state().board};
        scene.view.board().paint(
            canvas, layout, scene.idle,
            {.spotlight = scene.view.spotlight(), .drift_warning = drift_warning(scene.session)});
        if (scene.is_in_play()) {
            paint_notes(canvas, layout, scene);
            paint_tips(canvas, layout, scene, language);
        }
        paint_remark(canvas, layout, scene);
        if (scene.is_in_play() && scene.is_holding()) {
            paint_hand_frames(marks, canvas.theme(), *scene.tray->held(), game.state().board);
        } else if (scene.is_in_play() && !scene.notes.is_open()) {
            paint_preview(canvas, layout, scene);
            paint_cursors(marks, canvas.theme(), scene);
        }
    });
}

} // namespace refract::app
