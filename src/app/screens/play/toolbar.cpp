#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/movement.hpp"
#include "refract/core/slope_text.hpp"
#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

/// A button for something that can be done to the selected piece.
struct CellTool {
    const char* id;
    Phrase caption;
    Command command;
};

CellTool tool_for(const Edit& change, const Tile& tile) {
    return std::visit(
        Overloaded{
            [](Turn turn) {
                return turn.spin == Spin::Clockwise
                           ? CellTool{"turn", tr("Turn"), Command::Use}
                           : CellTool{"turn-back", tr("Turn back"), Command::UseOtherWay};
            },
            [](Place place) {
                return place.slope == Slope::Slash
                           ? CellTool{"place-slash", tr("Place {mirror}", slope_symbol(place.slope)),
                                      Command::Use}
                           : CellTool{"place-backslash", tr("Place {mirror}", slope_symbol(place.slope)),
                                      Command::UseOtherWay};
            },
            [](Remove) {
                return CellTool{"remove", tr("Remove"), Command::Remove};
            },
            [&](Toggle) {
                return CellTool{"toggle", tile.get<Mirror>()->active ? tr("Switch off") : tr("Switch on"),
                                Command::Toggle};
            },
            [&](Flip) {
                return CellTool{"flip", tile.get<Mirror>()->flipped ? tr("Unflip") : tr_in("mirror", "Flip"),
                                Command::Flip};
            },
        },
        change);
}

std::vector<CellTool> tools_for(const State& state, std::optional<Cell> selected) {
    if (!selected) {
        return is_on_plate(state) ? std::vector<CellTool>{{"press", tr("Press plate"), Command::Press}}
                                  : std::vector<CellTool>{};
    }
    const Tile& tile = state.board[*selected];
    std::vector<CellTool> tools;
    for (const PossibleEdit& possible : edits_of(tile, *selected)) {
        // A placed mirror has only two slopes, so it needs no Turn back, and that leaves room for Remove.
        if (possible.move != Edit{Turn{*selected, Spin::Back}} || !accepts(tile, Remove{*selected})) {
            tools.push_back(tool_for(possible.move, tile));
        }
    }
    if (tile.is_drivable() && state.character) {
        tools.push_back({"deselect", tr("Deselect"), Command::Back});
    }
    return tools;
}

/// An arrow that a certain piece stops stays enabled, so that pressing it says why nothing moves.
bool is_enabled(const Intent& arrow) {
    const auto* const refusal = std::get_if<Refuse>(&arrow.effect);
    return refusal != nullptr ? std::holds_alternative<CertainPiece>(refusal->reason)
                              : !arrow.moves().empty();
}

} // namespace

void compose_toolbar(Page& page, Rect row, const PlayScene& scene) {
    const std::vector<CellTool> tools = tools_for(scene.session.game().state(), scene.controls.cursor);
    const auto slots = static_cast<float>(std::max<std::size_t>(1, tools.size()));
    const float arrows = 4 * (row.h + 4) + widgets::gap;
    const float width = std::min(170.F, (row.w - arrows) / slots - 4);
    for (const Direction direction : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
        const Command command = command_for(direction);
        widgets::button(page, row.cut_left(row.h, 4),
                        scene.sending(std::string{keyword(direction)}, words::label(direction), command),
                        {.shortcut = scene.shortcut(command),
                         .emphasis = widgets::Quiet,
                         .enabled = is_enabled(scene.intent_of(command).value()),
                         .focusable = false,
                         .icon = Sprite{.name = "arrow", .degrees = 90 * static_cast<int>(direction)}});
    }
    row.cut_left(widgets::gap);
    for (const auto& [id, caption, command] : tools) {
        widgets::button(page, row.cut_left(width, 4), scene.sending(id, caption, command),
                        {.shortcut = scene.shortcut(command), .focusable = false});
    }
}

} // namespace refract::app
