#include "closure.hpp"

#include "groups.hpp"
#include "trial.hpp"

#include <algorithm>

namespace refract::routes {
namespace {

using Outcome = RouteAnalysis::Outcome;

/// A need, and the routes that it is to keep.
using Survivors = std::pair<Need, Routes>;

/// Applies rules to all of the knowledge. Each function returns whether anything changed.
class Rules {
public:
    Rules(Knowledge& knowledge, Budget& budget) : knowledge_(knowledge), budget_(budget) {}

    bool apply(RuleSet rules) {
        switch (rules) {
        case RuleSet::EachNeed: return conclude() || find_leaks() || rule_out(0, Scrutiny::Light);
        case RuleSet::Budget: return rule_out(1, Scrutiny::Count) || rule_out(2, Scrutiny::Count);
        case RuleSet::Pairs: return rule_out(1, Scrutiny::Light);
        case RuleSet::Everything: break;
        }
        return rule_out(2, Scrutiny::Light) || suppose();
    }

private:
    bool conclude() {
        for (const OpenNeed& need : knowledge_.needs()) {
            if (const std::vector<CellDemand> common = knowledge_.common_demands(need.routes);
                !common.empty()) {
                knowledge_.narrow(common, budget_);
                return true;
            }
        }
        return false;
    }

    bool find_leaks() {
        std::vector<ListedNeed> guards = knowledge_.new_guards(budget_);
        for (ListedNeed& guard : guards) {
            knowledge_.add_guard(std::move(guard));
        }
        return !guards.empty();
    }

    /// Tries every route against every choice of so many rivals. All are judged by the knowledge as it was
    /// before, so that a round does not depend on the order of the needs.
    bool rule_out(std::size_t rival_count, Scrutiny scrutiny) {
        Trial trial{knowledge_, budget_};
        std::vector<Survivors> changes;
        for (const OpenNeed& need : knowledge_.needs()) {
            Routes routes = need.routes;
            std::vector<Rivals> choices =
                rival_count == 0 ? std::vector<Rivals>(1) : rivals_of(knowledge_, need, rival_count);
            // Short lists are quicker to try, and leave fewer routes for the long ones.
            std::ranges::stable_sort(choices, {}, [](const Rivals& rivals) {
                return rivals.empty() ? 0 : rivals.back()->routes.size();
            });
            for (const Rivals& rivals : choices) {
                std::erase_if(routes,
                              [&](const Route* route) { return trial.fails(*route, rivals, scrutiny); });
            }
            if (routes.size() < need.routes.size()) {
                changes.emplace_back(need.need(), std::move(routes));
            }
        }
        return keep(changes);
    }

    bool suppose() {
        std::vector<Survivors> changes;
        for (const OpenNeed& need : knowledge_.needs()) {
            Routes routes = need.routes;
            for (const RouteGroup& group : alternatives_of(knowledge_, need)) {
                const Routes supposed = split(knowledge_, need, group).inside;
                Knowledge trial = knowledge_;
                trial.keep(need.need(), supposed);
                if (apply_rules(trial, RuleSet::Pairs, budget_).outcome == Outcome::Unwinnable) {
                    // Both lists are in the order of the routes' addresses.
                    std::erase_if(routes, [&](const Route* route) {
                        return std::ranges::binary_search(supposed, route);
                    });
                }
            }
            if (routes.size() < need.routes.size()) {
                changes.emplace_back(need.need(), std::move(routes));
            }
        }
        return keep(changes);
    }

    bool keep(std::vector<Survivors>& changes) {
        for (auto& [need, routes] : changes) {
            knowledge_.keep(need, std::move(routes));
        }
        return !changes.empty();
    }

    Knowledge& knowledge_;
    Budget& budget_;
};

} // namespace

RouteAnalysis apply_rules(Knowledge& knowledge, RuleSet strongest, Budget& budget) {
    RouteAnalysis analysis;
    Rules rules{knowledge, budget};
    RuleSet next = RuleSet::EachNeed;
    while (!budget.is_spent()) {
        if (knowledge.contradiction() != nullptr) {
            analysis.outcome = Outcome::Unwinnable;
            break;
        }
        if (rules.apply(next)) {
            analysis.rules = std::max(analysis.rules, next);
            analysis.rounds += next >= RuleSet::Pairs ? 1 : 0;
            next = RuleSet::EachNeed;
        } else if (next == RuleSet::EachNeed && is_won(knowledge.sketch())) {
            analysis.outcome = Outcome::Won;
            break;
        } else if (next < strongest) {
            next = static_cast<RuleSet>(static_cast<int>(next) + 1);
        } else {
            analysis.outcome = budget.is_spent() ? Outcome::Unknown : Outcome::Stuck;
            break;
        }
    }
    return analysis;
}

} // namespace refract::routes

refract::RouteAnalysis refract::analyze_routes(const Level& level, RuleSet strongest, Budget& budget,
                                               ListingLimits limits) {
    const routes::LightGraph graph{level};
    std::optional<routes::Knowledge> knowledge =
        routes::Knowledge::from(routes::Sketch{graph}, limits, budget);
    if (!knowledge) {
        return {};
    }
    std::size_t ways = 0;
    for (const routes::OpenNeed& need : knowledge->needs()) {
        ways += need.routes.size();
    }
    RouteAnalysis analysis = routes::apply_rules(*knowledge, strongest, budget);
    analysis.ways = ways;
    analysis.pieces_left = knowledge->sketch().pieces_left();

    return analysis;
}
