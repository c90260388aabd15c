#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::words {
namespace {

/// A longer list of cells is left to the marks on the board.
constexpr std::size_t most_named = 4;

std::string advice_on(OrderCause cause) {
    const std::string cell = name_of(cause.cell);
    switch (cause.kind) {
    case OrderCause::Kind::Drift: return "Turn drift off first.";
    case OrderCause::Kind::Character: return "Remove the character first.";
    case OrderCause::Kind::Cart: return fmt::format("Remove the cart at {} first.", cell);
    case OrderCause::Kind::Lift: return fmt::format("Remove the lift at {} first.", cell);
    case OrderCause::Kind::Collector: return fmt::format("Remove the collector at {} first.", cell);
    case OrderCause::Kind::Finish: return fmt::format("Remove the finish at {} first.", cell);
    }
    return {};
}

std::string advice_on(UnsatisfiedReceiver receiver) {
    return fmt::format("Satisfy the receiver at {} first, or remove it.", name_of(receiver.cell));
}

std::string advice_on(ClashWithTray clash) {
    return fmt::format("Clear {} first: a tray cannot go with what is there.", name_of(clash.cell));
}

std::string advice_on(Shortfall shortfall) {
    switch (shortfall) {
    case Shortfall::TooManyWays:
        return "Remove some sockets or turnable pieces: there are too many ways to check.";
    case Shortfall::TangledLight: return "Simplify the light first: it is too tangled to follow to its end.";
    case Shortfall::NothingToHide:
        return "Put a mirror in the path of a beam first, so that there is something to hide.";
    case Shortfall::HasTray: return "Empty the tray first, and lay its pieces on the board.";
    case Shortfall::TooFewCells:
        return "Leave more free cells along the beams, so that receivers can single out one solution.";
    }
    return {};
}

std::string sentence_for(Denial denial) {
    switch (denial) {
    case Denial::NothingToUndo: return "There is nothing to undo.";
    case Denial::NothingToRedo: return "There is nothing to redo.";
    case Denial::NothingSelected: return "Select a mirror first.";
    case Denial::NoWayThere: return "There is no clear way there.";
    case Denial::NoRoomToPush: return "To push a barrel, stand beside it with room behind it.";
    case Denial::StillSearching: return "The search for a solution is still running.";
    case Denial::NoKnownSolution: return "No solution to this level is known.";
    case Denial::Unwinnable: return "This level cannot be won.";
    case Denial::TrayEmpty: return "The tray is empty. Move a piece that you have placed.";
    case Denial::NothingToMark: return "Nothing there can change, so there is nothing to mark.";
    case Denial::NoRoomForTrial: return "A trial mirror goes on an empty cell, or on a mirror that turns.";
    case Denial::NoCheckpoint: return "There is no checkpoint to return to. Keep a position first.";
    }
    return {};
}

std::string sentence_for(const Hint& hint) {
    const std::string cell = hint.cell ? name_of(*hint.cell) : "";
    switch (hint.kind) {
    case Hint::Kind::Look: return fmt::format("Hint: look at {}.", cell);
    case Hint::Kind::Go: return fmt::format("Hint: head for {}.", cell);
    case Hint::Kind::Press: return fmt::format("Hint: press the plate at {}.", cell);
    case Hint::Kind::Wait: return "Hint: wait for the next drift.";
    case Hint::Kind::Unknown: return "Unknown: there are too many ways to try from here.";
    case Hint::Kind::AlreadyWon: return "It is solved.";
    }
    return {};
}

} // namespace

