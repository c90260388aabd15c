#include "screens/play/toolbar.hpp"

#include "ui/widgets.hpp"

#include "refract/core/keywords.hpp"

namespace refract::app {
namespace {

std::vector<std::pair<std::string, Action>> tools_for(const State& state, std::optional<Cell> selected) {
    std::vector<std::pair<std::string, Action>> tools;
    const Tile tile = selected ? state.board[*selected] : Tile{};
    if (tile.terrain == Terrain::Socket && !tile.has_optic()) {
        tools = {{"Place /", Action::Primary}, {"Place \\", Action::Secondary}};
    } else if (tile.terrain == Terrain::Socket) {
        tools = {{"Turn", Action::Primary}, {"Remove", Action::Remove}};
    } else if (is_turnable(tile.optic)) {
        tools = {{"Turn", Action::Primary}, {"Turn back", Action::Secondary}};
    }
    if (const auto* mirror = tile.get<Mirror>(); mirror != nullptr && mirror->switchable) {
        tools.emplace_back(mirror->active ? "Switch off" : "Switch on", Action::Toggle);
        tools.emplace_back(mirror->flipped ? "Unflip" : "Flip", Action::Flip);
    }
    if (!selected && state.character && state.board[*state.character].terrain == Terrain::Plate) {
        tools.emplace_back("Press plate", Action::Press);
    }
    if (tile.is_drivable() && state.character) {
        tools.emplace_back("Deselect", Action::Back);
    }
    return tools;
}

} // namespace

void compose_toolbar(Page& page, Rect row, const Match& match, BoardControls& controls) {
    const Game& game = match.game();
    const auto tools = tools_for(game.state(), controls.selected());
    // Room is kept for two tools, so that the arrows stay put as the selection changes.
    const float slots = static_cast<float>(std::max<std::size_t>(2, tools.size()));
    const float arrows = 4 * (row.h + 4) + widgets::gap;
    const float width = std::min(190.F, (row.w - arrows) / slots - 4);
    row = row.limited(arrows + slots * (width + 4), row.h);
    for (const Direction direction : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
        widgets::button(page, row.cut_left(row.h, 4),
                        {.caption = std::string{keyword(direction)},
                         .activate = [&controls, direction] { controls.on_action(action_for(direction)); },
                         .enabled = std::holds_alternative<Outcome>(
                             apply_move(game.level(), game.state(), controls.move_toward(direction))),
                         .focusable = false,
                         .icon = Sprite{.name = "arrow", .degrees = 90 * static_cast<int>(direction)}});
    }
    row.cut_left(widgets::gap);
    for (const auto& [caption, action] : tools) {
        widgets::button(page, row.cut_left(width, 4),
                        {.caption = caption,
                         .activate = [&controls, chosen = action] { controls.on_action(chosen); },
                         .shortcut = action,
                         .focusable = false});
    }
}

} // namespace refract::app
