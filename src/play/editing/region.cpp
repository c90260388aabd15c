#include "refract/play/editing/region.hpp"

#include "refract/core/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace refract {
namespace {

void require_room(Size part, Size board) {
    if (part.width > board.width || part.height > board.height) {
        throw InputError(tr("that takes {columns}x{rows} cells, but the board is {width}x{height}",
                            part.width, part.height, board.width, board.height));
    }
}

/// The tile with each of its directions replaced by what `changed` makes of it.
Tile redirected(Tile tile, const std::function<Direction(Direction)>& changed) {
    if (const auto facing = facing_of(tile.optic)) {
        tile.optic =
            turned(tile.optic, 90 * (static_cast<int>(changed(*facing)) - static_cast<int>(*facing)));
    }
    if (const auto arrow = arrow_of(tile.terrain)) {
        tile.terrain = one_way(changed(*arrow));
    }
    if (tile.ways <= Ways::Up) {
        tile.ways = static_cast<Ways>(changed(static_cast<Direction>(tile.ways)));
    } else if (tile.ways <= Ways::Vertical && !is_horizontal(changed(Direction::Right))) {
        tile.ways = tile.ways == Ways::Horizontal ? Ways::Vertical : Ways::Horizontal;
    }
    return tile;
}

/// Pairs each portal with its exit, and each plate with every cell that it swaps.
std::vector<std::pair<Cell, Cell>> links_of(const Level& level) {
    std::vector<std::pair<Cell, Cell>> links{level.exits.begin(), level.exits.end()};
    for (const auto& [plate, targets] : level.wires) {
        for (const Cell target : targets) {
            links.emplace_back(plate, target);
        }
    }
    return links;
}

} // namespace

Region Region::between(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1}};
}

void drop_broken_links(Level& level) {
    const Board& board = level.board;
    const auto is = [&board](Cell cell, Terrain terrain) {
        return board.contains(cell) && board[cell].terrain == terrain;
    };
    std::erase_if(level.exits, [&](const auto& link) {
        return !is(link.first, Terrain::Portal) || !board.contains(link.second);
    });
    for (auto& [plate, targets] : level.wires) {
        std::erase_if(targets,
                      [&board](Cell cell) { return !board.contains(cell) || !swapped(board[cell].terrain); });
    }
    std::erase_if(level.wires, [&](const auto& wires) {
        return !is(wires.first, Terrain::Plate) || wires.second.empty();
    });
}

void relink(Level& level, const std::function<Cell(Cell)>& moved) {
    for (const auto& [portal, exit] : std::exchange(level.exits, {})) {
        level.exits[moved(portal)] = moved(exit);
    }
    for (const auto& [plate, targets] : std::exchange(level.wires, {})) {
        std::ranges::sort(level.wires[moved(plate)] = mapped(targets, moved));
    }
    const bool stays = level.character && level.board.contains(moved(*level.character));
    level.character = stays ? std::optional{moved(*level.character)} : std::nullopt;
    drop_broken_links(level);
}

Level reframed(Level level, Region frame) {
    if (frame == Region{{0, 0}, level.size()}) {
        return level;
    }
    const Board before = std::exchange(level.board, Board{frame.size});
    for (const Cell cell : level.board.cells()) {
        level.board[cell] = before.contains(frame.outside(cell)) ? before[frame.outside(cell)] : Tile{};
    }
    relink(level, [frame](Cell cell) { return frame.inside(cell); });
    level.solution.clear();
    return level;
}

std::vector<Cell> cells_cut_off(const Level& level, Region frame) {
    std::vector<Cell> cut;
    for (const Cell cell : level.board.cells()) {
        const auto leads_here = [cell](const auto& link) { return link.second == cell; };
        if (!frame.contains(cell) && (!level.board[cell].is_free() || level.character == cell ||
                                      std::ranges::any_of(level.exits, leads_here))) {
            cut.push_back(cell);
        }
    }
    return cut;
}

bool has_link_across(const Level& level, Region region) {
    return std::ranges::any_of(links_of(level), [region](const auto& link) {
        return region.contains(link.first) != region.contains(link.second);
    });
}

Level cleared(Level level, Region region) {
    for (const Cell place : CellRange{region.size}) {
        level.board[region.outside(place)] = {};
    }
    relink(level, [region](Cell cell) { return region.contains(cell) ? Cell{-1, -1} : cell; });
    return level;
}

