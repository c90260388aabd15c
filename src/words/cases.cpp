// The wording of what is said about a circuit's cases.

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

Phrase cause_of(const CaseFault& fault) {
    const Phrase cell = name_of(fault.cell);
    const Phrase light = light_of(fault.color);
    switch (fault.kind) {
    case CaseFault::Kind::Stray:
        return tr("{cell} gets {light} from {source}, and does not want it.", cell, light,
                  name_of(fault.source));
    case CaseFault::Kind::Shut:
        return tr("{cell} wants {light}, but the beam from {source} shuts the shutter on {shutter}.", cell,
                  light, name_of(fault.crossing_source), name_of(fault.shutters.front()));
    case CaseFault::Kind::Unreached:
        return tr("{cell} wants {light}, and no beam brings it there.", cell, light);
    case CaseFault::Kind::Unsettled: break;
    }
    return sentence_for(Flicker{fault.shutters.empty() ? std::vector{fault.cell} : fault.shutters});
}

} // namespace

Phrase sentence_for(const Flicker& flicker) {
    const Phrase cells = list_with_and(flicker.shutters);
    return flicker.shutters.size() > 1 ? tr("The shutters on {cells} never settle. The light that each lets "
                                            "through comes round to shut the next.",
                                            cells)
                                       : tr("The shutter on {cell} never settles. The light that it lets "
                                            "through comes round to shut it.",
                                            cells);
}

Phrase sentences_for(const CaseFault& fault, const Level& level) {
    return join_sentences(
        {level.count_cases() > 1 ? tr("Case {number} fails.", fault.in_case + 1) : "", cause_of(fault)});
}

Phrase sentences_for(const ShutterNeed& need) {
    return tr("Case {brighter} is case {dimmer} with more light, yet {cell} must lose its {light}. Only a "
              "shutter lets one beam stop another, so that light must run along one.",
              need.brighter + 1, need.dimmer + 1, name_of(need.cell), light_of(need.color));
}

Phrase sentence_for(const PieceJob& job) {
    const Phrase source = name_of(job.source);
    switch (job.kind) {
    case PieceJob::Kind::Feeds:
        return tr("The next piece helps the beam from {source} on its way to {target}.", source,
                  name_of(job.target));
    case PieceJob::Kind::Crosses:
        return tr("The next piece steers the beam from {source}, so that it will cross a shutter.", source);
    case PieceJob::Kind::Ends:
        return tr("The next piece steers the beam from {source}, so that it will run along a shutter.",
                  source);
    case PieceJob::Kind::Gates:
        return job.source == job.target ? tr("The next piece is a shutter, where one branch of the light "
                                             "from {source} stops another.",
                                             source)
                                        : tr("The next piece is a shutter, in which the beam from {target} "
                                             "stops the beam from {source}.",
                                             name_of(job.target), source);
    case PieceJob::Kind::Diverts: break;
    }
    return tr("The next piece turns the beam from {source} away from where it would do harm.", source);
}

Phrase verdict_on(const CaseLight& light) {
    if (!light.is_settled) {
        return tr_in("a case", "never settles");
    }
    return is_met(light) ? tr_in("a case", "right") : tr_in("a case", "wrong");
}

Phrase describe_build(int pieces, std::optional<int> best_known) {
    Phrase own = tr_n(pieces, "Your build has {count} piece.", "Your build has {count} pieces.");
    if (!best_known) {
        return own;
    }
    return join_sentences({own, pieces == *best_known ? tr("That equals the best known.")
                                                      : tr("The best known has {number}.", *best_known)});
}

} // namespace refract::words
