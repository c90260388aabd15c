// Chooses the steps of an argument.
//
// At any point hundreds of inferences are valid, and few of them matter. The search is greedy: it keeps
// taking the one that narrows the needs most for its difficulty. Whenever one more would reach the target, it
// forms that chain, and drops each step that the rest can do without. It goes on for a few rounds after the
// first such chain, since two easy steps often replace a hard one, and returns the easiest that it has seen.
//
// Nothing here affects soundness, because `infer` checks each step again. And since some inference is listed
// whenever a rule of route_grade.hpp applies, the search reaches whatever those rules reach.

#include "search.hpp"

#include "candidates.hpp"
#include "closure.hpp"

#include <algorithm>

namespace refract::routes {
namespace {

constexpr int rounds_after_first_chain = 4;
constexpr std::size_t chains_per_round = 3;
/// Two rivals are considered once no simple step would halve a need's routes.
constexpr int fair_gain = 3;

class ChainSearch {
public:
    ChainSearch(const Knowledge& start, Target target, Taste taste, Budget& budget)
        : start_(start), target_(target), taste_(taste), budget_(budget), finder_(budget), now_(start) {}

    std::optional<FoundChain> run() {
        for (int rounds_left = rounds_after_first_chain; rounds_left > 0 && !budget_.is_spent();
             rounds_left -= best_ ? 1 : 0) {
            if (offer(now_, chain_)) {
                break;
            }
            if (find_leaks()) {
                continue;
            }
            std::vector<Candidate> candidates = list_candidates();
            offer_decisive(candidates);
            // Without a chain, a step that has decided a need leads on to one.
            std::erase_if(candidates,
                          [this](const Candidate& candidate) { return best_ && candidate.is_decisive; });
            const auto next = std::ranges::max_element(
                candidates, {}, [this](const Candidate& candidate) { return worth_of(candidate); });
            if (next == candidates.end() || !infer(now_, next->inference, budget_)) {
                break;
            }
            chain_.push_back(std::move(next->inference));
        }
        return best_;
    }

private:
    [[nodiscard]] int worth_of(const Candidate& candidate) const {
        return 1000 * (2 * candidate.gain + 1) / taste_.cost_of({candidate.difficulty, 1});
    }

    /// Takes in every leak at once, since a guard is the plainest of rivals. Those that no step uses are
    /// dropped later. Returns whether there were any.
    bool find_leaks() {
        const std::size_t before = chain_.size();
        for (const ListedNeed& guard : now_.new_guards(budget_)) {
            if (const Inference inference{Inference::Kind::FindLeak, guard.need};
                infer(now_, inference, budget_)) {
                chain_.push_back(inference);
            }
        }
        return chain_.size() > before;
    }

    std::vector<Candidate> list_candidates() {
        std::vector<Candidate> candidates = finder_.simple(now_);
        const auto is_good = [](const Candidate& candidate) { return candidate.gain >= fair_gain; };
        if (std::ranges::none_of(candidates, is_good)) {
            std::ranges::move(finder_.with_two_rivals(now_), std::back_inserter(candidates));
        }
        if (candidates.empty() && !best_ && target_ == Target::Placement) {
            candidates = list_suppositions();
        }
        return candidates;
    }

    std::vector<Candidate> list_suppositions() {
        std::vector<Candidate> found;
        for (const OpenNeed& need : now_.needs()) {
            for (RouteGroup& group : alternatives_of(now_, need)) {
                const auto [inside, outside] = split(now_, need, group);
                Knowledge supposed = now_;
                supposed.keep(need.need(), inside);
                // The rules alone are far quicker to say whether a chain exists.
                if (Knowledge quick = supposed; apply_rules(quick, RuleSet::Pairs, budget_).outcome !=
                                                RouteAnalysis::Outcome::Unwinnable) {
                    continue;
                }
                if (std::optional<FoundChain> refutation =
                        find_chain(supposed, Target::Contradiction, taste_, budget_)) {
                    found.push_back({{.kind = Inference::Kind::Suppose,
                                      .need = need.need(),
                                      .group = std::move(group),
                                      .consequences = std::move(refutation->chain)},
                                     taste_.cost_of(refutation->effort),
                                     magnitude(need.routes.size()) - magnitude(outside.size())});
                }
            }
        }
        return found;
    }