std::string sentence_for(Refusal refusal) {
    switch (refusal) {
    case Refusal::OffBoard: return "That cell is off the board.";
    case Refusal::NothingToTurn: return "There is no mirror or prism there.";
    case Refusal::NotTurnable: return "That piece cannot be turned by hand.";
    case Refusal::NoSocket: return "There is no socket there.";
    case Refusal::SocketTaken: return "That socket already holds a mirror.";
    case Refusal::NotDiagonal: return "A socket takes only a slash or a backslash.";
    case Refusal::NothingToRemove: return "Only a mirror you placed can be removed.";
    case Refusal::NotSwitchable: return "There is no switchable mirror there.";
    case Refusal::NoDrift: return "This level has no drift to wait for.";
    case Refusal::NoCharacter: return "This level has no character.";
    case Refusal::Blocked: return "The way is blocked.";
    case Refusal::NeedsKey: return "That lock needs its key.";
    case Refusal::NoPlate: return "The character is not on a plate.";
    case Refusal::NothingToDrive: return "There is no cart or lift there.";
    case Refusal::WrongWay: return "It does not run that way.";
    case Refusal::NoTray: return "This level has no tray.";
    case Refusal::NotInTray: return "The tray has no such piece.";
    case Refusal::NoneLeft: return "The tray has no more of those.";
    case Refusal::NoSuchPose: return "A piece from the tray takes only a slash or a backslash.";
    case Refusal::NotFree: return "A piece goes only on plain floor with nothing on it.";
    case Refusal::NotPlaced: return "Only a piece you placed can be moved or removed.";
    }
    return {};
}

std::string sentence_for(const Objection& objection) {
    const std::string advice = std::visit([](auto kind) { return advice_on(kind); }, objection);
    return std::holds_alternative<OrderCause>(objection)
               ? in_turn({advice, "Only a still board of light and receivers can be made a puzzle."})
               : advice;
}

std::string sentences_for(const Remark& remark, const Game& game) {
    return std::visit(
        Overloaded{
            [](Refusal refusal) { return words::sentence_for(refusal); },
            [](Denial denial) { return sentence_for(denial); },
            [](Thinking) { return std::string{"Thinking…"}; },
            [&](const Obstacle& obstacle) { return sentences_for(obstacle, game); },
            [](Guarded guarded) {
                return fmt::format("You marked {} as certain. Take the mark off to change it.",
                                   name_of(guarded.cell));
            },
            [](const Hint& hint) { return sentence_for(hint); },
            [](const Deduction& step) { return sentences_for(step); },
            [&](const Milestone& goal) { return words::sentence_for(goal, game.level().board); },
            [](const Instruction& instruction) { return words::sentence_for(instruction); },
            [](Lost lost) {
                if (!lost.is_known) {
                    return plural(lost.undos, "This can no longer be won. Undo at least {} move.",
                                  "This can no longer be won. Undo at least {} moves.");
                }
                return lost.undos == 0
                           ? std::string{"This can no longer be won, and it takes a restart."}
                           : plural(lost.undos, "This can no longer be won. It still could {} move ago.",
                                    "This can no longer be won. It still could {} moves ago.");
            },
            [](const Standing& standing) { return sentences_for(standing); },
            [&](const Shortage& shortage) { return sentences_for(shortage, game.level()); },
            [&](const KeyIdea& key) { return words::sentence_for(key, game.level()); },
            [&](const NextPiece& next) { return words::sentence_for(next, game.state().board); },
        },
        remark);
}

std::string sentence_on_par(int lower_bound, std::optional<int> best) {
    if (best && lower_bound > 0) {
        return lower_bound < *best ? fmt::format("Par is from {} to {}.", lower_bound, *best)
                                   : fmt::format("Par is {}.", *best);
    }
    if (best) {
        return fmt::format("Par is at most {}.", *best);
    }
    return lower_bound > 0 ? fmt::format("Par is at least {}.", lower_bound) : "";
}

std::string sentence_for(const SearchReport& report) {
    const double seconds = report.time.count();
    return fmt::format("Searching, {} of {} s.", static_cast<int>(std::min(report.share_gone, 1.0) * seconds),
                       static_cast<int>(seconds));
}

std::string warning_of_cut(Size size, std::span<const Cell> cells) {
    return cells.size() <= most_named ? fmt::format("A board of {} × {} has no room for what is on {}.",
                                                    size.width, size.height, all_of(cells))
                                      : fmt::format("A board of {} × {} has no room for what is on {} cells.",
                                                    size.width, size.height, cells.size());
}

} // namespace refract::words
