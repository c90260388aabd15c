#include "choice_coder.hpp"
#include "readers.hpp"

#include "refract/core/text.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>

// The contents of a level's share code; docs/share-codes.md has the format. Codes that players have shared
// must stay readable, so any change here needs a new code version. That is why the counts are written out as
// numbers, instead of being taken from the enumerations and limits that they match.
namespace refract {
namespace {

constexpr std::size_t side_count = 26;
constexpr std::size_t terrain_count = 21;
constexpr std::size_t longest_period = 3'600'000;
constexpr std::size_t tray_kinds_in_version_2 = 20;
constexpr std::size_t tray_kinds = 21;
constexpr std::size_t most_cases = 8;
constexpr std::size_t largest_stock = 99;
constexpr std::array<Optic, 12> blank_optics{std::monostate{}, Emitter{},    Receiver{}, Mirror{},
                                             Splitter{},       Glass{},      Blocker{},  Prism{},
                                             Filter{},         HalfMirror{}, Dichroic{}, Shutter{}};
constexpr std::array<Move, 11> blank_moves{
    Wait{},        Turn{{0, 0}}, Place{{0, 0}}, Remove{{0, 0}},         Toggle{{0, 0}},       Flip{{0, 0}},
    Drive{{0, 0}}, Walk{},       Press{},       PlacePiece{{0, 0}, {}}, Shift{{0, 0}, {0, 0}}};

static_assert(side_count == max_board_side && terrain_count == terrain_symbols.size() &&
                  longest_coded_name == max_name_bytes && longest_coded_story == max_story_bytes &&
                  longest_period == max_drift_period.count() && tray_kinds == max_tray_kinds &&
                  most_cases == max_cases && blank_moves.size() == std::variant_size_v<Move> &&
                  largest_stock == max_per_kind && blank_optics.size() == std::variant_size_v<Optic>,
              "share codes need a new version to hold this");

/// Describes the format of a level in a code, for both writing and reading (see `ChoiceCoder`).
template <class Stream>
class LevelCoder : ChoiceCoder<Stream> {
public:
    LevelCoder(Stream& stream, Level& level, int version) : Base(stream), level_(level), version_(version) {}

    void code_level() {
        code_board();
        code_exits();
        code_wires();
        code_optional_cell(level_.character);
        code_drift_period();
        if (version_ > 1) {
            code_tray();
        }
        if (version_ > 2) {
            code_flags(level_.is_build);
        }
        code_text(level_.name, longest_coded_name);
        code_text(level_.author, longest_coded_name);
        code_text(level_.story, longest_coded_story);
        code_text(level_.lesson, longest_coded_story);
    }

    void code_moves(std::vector<Move>& moves) {
        for (std::size_t index = 0; code_condition(index < moves.size()); ++index) {
            if (index == moves.size()) {
                moves.emplace_back();
            }
            code_move(moves[index]);
        }
    }

private:
    using Base = ChoiceCoder<Stream>;
    using Base::choice;
    using Base::code;
    using Base::code_condition;
    using Base::code_flags;
    using Base::code_positive;
    using Base::code_text;

    /// Codes the size and then each cell, which is bare floor, a repeat of the last tile that was spelled
    /// out, or a new tile.
    void code_board() {
        const int width = code_positive(level_.size().width, side_count);
        const Size size{width, code_positive(level_.size().height, side_count)};
        if (level_.size() != size) {
            level_.board = Board{size};
        }
        Tile previous{.terrain = Terrain::Socket};
        for (const Cell cell : level_.board.cells()) {
            Tile& tile = level_.board[cell];
            if (!code_condition(tile != Tile{})) {
                continue;
            }
            if (code_condition(tile == previous)) {
                tile = previous;
            } else {
                code_tile(tile);
                previous = tile;
            }
        }
    }

    void code_tile(Tile& tile) {
        if (code_condition(tile.terrain != Terrain::Floor)) {
            code(tile.terrain, terrain_count);
        }
        if (code_condition(tile.item != Item::None || tile.carrier != Carrier::None)) {
            code(tile.item, 4);
            code(tile.carrier, 4);
        }
        if (tile.carrier == Carrier::Cart || tile.carrier == Carrier::Lift) {
            code(tile.ways, 8);
        }
        code_optic(tile.optic);
    }

    void code_move(Move& move) {
        if (const std::size_t kind = choice(move.index(), blank_moves.size()); kind != move.index()) {
            move = blank_moves.at(kind);
        }
        std::visit(Overloaded{
                       [&](Turn& turn) {
                           code_cell(turn.cell);
                           code(turn.spin, 2);
                       },
                       [&](Place& place) {
                           code_cell(place.cell);
                           code(place.slope, 4);
                       },
                       [&](PlacePiece& place) {
                           code_cell(place.cell);
                           code_optic(place.piece);
                       },
                       [&](Shift& shift) {
                           code_cell(shift.cell);
                           code_cell(shift.to);
                       },
                       [&](Remove& remove) { code_cell(remove.cell); },
                       [&](Toggle& toggle) { code_cell(toggle.cell); },
                       [&](Flip& flip) { code_cell(flip.cell); },
                       [&](Drive& drive) {
                           code_cell(drive.cell);
                           code(drive.direction, 4);
                       },
                       [&](Walk& walk) { code(walk.direction, 4); },
                       [](Featureless auto&) {},
                   },
                   move);
    }

    void code_cell(Cell& cell) {
        const auto column = static_cast<int>(choice(static_cast<std::size_t>(cell.column()), side_count));
        cell = {column, static_cast<int>(choice(static_cast<std::size_t>(cell.row()), side_count))};
    }

