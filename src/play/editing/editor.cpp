#include "refract/play/editing/editor.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>

namespace refract {
namespace {

using Layer = Brush::Layer;

bool is_valid(const Level& level) {
    try {
        validate(level);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void put(Level& level, Cell cell, const Brush& brush) {
    Tile& tile = level.board[cell];
    switch (brush.layer) {
    case Layer::Character: level.character = cell; break;
    case Layer::Piece: tile.optic = brush.tile.optic; break;
    case Layer::Item: tile.item = brush.tile.item; break;
    case Layer::Terrain: tile.terrain = brush.tile.terrain; break;
    case Layer::Carrier:
        tile.carrier = brush.tile.carrier;
        tile.ways = brush.tile.ways;
        if (tile.carrier == Carrier::Lift) {
            tile.terrain = Terrain::Void;
        }
        break;
    }
    drop_broken_links(level);
}

/// A portal whose partner has gone leads nowhere, and not to the bare cell where that was.
void unpair_lost_portal(const Level& before, Level& level, Cell cell) {
    const auto partner = before.exit_of(cell);
    if (partner && before.exit_of(*partner) == cell && level.board[cell].terrain != Terrain::Portal) {
        level.exits.erase(*partner);
    }
}

void pair_new_portal(Level& level, Cell cell) {
    for (const Cell other : cells_of(level.board, Terrain::Portal)) {
        if (other != cell && !level.exits.contains(other) && !level.exits.contains(cell)) {
            level.exits[cell] = other;
            level.exits[other] = cell;
        }
    }
}

} // namespace

std::vector<Brush> layers_at(const Level& level, Cell cell) {
    const Tile& tile = level.board[cell];
    std::vector<Brush> layers;
    const auto add_if = [&layers](bool is_there, const Brush& brush) {
        if (is_there) {
            layers.push_back(brush);
        }
    };
    add_if(level.character == cell, {Layer::Character});
    add_if(tile.has_optic(), {Layer::Piece, {.optic = tile.optic}});
    add_if(tile.carrier != Carrier::None, {Layer::Carrier, {.carrier = tile.carrier, .ways = tile.ways}});
    add_if(tile.item != Item::None, {Layer::Item, {.item = tile.item}});
    add_if(tile.terrain != Terrain::Floor, {Layer::Terrain, {tile.terrain}});
    return layers;
}

void Editor::paint(Cell cell, const Brush& brush) {
    Level next = level();
    if (brush.tile.terrain == Terrain::Collector) {
        for (const Cell old : cells_of(next.board, Terrain::Collector)) {
            next.board[old].terrain = Terrain::Floor;
        }
    }
    put(next, cell, brush);
    if (!is_valid(next)) {
        next.board[cell] = {};
        if (next.character == cell) {
            next.character.reset();
        }
        put(next, cell, brush);
    }
    unpair_lost_portal(level(), next, cell);
    if (next.board[cell].terrain == Terrain::Portal && level().board[cell].terrain != Terrain::Portal) {
        pair_new_portal(next, cell);
    }
    replace_for_play(std::move(next));
}

void Editor::erase(Cell cell) {
    const std::vector<Brush> layers = layers_at(level(), cell);
    if (layers.empty()) {
        return;
    }
    if (layers.front().layer == Layer::Character) {
        Level next = level();
        next.character.reset();
        replace_for_play(std::move(next));
    } else {
        paint(cell, {layers.front().layer});
    }
}

void Editor::move(Cell from, Cell to) {
    Level next = level();
    std::swap(next.board[from], next.board[to]);
    relink(next, [=](Cell cell) { return cell == from ? to : (cell == to ? from : cell); });
    replace_for_play(std::move(next));
}

bool Editor::link(Cell from, Cell to) {
    Level next = level();
    const Terrain source = next.board[from].terrain;
    if (source == Terrain::Portal && from == to) {
        next.exits.erase(from);
    } else if (source == Terrain::Portal) {
        next.exits[from] = to;
        if (next.board[to].terrain == Terrain::Portal) {
            next.exits.try_emplace(to, from);
        }
    } else if (source == Terrain::Plate && swapped(next.board[to].terrain)) {
        std::vector<Cell>& wires = next.wires[from];
        if (std::erase(wires, to) == 0) {
            wires.insert(std::ranges::upper_bound(wires, to), to);
        }
        drop_broken_links(next);
    } else {
        return false;
    }
    replace_for_play(std::move(next));
    return true;
}

void Editor::add_to_tray(const Optic& piece) {
    Level next = level();
    next.tray = stocked_with(next.tray, piece);
    replace_for_play(std::move(next));
}

void Editor::take_from_tray(const Optic& piece) {
    Level next = level();
    next.tray = stocked_without(next.tray, piece);
    replace_for_play(std::move(next));
}

void Editor::replace_for_play(Level level) {
    if (level != this->level()) {
        level.is_build = level.is_build && level.has_tray();
        validate(level);
        // A build's mark to beat is work of its own, and stays for as long as it wins.
        if (!level.is_build || !is_win(level, start_state(level), level.solution)) {
            level.solution.clear();
        }
        replace(std::move(level));
    }
}

void Editor::replace(Level level) {
    validate(level);
    if (level == this->level()) {
        return;
    }
    if (std::exchange(is_step_open_, true)) {
        history_.amend() = std::move(level);
    } else {
        history_.push(std::move(level));
    }
}

} // namespace refract
