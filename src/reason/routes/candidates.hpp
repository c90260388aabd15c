#pragma once

#include "inference.hpp"

#include <map>

namespace refract::routes {

/// An inference that could be made next.
struct Candidate {
    Inference inference;
    int difficulty = 0;
    /// How much it narrows the needs: the drop in the `magnitude` of their numbers of routes. Halving one
    /// need's routes gains 3.
    int gain = 0;
    /// True if it leaves a need with no route, or with routes that all agree on a piece.
    bool is_decisive = false;
};

/// Lists the inferences that can be made next. It remembers which routes failed against which rivals, and
/// does not try those again. A route that fails still fails when more is known, so this is right as long as
/// each call is given what the call before it knew, or more.
class CandidateFinder {
public:
    explicit CandidateFinder(Budget& budget) : budget_(budget) {}

    /// Lists the conclusions, and the groups that fail by themselves or against one rival.
    [[nodiscard]] std::vector<Candidate> simple(const Knowledge& knowledge);
    /// Lists the groups that fail against two rivals.
    [[nodiscard]] std::vector<Candidate> with_two_rivals(const Knowledge& knowledge);

private:
    /// The results of trying one need against one choice of rivals.
    struct Verdicts {
        /// For each route in the need's full list, the least scrutiny that it is known to fail.
        std::vector<std::optional<Scrutiny>> failures;
        /// The number of changes to the sketch, and each rival's number of routes, when the routes were last
        /// tried. The first only grows and the others only shrink, so equal sizes mean that the results still
        /// hold.
        std::vector<std::size_t> sizes;
    };

    const Verdicts& verdicts_for(const Knowledge& knowledge, const OpenNeed& need, const Rivals& rivals);
    void add_rulings(const Knowledge& knowledge, const OpenNeed& need, const Rivals& rivals,
                     std::vector<Candidate>& found);

    Budget& budget_;
    /// The key is the need followed by its rivals.
    std::map<std::vector<std::shared_ptr<const ListedNeed>>, Verdicts> verdicts_;
};

} // namespace refract::routes
