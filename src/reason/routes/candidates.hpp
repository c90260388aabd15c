#pragma once

#include "inference.hpp"

#include <map>

namespace refract::routes {

/// An inference that could be made next.
struct Candidate {
    Inference inference;
    int difficulty = 0;
    /// How much it narrows the needs: the `magnitude` by which their numbers of routes shrink.
    int gain = 0;
    /// True if it leaves its need with no route, or with routes that all agree on a piece.
    bool is_decisive = false;
};

/// Lists the inferences that can be made next. It remembers which routes failed against which rivals, so each
/// call must be given what the call before it knew, or more.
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
        /// The sizes of what the results depend on. These only ever change one way.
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
