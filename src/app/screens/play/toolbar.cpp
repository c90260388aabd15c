#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/movement.hpp"
#include "refract/words/labels.hpp"

namespace refract::app {
namespace {

struct CellTool {
    const char* id;
    Phrase caption;
    Action action;
};

CellTool tool_for(const Edit& change, const Tile& tile) {
    return std::visit(
        Overloaded{
            [](Turn turn) {
                return turn.spin == Spin::Clockwise
                           ? CellTool{"turn", tr("Turn"), Action::Primary}
                           : CellTool{"turn-back", tr("Turn back"), Action::Secondary};
            },
            [](Place place) {
                return place.slope == Slope::Slash
                           ? CellTool{"place-slash", tr("Place /"), Action::Primary}
                           : CellTool{"place-backslash", tr("Place \\"), Action::Secondary};
            },
            [](Remove) {
                return CellTool{"remove", tr("Remove"), Action::Remove};
            },
            [&](Toggle) {
                return CellTool{"toggle", tile.get<Mirror>()->active ? tr("Switch off") : tr("Switch on"),
                                Action::Toggle};
            },
            [&](Flip) {
                return CellTool{"flip", tile.get<Mirror>()->flipped ? tr("Unflip") : tr_in("mirror", "Flip"),
                                Action::Flip};
            },
        },
        change);
}

std::vector<CellTool> tools_for(const State& state, std::optional<Cell> selected) {
    if (!selected) {
        return is_on_plate(state) ? std::vector<CellTool>{{"press", tr("Press plate"), Action::Press}}
                                  : std::vector<CellTool>{};
    }
    const Tile& tile = state.board[*selected];
    std::vector<CellTool> tools;
    for (const PossibleEdit& possible : edits_of(tile, *selected)) {
        // A placed mirror has just two slopes, and its room goes to removing it.
        if (possible.move != Edit{Turn{*selected, Spin::Back}} || !accepts(tile, Remove{*selected})) {
            tools.push_back(tool_for(possible.move, tile));
        }
    }
    if (tile.is_drivable() && state.character) {
        tools.push_back({"deselect", tr("Deselect"), Action::Back});
    }
    return tools;
}

} // namespace

void compose_toolbar(Page& page, Rect row, const Game& game, const BoardControls& controls,
                     const std::function<void(Action)>& act) {
    const auto tools = tools_for(game.state(), controls.selected());
    // Room is kept for two tools, so that the arrows stay put as the selection changes.
    const float slots = static_cast<float>(std::max<std::size_t>(2, tools.size()));
    const float arrows = 4 * (row.h + 4) + widgets::gap;
    const float width = std::min(190.F, (row.w - arrows) / slots - 4);
    row = row.limited(arrows + slots * (width + 4), row.h);
    for (const Direction direction : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
        widgets::button(page, row.cut_left(row.h, 4),
                        {std::string{keyword(direction)}, words::label(direction),
                         [act, direction] { act(action_for(direction)); }},
                        {.enabled = std::holds_alternative<Outcome>(
                             apply_move(game.level(), game.state(), controls.move_toward(direction))),
                         .focusable = false,
                         .icon = Sprite{.name = "arrow", .degrees = 90 * static_cast<int>(direction)}});
    }
    row.cut_left(widgets::gap);
    for (const auto& [id, caption, action] : tools) {
        widgets::button(page, row.cut_left(width, 4), {id, caption, [act, chosen = action] { act(chosen); }},
                        {.shortcut = action, .focusable = false});
    }
}

} // namespace refract::app
