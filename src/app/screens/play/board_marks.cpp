#include "screens/play/board_marks.hpp"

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

class MarkPainter {
public:
    MarkPainter(Canvas& canvas, const BoardLayout& layout, const Game& game)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), level_(game.level()),
          state_(game.state()) {}

    void frame(Cell cell, Rgba color, float glow) const {
        const Rect box = layout_.box(cell).inset(layout_.cell * 0.015F);
        if (glow > 0) {
            canvas_.halo(box, layout_.cell * 0.13F, layout_.cell * 0.13F, color.faded(glow));
        }
        canvas_.outline(box, layout_.cell * 0.13F, std::max(2.F, layout_.cell * 0.03F), color);
    }

    /// Rings that close in on the cell, or with reduced motion a steady frame.
    void hint(Cell cell, float seconds_left, bool is_still) const {
        const float strength = is_still ? 1 : std::min(1.F, seconds_left * 4);
        const float beat = std::fmod(seconds_left / 0.8F, 1.F);
        canvas_.glow(layout_.center(cell), layout_.cell, theme_.gold.faded(0.45F * strength));
        frame(cell, theme_.gold.faded(strength), 0.8F);
        canvas_.sprite({"beacon", theme_.gold}, layout_.center(cell), layout_.cell * 1.3F,
                       {strength * (is_still ? 1 : 1 - beat * beat), is_still ? 1 : 1 + 0.3F * beat});
    }

    /// The other end of a portal, and both ends of a plate's wires.
    void partners(Cell cell) const {
        if (const auto exit = level_.exit_of(cell)) {
            frame(*exit, theme_.palette.at("portal"), 0.7F);
        }
        for (const auto& [plate, targets] : level_.wires) {
            for (const Cell target : targets) {
                if (plate == cell || target == cell) {
                    wire(plate, target, 1);
                    frame(plate == cell ? target : plate, theme_.gold, 0.5F);
                }
            }
        }
    }

    /// A dotted line, so that it is never taken for light.
    void wire(Cell from, Cell to, float strength) const {
        const Point way = position_of(to) - position_of(from);
        const int dots = static_cast<int>(way.length() * 5);
        const float size = std::max(3.F, layout_.cell * 0.055F);
        for (int dot = 2; dot <= dots - 2; ++dot) {
            const Point place =
                layout_.at(position_of(from) + way * (static_cast<float>(dot) / static_cast<float>(dots)));
            canvas_.rounded(Rect::around(place, size), size, theme_.gold.faded(strength));
        }
    }

    void all_wires() const {
        for (const auto& [plate, targets] : level_.wires) {
            for (const Cell target : targets) {
                wire(plate, target, 0.35F);
            }
        }
    }

    void drive_targets(Cell cell) const {
        for (const Direction direction : all_directions) {
            if (const auto target = drive_target(state_.board, cell, direction)) {
                canvas_.sprite(
                    {.name = "target", .tint = theme_.accent, .degrees = 90 * static_cast<int>(direction)},
                    layout_.center(*target), layout_.cell);
            }
        }
    }

    void placing_preview(Cell cell) const {
        if (state_.board[cell].terrain == Terrain::Socket && !state_.board[cell].has_optic()) {
            canvas_.sprite({.name = "mirror", .tint = theme_.palette.at("metal"), .degrees = 45},
                           layout_.center(cell), layout_.cell, {0.5F});
        }
    }

    void remove_badge(Cell cell) const {
        if (state_.board[cell].terrain == Terrain::Socket && state_.board[cell].has_optic()) {
            const Rect badge = layout_.remove_badge(cell);
            canvas_.sprite({"remove", theme_.text}, badge.center(), badge.w * 0.84F);
        }
    }

private:
    Canvas& canvas_;
    const Theme& theme_;
    const BoardLayout& layout_;
    const Level& level_;
    const State& state_;
};

void paint_marks(Canvas& canvas, const BoardLayout& layout, const Match& match, const BoardControls& controls,
                 Context& context) {
    const MarkPainter marks{canvas, layout, match.game()};
    const Theme& theme = canvas.theme();
    const State& state = match.game().state();
    const Device device = context.input().device();
    const bool has_pointer = device == Device::Mouse || device == Device::Touch;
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
    if (const auto cell = controls.selected(); cell && (controls.is_room() || !has_pointer)) {
        marks.drive_targets(*cell);
        marks.frame(*cell, theme.text, 0.45F);
    }
    if (const auto& message = match.message(); message && message->cell && message->highlight_left > 0) {
        marks.hint(*message->cell, message->highlight_left, context.ambience().reduced_motion);
    }
}

void compose_coordinates(Page& page, const BoardLayout& layout) {
    TextStyle style = page.style(type_size::small, page.theme().muted, false, Align::Center);
    style.size = std::min(style.size, layout.cell * 0.62F);
    const Rect bed = layout.bed();
    for (int column = 0; column < layout.size.width; ++column) {
        page.label(Rect::around({layout.center({column, 0}).x, bed.y - 14}, layout.cell, style.line_height()),
                   {static_cast<char>('A' + column)}, style);
    }
    for (int row = 0; row < layout.size.height; ++row) {
        page.label(Rect::around({bed.x - 15, layout.center({0, row}).y}, 26, style.line_height()),
                   std::to_string(row + 1), style);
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
        const bool is_in_play = !match.win() && match.mode() == Match::Mode::Play;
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
