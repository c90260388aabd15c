#pragma once

#include "reasoner.hpp"

/// Finds proofs, short enough for a player to follow, that a variable must have a certain setting.
///
/// The prover first works forwards. In each *round* it tries every open choice, and rules out those that
/// break a rule at once (see reasoner.hpp). When a round rules out nothing, it *supposes* a choice and plays
/// rounds under that supposition; if they end in a violation, the supposed choice is ruled out. Suppositions
/// nest at most two deep. The prover stops as soon as one of the variables that it was asked about has a
/// single choice left.
///
/// Most of what was ruled out on the way has no bearing on that variable, so the prover then works backwards.
/// For each choice that had to go, it drops premises one at a time for as long as the violation still shows,
/// and then proves only the premises that remain.
///
/// A proof is valid because the rules are sound, and because each step is checked by `find_violation` against
/// nothing but its own premises. Premises come from earlier rounds, so no proof is circular. The search for
/// short proofs is greedy, and a shorter one may exist.
namespace refract::reasoning {

/// Shows why some choices of one variable cannot be part of a win.
struct Proof {
    /// The choices that the proof rules out.
    Choices tried = 0;
    /// The choices that must already be ruled out for the violation to show.
    Choices premises = 0;
    /// The steps that lead from supposing `tried` to the violation. Empty if the violation shows at once.
    std::vector<Proof> consequences{};
};

using Proofs = std::vector<Proof>;

/// Proves settings on one network. The network and the budget must outlive it.
class Prover {
public:
    Prover(const Network& network, Budget& budget) : network_(network), budget_(budget) {}

    /// The proofs that settle one variable, each after those that it depends on.
    struct ProofChain {
        Proofs proofs;
        /// The choice that the proofs leave as the last of its variable.
        Choices settled = 0;
    };

    /// Proves that one of the `wanted` choices is forced. Some winning board within `possible` must make all
    /// of them. Of the choices that are settled first, it takes the one with the fewest steps, and the
    /// earliest in `wanted` on a tie. Returns nothing if each wanted choice has an alternative that also
    /// wins, if the proof would need deeper suppositions, or if the budget runs out.
    [[nodiscard]] std::optional<ProofChain> settle_one(Choices possible, std::span<const Choices> wanted);

    /// Returns every choice that some winning board within `possible` makes. If the budget runs out, some are
    /// missing.
    [[nodiscard]] Choices winning_choices(Choices possible);

private:
    /// One step forwards: of the choices `before` it, those in `out` are ruled out.
    struct Round {
        Choices before;
        Choices out;
        /// The proof, if the round refutes a supposition. Otherwise each choice in `out` breaks a rule at
        /// once.
        std::optional<Proof> supposition{};
    };

    /// The rounds that have been played from the choices in `start`.
    struct Derivation {
        Choices start;
        std::vector<Round> rounds{};

        /// Returns the choices that are left after the last round.
        [[nodiscard]] Choices possible() const {
            return rounds.empty() ? start : rounds.back().before & ~rounds.back().out;
        }
    };

    [[nodiscard]] std::optional<Violation> violation(Choices possible);
    /// Adds rounds without suppositions until a violation shows, and then returns true; or until a round
    /// rules out nothing, and then returns false.
    bool propagate(Derivation& derivation);
    /// Supposes `tried`, and returns the proof that it leads to a violation, or nothing if it does not. At a
    /// `depth` of 1 the proof makes no further supposition.
    [[nodiscard]] std::optional<Proof> refute(Choices possible, Choices tried, int depth);
    /// Adds a round that refutes one of `candidates`, or returns false if none can be refuted within `depth`.
    /// It prefers a refutation after which propagation alone settles a `wanted` choice or finds a violation,
    /// and then the one with the fewest steps.
    bool look_ahead(Derivation& derivation, Choices candidates, int depth, std::span<const Choices> wanted);
    /// Returns a subset of the choices missing from `possible` that is enough for `tried` to show a
    /// violation. With `tried` 0, the violation is that of `possible` itself. `shown` holds the choices that
    /// the reader has already seen ruled out.
    [[nodiscard]] Choices fewest_premises(const Derivation& derivation, Choices possible, Choices tried,
                                          Choices shown);
    /// Returns the proof, without a supposition, for the lowest choice in `needed`, which `round` ruled out.
    /// The proof may cover other choices of the same variable too.
    [[nodiscard]] Proof direct_proof(const Derivation& derivation, const Round& round, Choices needed,
                                     Choices shown);
    /// Appends the proofs that rule out `needed`, each after those that it rests on, and adds what they rule
    /// out to `shown`. Choices already in `shown` are not proved again.
    void justify(const Derivation& derivation, Choices needed, Choices& shown, Proofs& proofs);
    /// Searches by backtracking for a winning board within `possible`, and returns its choices. Returns
    /// nothing if there is none, or if the budget runs out.
    [[nodiscard]] std::optional<Choices> find_win(Choices possible);

    const Network& network_;
    Budget& budget_;
    /// The choices that were ruled out before the current argument. They cost nothing as premises.
    Choices known_out_ = 0;
};

} // namespace refract::reasoning
