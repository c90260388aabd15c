#include "refract/words/labels.hpp"

#include <fmt/ranges.h>

namespace refract::words {
namespace {

/// Does not compile unless there is a label for every value up to `Last`.
template <auto Last, class... Labels>
std::string_view choose(decltype(Last) value, Labels... labels) {
    static_assert(sizeof...(labels) == static_cast<std::size_t>(Last) + 1);
    return std::array{labels...}.at(static_cast<std::size_t>(value));
}

/// All but the last.
std::string with_commas(std::span<const Cell> cells) {
    return fmt::to_string(fmt::join(mapped(cells.first(cells.size() - 1), name_of), ", "));
}

} // namespace

std::string_view label(Color color) {
    return choose<Color::White>(color, "none", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
}

std::string_view label(Direction direction) {
    return choose<Direction::Up>(direction, "right", "down", "left", "up");
}

std::string_view label(Ways ways) {
    return choose<Ways::None>(ways, "right", "down", "left", "up", "horizontal", "vertical", "any", "none");
}

std::string_view label(Difficulty difficulty) {
    return choose<Difficulty::Expert>(difficulty, "easy", "medium", "hard", "expert");
}

std::string_view label(PuzzleKind kind) {
    return choose<PuzzleKind::WithTray>(kind, "sockets", "tray");
}

std::string_view label(Idea idea) {
    return choose<Idea::Feedback>(idea, "crossing", "both faces", "shield", "head-on", "self-mixing",
                                  "glass twice", "portal twice", "merging", "sorting", "feedback");
}

std::string_view label(const Tile& tile) {
    if (tile.has_optic()) {
        return choose<optic_kinds.size() - 1>(tile.optic.index(), "", "emitter", "receiver", "mirror",
                                              "splitter", "glass", "blocker", "prism", "filter",
                                              "half mirror", "dichroic");
    }
    if (tile.carrier != Carrier::None) {
        return choose<Carrier::Lift>(tile.carrier, "", "barrel", "cart", "lift");
    }
    if (tile.item != Item::None) {
        return choose<Item::Enemy>(tile.item, "", "key", "key", "sentinel");
    }
    return choose<Terrain::Collector>(tile.terrain, "floor", "socket", "portal", "wall", "pane", "void",
                                      "sand", "gate", "gate", "trap", "trap", "plate", "lock", "lock",
                                      "one-way", "one-way", "one-way", "one-way", "finish", "generator",
                                      "collector");
}

std::string all_of(std::span<const Cell> cells) {
    return cells.size() == 1 ? name_of(cells.back())
                             : fmt::format("{} and {}", with_commas(cells), name_of(cells.back()));
}

std::string any_of(std::span<const Cell> cells) {
    return cells.size() == 1 ? name_of(cells.back())
                             : fmt::format("{} or {}", with_commas(cells), name_of(cells.back()));
}

std::string first_and_count(std::span<const std::string> messages) {
    return messages.size() == 1 ? messages.front()
                                : fmt::format("{} (and {} more)", messages.front(), messages.size() - 1);
}

std::string in_turn(std::vector<std::string> sentences) {
    std::erase(sentences, "");
    return fmt::to_string(fmt::join(sentences, " "));
}

} // namespace refract::words
