#include "refract/words/making.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

std::string sentence_on(const Obstruction& obstruction) {
    const std::string cell = name_of(obstruction.cell);
    switch (obstruction.kind) {
    case Obstruction::Kind::NothingToLight: return "Unsolvable: it needs a receiver or a collector.";
    case Obstruction::Kind::NoLight: return "Unsolvable: it needs an emitter or a generator.";
    case Obstruction::Kind::ColorNotMade:
        return fmt::format("Unsolvable: {} needs {}, which nothing makes.", cell, label(obstruction.color));
    case Obstruction::Kind::NoCharacter: return "Unsolvable: it has a finish, but no character.";
    case Obstruction::Kind::NoDriftPeriod: return "Unsolvable: its drifting pieces need a drift period.";
    case Obstruction::Kind::OutOfReach: break;
    }
    return fmt::format("Unsolvable: no light can reach {}.", cell);
}

std::string sentences_on(const ReasoningGrade& grade) {
    return in_turn({plural(grade.steps, "Graded {1}: {0} step of reasoning.",
                           "Graded {1}: {0} steps of reasoning.", label(grade.difficulty)),
                    grade.depth == 0 ? "No supposing." : fmt::format("Supposing to depth {}.", grade.depth),
                    grade.falls_to_greed ? "Greedy play wins." : "Greedy play fails."});
}

std::string sentence_on(const Touch& touch) {
    const std::string cell = name_of(touch.cell);
    switch (touch.kind) {
    case Touch::Kind::AddReceiver:
        return touch.color == Color::None ? fmt::format("Add a dark receiver on {}.", cell)
                                          : fmt::format("Add a {} receiver on {}.", label(touch.color), cell);
    case Touch::Kind::AddBlocker: return fmt::format("Add a blocker on {}.", cell);
    case Touch::Kind::AddWall: return fmt::format("Add a wall on {}.", cell);
    case Touch::Kind::AddWater: return fmt::format("Add water on {}.", cell);
    case Touch::Kind::Bolt: return fmt::format("Bolt down {}.", cell);
    case Touch::Kind::RemoveSocket: break;
    }
    return fmt::format("Take out the socket on {}.", cell);
}

std::string_view explanation_of(const Optic& optic) {
    return std::visit(
        Overloaded{[](std::monostate) { return ""; },
                   [](Emitter) { return "An emitter sends one beam of its color."; },
                   [](Receiver) { return "A receiver must get exactly its color, or stay dark."; },
                   [](Mirror) { return "A mirror reflects on both faces. Make it turnable for the player."; },
                   [](Splitter) { return "A splitter sends a beam straight on, left and right."; },
                   [](Glass) { return "Glass shifts red to green, green to blue, and blue to red."; },
                   [](Blocker) { return "A blocker stops light."; },
                   [](Prism) { return "A prism splits light that goes its way into red, green and blue."; },
                   [](Filter) { return "A filter passes only its own color."; },
                   [](HalfMirror) { return "A half mirror reflects a beam, and lets it pass too."; },
                   [](Dichroic) { return "A dichroic reflects its own color, and passes the rest."; }},
        optic);
}

std::string_view explanation_of(Terrain terrain) {
    using enum Terrain;
    switch (terrain) {
    case Floor: break;
    case Socket: return "A socket takes a mirror, which the player places.";
    case Portal: return "A portal sends light and the character to the cell it is linked to.";
    case Wall: return "A wall stops everything. With a tray it is rock.";
    case Pane: return "A pane stops everything but light.";
    case Void: return "Only light and lifts cross void. With a tray it is water.";
    case Sand: return "Sand turns to void when the character steps off it.";
    case ClosedGate:
    case OpenGate: return "A closed gate stops everything. Link a plate to it.";
    case ArmedTrap:
    case IdleTrap: return "An armed trap stops only the character. Link a plate to it.";
    case Plate: return "Pressing a plate swaps the gates and traps it is linked to.";
    case Lock1:
    case Lock2: return "A lock stops everything, until a key of its shape is spent.";
    case OneWayRight:
    case OneWayDown:
    case OneWayLeft:
    case OneWayUp: return "A one-way cell cannot be entered against its arrow.";
    case Finish: return "The character must end on a finish, if there is one.";
    case Generator: return "A generator sends white light all four ways.";
    case Collector: return "Any light charges the collector for good. A level has at most one.";
    }
    return "";
}

} // namespace

