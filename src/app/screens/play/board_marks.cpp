#include "screens/play/board_marks.hpp"

#include "board/mark_painter.hpp"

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

void paint_marks(Canvas& canvas, const BoardLayout& layout, const Match& match, const BoardControls& controls,
                 Context& context) {
    const MarkPainter marks{canvas, layout, match.game().level(), match.game().state().board};
    const Theme& theme = canvas.theme();
    const State& state = match.game().state();
    const Device device = context.input().device();
    marks.all_wires();
    if (state.character && state.board[*state.character].terrain == Terrain::Plate) {
        marks.partners(*state.character);
    }
    if (const auto cell = inspected_cell(controls, device)) {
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
        cell && (controls.is_room() || !context.input().is_pointing())) {
        marks.frame(*cell, theme.text, 0.45F);
    }
    if (const auto vehicle = controls.steered()) {
        marks.drive_targets(*vehicle);
    }
    const auto& message = match.message();
    for (const Cell cell : message ? message->concerned : std::vector<Cell>{}) {
        marks.frame(cell, theme.gold, 0.35F);
    }
    if (message && message->cell && message->highlight_left > 0) {
        marks.hint(*message->cell, message->highlight_left, context.ambience().reduced_motion);
    }
}

} // namespace

std::optional<Cell> inspected_cell(const BoardControls& controls, Device device) {
    return device == Device::Mouse || device == Device::Touch ? controls.pointed() : controls.selected();
}

void compose_board(Page& page, const BoardLayout& layout, const Match& match, const BoardControls& controls,
                   Context& context) {
    compose_coordinates(page, layout);
    page.paint([layout, &match, &controls, &context](Canvas& canvas) {
        const bool is_in_play = !match.win() && match.mode() != PlayMode::Watch;
        const auto cell = is_in_play ? inspected_cell(controls, context.input().device()) : std::nullopt;
        match.view().paint(canvas, layout, context.ambience(),
                           {.route = cell ? route_at(match.game(), *cell, controls.points_at_row()) : Route{},
                            .drift_warning = match.drift_warning()});
        if (is_in_play) {
            paint_marks(canvas, layout, match, controls, context);
        }
    });
}

} // namespace refract::app
