#include "refract/words/labels.hpp"

#include <fmt/ranges.h>

namespace refract::words {
namespace {

/// Returns the label at the index `value`. It fails to compile unless there is exactly one label for each
/// value up to `Last`.
template <auto Last, class... Labels>
Phrase choose(decltype(Last) value, const Labels&... labels) {
    static_assert(sizeof...(labels) == static_cast<std::size_t>(Last) + 1);
    return std::array{labels...}.at(static_cast<std::size_t>(value));
}

/// Lists every cell except the last, separated by commas.
Phrase with_commas(std::span<const Cell> cells) {
    return join_with_commas(
        mapped(cells.first(cells.size() - 1), [](Cell cell) { return Phrase{name_of(cell)}; }));
}

} // namespace

Phrase label(Color color) {
    return choose<Color::White>(color, tr_in("color", "none"), tr_in("color", "red"), tr_in("color", "green"),
                                tr_in("color", "yellow"), tr_in("color", "blue"), tr_in("color", "magenta"),
                                tr_in("color", "cyan"), tr_in("color", "white"));
}

Phrase light_of(Color color) {
    return choose<Color::White>(color, tr("no light"), tr("red light"), tr("green light"), tr("yellow light"),
                                tr("blue light"), tr("magenta light"), tr("cyan light"), tr("white light"));
}

Phrase label(Direction direction) {
    return choose<Direction::Up>(direction, tr_in("direction", "right"), tr_in("direction", "down"),
                                 tr_in("direction", "left"), tr_in("direction", "up"));
}

Phrase label(Ways ways) {
    return choose<Ways::None>(ways, label(Direction::Right), label(Direction::Down), label(Direction::Left),
                              label(Direction::Up), tr_in("direction", "horizontal"),
                              tr_in("direction", "vertical"), tr_in("direction", "any"),
                              tr_in("direction", "none"));
}

Phrase label(Difficulty difficulty) {
    return choose<Difficulty::Expert>(difficulty, tr_in("difficulty", "easy"), tr_in("difficulty", "medium"),
                                      tr_in("difficulty", "hard"), tr_in("difficulty", "expert"));
}

Phrase label(PuzzleKind kind) {
    return choose<PuzzleKind::WithTray>(kind, tr_in("kind of puzzle", "sockets"),
                                        tr_in("kind of puzzle", "tray"));
}

Phrase label(Idea idea) {
    return choose<Idea::Feedback>(idea, tr_in("idea", "cross"), tr_in("idea", "both faces"),
                                  tr_in("idea", "shield"), tr_in("idea", "head-on"),
                                  tr_in("idea", "self-mix"), tr_in("idea", "glass twice"),
                                  tr_in("idea", "portal twice"), tr_in("idea", "merge"),
                                  tr_in("idea", "sort"), tr_in("idea", "feedback"));
}

Phrase label(const Tile& tile) {
    if (tile.has_optic()) {
        return choose<optic_kinds.size() - 1>(
            tile.optic.index(), Phrase{}, tr_in("piece", "emitter"), tr_in("piece", "receiver"),
            tr_in("piece", "mirror"), tr_in("piece", "splitter"), tr_in("piece", "glass"),
            tr_in("piece", "blocker"), tr_in("piece", "prism"), tr_in("piece", "filter"),
            tr_in("piece", "half mirror"), tr_in("piece", "dichroic"), tr_in("piece", "shutter"));
    }
    if (tile.carrier != Carrier::None) {
        return choose<Carrier::Lift>(tile.carrier, Phrase{}, tr_in("piece", "barrel"), tr_in("piece", "cart"),
                                     tr_in("piece", "lift"));
    }
    if (tile.item != Item::None) {
        return tile.item == Item::Enemy ? tr_in("piece", "sentinel") : tr_in("piece", "key");
    }
    const Phrase gate = tr_in("piece", "gate");
    const Phrase trap = tr_in("piece", "trap");
    const Phrase lock = tr_in("piece", "lock");
    const Phrase one_way = tr_in("piece", "one-way");
    return choose<Terrain::Collector>(
        tile.terrain, tr_in("piece", "floor"), tr_in("piece", "socket"), tr_in("piece", "portal"),
        tr_in("piece", "wall"), tr_in("piece", "pane"), tr_in("piece", "void"), tr_in("piece", "sand"), gate,
        gate, trap, trap, tr_in("piece", "plate"), lock, lock, one_way, one_way, one_way, one_way,
        tr_in("piece", "finish"), tr_in("piece", "generator"), tr_in("piece", "collector"));
}

Phrase list_with_and(std::span<const Cell> cells) {
    return cells.size() == 1 ? name_of(cells.back())
                             : tr("{cells} and {last}", with_commas(cells), name_of(cells.back()));
}

Phrase list_with_or(std::span<const Cell> cells) {
    return cells.size() == 1 ? name_of(cells.back())
                             : tr("{cells} or {last}", with_commas(cells), name_of(cells.back()));
}

Phrase first_and_count(std::span<const Phrase> messages) {
    return messages.size() == 1 ? messages.front()
                                : tr_n(messages.size() - 1, "{message} (and {count} more)",
                                       "{message} (and {count} more)", messages.front());
}

} // namespace refract::words
