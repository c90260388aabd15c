#include "refract/words/making.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

Phrase sentence_on(const Obstruction& obstruction) {
    const Phrase cell = name_of(obstruction.cell);
    switch (obstruction.kind) {
    case Obstruction::Kind::NothingToLight: return tr("Unsolvable: it needs a receiver or a collector.");
    case Obstruction::Kind::NoLight: return tr("Unsolvable: it needs an emitter or a generator.");
    case Obstruction::Kind::ColorNotMade:
        return tr("Unsolvable: {cell} needs {color}, which nothing makes.", cell, label(obstruction.color));
    case Obstruction::Kind::NoCharacter: return tr("Unsolvable: it has a finish, but no character.");
    case Obstruction::Kind::NoDriftPeriod: return tr("Unsolvable: its drifting pieces need a drift period.");
    case Obstruction::Kind::LonePortal: return tr("Unsolvable. The portal on {cell} leads nowhere.", cell);
    case Obstruction::Kind::OutOfReach: break;
    }
    return tr("Unsolvable: no light can reach {cell}.", cell);
}

Phrase sentences_on(const RouteAnalysis& analysis) {
    if (const std::optional<Difficulty> grade = grade_of(analysis)) {
        return tr("Grade: {difficulty}. It needs no guess.", label(*grade));
    }
    return analysis.outcome == RouteAnalysis::Outcome::Stuck
               ? tr("No grade: it needs a guess.")
               : tr("No grade: it has too many routes to reason through.");
}

Phrase sentences_on(const ReasoningGrade& grade) {
    return join_sentences({tr_n(grade.steps, "Graded {difficulty}: {count} step of reasoning.",
                                "Graded {difficulty}: {count} steps of reasoning.", label(grade.difficulty)),
                           grade.depth == 0 ? "" : tr("The player must think some moves through first."),
                           grade.greedy_play_wins ? tr("Lighting one receiver after another wins it.") : ""});
}

Phrase sentence_on(const SuggestedChange& change) {
    const Phrase cell = name_of(change.cell);
    switch (change.kind) {
    case SuggestedChange::Kind::AddReceiver:
        return change.color == Color::None
                   ? tr("Add a dark receiver on {cell}.", cell)
                   : tr("Add a {color} receiver on {cell}.", label(change.color), cell);
    case SuggestedChange::Kind::AddBlocker: return tr("Add a blocker on {cell}.", cell);
    case SuggestedChange::Kind::AddWall: return tr("Add a wall on {cell}.", cell);
    case SuggestedChange::Kind::AddWater: return tr("Add water on {cell}.", cell);
    case SuggestedChange::Kind::Bolt: return tr("Bolt down {cell}.", cell);
    case SuggestedChange::Kind::TrimTray: return tr("Take the spare pieces out of the tray.");
    case SuggestedChange::Kind::RemoveSocket: break;
    }
    return tr("Take out the socket on {cell}.", cell);
}

Phrase explanation_of(const Optic& optic) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return Phrase{}; },
            [](Emitter) { return tr("An emitter sends one beam of its color."); },
            [](Receiver) { return tr("A receiver must get exactly its color, or stay dark."); },
            [](Mirror) { return tr("A mirror reflects on both faces. Make it turnable for the player."); },
            [](Splitter) { return tr("A splitter sends a beam straight on, left and right."); },
            [](Glass) { return tr("Glass shifts red to green, green to blue, and blue to red."); },
            [](Blocker) { return tr("A blocker stops light."); },
            [](Prism) { return tr("A prism splits light that goes its way into red, green and blue."); },
            [](Filter) { return tr("A filter passes only its own color."); },
            [](HalfMirror) { return tr("A half mirror reflects a beam, and lets it pass too."); },
            [](Dichroic) { return tr("A dichroic reflects its own color, and passes the rest."); },
            [](Shutter) { return tr("A shutter lets light run along it, unless other light crosses it."); }},
        optic);
}

