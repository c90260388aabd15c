#include "prover.hpp"

namespace refract::reasoning {
namespace {

/// Nobody follows a supposition inside more than one other.
constexpr int deepest_supposition = 2;

Choices siblings_of(Choices choices) {
    return choices_of(handle_of(choices));
}

std::vector<Choices> each_of(Choices choices) {
    std::vector<Choices> each;
    for (; choices != 0; choices &= choices - 1) {
        each.push_back(first_of(choices));
    }
    return each;
}

/// Those of handles that have more than one.
Choices open_choices(Choices possible) {
    Choices open = 0;
    for (const Choices choice : each_of(possible)) {
        open |= (possible & siblings_of(choice)) != choice ? choice : 0;
    }
    return open;
}

std::size_t count_steps(const Proofs& proofs) {
    std::size_t count = 0;
    for (const Proof& proof : proofs) {
        count += proof.consequences.empty() ? 1 : 2 + count_steps(proof.consequences);
    }
    return count;
}

/// All that a proof takes from outside itself.
Choices grounds_of(const Proof& proof) {
    Choices grounds = proof.premises;
    Choices own = siblings_of(proof.tried);
    for (const Proof& consequence : proof.consequences) {
        grounds |= grounds_of(consequence);
        own |= consequence.tried;
    }
    return grounds & ~own;
}

} // namespace

std::optional<Fault> Prover::fault(Choices possible) {
    budget_.spend(price::fault_sought);
    return find_fault(network_, possible, budget_);
}

bool Prover::follow(Trail& trail) {
    while (!fault(trail.possible())) {
        const Choices possible = trail.possible();
        Choices out = 0;
        for (const Choices choice : each_of(open_choices(possible))) {
            // A handle keeps its last choice, whose fault then shows in the open.
            const bool is_last = (possible & ~out & siblings_of(choice)) == choice;
            out |= !is_last && fault(supposing(possible, choice)) ? choice : 0;
        }
        if (out == 0) {
            return false;
        }
        trail.rounds.push_back({possible, out});
    }
    return true;
}

Choices Prover::fewest_premises(const Trail& trail, Choices possible, Choices tried, Choices shown) {
    Choices premises = network_.choices & ~possible & ~(tried != 0 ? siblings_of(tried) : 0);
    const auto fault_on = [&](Choices out) {
        return fault(tried != 0 ? supposing(network_.choices & ~out, tried) : network_.choices & ~out);
    };
    const auto drop = [&](Choices candidates, Rule hardest) {
        for (const Choices choice : each_of(candidates & premises)) {
            if (const auto left = fault_on(premises & ~choice); left && left->rule <= hardest) {
                premises &= ~choice;
            }
        }
    };
    // The dearest go first, and one that is free only if the rule stays as plain.
    for (auto round = trail.rounds.rbegin(); round != trail.rounds.rend(); ++round) {
        drop(round->out & ~shown, Rule::Corners);
    }
    drop(~trail.start & ~told_, Rule::Corners);
    drop(premises, fault_on(premises).value().rule);
    return premises;
}

Proof Prover::plain_proof(const Trail& trail, const Round& round, Choices needed, Choices shown) {
    const Choices one = first_of(needed);
    Proof single{one, fewest_premises(trail, round.before, one, shown)};
    // "Anything but this" is one thought, if one fault covers it all.
    const Choices all = round.out & ~shown & siblings_of(one);
    if (all == one || !std::has_single_bit(network_.choices & siblings_of(one) & ~all) ||
        !fault(supposing(round.before, all))) {
        return single;
    }
    const Proof wide{all, fewest_premises(trail, round.before, all, shown)};
    const bool is_no_dearer =
        std::popcount(wide.premises & ~shown) <= std::popcount(single.premises & ~shown);
    return is_no_dearer || (all & ~needed) == 0 ? wide : single;
}

void Prover::justify(const Trail& trail, Choices needed, Choices& shown, Proofs& proofs) {
    for (const Round& round : trail.rounds) {
        while (const Choices due = needed & round.out & ~shown) {
            Proof proof = round.supposition ? *round.supposition : plain_proof(trail, round, due, shown);
            justify(trail, grounds_of(proof), shown, proofs);
            shown |= proof.tried;
            proofs.push_back(std::move(proof));
        }
    }
}

std::optional<Proof> Prover::refutation(Choices possible, Choices tried, int depth) {
    Trail trail{supposing(possible, tried)};
    while (!follow(trail)) {
        if (depth == 1 || !look_ahead(trail, trail.possible(), depth - 1, {})) {
            return std::nullopt;
        }
    }
    Choices shown = ~trail.start;
    Proof proof{tried, fewest_premises(trail, trail.possible(), 0, shown)};
    justify(trail, proof.premises, shown, proof.consequences);
    return proof;
}

bool Prover::look_ahead(Trail& trail, Choices candidates, int depth, std::span<const Choices> wanted) {
    const Choices possible = trail.possible();
    std::optional<Proof> best;
    std::pair<bool, std::size_t> least_cost;
    for (const Choices choice : each_of(candidates & open_choices(possible))) {
        std::optional<Proof> proof = budget_.is_spent() ? std::nullopt : refutation(possible, choice, depth);
        if (!proof) {
            continue;
        }
        Trail after{possible & ~choice};
        const bool is_enough = follow(after) || std::ranges::any_of(wanted, [&](Choices goal) {
                                   return (after.possible() & siblings_of(goal)) == goal;
                               });
        if (const std::pair cost{!is_enough, count_steps(proof->consequences)}; !best || cost < least_cost) {
            best = std::move(proof);
            least_cost = cost;
        }
    }
    if (best) {
        trail.rounds.push_back({possible, best->tried, best});
    }
    return best.has_value();
}

std::optional<Prover::Plan> Prover::settle_one(Choices possible, std::span<const Choices> wanted) {
    told_ = ~possible;
    Trail trail{possible};
    std::optional<Choices> losing;
    for (int depth = 1; depth <= deepest_supposition && !follow(trail);) {
        std::optional<Plan> best;
        for (const Choices goal : wanted) {
            if ((trail.possible() & siblings_of(goal)) == goal) {
                Plan plan{{}, goal};
                Choices shown = told_;
                justify(trail, siblings_of(goal) & ~goal, shown, plan.proofs);
                best = best && count_steps(best->proofs) <= count_steps(plan.proofs) ? *best : plan;
            }
        }
        if (best) {
            return best;
        }
        losing = losing ? *losing : ~winning_choices(trail.possible());
        const auto can_be_settled = [&](Choices goal) { return (siblings_of(goal) & ~*losing & ~goal) == 0; };
        if (std::ranges::none_of(wanted, can_be_settled)) {
            break;
        }
        depth = look_ahead(trail, *losing, depth, wanted) ? 1 : depth + 1;
    }
    return std::nullopt;
}

std::optional<Choices> Prover::find_win(Choices possible) {
    Trail trail{possible};
    if (budget_.is_spent() || follow(trail)) {
        return std::nullopt;
    }
    const Choices choice = first_of(open_choices(trail.possible()));
    if (choice == 0) {
        return trail.possible();
    }
    const std::optional<Choices> win = find_win(supposing(trail.possible(), choice));
    return win ? win : find_win(trail.possible() & ~choice);
}

Choices Prover::winning_choices(Choices possible) {
    Choices winning = 0;
    for (const Choices choice : each_of(possible)) {
        winning |= (winning & choice) == 0 ? find_win(supposing(possible, choice)).value_or(0) : 0;
    }
    return winning;
}

} // namespace refract::reasoning