    /// Offers the chains that end with the easiest of the decisive candidates.
    void offer_decisive(std::vector<Candidate>& candidates) {
        std::ranges::stable_sort(candidates, {}, &Candidate::difficulty);
        std::size_t offered = 0;
        for (const Candidate& candidate : candidates) {
            const bool is_too_hard = best_ && candidate.difficulty >= taste_.cost_of(best_->effort);
            if (offered == chains_per_round || is_too_hard) {
                break;
            }
            if (!candidate.is_decisive) {
                continue;
            }
            if (Knowledge after = now_; infer(after, candidate.inference, budget_)) {
                Chain chain = chain_;
                chain.push_back(candidate.inference);
                offered += offer(after, std::move(chain)) ? 1U : 0U;
            }
        }
    }

    /// Completes `chain`, which leads to `after`, and keeps it if it is the best so far. Returns false if it
    /// does not reach the target.
    bool offer(const Knowledge& after, Chain chain) {
        if (target_ == Target::Placement) {
            std::optional<Inference> placement = easiest_placement(after);
            if (!placement) {
                return false;
            }
            chain.push_back(*std::move(placement));
        } else if (after.contradiction() == nullptr) {
            return false;
        }
        std::optional<FoundChain> found = shortened(std::move(chain));
        if (found && (!best_ || taste_.cost_of(found->effort) < taste_.cost_of(best_->effort))) {
            best_ = std::move(found);
        }
        return true;
    }

    /// Prefers a need for light, since its reason names a color and a receiver, and then the need with the
    /// fewest routes. Of that need's pieces it takes the first that the light meets.
    [[nodiscard]] static std::optional<Inference> easiest_placement(const Knowledge& knowledge) {
        std::optional<Inference> easiest;
        std::pair<bool, std::size_t> least;
        for (const OpenNeed& need : knowledge.needs()) {
            const std::pair rank{need.need().kind != Need::Kind::Light, need.routes.size()};
            const std::vector<CellDemand> placements =
                placements_among(knowledge.graph(), knowledge.common_demands(need.routes));
            if (!placements.empty() && (!easiest || rank < least)) {
                easiest = {
                    .kind = Inference::Kind::Place, .need = need.need(), .cell = placements.front().cell};
                least = rank;
            }
        }
        return easiest;
    }

    /// Drops each inference, from the last to the first, without which the chain is easier and still
    /// complete.
    std::optional<FoundChain> shortened(Chain chain) {
        // `before[i]` is what the first `i` inferences lead to, and takes `efforts[i]`.
        std::vector before{start_};
        std::vector<Effort> efforts(1);
        for (const Inference& inference : chain) {
            before.push_back(before.back());
            efforts.push_back(efforts.back());
            const std::optional<Effort> effort = infer(before.back(), inference, budget_);
            if (!effort) {
                return std::nullopt;
            }
            efforts.back() += *effort;
        }
        Effort total = efforts.back();
        for (std::size_t index = chain.size() - (target_ == Target::Placement ? 1 : 0); index-- > 0;) {
            Knowledge& knowledge = before[index];
            const std::optional<Effort> effort =
                infer(knowledge, std::span{chain}.subspan(index + 1), budget_);
            const bool is_complete =
                effort && (target_ == Target::Placement || knowledge.contradiction() != nullptr);
            Effort shorter = efforts[index];
            shorter += effort.value_or(Effort{});
            if (is_complete && taste_.cost_of(shorter) <= taste_.cost_of(total)) {
                total = shorter;
                chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
        return FoundChain{std::move(chain), total};
    }

    const Knowledge& start_;
    Target target_;
    Taste taste_;
    Budget& budget_;
    CandidateFinder finder_;
    /// The greedy chain so far, and what it leads to.
    Chain chain_;
    Knowledge now_;
    std::optional<FoundChain> best_;
};

} // namespace

std::optional<FoundChain> find_chain(const Knowledge& start, Target target, Taste taste, Budget& budget) {
    return ChainSearch{start, target, taste, budget}.run();
}

} // namespace refract::routes
