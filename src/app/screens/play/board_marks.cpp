#include "board/ghost_light.hpp"
#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/core/movement.hpp"
#include "refract/play/editing/region.hpp"

namespace refract::app {
namespace {

/// Frames the cell that a held piece came from, and the one that it is over.
void paint_hand_frames(const MarkPainter& marks, const Theme& theme, const HeldPiece& held,
                       const Board& board) {
    if (held.home && held.home != held.over) {
        marks.frame(*held.home, theme.muted.faded(0.4F), 0);
    }
    if (held.over) {
        marks.frame(*held.over, held.fits(board) ? theme.accent : theme.warning, 0.5F);
    }
}

/// Paints the region that is being chosen, or the copy where it would go.
void paint_copy(const MarkPainter& marks, const Theme& theme, const Copying& copying,
                const PlayScene& scene) {
    const Board& board = scene.session.game().state().board;
    const Cell cursor = scene.controls.cursor.value();
    if (!copying.stamp) {
        const Region region = Region::between(copying.corner.value_or(cursor), cursor);
        marks.region(region.corner, region.last());
        return;
    }
    for (const auto& [cell, piece] : copying.stamp->pieces_at(cursor)) {
        if (board.contains(cell)) {
            marks.ghost(cell, piece);
            marks.frame(cell, board[cell].is_free() ? theme.gold : theme.warning, 0.2F);
        }
    }
}

/// Paints the cursor, the frame under the mouse, the crosses that remove, and where links and vehicles lead.
void paint_cursors(const MarkPainter& marks, const Theme& theme, const PlayScene& scene) {
    const State& state = scene.session.game().state();
    const bool is_room = scene.is_room();
    const Device device = scene.input.device();
    const std::optional<Cell> inspected = scene.inspected();
    const std::optional<Cell> selected = scene.controls.cursor;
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
        if (is_within_reach && !scene.pointer.is_cross_hidden() &&
            !scene.session.notebook().is_certain(cell)) {
            marks.remove_badge(cell);
        }
    }
    if (const auto vehicle = scene.controls.steered_vehicle(state)) {
        marks.drive_targets(*vehicle);
    }
}

} // namespace

BeamRoute route_pointed_at(const PlayScene& scene) {
    const std::optional<Cell> cell =
        scene.is_in_play() && scene.holding() == nullptr ? scene.inspected() : std::nullopt;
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
    // Where two beams cross, the one that the pointer is nearer to is meant.
    BeamRoute route = route_through(beams, *cell, scene.pointer.points_at_row());
    return route.empty() ? route_through(beams, *cell, std::nullopt) : route;
}

void paint_ghost_light(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other) {
    GhostLight{light_case(game.level(), other, game.shown_case()).beams.segments, game.beams().segments}
        .paint(canvas, layout, other);
}

void paint_ghost_of(Canvas& canvas, const BoardLayout& layout, const Game& game, const Board& other) {
    const Board& board = game.state().board;
    paint_ghost_light(canvas, layout, game, other);
    for (const Cell cell : board.cells()) {
        if (!board[cell].has_optic() && other[cell].has_optic()) {
            MarkPainter{canvas, layout, game.level(), board}.ghost(cell, other[cell].optic);
        }
    }
}

void compose_board(Page& page, const BoardLayout& layout, const PlayScene& scene) {
    page.keep_clear(layout.visible());
    page.paint_within(layout.window, [layout, scene, &language = page.language()](Canvas& canvas) {
        const Game& game = scene.session.game();
        const MarkPainter marks{canvas, layout, game.level(), game.state().board};
        scene.view.board().paint(canvas, layout, scene.idle,
                                 {BoardView::Style::InScene, scene.view.spotlight(),
                                  drift_warning(scene.session), cells_redrawn_by_message(scene.session)});
        if (scene.is_in_play()) {
            paint_notes(canvas, layout, scene);
            paint_tips(canvas, layout, scene, language);
        }
        if (game.level().is_circuit() && !scene.session.is_reasoning()) {
            paint_case_marks(canvas, layout, scene);
        }
        paint_message(canvas, layout, scene);
        if (const Holding* const holding = scene.holding()) {
            paint_hand_frames(marks, canvas.theme(), holding->held, game.state().board);
        } else if (scene.is_in_play() && !scene.is_noting()) {
            if (const std::optional<Board> preview = scene.pointer.preview(scene.input.device());
                preview && scene.preferences.ghost_beam) {
                paint_ghost_of(canvas, layout, game, *preview);
            }
            if (const auto* const copying = scene.controls.in_mode<Copying>()) {
                paint_copy(marks, canvas.theme(), *copying, scene);
            } else {
                paint_cursors(marks, canvas.theme(), scene);
            }
        }
    });
}

} // namespace refract::app
