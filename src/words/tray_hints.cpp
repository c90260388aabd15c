#include "refract/core/tray.hpp"
#include "refract/core/unicode.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/ranges.h>

namespace refract::words {
namespace {

/// Where the tray is all there is to use, and all of it is needed, a move is a piece.
bool counts_pieces(const Level& level, int par) {
    return count_pieces(level.tray) == par && std::ranges::none_of(level.board, &Tile::is_editable);
}

std::string need_of(const Shortage::Part& part, bool in_pieces) {
    const auto say = [&](const char* piece, const char* pieces, const char* move, const char* moves,
                         const std::string& subject) {
        return in_pieces ? plural(part.moves, piece, pieces, subject)
                         : plural(part.moves, move, moves, subject);
    };
    return std::visit(Overloaded{
                          [&](Color color) {
                              return say("{1} alone needs {0} piece.", "{1} alone needs {0} pieces.",
                                         "{1} alone needs {0} move.", "{1} alone needs {0} moves.",
                                         capitalized(label(color)));
                          },
                          [&](Cell receiver) {
                              return say("Receiver {1} alone needs {0} piece.",
                                         "Receiver {1} alone needs {0} pieces.",
                                         "Receiver {1} alone needs {0} move.",
                                         "Receiver {1} alone needs {0} moves.", name_of(receiver));
                          },
                          [&](std::monostate) {
                              return say("{} piece can bring every receiver its color.",
                                         "{} pieces can bring every receiver its color.",
                                         "{} move can bring every receiver its color.",
                                         "{} moves can bring every receiver its color.", "");
                          },
                      },
                      part.subject);
}

std::string_view sentence_for(Idea idea) {
    switch (idea) {
    case Idea::Cross: return "Two colors can cross in a receiver, and mix there.";
    case Idea::BothFaces: return "One mirror must work with both its faces.";
    case Idea::Shield: return "One piece is there only to keep light away.";
    case Idea::HeadOn: return "Two colors can meet head-on in a receiver.";
    case Idea::SelfMix: return "One emitter's light must meet itself in another color.";
    case Idea::GlassTwice: return "One glass must be crossed in two directions.";
    case Idea::PortalTwice: return "One pair of portals must be used in two ways.";
    case Idea::Merge: return "A piece that splits light can also join two colors.";
    case Idea::Sort: return "Two colors travel together, and are then parted.";
    case Idea::Feedback: return "Light must come back, in another color, to a piece that split it.";
    }
    return {};
}

} // namespace

std::string sentences_for(const Standing& standing) {
    if (!standing.astray) {
        return plural(standing.placed, "Your piece is where it belongs.",
                      "All {} of your pieces are where they belong.");
    }
    const std::string fault =
        fmt::format(fmt::runtime(standing.is_misturned ? "The piece on {} faces the wrong way."
                                                       : "The piece on {} does not belong there."),
                    name_of(*standing.astray));
    if (standing.right == 0) {
        return in_turn(
            {standing.placed > 1 ? fmt::format("None of your {} pieces is right yet.", standing.placed) : "",
             fault});
    }
    return in_turn({plural(standing.right, "{} of your {} pieces is right.",
                           "{} of your {} pieces are right.", standing.placed),
                    fault});
}

std::string sentences_for(const Shortage& shortage, const Level& level) {
    const bool in_pieces = counts_pieces(level, shortage.par);
    std::vector<std::string> sentences =
        mapped(shortage.parts, [in_pieces](const Shortage::Part& part) { return need_of(part, in_pieces); });
    switch (shortage.kind) {
    case Shortage::Kind::TooFew:
        sentences.push_back(
            fmt::format(fmt::runtime(in_pieces ? "You have only {}." : "Par is only {}."), shortage.par));
        break;
    case Shortage::Kind::Clash: sentences.emplace_back("But those shortest ways cannot go together."); break;
    case Shortage::Kind::Upset: sentences.emplace_back("But then another color goes wrong."); break;
    case Shortage::Kind::Stray: sentences.emplace_back("But then a wrong one gets in too."); break;
    }
    return in_turn(sentences);
}

std::string sentence_for(const KeyIdea& key, const Level& level) {
    return level.hint.empty() && key.idea ? std::string{sentence_for(*key.idea)} : level.hint;
}

std::string sentence_for(const NextPiece& next, const Board& board) {
    const Tile& tile = board[next.cell];
    const std::string cell = name_of(next.cell);
    if (std::holds_alternative<std::monostate>(next.piece)) {
        return fmt::format("Take the piece off {}.", cell);
    }
    if (as_stocked(tile.optic) == as_stocked(next.piece)) {
        return fmt::format("Turn the piece on {}.", cell);
    }
    return fmt::format("A {} belongs on {}, as shown.", label(Tile{.optic = next.piece}), cell);
}

std::string sentences_on_tray(const Verdict& verdict, const Level& level) {
    if (verdict.spare_pieces > 0) {
        const int pieces = count_pieces(level.tray);
        return plural(verdict.spare_pieces, "Shortcut: it can be won with {} piece left over, of {}.",
                      "Shortcut: it can be won with {} pieces left over, of {}.", pieces);
    }
    if (!verdict.ideas) {
        return "";
    }
    const auto labels = mapped(*verdict.ideas, [](Idea idea) { return label(idea); });
    return labels.empty() ? "It needs no idea." : fmt::format("It needs: {}.", fmt::join(labels, ", "));
}

} // namespace refract::words
