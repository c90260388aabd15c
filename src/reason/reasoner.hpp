#pragma once

#include "network.hpp"

#include "refract/reason/reasoning.hpp"

#include <limits>

namespace refract::reasoning {

/// `possible` with all of the handle's other choices ruled out.
[[nodiscard]] constexpr Choices supposing(Choices possible, std::size_t handle, Choices choice) {
    return (possible & ~choices_of(handle)) | choice;
}

/// Something that is wrong however the open handles are set.
struct Fault {
    Rule rule;
    /// The colors that break the rule.
    Shades shades;
};

/// Rules choices out. It never rules out one that some board meeting `demands` makes, whatever that costs.
/// `possible` is always the set of choices that are not ruled out yet.
class Reasoner {
public:
    /// No supposition lasts longer, as each round rules a choice out.
    static constexpr int any_depth = std::numeric_limits<Choices>::digits;

    Reasoner(const Network& network, Demands demands) : network_(network), demands_(demands) {}

    /// The plainest fault that can be seen without looking ahead.
    [[nodiscard]] std::optional<Fault> find_fault(Choices possible) const;

    /// What is left when every choice that shows a fault at once has been ruled out, over and over.
    [[nodiscard]] Choices deduce(Choices possible) const;

    /// The rounds of consequences after which `possible` shows a fault, if that is at most `limit`.
    [[nodiscard]] std::optional<int> depth_to_refute(Choices possible, int limit = any_depth) const;

private:
    /// What the receivers need and cannot get, by stretches that deliver nothing `avoided`.
    [[nodiscard]] Shades missing(Choices possible, Shades avoided) const;
    /// Colors that reach a receiver that does not want them, by way of handles that have one choice left.
    [[nodiscard]] Shades spoiling(Choices possible) const;
    [[nodiscard]] bool has_fault(Choices possible) const;
    /// One round: the choices that show a fault at once.
    [[nodiscard]] Choices faulty_choices(Choices possible) const;

    const Network& network_;
    Demands demands_;
};

} // namespace refract::reasoning
