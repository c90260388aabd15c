#include "refract/words/publishing.hpp"

#include "refract/core/text.hpp"
#include "refract/words/dates.hpp"
#include "refract/words/names.hpp"

namespace refract::words {
namespace {

/// Lists the first few names, each shortened if it is long, and counts the rest.
Phrase list_of(const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 5;
    std::vector<Phrase> items =
        mapped(std::span{names}.first(std::min(names.size(), most_named)), [](const std::string& name) {
            return name.empty() ? shown_name(name) : Phrase{in_quotes(name)};
        });
    if (names.size() > most_named) {
        items.push_back(tr_n(names.size() - most_named, "and {count} more level", "and {count} more levels"));
    }
    return join_with_commas(items);
}

Phrase name_for(const Edition& edition) {
    return edition.date ? tr("edition {number}, of {date}", edition.number, long_date(*edition.date))
                        : tr("edition {number}", edition.number);
}

} // namespace

Phrase sentence_for(DesignFlaw flaw, const Review& review) {
    switch (flaw) {
    case DesignFlaw::Unsolvable: return tr("It cannot be won.");
    case DesignFlaw::SolvedAtStart: return tr("It is solved at the start.");
    case DesignFlaw::ParUnknown: return tr("The search gave up before it had proven par.");
    case DesignFlaw::NoMarkToBeat: return tr("A build. Win it once, to set the mark to beat.");
    case DesignFlaw::SparePieces:
        return tr_n(review.verdict.spare_pieces, "It can be won with {count} piece left over.",
                    "It can be won with {count} pieces left over.");
    case DesignFlaw::SeveralSolutions:
        return review.solutions ? tr_n(*review.solutions, "It has {count} solution at par.",
                                       "It has {count} solutions at par.")
                                : tr("It has several solutions at par.");
    case DesignFlaw::NeedsGuess: break;
    }
    return tr("Reasoning alone does not solve it, so a player must guess.");
}

Phrase sentence_for(const Edition& edition) {
    return edition.number > 0 ? tr("This is {edition}.", name_for(edition)) : "";
}

Phrase which_is_newer(const Edition& mine, const Edition& arriving) {
    if (mine.number == 0 || arriving.number == 0) {
        return join_sentences(
            {arriving.number > 0 ? sentence_for(arriving) : tr("This one has no number."),
             mine.number > 0 ? tr("Yours is {edition}.", name_for(mine)) : tr("Yours has no number."),
             tr("So it is not known which is newer.")});
    }
    if (arriving == mine) {
        return tr("Both are {edition}, but they differ.", name_for(mine));
    }
    return join_sentences({arriving > mine ? tr("This one is newer: {edition}.", name_for(arriving))
                                           : tr("This one is older: {edition}.", name_for(arriving)),
                           tr("Yours is {edition}.", name_for(mine))});
}

Phrase sentences_for(const EditionChange& change) {
    return join_sentences(
        {change.changed.empty() ? "" : tr("Changed: {levels}.", list_of(change.changed)),
         change.reworded.empty() ? "" : tr("With new words: {levels}.", list_of(change.reworded)),
         change.added.empty() ? "" : tr("Added: {levels}.", list_of(change.added)),
         change.dropped.empty() ? "" : tr("Dropped: {levels}.", list_of(change.dropped)),
         change.changed.empty()
             ? tr("Your records stay.")
             : tr("Your record on a changed level stands if your win still works there.")});
}

} // namespace refract::words
