#pragma once

#include "reasoner.hpp"

namespace refract::reasoning {

/// Why some choices of one handle are out.
struct Proof {
    Choices tried = 0;
    /// The choices that must be out for the fault to show.
    Choices premises = 0;
    /// For a supposition: what follows from it, before the fault shows.
    std::vector<Proof> consequences{};
};

using Proofs = std::vector<Proof>;

/// Rules out all that it can, round by round, and then keeps just the steps that its conclusion needs.
class Prover {
public:
    Prover(const Network& network, Budget& budget) : network_(network), budget_(budget) {}

    struct Plan {
        Proofs proofs;
        /// The one of the wanted choices that they leave as its handle's last.
        Choices settled = 0;
    };

    /// The shortest plan that it finds for any of `wanted`, which some win must make. Of equals, the first.
    /// Nothing if other wins, or the budget, stand in the way.
    [[nodiscard]] std::optional<Plan> settle_one(Choices possible, std::span<const Choices> wanted);

    /// The choices that some win makes. If the budget runs out, some are missing.
    [[nodiscard]] Choices winning_choices(Choices possible);

private:
    struct Round {
        Choices before;
        Choices out;
        /// Without one, each choice shows a fault at once.
        std::optional<Proof> supposition{};
    };

    /// The rounds since `start`.
    struct Trail {
        Choices start;
        std::vector<Round> rounds{};

        [[nodiscard]] Choices possible() const {
            return rounds.empty() ? start : rounds.back().before & ~rounds.back().out;
        }
    };

    [[nodiscard]] std::optional<Fault> fault(Choices possible);
    /// Adds plain rounds until none is left. True if a fault shows.
    bool follow(Trail& trail);
    [[nodiscard]] std::optional<Proof> refutation(Choices possible, Choices tried, int depth);
    /// Adds a round for the best supposition among `candidates` that can be refuted, if there is one.
    bool look_ahead(Trail& trail, Choices candidates, int depth, std::span<const Choices> wanted);
    [[nodiscard]] Choices fewest_premises(const Trail& trail, Choices possible, Choices tried, Choices shown);
    [[nodiscard]] Proof plain_proof(const Trail& trail, const Round& round, Choices needed, Choices shown);
    /// Adds the proofs that rule out `needed`, each after those it rests on.
    void justify(const Trail& trail, Choices needed, Choices& shown, Proofs& proofs);
    [[nodiscard]] std::optional<Choices> find_win(Choices possible);

    const Network& network_;
    Budget& budget_;
    /// What the reader knows to be out, and so costs nothing as a premise.
    Choices told_ = 0;
};

} // namespace refract::reasoning
