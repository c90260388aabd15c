#pragma once

#include "network.hpp"

#include "refract/reason/reasoning.hpp"

/// What can be seen at a glance. `possible` is always the set of choices that are not ruled out yet.
namespace refract::reasoning {

/// `possible` with all other choices of their handle ruled out.
[[nodiscard]] constexpr Choices supposing(Choices possible, Choices choices) {
    return (possible & ~choices_of(handle_of(choices))) | choices;
}

/// Something that is wrong however the open handles are set.
struct Fault {
    Rule rule;
    /// The colors that break the rule.
    Shades shades;
};

/// The plainest. There is never one while some winning board is possible, whatever that costs.
[[nodiscard]] std::optional<Fault> find_fault(const Network& network, Choices possible, Budget& budget);

/// The fault that `possible` shows, as it is told and drawn. Light is followed on from the `tried` choices,
/// even where it can do no good.
[[nodiscard]] Flaw flaw_in(const Network& network, Choices possible, Choices tried);

} // namespace refract::reasoning
