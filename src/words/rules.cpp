// The rules that a sighted player reads from the look of a piece, in words.

#include "refract/words/board_reading.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

/// Says what the short description of a piece leaves to its picture.
Phrase directions_of(const Optic& piece) {
    if (const auto* const prism = std::get_if<Prism>(&piece)) {
        return tr(
            "Red then goes {left}, green goes on, and blue goes {right}. Light from any other side stops.",
            label(rotated(prism->facing, -1)), label(rotated(prism->facing, 1)));
    }
    if (const auto* const shutter = std::get_if<Shutter>(&piece)) {
        return shutter->slope == Slope::Horizontal
                   ? tr("Light along the row passes only while none crosses "
                        "along the column. The crossing light always passes.")
                   : tr("Light along the column passes only while none "
                        "crosses along the row. The crossing light always passes.");
    }
    const std::optional<Slope> slope = slope_of(piece);
    return slope == Slope::Slash || slope == Slope::Backslash ? explain_slopes() : "";
}

Phrase how_it_runs(const Tile& tile) {
    if (!tile.is_drivable()) {
        return "";
    }
    return join_sentences(
        {as_sentence(tr("runs: {ways}", label(tile.ways))), tr("It can be driven from any distance."),
         tile.carrier == Carrier::Lift
             ? tr("It slides until something stops it. To ride it, stand on it and walk toward the void.")
             : ""});
}

} // namespace

Phrase explain_slopes() {
    return tr(
        "A slash mirror turns light that goes right to go up, and down to go left. A backslash mirror turns "
        "right to down, and up to left. Each does the reverse too.");
}

Phrase explain_rules(const Level& level) {
    bool has_socket = false;
    for (const Cell cell : level.board.cells()) {
        has_socket = has_socket || level.board[cell].terrain == Terrain::Socket;
    }
    return join_sentences({has_socket ? tr("You can place a mirror in any empty socket.") : "",
                           level.drift_period ? tr("Waiting costs no move, and brings the next drift. That "
                                                   "turns every drifting piece that has no light.")
                                              : ""});
}

Phrase explain_piece(const Optic& piece) {
    // A shutter's description tells whether it is open, which one in the tray is not yet.
    const Phrase kind = std::holds_alternative<Shutter>(piece) ? as_sentence(label(Tile{.optic = piece}))
                                                               : describe_optic(piece, Color::None);
    return join_sentences({kind, directions_of(piece)});
}

Phrase explain_cell(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    std::vector<Phrase> parts = describe_layers(game, cell);
    if (parts.empty()) {
        return game.state().character == cell ? describe_cell(game, cell) : tr("There is nothing.");
    }
    const bool is_empty_socket = tile.terrain == Terrain::Socket && !tile.has_optic();
    parts.insert(parts.end(), {directions_of(tile.optic), how_it_runs(tile),
                               is_empty_socket ? tr("You can place a mirror in any empty socket.") : ""});
    return join_sentences(parts);
}

} // namespace refract::words
