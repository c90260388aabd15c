// The wording of the hints for tray levels.

#include "refract/core/tray.hpp"
#include "refract/core/unicode.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/ranges.h>

namespace refract::words {
namespace {

/// Returns true if a hint can speak of pieces instead of moves. That holds if par uses the whole tray, and
/// nothing on the board can be changed.
bool counts_pieces(const Level& level, int par) {
    return count_pieces(level.tray) == par && std::ranges::none_of(level.board, &Tile::is_editable);
}

/// Says how many moves or pieces one part of the level needs by itself.
Phrase need_of(const Shortage::Part& part, bool in_pieces) {
    const int count = part.moves;
    return std::visit(
        Overloaded{
            [&](Color color) {
                return capitalized(in_pieces ? tr_n(count, "{color} alone needs {count} piece.",
                                                    "{color} alone needs {count} pieces.", label(color))
                                             : tr_n(count, "{color} alone needs {count} move.",
                                                    "{color} alone needs {count} moves.", label(color)));
            },
            [&](Cell cell) {
                return in_pieces ? tr_n(count, "Receiver {cell} alone needs {count} piece.",
                                        "Receiver {cell} alone needs {count} pieces.", name_of(cell))
                                 : tr_n(count, "Receiver {cell} alone needs {count} move.",
                                        "Receiver {cell} alone needs {count} moves.", name_of(cell));
            },
            [&](std::monostate) {
                return in_pieces ? tr_n(count, "{count} piece can bring every receiver its color.",
                                        "{count} pieces can bring every receiver its color.")
                                 : tr_n(count, "{count} move can bring every receiver its color.",
                                        "{count} moves can bring every receiver its color.");
            },
        },
        part.subject);
}

Phrase sentence_for(Idea idea) {
    switch (idea) {
    case Idea::Cross: return tr("Two colors can cross in a receiver, and mix there.");
    case Idea::BothFaces: return tr("One mirror must work with both its faces.");
    case Idea::Shield: return tr("One piece is there only to keep light away.");
    case Idea::HeadOn: return tr("Two colors can meet head-on in a receiver.");
    case Idea::SelfMix: return tr("One emitter's light must meet itself in another color.");
    case Idea::GlassTwice: return tr("One glass must be crossed in two directions.");
    case Idea::PortalTwice: return tr("One pair of portals must be used in two ways.");
    case Idea::Merge: return tr("A piece that splits light can also join two colors.");
    case Idea::Sort: return tr("Two colors travel together, and are then parted.");
    case Idea::Feedback: return tr("Light must come back, in another color, to a piece that split it.");
    }
    return {};
}

} // namespace

Phrase sentences_for(const PlacementCheck& placement) {
    if (!placement.misplaced) {
        return placement.placed == 1 ? tr("Your piece is where it belongs.")
                                     : tr_n(placement.placed, "Your {count} piece is where it belongs.",
                                            "All {count} of your pieces are where they belong.");
    }
    const Phrase fault = (placement.faces_wrong_way ? tr("The piece on {cell} faces the wrong way.")
                                                    : tr("The piece on {cell} does not belong there."))
                             .with("cell", name_of(*placement.misplaced));
    if (placement.correct == 0) {
        return join_sentences(
            {placement.placed > 1 ? tr("None of your {total} pieces is right yet.", placement.placed) : "",
             fault});
    }
    return join_sentences({tr_n(placement.correct, "{count} of your {total} pieces is right.",
                                "{count} of your {total} pieces are right.", placement.placed),
                           fault});
}

Phrase sentences_for(const Shortage& shortage, const Level& level) {
    const bool in_pieces = counts_pieces(level, shortage.par);
    std::vector<Phrase> sentences =
        mapped(shortage.parts, [in_pieces](const Shortage::Part& part) { return need_of(part, in_pieces); });
    switch (shortage.kind) {
    case Shortage::Kind::TooFew:
        sentences.push_back(in_pieces ? tr("You have only {pieces}.", shortage.par)
                                      : tr("Par is only {par}.", shortage.par));
        break;
    case Shortage::Kind::Clash:
        sentences.emplace_back(tr("But those shortest ways cannot go together."));
        break;
    case Shortage::Kind::Upset: sentences.emplace_back(tr("But then another color goes wrong.")); break;
    case Shortage::Kind::Stray: sentences.emplace_back(tr("But then a wrong one gets in too.")); break;
    }
    return join_sentences(sentences);
}

Phrase sentence_for(const KeyIdea& key, const Level& level) {
    return level.hint.empty() && key.idea ? sentence_for(*key.idea) : level_text(level.hint);
}

Phrase sentence_for(const NextPiece& next, const Board& board) {
    const Tile& tile = board[next.cell];
    const Phrase cell = name_of(next.cell);
    if (std::holds_alternative<std::monostate>(next.piece)) {
        return tr("Take the piece off {cell}.", cell);
    }
    if (as_stocked(tile.optic) == as_stocked(next.piece)) {
        return tr("Turn the piece on {cell}.", cell);
    }
    return join_sentences(
        {tr("A {piece} belongs on {cell}, as shown.", label(Tile{.optic = next.piece}), cell),
         next.from ? tr("Take the one from {cell}.", name_of(*next.from)) : ""});
}

Phrase describe_tray_verdict(const Verdict& verdict, const Level& level) {
    if (verdict.spare_pieces > 0) {
        const int pieces = count_pieces(level.tray);
        return tr_n(verdict.spare_pieces, "Shortcut: it can be won with {count} piece left over, of {total}.",
                    "Shortcut: it can be won with {count} pieces left over, of {total}.", pieces);
    }
    if (!verdict.ideas) {
        return "";
    }
    const auto labels = mapped(*verdict.ideas, [](Idea idea) { return label(idea); });
    return labels.empty() ? tr("It needs no idea.") : tr("It needs: {ideas}.", join_with_commas(labels));
}

} // namespace refract::words