Phrase explanation_of(Terrain terrain) {
    using enum Terrain;
    switch (terrain) {
    case Floor: break;
    case Socket: return tr("A socket takes a mirror, which the player places.");
    case Portal: return tr("A portal sends light and the character to the cell it is linked to.");
    case Wall: return tr("A wall stops everything. With a tray it is rock.");
    case Pane: return tr("A pane stops everything but light.");
    case Void: return tr("Only light and lifts cross void. With a tray it is water.");
    case Sand: return tr("Sand turns to void when the character steps off it.");
    case ClosedGate:
    case OpenGate: return tr("A closed gate stops everything. Link a plate to it.");
    case ArmedTrap:
    case IdleTrap: return tr("An armed trap stops only the character. Link a plate to it.");
    case Plate: return tr("Pressing a plate swaps the gates and traps it is linked to.");
    case Lock1:
    case Lock2: return tr("A lock stops everything, until a key of its shape is spent.");
    case OneWayRight:
    case OneWayDown:
    case OneWayLeft:
    case OneWayUp: return tr("A one-way cell cannot be entered against its arrow.");
    case Finish: return tr("The character must end on a finish, if there is one.");
    case Generator: return tr("A generator sends white light all four ways.");
    case Collector: return tr("Any light charges the collector for good. A level has at most one.");
    }
    return "";
}

} // namespace

Phrase sentence_for(const Verdict& verdict) {
    const Solution& best = verdict.solution;
    if (best.status == SolveStatus::Unknown) {
        return join_sentences(
            {tr("Unknown: too many ways to try."), describe_par_bounds(best.lower_bound, best.best_cost())});
    }
    if (best.status == SolveStatus::Unsolvable) {
        return verdict.obstruction ? sentence_on(*verdict.obstruction) : tr("Unsolvable.");
    }
    if (best.moves.empty()) {
        return tr("Already solved.");
    }
    if (verdict.is_unique) {
        return tr("Par {par}, one best solution.", best.par());
    }
    return verdict.rival ? tr("Par {par}, several best solutions.", best.par())
                         : tr("Par {par}.", best.par());
}

Phrase sentences_for(const Measures& measures, const Verdict& verdict) {
    if (measures.reasoning) {
        return sentences_on(*measures.reasoning);
    }
    if (verdict.solution.moves.empty()) {
        return "";
    }
    return join_sentences(
        {measures.routes ? sentences_on(*measures.routes) : "",
         measures.is_ungradable
             ? tr("No grade: that needs plain mirrors, and just one solution of any length.")
             : "",

         measures.board_changing_moves
             ? tr_n(*measures.board_changing_moves, "{count} move changes the board.",
                    "{count} moves change the board.")
             : "",
         measures.waits > 0 ? tr_n(measures.waits, "{count} wait.", "{count} waits.") : "",
         measures.routes ? ""
                         : tr_n(verdict.effort, "The solver tried {count} position.",
                                "The solver tried {count} positions.")});
}

Phrase sentences_for(const Suggestion& suggestion) {
    return join_sentences(
        mapped(suggestion.changes, [](const SuggestedChange& change) { return sentence_on(change); }));
}

Phrase label(const Brush& brush) {
    return brush.layer == Brush::Layer::Character ? tr_in("piece", "character") : label(brush.tile);
}

Phrase explanation_of(const Brush& brush) {
    switch (brush.layer) {
    case Brush::Layer::Character: return tr("The character walks, pushes barrels and presses plates.");
    case Brush::Layer::Piece: return explanation_of(brush.tile.optic);
    case Brush::Layer::Terrain: return explanation_of(brush.tile.terrain);
    case Brush::Layer::Item:
        return brush.tile.item == Item::Enemy ? tr("A sentinel stands still, and lets only light pass.")
                                              : tr("A key opens one lock of its shape.");
    case Brush::Layer::Carrier: break;
    }
    const std::array<Phrase, 4> carriers{
        "", tr("A barrel is pushed. Paint a mirror on it to make it carry one."),
        tr("A cart is driven a cell at a time, and may carry a mirror."),
        tr("A lift slides over void until it is stopped, and may carry a mirror.")};
    return carriers.at(static_cast<std::size_t>(brush.tile.carrier));
}

Phrase label(Look look) {
    const std::array labels{tr_in("look", "night"), tr_in("look", "terminal"), tr_in("look", "dungeon"),
                            tr_in("look", "sea"), tr_in("look", "circuit")};
    return labels.at(static_cast<std::size_t>(look));
}

} // namespace refract::words
