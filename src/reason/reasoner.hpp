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

/// A choice that leads to a fault after `depth` rounds of consequences.
struct Refutation {
    Choices choice;
    int depth;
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

    /// The choice that takes the least looking ahead to rule out, once `deduce` has done all it can.
    [[nodiscard]] std::optional<Refutation> look_ahead(Choices possible) const;

    /// True if each handle has just one choice left, and these satisfy the receivers.
    [[nodiscard]] bool is_won(Choices possible) const;

private:
    /// How the receivers can get their colors.
    struct Supply {
        /// What they need and cannot get.
        Shades missing;
        /// Choices that are enough to bring the rest.
        Choices routes;
    };

    /// Takes only stretches that deliver nothing `avoided`.
    [[nodiscard]] Supply supply(Choices possible, Shades avoided) const;
    /// Colors that reach a receiver that does not want them, by the `made` choices alone.
    [[nodiscard]] Shades spoiling(Choices made) const;
    /// The choices that are the last of their handle.
    [[nodiscard]] Choices forced(Choices possible) const;
    [[nodiscard]] bool has_fault(Choices possible) const;
    /// One round: the choices that show a fault at once.
    [[nodiscard]] Choices faulty_choices(Choices possible) const;

    const Network& network_;
    Demands demands_;
};

} // namespace refract::reasoning
