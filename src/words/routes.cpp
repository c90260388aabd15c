// The wording of an argument about routes.
//
// Two kinds of fragment keep the number of texts down. A *task* names a need by an infinitive, like "bring
// red to A4". A *claim* is a whole clause about a need's way, like "red enters A4 from below". Each is used
// in only one grammatical place, so that it can be translated by itself.

#include "refract/words/labels.hpp"
#include "refract/words/pieces.hpp"
#include "refract/words/sentences.hpp"

#include <algorithm>

namespace refract::words {
namespace {

Phrase task_of(const Need& need) {
    const std::string cell = name_of(need.cell);
    switch (need.kind) {
    case Need::Kind::Light:
        // TRANSLATORS: A task is an infinitive, as in "It takes 3 pieces to {task}" and "no way to {task}".
        return tr_in("task", "bring {color} to {cell}", label(need.color), cell);
    case Need::Kind::Guard: return tr_in("task", "keep {color} out of {cell}", label(need.color), cell);
    case Need::Kind::Piece: break;
    }
    return tr_in("task", "choose the piece for {cell}", cell);
}

/// Names the side from which light with this heading enters a cell.
Phrase side_of(Direction heading) {
    return std::array{tr("from the left"), tr("from above"), tr("from the right"), tr("from below")}.at(
        static_cast<std::size_t>(heading));
}

Phrase toward(Direction heading) {
    return std::array{tr("rightward"), tr("downward"), tr("leftward"), tr("upward")}.at(
        static_cast<std::size_t>(heading));
}

std::vector<Cell> cells_used_by(const Way& way) {
    return mapped(way.pieces, &PlacePiece::cell);
}

/// Returns a list like "by pieces on B2 and B4, or by a piece on C2".
Phrase list_ways(std::span<const Way> ways) {
    Phrase list;
    for (const Way& way : ways) {
        // TRANSLATORS: This and the next, as in "red goes to A4 by pieces on B2 and B4".
        const Phrase one = way.pieces.empty()
                               ? tr_in("a way", "as it does now")
                               : tr_n(way.pieces.size(), "by a piece on {cells}", "by pieces on {cells}",
                                      list_with_and(cells_used_by(way)));
        list = list.empty() ? one : tr("{way}, or {other}", list, one);
    }
    return list;
}

Phrase claim_of_length(const RouteStep& step, int count, bool holds) {
    // TRANSLATORS: A claim is a clause, as in "What if {claim}?", "Suppose that {claim}." and "So {claim}."
    Phrase claim = tr_in("claim", "{color} reaches {cell} with no more pieces");
    if (holds) {
        claim = tr_in("claim", "{color} takes {number} or more of the pieces that are left to reach {cell}")
                    .with("number", count);
    } else if (count > 1) {
        claim = tr_in("claim", "{color} reaches {cell} with at most {number} of the pieces that are left")
                    .with("number", count - 1);
    }
    claim = claim.with("color", label(step.need.color)).with("cell", name_of(step.need.cell));
    const std::vector<Cell> promised = step.promised_cells();
    return promised.empty() ? claim
                            : tr_in("claim", "{claim}, not counting {cells}", claim, list_with_and(promised));
}

Phrase claim_of_light(const WayGroup& group, bool holds) {
    const auto either = [holds](const Phrase& so, const Phrase& not_so) { return holds ? so : not_so; };
    switch (group.kind) {
    case WayGroup::Kind::From:
        return either(tr_in("claim", "{cell} gets its {color} from {via}"),
                      tr_in("claim", "{cell} gets its {color} from somewhere other than {via}"));
    case WayGroup::Kind::Arrives:
        return either(tr_in("claim", "{color} enters {cell} {side}"),
                      tr_in("claim", "{color} does not enter {cell} {side}"))
            .with("side", side_of(group.heading));
    case WayGroup::Kind::Passes:
        if (group.is_portal) {
            return either(tr_in("claim", "{color} comes out of portal {via} on its way to {cell}"),
                          tr_in("claim", "{color} reaches {cell} without coming out of portal {via}"));
        }
        return either(tr_in("claim", "{color} passes {via} on its way to {cell}"),
                      tr_in("claim", "{color} reaches {cell} without passing {via}"));
    case WayGroup::Kind::Uses:
        return either(tr_in("claim", "{color} uses a piece on {via} to reach {cell}"),
                      tr_in("claim", "{color} reaches {cell} without using a piece on {via}"));
    case WayGroup::Kind::Turns:
        return either(tr_in("claim", "{color} turns {direction} on {via} to reach {cell}"),
                      tr_in("claim", "{color} reaches {cell} without turning {direction} on {via}"))
            .with("direction", toward(group.heading));
    default:
        return either(tr_in("claim", "{color} goes to {cell} {ways}"),
                      tr_in("claim", "{color} does not go to {cell} {ways}"))
            .with("ways", list_ways(group.listed));
    }
}

Phrase claim_of_piece(const Need& need, const WayGroup& group, bool holds) {
    if (group.kind == WayGroup::Kind::Uses) {
        return holds ? tr_in("claim", "a piece on {via} keeps {color} out of {cell}")
                     : tr_in("claim", "{color} is kept out of {cell} somewhere other than on {via}");
    }
    const Phrase piece =
        group.kind == WayGroup::Kind::HasKind ? a_piece(group.piece) : a_posed_piece(group.piece);
    if (holds) {
        return tr_in("claim", "{via} holds {piece}").with("piece", piece);
    }
    return (need.kind == Need::Kind::Guard
                ? tr_in("claim", "something other than {piece} on {via} keeps {color} out of {cell}")
                : tr_in("claim", "{via} does not hold {piece}"))
        .with("piece", piece);
}

/// Says that the need's way is in the group, or with `is_inside` false, that it is not.
Phrase claim_of(const Need& need, const WayGroup& group, bool is_inside) {
    const bool holds = is_inside != group.is_inverted;
    return (need.kind == Need::Kind::Light ? claim_of_light(group, holds)
                                           : claim_of_piece(need, group, holds))
        .with("color", label(need.color))
        .with("cell", name_of(need.cell))
        .with("via", name_of(group.cell));
}

/// Returns a list like "red into B2 or cyan into C3".
Phrase list_spoilings(std::span<const Spoiling> spoiled) {
    std::vector<Phrase> items = mapped(spoiled, [](Spoiling one) {
        // TRANSLATORS: As in "That lets red into B2 or green into C3".
        return tr_in("unwanted light", "{color} into {cell}", label(one.color), name_of(one.receiver));
    });
    const Phrase last = items.back();
    items.pop_back();
    return items.empty() ? last
                         : tr_in("unwanted light", "{others} or {last}", join_with_commas(items), last);
}

Phrase sentence_on_budget(const RouteStep& step) {
    const Objection& objection = *step.objection;
    const Phrase tasks = objection.rivals.size() == 1
                             ? task_of(objection.rivals.front())
                             : tr_in("task", "{task} and to {other}", task_of(objection.rivals.front()),
                                     task_of(objection.rivals.back()));
    const std::vector<Cell> promised = step.promised_cells();
    const Phrase left =
        promised.empty()
            ? tr_n(step.pieces_left, "only {count} is left", "only {count} are left")
            : tr_n(step.pieces_left, "only {count} is left besides what {cells} will take",
                   "only {count} are left besides what {cells} will take", list_with_and(promised));
    // Only the total is a minimum. A shorter way may exist that makes the others' ways longer.
    const int total = objection.own_pieces + objection.further_pieces;
    const Phrase sentence =
        objection.shared.empty()
            // TRANSLATORS: {left} is a clause like "only 4 are left".
            ? tr_n(total,
                   "It takes at least {count} piece ({own} + {more}) to do that and to {task}, but {left}.",
                   "It takes at least {count} pieces ({own} + {more}) to do that and to {task}, but {left}.")
            : tr_n(total,
                   "Even by sharing {cells}, it takes at least {count} piece ({own} + {more}) to do that and "
                   "to {task}, but {left}.",
                   "Even by sharing {cells}, it takes at least {count} pieces ({own} + {more}) to do that "
                   "and to {task}, but {left}.")
                  .with("cells", list_with_and(objection.shared));
    return sentence.with("own", objection.own_pieces)
        .with("more", objection.further_pieces)
        .with("task", tasks)
        .with("left", left);
}

Phrase sentence_on_objection(const RouteStep& step) {
    const Objection& objection = *step.objection;
    if (objection.rivals.empty()) {
        return tr("That lets {unwanted}, and no piece that is left can stop it.",
                  list_spoilings(objection.spoiled));
    }
    const bool is_one = objection.rivals.size() == 1;
    Phrase sentence;
    switch (objection.kind) {
    case Objection::Kind::TooFewPieces: return sentence_on_budget(step);
    case Objection::Kind::Blocked:
        sentence = is_one ? tr("That blocks every way to {task}.")
                          : tr("Then the ways to {task} and to {other} are blocked, or block each other.");
        break;
    case Objection::Kind::TooFewOfAKind:
        sentence = is_one ? tr("Then the tray lacks the right pieces to {task}.")
                          : tr("Then the tray lacks the right pieces to {task} and to {other}.");
        break;
    case Objection::Kind::OneBeam:
        return tr("One beam must serve both receivers, and after {first} it could not go on to {cell}.",
                  name_of(step.need.cell), name_of(objection.rivals.front().cell));
    case Objection::Kind::Spoils:
        sentence = (is_one ? tr("Then every remaining way to {task} also lets {unwanted}.")
                           : tr("Then all remaining ways to {task} and to {other} also let {unwanted}."))
                       .with("unwanted", list_spoilings(objection.spoiled));
        break;
    }
    return sentence.with("task", task_of(objection.rivals.front()))
        .with("other", task_of(objection.rivals.back()));
}

/// The last sentence of a step that places a piece or ends a supposition. It is empty for any other step.
Phrase outcome_of(const RouteStep& step) {
    if (step.ends_supposition && step.supposition->group.kind == WayGroup::Kind::HasPose) {
        return tr("So {cell} cannot hold {piece}.", name_of(step.supposition->group.cell),
                  a_posed_piece(step.supposition->group.piece));
    }
    if (step.ends_supposition) {
        return tr("So the supposition fails, and {claim}.",
                  claim_of(step.supposition->need, step.supposition->group, false));
    }
    return step.placement ? tr("So {cell} holds {piece}.", name_of(step.placement->cell),
                               a_posed_piece(step.placement->piece))
                          : "";
}

Phrase sentences_on_ruling(const RouteStep& step) {
    const auto claim = [&step](bool is_inside) {
        return step.group.kind == WayGroup::Kind::Long ? claim_of_length(step, step.group.count, is_inside)
                                                       : claim_of(step.need, step.group, is_inside);
    };
    const Phrase outcome = outcome_of(step);
    return join_sentences(
        {step.group.kind == WayGroup::Kind::All ? tr("Take any way to {task}.", task_of(step.need))
                                                : tr("What if {claim}?", claim(true)),
         sentence_on_objection(step), outcome.empty() ? tr("So {claim}.", claim(false)) : outcome});
}

Phrase sentences_on_leak(const RouteStep& step) {
    const Phrase outcome = outcome_of(step);
    const Phrase leak =
        tr("The beam from {source} runs on into {cell}, which wants no {color}.",
           name_of(step.need.leak.front().from), name_of(step.need.cell), label(step.need.color));
    if (step.guard_cells.empty()) {
        return join_sentences({leak, tr("No piece that is left can stop it."), outcome});
    }
    return join_sentences(
        {leak, tr("Something must stand in its way on {cells}.", list_with_or(step.guard_cells)), outcome});
}

/// Says which cells all the ways of a need for light take a piece on, and which they only pass.
Phrase sentences_on_common_cells(const RouteStep& step) {
    std::vector<Cell> used;
    std::vector<Cell> crossed;
    for (const CellSettings& settings : step.settles) {
        // Another need may already have put a piece on a cell that these ways only cross.
        const bool is_used =
            std::ranges::count(settings.included, Optic{}) == 0 &&
            std::ranges::any_of(step.ways, [&settings](const ShownWay& shown) {
                return std::ranges::count(shown.way.pieces, settings.cell, &PlacePiece::cell) > 0;
            });
        (is_used ? used : crossed).push_back(settings.cell);
    }
    return join_sentences({used.empty() ? ""
                                        : tr("Every way that is left to {task} uses a piece on {cells}.",
                                             task_of(step.need), list_with_and(used)),
                           crossed.empty() ? ""
                                           : tr("Every way that is left to {task} crosses {cells}, so any "
                                                "piece there must let its light through.",
                                                task_of(step.need), list_with_and(crossed))});
}

/// Says why all the ways of a need for light have the piece that the step places.
Phrase reason_for_placement(const RouteStep& step) {
    const Phrase task = task_of(step.need);
    const std::string via = name_of(step.placement->cell);
    // A cell that a way only crosses can get a piece too, if another beam needs one there.
    const bool is_crossed =
        std::ranges::count(step.ways.front().way.pieces, step.placement->cell, &PlacePiece::cell) == 0;
    if (is_crossed || traits_of(step.placement->piece).branches) {
        return tr("Of the pieces that are left, only one does all that is needed on {via}, and leaves a way "
                  "to {task}.",
                  via, task);
    }
    if (step.rule == RouteRule::ForcedTurn) {
        return tr("Follow the beam from {source}: every way that is left to {task} begins with the same "
                  "piece on {via}.",
                  name_of(step.group.cell), task, via);
    }
    if (step.rule == RouteRule::TraceBack) {
        return tr(
            "Trace back from {cell}: {color} can enter it only {side}, and can get there only by {via}.",
            name_of(step.need.cell), label(step.need.color), side_of(step.group.heading), via);
    }
    if (step.ways_before > 1) {
        return tr("Every way that is left to {task} uses the same piece on {via}.", task, via);
    }
    const Way& way = step.ways.front().way;
    if (const Ray first = way.light.front(); !step.goes_on && first.color != step.need.color) {
        return tr("The only way left to {task} starts as {light} on {source}, goes by {cells}, and changes "
                  "color in glass.",
                  task, light_of(first.color), name_of(first.from), list_with_and(cells_used_by(way)));
    }
    return step.goes_on ? tr("The way to {task} also uses {via}.", task, via)
                        : tr("The only way left to {task} goes by {cells}.", task,
                             list_with_and(cells_used_by(step.ways.front().way)));
}

Phrase sentences_on_conclusion(const RouteStep& step) {
    const Phrase task = task_of(step.need);
    if (step.ways_before == 0) {
        return join_sentences(
            {tr("Now the pieces that are left give no way to {task}.", task), outcome_of(step)});
    }
    if (step.need.kind == Need::Kind::Piece) {
        return join_sentences(
            {tr("A piece must stand on {cell}, and only one that is left suits it.", name_of(step.need.cell)),
             outcome_of(step)});
    }
    if (step.need.kind == Need::Kind::Guard) {
        return join_sentences(
            {tr("Only a piece on {cells} can still {task}.", list_with_or(step.guard_cells), task),
             outcome_of(step)});
    }
    if (!step.placement) {
        return sentences_on_common_cells(step);
    }
    return join_sentences({reason_for_placement(step), outcome_of(step)});
}

} // namespace

Phrase sentence_for(const ShownWay& way) {
    return std::array{tr("No piece is left for {cell}."), tr("The two routes clash on {cell}."),
                      tr("The beam cannot go on to {cell}."),
                      tr("{cell} gets a color that it does not want.")}
        .at(static_cast<std::size_t>(way.failure))
        .with("cell", name_of(way.fails_at.value()));
}

Phrase caption_for(const RouteStep& step, std::size_t way) {
    const std::size_t ruled_out = step.ways_before - step.ways_after;
    return join_sentences({step.ways.size() < ruled_out
                               ? tr("All {number} such ways fail. Here is one.", ruled_out)
                               : tr("Way {number} of {total}.", way + 1, ruled_out),
                           sentence_for(step.ways.at(way))});
}

Phrase sentence_for(const WhereToLook& look) {
    return look.need.kind == Need::Kind::Piece
               ? tr("Think about what can stand on {cell}.", name_of(look.need.cell))
               : tr("Think about how to {task}.", task_of(look.need));
}

Phrase sentences_for(const RouteStep& step) {
    switch (step.kind) {
    case RouteStep::Kind::FindsLeak: return sentences_on_leak(step);
    case RouteStep::Kind::RulesOut: return sentences_on_ruling(step);
    case RouteStep::Kind::Concludes: return sentences_on_conclusion(step);
    case RouteStep::Kind::Supposes:
        return join_sentences({tr("This takes looking ahead."),
                               tr("Suppose that {claim}.", claim_of(step.need, step.group, true))});
    case RouteStep::Kind::PlacesUnexplained:
    case RouteStep::Kind::PlacesAtLimit: break;
    }
    return join_sentences({step.kind == RouteStep::Kind::PlacesUnexplained
                               ? tr("Reasoning settles nothing more.")
                               : tr("There are too many ways to reason through."),
                           tr("In a shortest win, {cell} holds {piece}.", name_of(step.placement->cell),
                              a_posed_piece(step.placement->piece))});
}

} // namespace refract::words