    /// Codes the color of an emitter or a receiver and, from version 3, its colors in the further cases.
    void code_colors(auto& piece) {
        code(piece.color, 8);
        if (version_ > 2 && code_condition(!piece.cases.empty())) {
            const std::size_t count =
                min_cases + choice(std::max(piece.cases.size(), min_cases) - min_cases, most_cases - 1);
            CaseColors coded;
            coded.push_back(piece.color);
            while (coded.size() < count) {
                Color color = piece.cases.empty() ? Color::None : piece.cases[coded.size()];
                code(color, 8);
                coded.push_back(color);
            }
            piece.cases = coded;
        }
    }

    void code_optic(Optic& optic) {
        if (const std::size_t kind = choice(optic.index(), optics_in_format(version_));
            kind != optic.index()) {
            optic = blank_optics.at(kind);
        }
        std::visit(Overloaded{
                       [&](Emitter& emitter) {
                           code_colors(emitter);
                           code(emitter.facing, 4);
                       },
                       [&](Receiver& receiver) {
                           code_colors(receiver);
                           code_flags(receiver.absorbs);
                       },
                       [&](Mirror& mirror) { code_mirror(mirror); },
                       [&](Prism& prism) {
                           code(prism.facing, 4);
                           code_flags(prism.turnable, prism.drifts);
                       },
                       [&](Filter& filter) { code(filter.color, 8); },
                       [&](HalfMirror& half) { code_divider(half); },
                       [&](Dichroic& dichroic) {
                           code(dichroic.color, 8);
                           code_divider(dichroic);
                       },
                       [&](Shutter& shutter) {
                           shutter.slope = code_condition(shutter.slope == Slope::Vertical)
                                               ? Slope::Vertical
                                               : Slope::Horizontal;
                           code_flags(shutter.turnable);
                       },
                       [](Featureless auto&) {},
                   },
                   optic);
    }

    /// Codes a half-mirror or a dichroic, whose slope is always diagonal.
    void code_divider(auto& piece) {
        piece.slope = code_condition(piece.slope == Slope::Backslash) ? Slope::Backslash : Slope::Slash;
        code_flags(piece.turnable, piece.drifts);
    }

    void code_mirror(Mirror& mirror) {
        code(mirror.slope, 4);
        code_flags(mirror.turnable);
        if (code_condition(mirror != Mirror{mirror.slope, mirror.turnable})) {
            code_flags(mirror.drifts, mirror.fine, mirror.active, mirror.flipped, mirror.switchable);
        }
    }

    void code_optional_cell(std::optional<Cell>& cell) {
        if (code_condition(cell.has_value())) {
            const Size size = level_.size();
            auto place = static_cast<int>(cell ? size.index(*cell) : 0);
            code(place, size.area());
            cell = Cell{place % size.width, place / size.width};
        }
    }

    void code_exits() {
        for (const Cell portal : cells_of(level_.board, Terrain::Portal)) {
            std::optional<Cell> exit = level_.exit_of(portal);
            code_optional_cell(exit);
            if (exit) {
                level_.exits[portal] = *exit;
            }
        }
    }

    void code_wires() {
        const std::vector<Cell> targets =
            level_.board.cells_where([](const Tile& tile) { return swapped(tile.terrain).has_value(); });
        for (const Cell plate : cells_of(level_.board, Terrain::Plate)) {
            if (!code_condition(level_.wires.contains(plate))) {
                continue;
            }
            std::vector<Cell>& wired = level_.wires[plate];
            wired.resize(choice(wired.size(), targets.size() + 1), Cell{0, 0});
            for (Cell& target : wired) {
                auto place =
                    static_cast<std::size_t>(std::ranges::lower_bound(targets, target) - targets.begin());
                code(place, targets.size());
                target = targets[place];
            }
        }
    }

    void code_drift_period() {
        if (code_condition(level_.drift_period.has_value())) {
            const auto period = level_.drift_period.value_or(min_drift_period);
            level_.drift_period = std::chrono::milliseconds{code_positive(period.count(), longest_period)};
        }
    }

    void code_tray() {
        level_.tray.resize(
            choice(level_.tray.size(), (version_ > 2 ? tray_kinds : tray_kinds_in_version_2) + 1));
        for (Stock& stock : level_.tray) {
            code_optic(stock.piece);
            stock.count = code_positive(stock.count, largest_stock);
        }
    }

    Level& level_;
    int version_;
};

} // namespace

void write_level_bits(BitWriter& writer, Level level, int version) {
    LevelCoder{writer, level, version}.code_level();
}

void write_move_bits(BitWriter& writer, std::vector<Move> moves) {
    Level unused;
    LevelCoder{writer, unused, format_of_circuits}.code_moves(moves);
}

std::vector<Move> read_move_bits(BitReader& reader) {
    Level unused;
    std::vector<Move> moves;
    LevelCoder{reader, unused, format_of_circuits}.code_moves(moves);
    return moves;
}

Level read_level_bits(BitReader& reader, int version) {
    Level level;
    LevelCoder{reader, level, version}.code_level();
    // Wires and texts are normalized as the file reader does, so that the level does not change when it is
    // stored as a file.
    std::erase_if(level.wires, [](const auto& plate) { return plate.second.empty(); });
    for (auto& [plate, targets] : level.wires) {
        std::ranges::sort(targets);
    }
    for (std::string* const text : {&level.name, &level.author, &level.story, &level.lesson}) {
        normalize_decoded_text(*text);
    }
    return level;
}

} // namespace refract
