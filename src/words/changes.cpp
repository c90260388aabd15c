// What a move has changed, in words.

#include "refract/core/goals.hpp"
#include "refract/words/board_reading.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <algorithm>
#include <set>

namespace refract::words {
namespace {

/// Returns the one cell on which `other` has a carrier that `board` lacks, if there is exactly one.
std::optional<Cell> only_new_carrier(const Board& board, const Board& other) {
    std::vector<Cell> cells;
    for (const Cell cell : board.cells()) {
        if (other[cell].carrier != Carrier::None && other[cell].carrier != board[cell].carrier) {
            cells.push_back(cell);
        }
    }
    return cells.size() == 1 ? std::optional{cells.front()} : std::nullopt;
}

Phrase read_walk(const Position& before, const Position& after) {
    if (before.state.character == after.state.character) {
        return "";
    }
    State without_you = after.state;
    const Cell cell = std::exchange(without_you.character, std::nullopt).value();
    const Phrase contents = read_contents({after.level, without_you, after.cases, after.shown}, cell);
    return contents.empty() ? tr("You are on {cell}.", name_of(cell))
                            : tr("You are on {cell}: {contents}.", name_of(cell), contents);
}

Phrase read_changed_cells(const Position& before, const Position& after) {
    const std::optional<Cell> from = only_new_carrier(after.state.board, before.state.board);
    const std::optional<Cell> to = only_new_carrier(before.state.board, after.state.board);
    const Phrase journey =
        from && to ? tr("The {piece} goes from {from} to {to}.",
                        label(Tile{.carrier = after.state.board[*to].carrier}), name_of(*from), name_of(*to))
                   : "";
    constexpr std::size_t most_named = 8;
    std::vector<Cell> filled;
    std::vector<Cell> emptied;
    for (const Cell cell : after.state.board.cells()) {
        const auto* const old_shutter = before.light().board[cell].get<Shutter>();
        const auto* const shutter = after.light().board[cell].get<Shutter>();
        const bool is_told = (after.state.character == cell && before.state.character != cell) ||
                             (!journey.empty() && (cell == from || cell == to) &&
                              before.state.board[cell].terrain == after.state.board[cell].terrain);
        if (is_told) {
            continue;
        }
        const bool is_lit = after.light().beams.light.is_lit(cell);
        const bool has_new_hold = after.level.drift_period && drifts(after.state.board[cell].optic) &&
                                  is_lit != before.light().beams.light.is_lit(cell);
        if (before.state.board[cell] != after.state.board[cell] || has_new_hold ||
            (old_shutter != nullptr && shutter != nullptr && old_shutter->aperture != shutter->aperture)) {
            (read_contents(after, cell).empty() ? emptied : filled).push_back(cell);
        }
    }
    if (const std::size_t count = filled.size() + emptied.size(); count > most_named) {
        return tr_n(count, "{count} cell has changed.", "{count} cells have changed.");
    }
    return join_sentences({journey,
                           emptied.empty() ? ""
                                           : tr_in("what is on a cell", "{cells}: {contents}.",
                                                   list_with_and(emptied), tr_in("a cell", "empty")),
                           filled.empty() ? "" : read_cells(after, filled)});
}

Phrase read_changed_receivers(const CaseLight& before, const CaseLight& after) {
    std::vector<Phrase> sentences;
    for (const Cell cell : cells_holding<Receiver>(after.board)) {
        const Color old_light = before.beams.light[cell];
        const Color light = after.beams.light[cell];
        const Color wanted = after.board[cell].get<Receiver>()->color;
        const auto add = [&](Color color, const Phrase& sentence) {
            if (color != Color::None) {
                sentences.push_back(
                    capitalized(sentence.with("color", label(color)).with("cell", name_of(cell))));
            }
        };
        const Color gained = without(light, old_light);
        add(without(old_light, light), tr("{color} no longer reaches {cell}."));
        add(gained & wanted, tr("{color} now reaches {cell}."));
        add(without(gained, wanted), tr("{color} now reaches {cell}, which does not want it."));
    }
    return join_sentences(sentences);
}

/// Says where beams end that did not end there before, unless they are too many to be of use.
Phrase read_new_ends(const Beams& before, const Beams& after) {
    constexpr std::size_t most_told = 2;
    std::vector<Phrase> sentences;
    const auto end_of = [](const Segment& run) {
        return std::tuple{run.last(), run.start.color, run.start.heading, run.ending};
    };
    std::set<std::tuple<Cell, Color, Direction, Ending>> known;
    std::ranges::transform(before.segments, std::inserter(known, known.end()), end_of);
    for (const Segment& run : after.segments) {
        if ((run.ending == Ending::Border || run.ending == Ending::Stopped) &&
            known.insert(end_of(run)).second) {
            const Phrase sentence = run.ending == Ending::Border
                                        ? tr("{color} now leaves the board after {cell}.")
                                        : tr("{color} now stops on {cell}.");
            sentences.push_back(capitalized(
                sentence.with("color", label(run.start.color)).with("cell", name_of(run.last()))));
        }
    }
    return sentences.size() <= most_told ? join_sentences(sentences) : tr("The light has changed.");
}

std::vector<Cell> unsatisfied_receivers(const CaseLight& light) {
    std::vector<Cell> cells = cells_holding<Receiver>(light.board);
    std::erase_if(cells, [&light](Cell cell) {
        return is_satisfied(*light.board[cell].get<Receiver>(), light.beams.light[cell]);
    });
    return cells;
}

Phrase read_changed_score(const Position& before, const Position& after) {
    if (after.cases.size() == 1) {
        const Board& board = after.light().board;
        const std::vector<Cell> receivers = cells_holding<Receiver>(board);
        const bool has_dark_one = std::ranges::any_of(
            receivers, [&board](Cell cell) { return board[cell].get<Receiver>()->color == Color::None; });
        const Phrase score =
            has_dark_one ? tr("{number} of {total} satisfied.") : tr("{number} of {total} lit.");
        const std::size_t lacking = unsatisfied_receivers(after.light()).size();
        return lacking == unsatisfied_receivers(before.light()).size()
                   ? ""
                   : score.with("number", receivers.size() - lacking).with("total", receivers.size());
    }
    std::vector<Phrase> sentences;
    for (std::size_t index = 0; index < after.cases.size(); ++index) {
        const CaseLight& light = after.cases[index];
        if (is_met(light) != is_met(before.cases[index]) ||
            light.is_settled != before.cases[index].is_settled) {
            sentences.push_back(read_verdict(light, index));
            // Nothing else has told why a case fails that is not the one being heard.
            if (index != after.shown && light.is_settled && !is_met(light)) {
                sentences.push_back(
                    read_cells({after.level, after.state, after.cases, index}, unsatisfied_receivers(light)));
            }
        }
    }
    if (!sentences.empty()) {
        sentences.push_back(tr("Cases that pass: {number} of {total}.",
                               std::ranges::count_if(after.cases, is_met), after.cases.size()));
    }
    return join_sentences(sentences);
}

} // namespace

Phrase read_change(const Position& before, const Position& after) {
    const bool starts_to_flicker = before.light().is_settled && !after.light().is_settled;
    const Phrase receivers = read_changed_receivers(before.light(), after.light());
    const Phrase light =
        receivers.empty() ? read_new_ends(before.light().beams, after.light().beams) : receivers;
    const bool names_case = after.cases.size() > 1 && !light.empty();
    return join_sentences(
        {read_walk(before, after), read_changed_cells(before, after),
         names_case ? with_location(tr("Case {number}", after.shown + 1), light) : light,
         before.state.keys != after.state.keys ? read_tray(after) : "",
         after.state.charged && !before.state.charged ? as_sentence(tr("collector charged")) : "",
         starts_to_flicker ? sentence_for(flicker_of(after.level, after.light())) : "",
         read_changed_score(before, after)});
}

Phrase read_edit(const Position& before, const Position& after) {
    if (before.level.size() != after.level.size()) {
        return read_size(after.level.size());
    }
    if (before.cases.size() != after.cases.size()) {
        return read_goals(after);
    }
    return join_sentences(
        {read_changed_cells(before, after), before.level.tray != after.level.tray ? read_tray(after) : ""});
}

} // namespace refract::words
