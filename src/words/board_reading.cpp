// What is on the cells of a board, in words. changes.cpp, beams.cpp and rules.cpp have the rest of
// board_reading.hpp.

#include "refract/words/board_reading.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/tray.hpp"
#include "refract/core/unicode.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/pieces.hpp"
#include "refract/words/sentences.hpp"

#include <algorithm>
#include <map>

namespace refract::words {
namespace {

using Parts = std::vector<Phrase>;

Phrase list_of(Parts parts) {
    std::erase_if(parts, [](const Phrase& part) { return part.empty(); });
    return join_with_commas(parts);
}

Phrase word_for(Slope slope) {
    return std::array{tr_in("slope in words", "upright"), tr_in("slope in words", "slash"),
                      tr_in("slope in words", "flat"), tr_in("slope in words", "backslash")}
        .at(static_cast<std::size_t>(slope));
}

Phrase state_of(Shutter shutter) {
    return std::array{tr_in("a shutter", "shut"), tr_in("a shutter", "open"),
                      tr_in("a shutter", "never settles")}
        .at(static_cast<std::size_t>(shutter.aperture));
}

Phrase read_receiver(Receiver receiver, Color light) {
    const Phrase wish = describe_receiver(receiver, light);
    return list_of({label(Tile{.optic = receiver}),
                    is_satisfied(receiver, light) ? tr("satisfied with {color}", wish) : wish,
                    receiver.absorbs ? tr("stops the beam") : ""});
}

/// Says who can change a piece that has a setting.
Phrase read_mounting(const Position& position, Cell cell) {
    const Tile& tile = position.state.board[cell];
    if (is_placed(position.level, position.state.board, cell) || tile.terrain == Terrain::Socket) {
        return tr_in("a piece", "yours");
    }
    if (!mounting_of(tile.optic)) {
        return "";
    }
    const bool is_lit = position.light().beams.light.is_lit(cell);
    const Phrase drift = is_lit ? tr("held by light") : tr_in("a piece", "drifting");
    return list_of({is_turnable(tile.optic) ? tr_in("a piece", "turnable") : tr_in("a piece", "bolted"),
                    drifts(tile.optic) && position.level.drift_period ? drift : ""});
}

Phrase read_optic(const Position& position, Cell cell) {
    const Tile& tile = position.light().board[cell];
    if (const auto* const receiver = tile.get<Receiver>()) {
        return read_receiver(*receiver, position.light().beams.light[cell]);
    }
    if (!tile.has_optic()) {
        return "";
    }
    Parts parts{read_piece(tile.optic)};
    if (const auto* const shutter = tile.get<Shutter>()) {
        parts.push_back(state_of(*shutter));
    }
    parts.push_back(read_mounting(position, cell));
    if (const auto* const mirror = tile.get<Mirror>()) {
        parts.insert(parts.end(), {mirror->switchable ? tr_in("a piece", "switchable") : "",
                                   mirror->active ? "" : tr_in("a piece", "switched off"),
                                   mirror->flipped ? tr_in("a piece", "flipped") : ""});
    }
    return list_of(parts);
}

Phrase read_ground(const Position& position, Cell cell) {
    const Level& level = position.level;
    const Tile& tile = position.state.board[cell];
    const Phrase name = label(Tile{tile.terrain});
    const bool is_coast = level.has_tray() && !level.is_circuit();
    switch (tile.terrain) {
    case Terrain::Floor: return "";
    case Terrain::Socket: return tile.has_optic() ? "" : tr("empty socket");
    case Terrain::Wall: return is_coast ? tr_in("piece", "rock") : name;
    case Terrain::Void:
        if (tile.carrier == Carrier::Lift) {
            return "";
        }
        return is_coast ? tr_in("piece", "water") : name;
    case Terrain::Portal:
        return level.exit_of(cell) ? tr("portal to {cell}", name_of(*level.exit_of(cell)))
                                   : tr("portal to nowhere");
    case Terrain::ClosedGate: return tr("closed gate");
    case Terrain::OpenGate: return tr("open gate");
    case Terrain::ArmedTrap: return tr("armed trap");
    case Terrain::IdleTrap: return tr("harmless trap");
    case Terrain::Lock1: return tr("round lock");
    case Terrain::Lock2: return tr("diamond lock");
    case Terrain::Collector: return position.state.charged ? tr("collector charged") : name;
    case Terrain::Plate: {
        const auto wires = level.wires.find(cell);
        return wires == level.wires.end() || wires->second.empty()
                   ? name
                   : tr("plate for {cells}", list_with_and(wires->second));
    }
    default: break;
    }
    const std::optional<Direction> arrow = arrow_of(tile.terrain);
    return list_of({name, arrow ? tr("facing {direction}", label(*arrow)) : ""});
}

Phrase read_item(Item item) {
    if (item == Item::Key1 || item == Item::Key2) {
        return item == Item::Key1 ? tr("round key") : tr("diamond key");
    }
    return item == Item::None ? "" : label(Tile{.item = item});
}

Phrase read_carrier(const Tile& tile) {
    return list_of(
        {tile.carrier == Carrier::None ? "" : label(Tile{.carrier = tile.carrier}),
         tile.is_drivable() && tile.ways != Ways::Any ? tr("runs: {ways}", label(tile.ways)) : ""});
}

Phrase read_light(const Beams& beams, Cell cell) {
    std::map<Direction, Color> by_heading;
    for (const Segment& segment : beams.segments) {
        const int steps = distance(segment.start.from, cell);
        if (steps > 0 && steps <= segment.length && segment.cell_at(steps) == cell) {
            by_heading[segment.start.heading] |= segment.start.color;
        }
    }
    const Parts parts = mapped(by_heading, [](const auto& light) {
        return tr("{color} going {direction}", label(light.second), label(light.first));
    });
    return parts.empty() ? "" : as_sentence(list_of(parts));
}

Phrase read_notes(const Markup& markup, Cell cell) {
    Parts sentences;
    if (const auto mark = markup.marks.find(cell); mark != markup.marks.end()) {
        const Phrase plain =
            mark->second == Mark::Certain ? tr("Marked as certain.") : tr("Marked to stay empty.");
        const std::optional<Slope> trial = trial_slope(mark->second);
        sentences.push_back(trial ? tr("Trial mirror: {slope}.", word_for(*trial)) : plain);
    }
    for (const auto& [stroke, color] : markup.strokes) {
        if (stroke.first == cell || stroke.second == cell) {
            sentences.push_back(tr("Pencil line to {cell}: {color}.",
                                   name_of(stroke.first == cell ? stroke.second : stroke.first),
                                   label(color)));
        }
    }
    return join_sentences(sentences);
}

std::vector<Cell> cells_where(Size size, const std::function<bool(Cell)>& is_wanted) {
    std::vector<Cell> cells;
    for (const Cell cell : CellRange{size}) {
        if (is_wanted(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Lists cells that are in reading order, with three or more side by side as a range.
Phrase list_cells(std::span<const Cell> cells) {
    const std::span<const Cell> all = cells;
    Parts parts;
    while (!cells.empty()) {
        std::size_t length = 1;
        while (length < cells.size() && cells[length] == stepped(cells[length - 1], Direction::Right)) {
            ++length;
        }
        length = length >= 3 ? length : 1;
        parts.push_back(length > 1 ? tr_in("a range of cells", "{first} to {last}", name_of(cells.front()),
                                           name_of(cells[length - 1]))
                                   : Phrase{name_of(cells.front())});
        cells = cells.subspan(length);
    }
    return parts.size() == all.size() ? list_with_and(all) : join_with_commas(parts);
}

bool is_scenery(const Tile& tile) {
    return tile == Tile{Terrain::Wall} || tile == Tile{Terrain::Void};
}

Phrase read_line(const Position& position, const Phrase& name, const std::function<bool(Cell)>& is_on_it) {
    return join_sentences({name, read_cells(position, cells_where(position.level.size(), is_on_it))});
}

} // namespace

Phrase read_piece(const Optic& piece) {
    if (const auto* const emitter = std::get_if<Emitter>(&piece);
        emitter != nullptr && emitter->color == Color::None) {
        return list_of({label(Tile{.optic = piece}), tr("facing {direction}", label(emitter->facing)),
                        tr_in("an emitter", "switched off")});
    }
    if (const auto* const shutter = std::get_if<Shutter>(&piece)) {
        return list_of({kind_of_piece(piece),
                        shutter->slope == Slope::Horizontal ? tr("along the row") : tr("along the column")});
    }
    const std::optional<Slope> slope = slope_of(piece);
    const std::optional<Direction> facing = facing_of(piece);
    return list_of({kind_of_piece(piece), slope ? word_for(*slope) : "",
                    facing ? tr("facing {direction}", label(*facing)) : ""});
}

Phrase read_contents(const Position& position, Cell cell) {
    const Tile& tile = position.state.board[cell];
    const bool is_all_bare = tile == Tile{} && position.state.character != cell;
    return is_all_bare ? ""
                       : list_of({position.state.character == cell ? tr_in("the character", "you") : "",
                                  read_optic(position, cell), read_carrier(tile), read_item(tile.item),
                                  read_ground(position, cell)});
}

Phrase read_cell(const Position& position, Cell cell) {
    const Phrase contents = read_contents(position, cell);
    return join_sentences({tr_in("what is on a cell", "{cells}: {contents}.", name_of(cell),
                                 contents.empty() ? tr_in("a cell", "empty") : contents),
                           read_light(position.light().beams, cell),
                           position.markup != nullptr ? read_notes(*position.markup, cell) : ""});
}

Phrase read_cells(const Position& position, std::span<const Cell> cells) {
    std::vector<std::pair<Phrase, std::vector<Cell>>> groups;
    std::map<std::string, std::size_t> group_of;
    for (const Cell cell : cells) {
        if (const Phrase contents = read_contents(position, cell); !contents.empty()) {
            const auto [place, is_new] = group_of.emplace(contents.english(), groups.size());
            if (is_new) {
                groups.emplace_back(contents, std::vector<Cell>{});
            }
            groups[place->second].second.push_back(cell);
        }
    }
    return groups.empty() ? tr("There is nothing.") : join_sentences(mapped(groups, [](const auto& group) {
        return tr_in("what is on a cell", "{cells}: {contents}.", list_cells(group.second), group.first);
    }));
}

Phrase read_row(const Position& position, int row) {
    return read_line(position, tr("Row {number}.", row + 1), [row](Cell cell) { return cell.row() == row; });
}

Phrase read_column(const Position& position, int column) {
    return read_line(position, tr("Column {letter}.", name_of({column, 0}).substr(0, 1)),
                     [column](Cell cell) { return cell.column() == column; });
}

Phrase read_size(Size size) {
    return tr("The board runs from A1 at the top left to {cell} at the bottom right.",
              name_of({size.width - 1, size.height - 1}));
}

Phrase read_board(const Position& position) {
    const Board& board = position.state.board;
    std::vector<Cell> cells = cells_where(board.size(), [](Cell /*any*/) { return true; });
    // The player comes first. Walls and void come last, since they are many.
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return std::pair{position.state.character != cell, is_scenery(board[cell])};
    });
    const bool has_scenery = is_scenery(board[cells.back()]);
    return join_sentences({read_size(board.size()), read_cells(position, cells),
                           has_scenery ? tr("The rest is plain floor.") : ""});
}

Phrase read_verdict(const CaseLight& light, std::size_t index) {
    // The table's word "right" would sound like a direction.
    const Phrase settled = is_met(light) ? tr("Case {number} passes.") : tr("Case {number} fails.");
    return (light.is_settled ? settled : tr("Case {number} never settles.")).with("number", index + 1);
}

Phrase read_case(const Position& position, std::size_t index) {
    const CaseLight& light = position.cases[index];
    Parts sentences{read_verdict(light, index)};
    for (const Cell cell : cells_holding<Emitter>(light.board)) {
        if (const Color color = light.board[cell].get<Emitter>()->color;
            !position.level.board[cell].get<Emitter>()->cases.empty()) {
            sentences.push_back(color == Color::None
                                    ? tr("{cell} is off.", name_of(cell))
                                    : tr("{cell} sends {light}.", name_of(cell), light_of(color)));
        }
    }
    const Position in_case{position.level, position.state, position.cases, index};
    sentences.push_back(read_cells(in_case, cells_holding<Receiver>(light.board)));
    return join_sentences(sentences);
}

Phrase read_goals(const Position& position) {
    return join_sentences(
        {position.cases.size() == 1 ? read_cells(position, cells_with(position, JumpTarget::Goal)) : "",
         read_tasks(position)});
}

Phrase read_tasks(const Position& position) {
    Parts sentences;
    for (std::size_t index = 0; index < position.cases.size() && position.cases.size() > 1; ++index) {
        sentences.push_back(read_case(position, index));
    }
    const Goals goals = goals_of(position.state.board);
    sentences.push_back(goals.collector && !position.state.charged ? as_sentence(tr("light the collector"))
                                                                   : "");
    sentences.push_back(goals.finishes.empty() ? "" : as_sentence(tr("end on a finish")));
    return join_sentences(sentences);
}

Phrase read_tray(const Position& position) {
    const auto counted = [](const Phrase& piece, int count) {
        return count > 1 ? tr("{piece} times {number}", piece, count) : piece;
    };
    Parts left;
    for (const Stock& stock : left_in_tray(position.level, position.state.board)) {
        if (stock.count > 0) {
            left.push_back(counted(kind_of_piece(stock.piece), stock.count));
        }
    }
    for (const Item key : {Item::Key1, Item::Key2}) {
        if (const int count = position.state.keys.at(key == Item::Key1 ? 0 : 1); count > 0) {
            left.push_back(counted(read_item(key), count));
        }
    }
    if (left.empty() && position.level.has_tray()) {
        return tr("The tray is empty.");
    }
    if (left.empty()) {
        return position.level.character
                   ? tr("You carry nothing.")
                   : join_sentences({tr("This level has no tray."), explain_rules(position.level)});
    }
    return position.level.has_tray() ? tr("In the tray: {pieces}.", list_of(left))
                                     : tr("In hand: {pieces}.", list_of(left));
}

std::vector<Cell> cells_with(const Position& position, JumpTarget kind) {
    const Board& board = position.state.board;
    return cells_where(board.size(), [&](Cell cell) {
        const Tile& tile = board[cell];
        switch (kind) {
        case JumpTarget::Source: return tile.holds<Emitter>() || tile.terrain == Terrain::Generator;
        case JumpTarget::Goal:
            return tile.holds<Receiver>() || tile.terrain == Terrain::Collector ||
                   tile.terrain == Terrain::Finish;
        case JumpTarget::Piece: break;
        }
        return tile.takes_commands() || tile.carrier == Carrier::Barrel ||
               is_placed(position.level, board, cell);
    });
}

Phrase none_of_kind(JumpTarget kind) {
    return kind == JumpTarget::Piece ? tr("No piece on the board can be changed.") : tr("There is nothing.");
}

std::string as_spoken(const std::string& text, const Catalog& catalog) {
    std::u32string spoken;
    for (const char32_t letter : code_points(text)) {
        if (const std::optional<Slope> slope = slope_of_icon(letter)) {
            spoken += code_points(word_for(*slope).in(catalog));
        } else {
            spoken += letter;
        }
        if (spoken.ends_with(U" ·")) {
            spoken.replace(spoken.size() - 2, 2, U",");
        }
    }
    return from_code_points(spoken);
}

} // namespace refract::words