std::string sentence_for(const Verdict& verdict) {
    const Solution& best = verdict.solution;
    if (best.status == SolveStatus::Unknown) {
        return in_turn(
            {"Unknown: too many ways to try.", sentence_on_par(best.lower_bound, best.best_cost())});
    }
    if (best.status == SolveStatus::Unsolvable) {
        return verdict.obstruction ? sentence_on(*verdict.obstruction) : "Unsolvable.";
    }
    if (best.moves.empty()) {
        return "Already solved.";
    }
    if (verdict.is_unique) {
        return fmt::format("Par {}, one best solution.", best.par());
    }
    return verdict.rival ? fmt::format("Par {}, several best solutions.", best.par())
                         : fmt::format("Par {}.", best.par());
}

std::string sentences_for(const Measures& measures, const Verdict& verdict) {
    if (measures.reasoning) {
        return sentences_on(*measures.reasoning);
    }
    if (verdict.solution.moves.empty()) {
        return "";
    }
    const int trails = measures.false_trails.value_or(0);
    const std::string on_trails = trails < most_false_trails_counted
                                      ? plural(trails, "{} false trail.", "{} false trails.")
                                      : fmt::format("{} false trails or more.", trails);
    return in_turn(
        {measures.false_trails ? on_trails : "",
         measures.deeds ? plural(*measures.deeds, "{} move changes the board.", "{} moves change the board.")
                        : "",
         measures.waits > 0 ? plural(measures.waits, "{} wait.", "{} waits.") : "",
         plural(verdict.effort, "The solver tried {} position.", "The solver tried {} positions.")});
}

std::string sentences_for(const Suggestion& suggestion) {
    return in_turn(mapped(suggestion.touches, [](const Touch& touch) { return sentence_on(touch); }));
}

std::string sentences_for(const EditionChange& change) {
    return in_turn(
        {plural(change.kept, "{} level is unchanged, and keeps its record.",
                "{} levels are unchanged, and keep their records."),
         change.added > 0 ? plural(change.added, "{} is new or changed.", "{} are new or changed.") : "",
         change.dropped > 0 ? plural(change.dropped, "{} of yours is not in this edition.",
                                     "{} of yours are not in this edition.")
                            : ""});
}

std::string_view label(const Brush& brush) {
    return brush.layer == Brush::Layer::Character ? "character" : label(brush.tile);
}

std::string_view explanation_of(const Brush& brush) {
    switch (brush.layer) {
    case Brush::Layer::Character: return "The character walks, pushes barrels and presses plates.";
    case Brush::Layer::Piece: return explanation_of(brush.tile.optic);
    case Brush::Layer::Terrain: return explanation_of(brush.tile.terrain);
    case Brush::Layer::Item:
        return brush.tile.item == Item::Enemy ? "A sentinel stands still, and lets only light pass."
                                              : "A key opens one lock of its shape.";
    case Brush::Layer::Carrier: break;
    }
    constexpr std::array carriers{"", "A barrel is pushed. Paint a mirror on it to make it carry one.",
                                  "A cart is driven a cell at a time, and may carry a mirror.",
                                  "A lift slides over void until it is stopped, and may carry a mirror."};
    return carriers.at(static_cast<std::size_t>(brush.tile.carrier));
}

std::string_view label(Look look) {
    constexpr std::array labels{"night", "terminal", "dungeon", "sea"};
    return labels.at(static_cast<std::size_t>(look));
}

} // namespace refract::words
