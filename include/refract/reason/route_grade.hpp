#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// Grades a level with a tray by the weakest set of rules that wins it, when they are applied until nothing
/// changes. The terms are those of route_argument.hpp.
///
/// Every rule only removes ways, and whatever it can remove it can also remove later. So the outcome does not
/// depend on the order of the steps, or on how an argument picks and words them. The generator keeps or drops
/// a level by its grade, and a released seed must always give the same level. So what a rule set can conclude
/// must never change.
namespace refract {

/// The sets of rules. Each includes those before it. A way is not tried against two other needs at once while
/// those two have more than 10,000 combinations of ways. A supposition is followed only with the rules up to
/// `Pairs`.
enum class RuleSet : std::uint8_t {
    /// Each need by itself: what its ways have in common, which of them spoil a receiver, and leaks.
    EachNeed,
    /// A way must leave enough pieces for any one or two other needs.
    Budget,
    /// A way must leave any one other need a way that fits beside it and spoils nothing.
    Pairs,
    /// The same for two other needs at once, and suppositions, which never lie within one another.
    Everything,
};

/// How far a set of rules gets in a level.
struct RouteAnalysis {
    enum class Outcome : std::uint8_t {
        /// The rules settle pieces that win, and so every win has those pieces.
        Won,
        /// Nothing more follows, so to go on takes a guess.
        Stuck,
        /// The rules show that no board wins.
        Unwinnable,
        /// The level has more routes than can be listed, or the budget ran out.
        Unknown,
    };

    Outcome outcome = Outcome::Unknown;
    /// The strongest set that was needed.
    RuleSet rules = RuleSet::EachNeed;
    /// How often the weaker rules stalled, and `Pairs` or `Everything` had to be applied to all ways at once.
    int rounds = 0;
    /// The number of ways that all the needs have together at the start.
    std::size_t ways = 0;
    /// The number of pieces that the rules have not shown a use for.
    int pieces_left = 0;
};

/// How many routes a level may have and still be reasoned about.
struct ListingLimits {
    /// The most steps from cell to cell that following all the routes may take. The default takes about a
    /// tenth of a second.
    std::int64_t steps = 3'000'000;
    /// The most ways that all receivers and primaries may have together. The default keeps the lists under 50
    /// MB.
    std::size_t ways = 120'000;
};

/// Applies the rules up to `strongest`, the weakest first.
[[nodiscard]] RouteAnalysis analyze_routes(const Level& level, RuleSet strongest, Budget& budget,
                                           ListingLimits limits = {});

} // namespace refract
