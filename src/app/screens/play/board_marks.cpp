#include "board/mark_painter.hpp"
#include "screens/play/parts.hpp"

#include "refract/core/movement.hpp"

namespace refract::app {
namespace {

/// The route of the beam in an empty cell or from an emitter.
Route route_at(const Game& game, Cell cell, bool prefers_row) {
    const Tile& tile = game.state().board[cell];
    if (const auto* emitter = tile.get<Emitter>()) {
        return route_through(game.beams(), cell, is_horizontal(emitter->facing));
    }
    if (!is_clear(tile) || tile.is_editable() || tile.carrier != Carrier::None) {
        return {};
    }
    Route route = route_through(game.beams(), cell, prefers_row);
    return route.empty() ? route_through(game.beams(), cell, !prefers_row) : route;
}

std::vector<Cell> cells_explained(const Remark& remark) {
    if (const auto* unexplained = std::get_if<Unexplained>(&remark)) {
        return {unexplained->cell};
    }
    return std::holds_alternative<Claim>(remark) ? std::get<Claim>(remark).cells() : std::vector<Cell>{};
}

void paint_tray_marks(const MarkPainter& marks, const Theme& theme, const BoardScene& scene) {
    const Board& board = scene.session.game().state().board;
    const Device device = scene.input.device();
    const std::optional<HeldPiece>& held = scene.tray->held();
    const std::optional<Remark>& remark = scene.session.remark();
    if (const auto* next = remark ? std::get_if<NextPiece>(&*remark) : nullptr;
        next != nullptr && board[next->cell].optic != next->piece) {
        marks.ghost(next->cell, next->piece);
    }
    if (const auto cell = scene.session.hinted_cell()) {
        marks.frame(*cell, theme.gold, 0.35F);
    }
    if (held) {
        if (held->home && held->home != held->over) {
            marks.frame(*held->home, theme.muted.faded(0.4F), 0);
        }
        if (held->over) {
            marks.frame(*held->over, held->fits(board) ? theme.accent : theme.warning, 0.5F);
        }
        return;
    }
    const auto cell = inspected_cell(scene.controls, device);
    if (const auto next = scene.tray->next_piece();
        next && cell && board[*cell].is_free() && device != Device::Touch) {
        marks.ghost(*cell, *next);
    }
    for (const Cell placed : placed_cells(scene.session.game().level(), board)) {
        if (device == Device::Touch || (device == Device::Mouse && placed == cell)) {
            marks.remove_badge(placed);
        }
    }
}

void paint_marks(Canvas& canvas, const BoardLayout& layout, const BoardScene& scene) {
    const auto& [session, view, controls, tray, input, idle] = scene;
    const MarkPainter marks{canvas, layout, session.game().level(), session.game().state().board};
    const Theme& theme = canvas.theme();
    const State& state = session.game().state();
    const Device device = input.device();
    marks.all_wires();
    if (is_on_plate(state)) {
        marks.partners(*state.character);
    }
    const bool is_holding = tray && tray->held();
    if (const auto cell = inspected_cell(controls, device); cell && !is_holding) {
        marks.partners(*cell);
        if (device != Device::Touch) {
            marks.placing_preview(*cell);
        }
        if (device == Device::Mouse && (state.board[*cell].is_editable() || controls.is_room())) {
            marks.frame(*cell, theme.text.faded(0.55F), 0);
            marks.remove_badge(*cell);
        }
    }
    for (const Cell cell :
         device == Device::Touch ? cells_of(state.board, Terrain::Socket) : std::vector<Cell>{}) {
        marks.remove_badge(cell);
    }
    if (const auto cell = controls.selected();
        cell && !is_holding && (controls.is_room() || !input.is_pointing())) {
        marks.frame(*cell, theme.text, 0.45F);
    }
    if (tray) {
        paint_tray_marks(marks, theme, scene);
    }
    if (const auto vehicle = controls.steered()) {
        marks.drive_targets(*vehicle);
    }
    for (const Cell cell : session.remark() ? cells_explained(*session.remark()) : std::vector<Cell>{}) {
        marks.frame(cell, theme.gold, 0.35F);
    }
    if (const auto cell = session.hinted_cell(); cell && view.highlight_left() > 0) {
        marks.hint(*cell, view.highlight_left(), idle.reduced_motion);
    }
}

} // namespace

std::optional<Cell> inspected_cell(const BoardControls& controls, Device device) {
    return device == Device::Mouse || device == Device::Touch ? controls.pointed() : controls.selected();
}

void compose_board(Page& page, const BoardLayout& layout, const BoardScene& scene) {
    compose_coordinates(page, layout);
    page.paint([layout, scene](Canvas& canvas) {
        const auto& [session, view, controls, tray, input, idle] = scene;
        const bool is_in_play = !session.win() && session.mode() != PlayMode::Watch;
        // With a tray the pointer is always over some beam, and dimming the rest would only flicker.
        const auto cell = is_in_play && !tray ? inspected_cell(controls, input.device()) : std::nullopt;
        view.board().paint(
            canvas, layout, idle,
            {.route = cell ? route_at(session.game(), *cell, controls.points_at_row()) : Route{},
             .drift_warning = drift_warning(session)});
        if (is_in_play) {
            paint_marks(canvas, layout, scene);
        }
    });
}

} // namespace refract::app
