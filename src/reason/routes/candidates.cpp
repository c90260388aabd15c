#include "candidates.hpp"

#include <algorithm>

namespace refract::routes {
namespace {

std::size_t place_of(const OpenNeed& need, const Route* route) {
    return static_cast<std::size_t>(route - need.listed->routes.data());
}

int total_magnitude(const Knowledge& knowledge) {
    int total = 0;
    for (const OpenNeed& need : knowledge.needs()) {
        total += need.need().kind == Need::Kind::Piece ? 0 : magnitude(need.routes.size());
    }
    return total;
}

bool is_decided_by(const Knowledge& knowledge, const Routes& routes) {
    return routes.empty() || !placements_among(knowledge.graph(), knowledge.common_demands(routes)).empty();
}

/// The need's routes must have something in common.
Candidate conclusion_from(const Knowledge& knowledge, const OpenNeed& from, Budget& budget) {
    Inference inference{Inference::Kind::Conclude, from.need()};
    Knowledge after = knowledge;
    const Effort effort = infer(after, inference, budget).value();
    const bool is_decisive = std::ranges::any_of(
        after.needs(), [&after](const OpenNeed& need) { return is_decided_by(after, need.routes); });
    return {std::move(inference), effort.difficulty, total_magnitude(knowledge) - total_magnitude(after),
            is_decisive};
}

} // namespace

const CandidateFinder::Verdicts& CandidateFinder::verdicts_for(const Knowledge& knowledge,
                                                               const OpenNeed& need, const Rivals& rivals) {
    std::vector key{need.listed};
    std::vector sizes{knowledge.sketch().mark().changes};
    for (const OpenNeed* const rival : rivals) {
        key.push_back(rival->listed);
        sizes.push_back(rival->routes.size());
    }
    Verdicts& verdicts = verdicts_[key];
    if (std::exchange(verdicts.sizes, sizes) == sizes) {
        return verdicts;
    }
    verdicts.failures.resize(need.listed->routes.size());
    Trial trial{knowledge, budget_};
    for (const Route* const route : need.routes) {
        std::optional<Scrutiny>& failure = verdicts.failures[place_of(need, route)];
        const auto fails = [&](Scrutiny scrutiny) {
            return (failure && failure <= scrutiny) || trial.fails(*route, rivals, scrutiny);
        };
        if (fails(Scrutiny::Count)) {
            failure = Scrutiny::Count;
        } else if (fails(Scrutiny::Light)) {
            failure = fails(Scrutiny::Cells) ? Scrutiny::Cells : Scrutiny::Light;
        }
    }
    return verdicts;
}

void CandidateFinder::add_rulings(const Knowledge& knowledge, const OpenNeed& need, const Rivals& rivals,
                                  std::vector<Candidate>& found) {
    const Verdicts& verdicts = verdicts_for(knowledge, need, rivals);
    const std::vector<Need> names = mapped(rivals, &OpenNeed::need);
    std::size_t failed_before = 0;
    for (const Scrutiny scrutiny : {Scrutiny::Count, Scrutiny::Cells, Scrutiny::Light}) {
        SplitRoutes routes;
        for (const Route* const route : need.routes) {
            const std::optional<Scrutiny> failure = verdicts.failures[place_of(need, route)];
            (failure && failure <= scrutiny ? routes.inside : routes.outside).push_back(route);
        }
        if (std::exchange(failed_before, routes.inside.size()) == routes.inside.size()) {
            continue;
        }
        budget_.charge(price::route_described * static_cast<Work>(need.routes.size()));
        const bool may_decide = is_decided_by(knowledge, routes.outside);
        for (auto& [group, size] : groups_within(knowledge, need, routes)) {
            const int difficulty = difficulty_of(knowledge, group.description, size, rivals, scrutiny);
            const int gain = magnitude(need.routes.size()) - magnitude(need.routes.size() - size);
            const bool is_decisive =
                may_decide && is_decided_by(knowledge, split(knowledge, need, group).outside);
            found.push_back({{Inference::Kind::RuleOut, need.need(), std::move(group), names, scrutiny},
                             difficulty,
                             gain,
                             is_decisive});
        }
    }
}

std::vector<Candidate> CandidateFinder::simple(const Knowledge& knowledge) {
    std::vector<Candidate> found;
    for (const OpenNeed& need : knowledge.needs()) {
        if (!knowledge.common_demands(need.routes).empty()) {
            found.push_back(conclusion_from(knowledge, need, budget_));
        }
        add_rulings(knowledge, need, {}, found);
        for (const Rivals& rivals : rivals_of(knowledge, need, 1)) {
            add_rulings(knowledge, need, rivals, found);
        }
    }
    return found;
}

std::vector<Candidate> CandidateFinder::with_two_rivals(const Knowledge& knowledge) {
    std::vector<Candidate> found;
    for (const OpenNeed& need : knowledge.needs()) {
        for (const Rivals& rivals : rivals_of(knowledge, need, 2)) {
            add_rulings(knowledge, need, rivals, found);
        }
    }
    return found;
}

} // namespace refract::routes
