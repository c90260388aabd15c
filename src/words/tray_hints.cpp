// The wording of the hints for tray levels.

#include "refract/core/tray.hpp"
#include "refract/core/unicode.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/ranges.h>

namespace refract::words {
namespace {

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
    const Phrase fault = tr("Look again at the piece on {cell}.", name_of(*placement.misplaced));
    if (placement.correct == 0) {
        return join_sentences(
            {placement.placed > 1 ? tr("None of your {total} pieces is right yet.", placement.placed) : "",
             fault});
    }
    return join_sentences({tr_n(placement.correct, "{count} of your {total} pieces is right.",
                                "{count} of your {total} pieces are right.", placement.placed),
                           fault});
}

Phrase sentence_for(const KeyIdea& key, const Level& level) {
    return level.hint.empty() && key.idea ? sentence_for(*key.idea) : level_text(level.hint);
}

Phrase describe_tray_verdict(const Verdict& verdict, const Level& level) {
    if (level.is_build) {
        return level.solution.empty()
                   ? tr("A build. Win it once, to set the mark to beat.")
                   : tr_n(cost(level.solution), "A build. The mark to beat is {count} piece.",
                          "A build. The mark to beat is {count} pieces.");
    }
    if (verdict.spare_pieces > 0) {
        const int pieces = count_pieces(level.tray);
        return tr_n(verdict.spare_pieces, "Shortcut: it can be won with {count} piece left over, of {total}.",
                    "Shortcut: it can be won with {count} pieces left over, of {total}.", pieces);
    }
    if (!verdict.ideas) {
        return "";
    }
    const auto labels = mapped(*verdict.ideas, [](Idea idea) { return label(idea); });
    return labels.empty() ? tr("Its solution is a plain path, with no trick to spot.")
                          : tr("Tricks to spot: {ideas}.", join_with_commas(labels));
}

} // namespace refract::words
