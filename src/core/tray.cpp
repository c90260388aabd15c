#include "refract/core/tray.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/passage.hpp"

#include <algorithm>

namespace refract {

std::vector<Move> turns_between(Cell cell, const Optic& from, const Optic& to) {
    if (from == to) {
        return {};
    }
    for (const Spin spin : {Spin::Clockwise, Spin::Back}) {
        if (turned(from, turn_step(from) * sign_of(spin)) == to) {
            return {Turn{cell, spin}};
        }
    }
    // No piece has more than four poses, so the remaining one is two turns away.
    return {Turn{cell}, Turn{cell}};
}

std::optional<Optic> as_stocked(const Optic& optic) {
    using Stocked = std::optional<Optic>;
    return std::visit(
        Overloaded{
            [](std::monostate) { return Stocked{}; },
            [](Emitter) { return Stocked{}; },
            [](Receiver) { return Stocked{}; },
            [](Mirror) { return Stocked{Mirror{.turnable = true}}; },
            [](Splitter splitter) { return Stocked{splitter}; },
            [](Glass glass) { return Stocked{glass}; },
            [](Blocker blocker) { return Stocked{blocker}; },
            [](Prism) { return Stocked{Prism{.turnable = true}}; },
            [](Filter filter) { return Stocked{filter}; },
            [](HalfMirror) { return Stocked{HalfMirror{.turnable = true}}; },
            [](Dichroic dichroic) { return Stocked{Dichroic{.color = dichroic.color, .turnable = true}}; },
            [](Shutter) { return Stocked{Shutter{.turnable = true}}; },
        },
        optic);
}

std::optional<Optic> as_placed(const Optic& optic) {
    const auto is_alike = [&](const Optic& pose) {
        return slope_of(pose) == slope_of(optic) && facing_of(pose) == facing_of(optic);
    };
    const std::optional<Optic> stocked = is_switched_off(optic) ? std::nullopt : as_stocked(optic);
    const std::vector<Optic> poses = stocked ? poses_of(*stocked) : std::vector<Optic>{};
    const auto pose = std::ranges::find_if(poses, is_alike);
    return pose == poses.end() ? std::nullopt : std::optional{*pose};
}

std::vector<Optic> poses_of(const Optic& piece) {
    std::vector<Optic> poses{piece};
    while (turned(poses.back(), turn_step(piece)) != piece) {
        poses.push_back(turned(poses.back(), turn_step(piece)));
    }
    return poses;
}

Tray normalized_tray(Tray tray) {
    std::ranges::stable_sort(tray, {}, [](const Stock& stock) {
        return std::pair{stock.piece.index(), color_of(stock.piece).value_or(Color::None)};
    });
    Tray merged;
    for (const Stock& stock : tray) {
        if (!merged.empty() && merged.back().piece == stock.piece) {
            merged.back().count += stock.count;
        } else {
            merged.push_back(stock);
        }
    }
    return merged;
}

Tray stocked_with(Tray tray, const Optic& piece) {
    tray.push_back({as_stocked(piece).value()});
    return normalized_tray(std::move(tray));
}

Tray stocked_without(Tray tray, const Optic& piece) {
    const auto stock = std::ranges::find(tray, as_stocked(piece), &Stock::piece);
    if (stock != tray.end()) {
        --stock->count;
        if (stock->count == 0) {
            tray.erase(stock);
        }
    }
    return tray;
}

int count_pieces(const Tray& tray) {
    int pieces = 0;
    for (const Stock& stock : tray) {
        pieces += stock.count;
    }
    return pieces;
}

std::optional<Phrase> clash_with_tray(const Level& level, Cell cell) {
    const Tile& tile = level.board[cell];
    if (level.character == cell) {
        return tr_in("piece", "character");
    }
    if (tile.carrier != Carrier::None) {
        return noun_for(keyword(tile.carrier));
    }
    if (tile.terrain == Terrain::Socket || tile.terrain == Terrain::Collector ||
        tile.terrain == Terrain::Finish) {
        return noun_for(keyword(tile.terrain));
    }
    if (traits_of(tile.optic).has_memory) {
        return is_switchable(tile.optic) ? tr_in("piece", "switchable mirror")
                                         : tr_in("piece", "flipped mirror");
    }
    return std::nullopt;
}

bool is_placed(const Level& level, const Board& board, Cell cell) {
    return level.has_tray() && board[cell].has_optic() && level.board[cell].is_free();
}

std::vector<Cell> placed_cells(const Level& level, const Board& board) {
    std::vector<Cell> cells;
    for (const Cell cell : board.cells()) {
        if (is_placed(level, board, cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Tray left_in_tray(const Level& level, const Board& board) {
    Tray left = level.tray;
    for (const Cell cell : placed_cells(level, board)) {
        --std::ranges::find(left, as_stocked(board[cell].optic), &Stock::piece)->count;
    }
    return left;
}

std::optional<RefusalReason> place_from_tray(const Level& level, Board& board, PlacePiece move) {
    const Tray left = left_in_tray(level, board);
    const auto stock = std::ranges::find(left, as_stocked(move.piece), &Stock::piece);
    if (stock == left.end()) {
        return level.has_tray() ? RefusalReason::NotInTray : RefusalReason::NoTray;
    }
    if (std::ranges::count(poses_of(stock->piece), move.piece) == 0) {
        return RefusalReason::NoSuchPose;
    }
    if (stock->count == 0) {
        return RefusalReason::NoneLeft;
    }
    if (!board[move.cell].is_free()) {
        return RefusalReason::NotFree;
    }
    board[move.cell].optic = move.piece;
    return std::nullopt;
}

std::optional<RefusalReason> shift_placed(const Level& level, Board& board, Shift move) {
    if (!is_placed(level, board, move.cell)) {
        return level.has_tray() ? RefusalReason::NotPlaced : RefusalReason::NoTray;
    }
    if (!board[move.to].is_free()) {
        return RefusalReason::NotFree;
    }
    std::swap(board[move.cell], board[move.to]);
    return std::nullopt;
}

std::optional<RefusalReason> return_to_tray(const Level& level, Board& board, Cell cell) {
    if (!is_placed(level, board, cell)) {
        return RefusalReason::NotPlaced;
    }
    board[cell].optic = {};
    return std::nullopt;
}

int moves_counted(const Level& level, const Board& board, int made) {
    return level.is_scored_by_layout() ? cost(tray_moves_between(level, level.board, board)) : made;
}

std::vector<Move> tray_moves_between(const Level& level, const Board& from, const Board& to) {
    // Removals go first, so that the tray has what the placements need.
    std::vector<Move> moves;
    std::vector<Move> additions;
    for (const Cell cell : from.cells()) {
        const Optic& before = from[cell].optic;
        const Optic& after = to[cell].optic;
        if (as_stocked(before) == as_stocked(after)) {
            std::ranges::copy(turns_between(cell, before, after), std::back_inserter(additions));
            continue;
        }
        if (is_placed(level, from, cell)) {
            moves.emplace_back(Remove{cell});
        }
        if (is_placed(level, to, cell)) {
            additions.push_back(placing(cell, after));
        }
    }
    moves.insert(moves.end(), additions.begin(), additions.end());
    return moves;
}

} // namespace refract
