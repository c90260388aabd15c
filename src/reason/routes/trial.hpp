#pragma once

#include "knowledge.hpp"

namespace refract::routes {

/// How closely routes are checked against each other. Whatever fails one check fails those after it.
enum class Scrutiny : std::uint8_t {
    /// Only their pieces are counted.
    Count,
    /// They must also agree about every cell, and the tray must have the right kinds.
    Cells,
    /// They must also leave a way to keep every receiver unspoiled.
    Light,
};

/// The other needs against which a route is tried.
using Rivals = std::vector<const OpenNeed*>;

/// Lists the rivals that a need may be tried against: each other need if `count` is 1, and each pair of them
/// if it is 2. A pair is left out if it has more than 10,000 combinations of routes, since nobody could think
/// those through. That only rules out less.
[[nodiscard]] std::vector<Rivals> rivals_of(const Knowledge& knowledge, const OpenNeed& need,
                                            std::size_t count);

/// Tries routes together, to see whether any board could have them all.
class Trial {
public:
    Trial(const Knowledge& knowledge, Budget& budget) : sketch_(knowledge.sketch()), budget_(budget) {}

    /// True if no choice of one route for each rival passes the scrutiny together with `route`. By the
    /// invariant of `Knowledge`, no winning board then has `route`. Once the budget is spent it returns
    /// false.
    ///
    /// If `spoiled` is given, each try that fails by spoiling a receiver adds that receiver and color to it,
    /// unless the try also spoils one that is listed already.
    [[nodiscard]] bool fails(const Route& route, std::span<const OpenNeed* const> rivals, Scrutiny scrutiny,
                             std::vector<Spoiling>* spoiled = nullptr);

private:
    [[nodiscard]] bool fits(const Route& route, std::span<const OpenNeed* const> rivals);
    [[nodiscard]] bool has_fitting_route(std::span<const OpenNeed* const> rivals);
    [[nodiscard]] bool is_spoiled();

    Sketch sketch_;
    Budget& budget_;
    Scrutiny scrutiny_ = Scrutiny::Count;
    std::vector<Spoiling>* spoiled_ = nullptr;
};

} // namespace refract::routes