FloatingPart::FloatingPart(const Level& level, Region region)
    : ground_(cleared(level, region)), part_(reframed(level, region).board), corner_(region.corner) {
    take_links(level, region);
}

FloatingPart::FloatingPart(Level level, const Level& copy, Cell corner)
    : ground_(std::move(level)), part_(copy.board), corner_(corner) {
    require_room(part_.size(), ground_.size());
    take_links(copy, {{0, 0}, copy.size()});
    move_to(corner);
}

void FloatingPart::take_links(const Level& source, Region region) {
    const auto end_at = [region](Cell cell) {
        return End{region.contains(cell) ? region.inside(cell) : cell, region.contains(cell)};
    };
    for (const auto& [from, to] : links_of(source)) {
        if (region.contains(from) || region.contains(to)) {
            links_.emplace_back(end_at(from), end_at(to));
        }
    }
    if (source.character && region.contains(*source.character)) {
        character_ = region.inside(*source.character);
    }
}

Level FloatingPart::level() const {
    const Region here = region();
    Level whole = cleared(ground_, here);
    if (!cells_of(part_, Terrain::Collector).empty()) {
        for (const Cell old : cells_of(whole.board, Terrain::Collector)) {
            whole.board[old].terrain = Terrain::Floor;
        }
    }
    for (const Cell place : part_.cells()) {
        whole.board[here.outside(place)] = part_[place];
    }
    if (character_) {
        whole.character = here.outside(*character_);
    }

    const auto is_covered = [here](End end) { return !end.floats && here.contains(end.cell); };
    const auto cell_at = [here](End end) { return end.floats ? here.outside(end.cell) : end.cell; };
    for (const auto& [from, to] : links_) {
        if (is_covered(from) || is_covered(to)) {
            continue;
        }
        if (whole.board[cell_at(from)].terrain == Terrain::Portal) {
            whole.exits[cell_at(from)] = cell_at(to);
        } else {
            std::vector<Cell>& targets = whole.wires[cell_at(from)];
            targets.insert(std::ranges::upper_bound(targets, cell_at(to)), cell_at(to));
        }
    }
    return whole;
}

void FloatingPart::move_to(Cell corner) {
    corner_ = {std::clamp(corner.column(), 0, ground_.size().width - part_.size().width),
               std::clamp(corner.row(), 0, ground_.size().height - part_.size().height)};
}

void FloatingPart::rearrange(Size size, const std::function<Cell(Cell)>& moved,
                             const std::function<Tile(Tile)>& changed) {
    const Board before = std::exchange(part_, Board{size});
    for (const Cell place : before.cells()) {
        part_[moved(place)] = changed(before[place]);
    }
    for (auto& [from, to] : links_) {
        for (End* const end : {&from, &to}) {
            if (end->floats) {
                end->cell = moved(end->cell);
            }
        }
    }
    if (character_) {
        character_ = moved(*character_);
    }
}

void FloatingPart::flip(Reflection reflection) {
    const Size size = part_.size();
    const bool is_sideways = reflection == Reflection::LeftToRight;
    rearrange(
        size,
        [=](Cell place) {
            return is_sideways ? Cell{size.width - 1 - place.x, place.y}
                               : Cell{place.x, size.height - 1 - place.y};
        },
        [=](Tile tile) {
            if (is_diagonal(slope_of(tile.optic).value_or(Slope::Vertical))) {
                tile.optic = turned(tile.optic, 90);
            }
            return redirected(
                tile, [=](Direction way) { return is_horizontal(way) == is_sideways ? opposite(way) : way; });
        });
}

void FloatingPart::turn() {
    const Size before = part_.size();
    const Size after{before.height, before.width};
    if (before == ground_.size()) {
        ground_ = reframed(cleared(ground_, region()), {{0, 0}, after});
    }
    require_room(after, ground_.size());
    rearrange(
        after,
        [=](Cell place) {
            return Cell{before.height - 1 - place.y, place.x};
        },
        [](Tile tile) {
            if (slope_of(tile.optic)) {
                tile.optic = turned(tile.optic, 90);
            }
            return redirected(tile, [](Direction way) { return rotated(way, 1); });
        });
    // The part turns about its middle. Division rounds toward zero, so a second turn undoes the shift of the
    // first.
    const int shift = (before.width - before.height) / 2;
    move_to({corner_.x + shift, corner_.y - shift});
}

} // namespace refract
