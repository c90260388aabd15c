#pragma once

#include "network.hpp"

#include "refract/reason/reasoning.hpp"

/// The three rules by which the reasoner sees at a glance that a set of choices cannot win. Throughout,
/// `possible` is the set of choices that have not been ruled out.
///
/// Each rule *floods* the network: it collects the stretches that can be reached from the sources over links
/// whose choice is allowed. A flood lets each arrival at a variable use a different setting, which no real
/// board can do. So a flood over `possible` reaches at least the stretches that are lit on any board made of
/// those choices. A flood over only the forced choices, which are the last ones left to their variables,
/// reaches stretches that are lit on every such board.
///
/// - Spoils: the flood over the forced choices brings a receiver an unwanted color. Then every board does.
/// - Starves: the flood over `possible` does not bring a receiver a color that it needs. Then no board does.
/// - Corners: the needed color does not arrive if the flood keeps off the stretches that deliver an unwanted
///   color. A winning board lights no such stretch, so no board wins.
///
/// The rules are therefore sound: they never fire while a winning board is possible, however many moves that
/// board takes. They are not complete, except when every variable has one choice left. They are also
/// monotonic: if a set of choices shows a violation, so does each subset that leaves every variable a choice.
namespace refract::reasoning {

/// Returns `possible` with one variable restricted to `choices`, which must all belong to that variable.
[[nodiscard]] constexpr Choices supposing(Choices possible, Choices choices) {
    return (possible & ~choices_of(variable_of(choices))) | choices;
}

/// A rule that is broken however the undecided variables are set.
struct Violation {
    Rule rule;
    /// The primaries, at each receiver, that break the rule.
    ReceiverColors colors;
};

/// Returns the violation of the first rule that `possible` breaks, in the order of `Rule`, or nothing if it
/// breaks none. The work is charged to `budget`, but the answer is exact even if the budget is spent.
[[nodiscard]] std::optional<Violation> find_violation(const Network& network, Choices possible,
                                                      Budget& budget);

/// Plays one *round*: returns the open choices that show a violation as soon as they are supposed. Every
/// variable keeps at least one choice. If that one is wrong too, the choices that remain show the violation.
[[nodiscard]] Choices ruled_out_at_once(const Network& network, Choices possible, Budget& budget);

/// Describes the violation of `possible`, which must have one, in the form that a hint tells and draws. The
/// drawn light includes what leaves the `tried` choices, even where that light leads to no receiver.
[[nodiscard]] Flaw flaw_in(const Network& network, Choices possible, Choices tried);

} // namespace refract::reasoning
