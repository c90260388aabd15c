#include "wording.hpp"

#include "refract/core/names.hpp"

namespace refract::reasoning {
namespace {

/// A longer list of suspects or receivers is left to the marks on the board.
constexpr std::size_t most_named = 4;

/// Like "B2, C4 and D1".
std::string listed(const std::vector<Cell>& cells, const std::string& conjunction) {
    std::string text = name_of(cells.front());
    for (std::size_t index = 1; index < cells.size(); ++index) {
        text += index + 1 < cells.size() ? ", " : " " + conjunction + " ";
        text += name_of(cells[index]);
    }
    return text;
}

std::string premise(const std::vector<Cell>& settled) {
    if (settled.empty()) {
        return "";
    }
    return listed(settled, "and") + (settled.size() == 1 ? " is right, so " : " are right, so ");
}

std::string conclusion(const std::vector<Cell>& suspects, const Board& board) {
    if (suspects.size() > 1) {
        return (suspects.size() > most_named ? "One of the marked cells" : listed(suspects, "or")) +
               " must change: as they are, ";
    }
    const std::string name = name_of(suspects.front());
    const Tile& tile = board[suspects.front()];
    if (tile.terrain != Terrain::Socket) {
        return name + " must turn: as it is, ";
    }
    return name + (tile.has_optic() ? " must turn or go: as it is, " : " needs a mirror: without one, ");
}

std::string clash(const std::vector<Cell>& receivers) {
    if (receivers.size() == 1) {
        return "nothing else you change can satisfy receiver " + name_of(receivers.front());
    }
    if (receivers.size() > most_named) {
        return "the marked receivers can never all be satisfied";
    }
    return "receivers " + listed(receivers, "and") +
           (receivers.size() == 2 ? " can never both" : " can never all") + " be satisfied";
}

std::string reason(const Claim& claim) {
    const std::string color{name_of(claim.color)};
    const std::string receiver = name_of(claim.receivers.front());
    switch (claim.rule) {
    case Rule::Spoils: return color + " light spoils receiver " + receiver;
    case Rule::Starves: return "no " + color + " light can reach receiver " + receiver;
    case Rule::Corners: return "getting " + color + " to " + receiver + " would spoil a receiver";
    case Rule::Clashes: break;
    }
    return clash(claim.receivers);
}

} // namespace

std::string sentence_for(const Claim& claim, const Board& board) {
    return premise(claim.settled) + conclusion(claim.suspects, board) + reason(claim) + ".";
}

} // namespace refract::reasoning
