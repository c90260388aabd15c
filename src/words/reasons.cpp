// Why something cannot be done, what is known of par, and the choice of wording for each message during play.

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::words {
namespace {

/// A warning names at most this many cells. Beyond that it gives their number, and the marks on the board
/// show which.
constexpr std::size_t most_named = 4;

Phrase advice_on(OrderCause cause) {
    const Phrase cell = name_of(cause.cell);
    switch (cause.kind) {
    case OrderCause::Kind::Drift: return tr("Turn drift off first.");
    case OrderCause::Kind::Character: return tr("Remove the character first.");
    case OrderCause::Kind::Cart: return tr("Remove the cart at {cell} first.", cell);
    case OrderCause::Kind::Lift: return tr("Remove the lift at {cell} first.", cell);
    case OrderCause::Kind::Collector: return tr("Remove the collector at {cell} first.", cell);
    case OrderCause::Kind::Finish: return tr("Remove the finish at {cell} first.", cell);
    }
    return {};
}

Phrase advice_on(UnsatisfiedReceiver receiver) {
    return tr("Satisfy the receiver at {cell} first, or remove it.", name_of(receiver.cell));
}

Phrase advice_on(ClashWithTray clash) {
    return tr("Clear {cell} first: a tray cannot go with what is there.", name_of(clash.cell));
}

Phrase advice_on(GeneralProblem problem) {
    switch (problem) {
    case GeneralProblem::TooManyWays:
        return tr("Remove some sockets or turnable pieces: there are too many ways to check.");
    case GeneralProblem::TruncatedLight:
        return tr("Simplify the light first: it is too tangled to follow to its end.");
    case GeneralProblem::Unsettled: return tr("Break the loop first: a shutter never settles.");
    case GeneralProblem::NothingToHide:
        return tr("Put a mirror in the path of a beam first, so that there is something to hide.");
    case GeneralProblem::HasTray: return tr("Empty the tray first, and lay its pieces on the board.");
    case GeneralProblem::TooFewCells:
        return tr("Leave more free cells along the beams, so that receivers can single out one solution.");
    }
    return {};
}

Phrase sentence_for(CommandRefusal denial) {
    switch (denial) {
    case CommandRefusal::NothingToUndo: return tr("There is nothing to undo.");
    case CommandRefusal::NothingToRedo: return tr("There is nothing to redo.");
    case CommandRefusal::NothingSelected: return tr("Select a mirror first.");
    case CommandRefusal::NoWayThere: return tr("There is no clear way there.");
    case CommandRefusal::NoRoomToPush: return tr("To push a barrel, stand beside it with room behind it.");
    case CommandRefusal::StillSearching: return tr("The search for a solution is still running.");
    case CommandRefusal::NoKnownSolution: return tr("No solution to this level is known.");
    case CommandRefusal::Unwinnable: return tr("This level cannot be won.");
    case CommandRefusal::TrayEmpty: return tr("The tray is empty. Move a piece that you have placed.");
    case CommandRefusal::NothingToMark: return tr("Nothing there can change, so there is nothing to mark.");
    case CommandRefusal::NoRoomForTrial:
        return tr("A trial mirror goes on an empty cell, or on a mirror that turns.");
    case CommandRefusal::AtOnlyCheckpoint: return tr("You are already at your checkpoint.");
    case CommandRefusal::TooManyCheckpoints:
        return tr("You have nine checkpoints, which is the limit. Remove one first.");
    case CommandRefusal::NothingToCopy: return tr("None of your pieces is in that region.");
    case CommandRefusal::NoRoomForCopy: return tr("Every piece of the copy needs a free cell.");
    case CommandRefusal::TooFewToCopy: return tr("The tray has too few pieces left for this copy.");
    case CommandRefusal::NoCheckpoint: return tr("You have not set a checkpoint yet.");
    }
    return {};
}

Phrase sentence_for(const CellHint& hint) {
    const std::string cell = hint.cell ? name_of(*hint.cell) : "";
    switch (hint.kind) {
    case CellHint::Kind::Look: return tr("Hint: look at {cell}.", cell);
    case CellHint::Kind::Go: return tr("Hint: head for {cell}.", cell);
    case CellHint::Kind::Press: return tr("Hint: press the plate at {cell}.", cell);
    case CellHint::Kind::Unknown: return tr("No hint was found: there are too many ways to try.");
    case CellHint::Kind::AlreadyWon: return tr("It is solved.");
    }
    return {};
}

Phrase in_one_case(std::optional<std::size_t> index, const Phrase& text) {
    return join_sentences({index ? tr("Take case {number} alone.", *index + 1) : "", text});
}

} // namespace

Phrase sentence_for(RefusalReason refusal) {
    switch (refusal) {
    case RefusalReason::OffBoard: return tr("That cell is off the board.");
    case RefusalReason::NothingToTurn: return tr("There is nothing to turn there.");
    case RefusalReason::NotTurnable: return tr("That piece cannot be turned by hand.");
    case RefusalReason::NoSocket: return tr("There is no socket there.");
    case RefusalReason::SocketTaken: return tr("That socket already holds a mirror.");
    case RefusalReason::NotDiagonal: return tr("A mirror in a socket must stand diagonally.");
    case RefusalReason::NothingToRemove: return tr("Only a mirror you placed can be removed.");
    case RefusalReason::NotSwitchable: return tr("There is no switchable mirror there.");
    case RefusalReason::NoDrift: return tr("This level has no drift to wait for.");
    case RefusalReason::NoCharacter: return tr("This level has no character.");
    case RefusalReason::Blocked: return tr("The way is blocked.");
    case RefusalReason::NeedsKey: return tr("That lock needs its key.");
    case RefusalReason::NoPlate: return tr("You are not on a plate.");
    case RefusalReason::NothingToDrive: return tr("There is no cart or lift there.");
    case RefusalReason::WrongWay: return tr("It does not run that way.");
    case RefusalReason::NoTray: return tr("This level has no tray.");
    case RefusalReason::NotInTray: return tr("The tray has no such piece.");
    case RefusalReason::NoneLeft: return tr("The tray has no more of those.");
    case RefusalReason::NoSuchPose: return tr("That piece cannot stand that way.");
    case RefusalReason::NotFree: return tr("A piece goes only on plain floor with nothing on it.");
    case RefusalReason::NotPlaced: return tr("Only a piece you placed can be moved or removed.");
    }
    return {};
}

Phrase sentence_for(const LayoutProblem& problem) {
    const Phrase advice = std::visit([](auto kind) { return advice_on(kind); }, problem);
    return std::holds_alternative<OrderCause>(problem)
               ? join_sentences(
                     {advice, tr("To make a puzzle, use light and receivers, with no drift or character.")})
               : advice;
}

Phrase sentences_for(const BoardMessage& message, const Game& game) {
    return std::visit(
        Overloaded{
            [](RefusalReason refusal) { return words::sentence_for(refusal); },
            [](CommandRefusal denial) { return sentence_for(denial); },
            [](Thinking) { return tr("Thinking…"); },
            [&](const Obstacle& obstacle) { return sentences_for(obstacle, game); },
            [](CertainPiece guarded) {
                return tr("You marked {cell} as certain. Take the mark off to change it.",
                          name_of(guarded.cell));
            },
            [](const CellHint& hint) { return sentence_for(hint); },
            [](const Deduction& step) { return sentences_for(step); },
            [&](const Milestone& goal) { return words::sentence_for(goal, game.level().board); },
            [](const Instruction& instruction) { return words::sentence_for(instruction); },
            [](DeadEnd lost) {
                if (!lost.is_known) {
                    return tr_n(lost.undos, "You can no longer win. Undo at least {count} move.",
                                "You can no longer win. Undo at least {count} moves.");
                }
                return lost.undos == 0 ? tr("You can no longer win. Restart the level.")
                                       : tr_n(lost.undos, "You can no longer win. Undo {count} move.",
                                              "You can no longer win. Undo {count} moves.");
            },
            [](const PlacementCheck& placement) { return sentences_for(placement); },
            [](const WhereToLook& look) { return in_one_case(look.in_case, words::sentence_for(look)); },
            [](const RouteStep& step) { return in_one_case(step.in_case, sentences_for(step)); },
            [&](const CaseFault& fault) { return sentences_for(fault, game.level()); },
            [](const ShutterNeed& need) { return sentences_for(need); },
            [](const PieceJob& job) { return words::sentence_for(job); },
            [&](const KeyIdea& key) { return words::sentence_for(key, game.level()); },

        },
        message);
}

Phrase describe_par_bounds(int lower_bound, std::optional<int> best) {
    if (best && lower_bound > 0) {
        return lower_bound < *best ? tr("Par is from {least} to {most}.", lower_bound, *best)
                                   : tr("Par is {par}.", *best);
    }
    if (best) {
        return tr("Par is at most {par}.", *best);
    }
    return lower_bound > 0 ? tr("Par is at least {par}.", lower_bound) : "";
}

Phrase sentence_for(const SearchReport& report) {
    const double seconds = report.time.count();
    return tr("Searching, {seconds} of {most} s.",
              static_cast<int>(std::min(report.fraction_used, 1.0) * seconds), static_cast<int>(seconds));
}

Phrase resize_warning(Size size, std::span<const Cell> cells) {
    return cells.size() <= most_named
               ? tr("A board of {width} × {height} has no room for what is on {cells}.", size.width,
                    size.height, list_with_and(cells))
               : tr_n(cells.size(), "A board of {width} × {height} has no room for what is on {count} cell.",
                      "A board of {width} × {height} has no room for what is on {count} cells.", size.width,
                      size.height);
}

} // namespace refract::words
