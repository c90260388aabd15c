#include "prover.hpp"

namespace refract::reasoning {
namespace {

/// A player cannot be expected to follow suppositions that nest deeper than this.
constexpr int deepest_supposition = 2;

/// Counts the steps that the player is shown. A supposition takes one step to make and one to refute.
std::size_t count_steps(const Proofs& proofs) {
    std::size_t count = 0;
    for (const Proof& proof : proofs) {
        count += proof.consequences.empty() ? 1 : 2 + count_steps(proof.consequences);
    }
    return count;
}

/// Returns the premises of a proof and of its consequences, except those that the proof establishes itself.
Choices outside_premises_of(const Proof& proof) {
    Choices grounds = proof.premises;
    Choices own = siblings_of(proof.tried);
    for (const Proof& consequence : proof.consequences) {
        grounds |= outside_premises_of(consequence);
        own |= consequence.tried;
    }
    return grounds & ~own;
}

} // namespace

std::optional<Violation> Prover::violation(Choices possible) {
    return find_violation(network_, possible, budget_);
}

bool Prover::propagate(Derivation& derivation) {
    while (!violation(derivation.possible())) {
        const Choices possible = derivation.possible();
        const Choices out = ruled_out_at_once(network_, possible, budget_);
        if (out == 0) {
            return false;
        }
        derivation.rounds.push_back({possible, out});
    }
    return true;
}

Choices Prover::fewest_premises(const Derivation& derivation, Choices possible, Choices tried,
                                Choices shown) {
    Choices premises = network_.choices & ~possible & ~(tried != 0 ? siblings_of(tried) : 0);
    const auto violation_with = [&](Choices out) {
        return violation(tried != 0 ? supposing(network_.choices & ~out, tried) : network_.choices & ~out);
    };
    const auto drop = [&](Choices candidates, Rule hardest) {
        for (const Choices choice : each_of(candidates & premises)) {
            if (const auto left = violation_with(premises & ~choice); left && left->rule <= hardest) {
                premises &= ~choice;
            }
        }
    };
    // Premises that would need a proof of their own are dropped first, starting with the latest round, whose
    // proofs tend to be longest. A premise that the reader already knows is dropped only if that does not
    // call for a harder rule.
    for (auto round = derivation.rounds.rbegin(); round != derivation.rounds.rend(); ++round) {
        drop(round->out & ~shown, Rule::Corners);
    }
    drop(~derivation.start & ~known_out_, Rule::Corners);
    drop(premises, violation_with(premises).value().rule);
    return premises;
}

Proof Prover::direct_proof(const Derivation& derivation, const Round& round, Choices needed, Choices shown) {
    const Choices one = lowest_choice(needed);
    Proof single{one, fewest_premises(derivation, round.before, one, shown)};
    // If one violation rules out all settings but one, "anything but this" is a single step.
    const Choices all = round.out & ~shown & siblings_of(one);
    if (all == one || !std::has_single_bit(network_.choices & siblings_of(one) & ~all) ||
        !violation(supposing(round.before, all))) {
        return single;
    }
    const Proof wide{all, fewest_premises(derivation, round.before, all, shown)};
    const bool needs_no_more_premises =
        std::popcount(wide.premises & ~shown) <= std::popcount(single.premises & ~shown);
    return needs_no_more_premises || (all & ~needed) == 0 ? wide : single;
}

void Prover::justify(const Derivation& derivation, Choices needed, Choices& shown, Proofs& proofs) {
    for (const Round& round : derivation.rounds) {
        while (const Choices due = needed & round.out & ~shown) {
            Proof proof =
                round.supposition ? *round.supposition : direct_proof(derivation, round, due, shown);
            justify(derivation, outside_premises_of(proof), shown, proofs);
            shown |= proof.tried;
            proofs.push_back(std::move(proof));
        }
    }
}

std::optional<Proof> Prover::refute(Choices possible, Choices tried, int depth) {
    Derivation derivation{supposing(possible, tried)};
    while (!propagate(derivation)) {
        if (depth == 1 || !look_ahead(derivation, derivation.possible(), depth - 1, {})) {
            return std::nullopt;
        }
    }
    Choices shown = ~derivation.start;
    Proof proof{tried, fewest_premises(derivation, derivation.possible(), 0, shown)};
    justify(derivation, proof.premises, shown, proof.consequences);
    return proof;
}

bool Prover::look_ahead(Derivation& derivation, Choices candidates, int depth,
                        std::span<const Choices> wanted) {
    const Choices possible = derivation.possible();
    std::optional<Proof> best;
    std::pair<bool, std::size_t> least_cost;
    for (const Choices choice : each_of(candidates & open_choices(possible))) {
        std::optional<Proof> proof = budget_.is_spent() ? std::nullopt : refute(possible, choice, depth);
        if (!proof) {
            continue;
        }
        Derivation after{possible & ~choice};
        const bool is_enough = propagate(after) || std::ranges::any_of(wanted, [&](Choices goal) {
                                   return (after.possible() & siblings_of(goal)) == goal;
                               });
        if (const std::pair cost{!is_enough, count_steps(proof->consequences)}; !best || cost < least_cost) {
            best = std::move(proof);
            least_cost = cost;
        }
    }
    if (best) {
        derivation.rounds.push_back({possible, best->tried, best});
    }
    return best.has_value();
}

std::optional<Prover::ProofChain> Prover::settle_one(Choices possible, std::span<const Choices> wanted) {
    known_out_ = ~possible;
    Derivation derivation{possible};
    std::optional<Choices> losing;
    for (int depth = 1; depth <= deepest_supposition && !propagate(derivation);) {
        std::optional<ProofChain> best;
        for (const Choices goal : wanted) {
            if ((derivation.possible() & siblings_of(goal)) == goal) {
                ProofChain chain{{}, goal};
                Choices shown = known_out_;
                justify(derivation, siblings_of(goal) & ~goal, shown, chain.proofs);
                if (!best || count_steps(chain.proofs) < count_steps(best->proofs)) {
                    best = std::move(chain);
                }
            }
        }
        if (best) {
            return best;
        }
        // The rules are sound, so only a choice that no win makes can be refuted. No other is worth
        // supposing.
        if (!losing) {
            losing = ~winning_choices(derivation.possible());
        }
        const auto can_be_settled = [&](Choices goal) { return (siblings_of(goal) & ~*losing & ~goal) == 0; };
        if (std::ranges::none_of(wanted, can_be_settled)) {
            break;
        }
        if (look_ahead(derivation, *losing, depth, wanted)) {
            depth = 1;
        } else {
            ++depth;
        }
    }
    return std::nullopt;
}

std::optional<Choices> Prover::find_win(Choices possible) {
    Derivation derivation{possible};
    if (budget_.is_spent() || propagate(derivation)) {
        return std::nullopt;
    }
    const Choices choice = lowest_choice(open_choices(derivation.possible()));
    if (choice == 0) {
        return derivation.possible();
    }
    const std::optional<Choices> win = find_win(supposing(derivation.possible(), choice));
    return win ? win : find_win(derivation.possible() & ~choice);
}

Choices Prover::winning_choices(Choices possible) {
    Choices winning = 0;
    for (const Choices choice : each_of(possible)) {
        if ((winning & choice) == 0) {
            winning |= find_win(supposing(possible, choice)).value_or(0);
        }
    }
    return winning;
}

} // namespace refract::reasoning
