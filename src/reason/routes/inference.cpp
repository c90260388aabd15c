#include "inference.hpp"

#include <algorithm>
#include <bit>

namespace refract::routes {
namespace {

/// True if the shortest routes of the rivals need more pieces than a route of `pieces` leaves, or if there
/// are no rivals and it leaves none.
bool leaves_too_few(const Sketch& sketch, int pieces, const Rivals& rivals) {
    int total = pieces + (rivals.empty() ? 1 : 0);
    for (const OpenNeed* const rival : rivals) {
        total += fewest_new_pieces(sketch, rival->routes);
    }
    return total > sketch.pieces_left();
}

/// Narrows the cells to the demands, but for those on which a piece is to be placed. Each of
/// those gets a step of its own.
void narrow_without_placing(Knowledge& knowledge, std::vector<CellDemand> common, Budget& budget) {
    const std::vector<CellDemand> placements = placements_among(knowledge.graph(), common);
    std::erase_if(common, [&](CellDemand demand) { return std::ranges::count(placements, demand) > 0; });
    if (!common.empty()) {
        knowledge.narrow(common, budget);
    }
}

/// The difficulty of taking in a group's description, and of thinking through each doubling of its routes.
std::pair<int, int> weights_of(const Knowledge& knowledge, const WayGroup& group, std::size_t size,
                               const Rivals& rivals) {
    const bool is_landmark = !is_clear(knowledge.graph().level().board[group.cell]);
    switch (group.kind) {
    case WayGroup::Kind::All: return {0, 3};
    case WayGroup::Kind::Long:
        // A way's length explains its failure only if the pieces do not add up.
        return leaves_too_few(knowledge.sketch(), group.count, rivals) && size > 1 ? std::pair{5, 1}
                                                                                   : std::pair{12, 4};
    case WayGroup::Kind::From:
    case WayGroup::Kind::Arrives: return {0, 1};
    case WayGroup::Kind::Passes: return is_landmark ? std::pair{2, 1} : std::pair{12, 3};
    case WayGroup::Kind::Uses: return {4, group.is_inverted ? 2 : 3};
    case WayGroup::Kind::Turns: return {7, group.is_inverted ? 2 : 3};
    case WayGroup::Kind::HasKind: return {4, 2};
    case WayGroup::Kind::HasPose: return {5, 2};
    case WayGroup::Kind::Listed: break;
    }
    return group.is_inverted ? std::pair{12, 4} : std::pair{size == 1 ? 2 : 12, 4};
}

bool is_unplaced(const Sketch& sketch, CellDemand demand) {
    return !std::has_single_bit(sketch.open(demand.cell));
}

/// Two easy steps are easier than one that is twice as hard.
int with_strain(int difficulty) {
    return difficulty + difficulty * difficulty / 40;
}

std::optional<Effort> find_leak(Knowledge& knowledge, const Need& need, Budget& budget) {
    std::vector<ListedNeed> guards = knowledge.new_guards(budget);
    const auto guard = std::ranges::find(guards, need, &ListedNeed::need);
    if (guard == guards.end()) {
        return std::nullopt;
    }
    knowledge.add_guard(std::move(*guard));
    // If only one cell can stop the light, the same step says that a piece stands there.
    narrow_without_placing(knowledge, knowledge.common_demands(knowledge.find(need)->routes), budget);
    return Effort{0, 1};
}

std::optional<Effort> rule_out(Knowledge& knowledge, const OpenNeed& need, const Inference& inference,
                               Budget& budget) {
    const std::optional<Rivals> rivals = rivals_named(knowledge, inference.rivals);
    SplitRoutes routes = split(knowledge, need, inference.group);
    budget.charge(price::route_described * static_cast<Work>(need.routes.size()));
    if (!rivals || routes.inside.empty()) {
        return std::nullopt;
    }
    Trial trial{knowledge, budget};
    const auto fails = [&](const Route* route) { return trial.fails(*route, *rivals, inference.scrutiny); };
    if (!std::ranges::all_of(routes.inside, fails)) {
        return std::nullopt;
    }
    const int difficulty = difficulty_of(knowledge, inference.group.description, routes.inside.size(),
                                         *rivals, inference.scrutiny);
    // A step that says that a piece is used on some cell has also said that one stands there.
    std::vector<CellDemand> said = says_piece_is_used(inference.group.description)
                                       ? knowledge.common_demands(routes.outside)
                                       : std::vector<CellDemand>{};
    std::erase_if(said, [&](CellDemand demand) {
        return knowledge.graph().cell(demand.cell) != inference.group.description.cell;
    });
    knowledge.keep(inference.need, std::move(routes.outside));
    narrow_without_placing(knowledge, std::move(said), budget);
    return Effort{difficulty, 1};
}

std::optional<Effort> conclude(Knowledge& knowledge, const OpenNeed& need, const Inference& inference,
                               Budget& budget) {
    std::vector<CellDemand> common = knowledge.common_demands(need.routes);
    const bool places = inference.kind == Inference::Kind::Place;
    if (places) {
        const std::vector<CellDemand> placements = placements_among(knowledge.graph(), common);
        if (std::ranges::count(placements, inference.cell, &CellDemand::cell) == 0) {
            return std::nullopt;
        }
        // A step that names a need's only way has also said which cells that way crosses.
        std::erase_if(common, [&](CellDemand demand) {
            return demand.cell != inference.cell &&
                   (need.routes.size() > 1 || std::ranges::count(placements, demand) > 0);
        });
    }
    if (common.empty()) {
        return std::nullopt;
    }
    const bool is_plain = need.need().kind != Need::Kind::Light ||
                          is_forced_turn(knowledge.sketch(), need.routes, common.front().cell) ||
                          is_traced_back(knowledge.sketch(), need.routes, common.front().cell);
    const int difficulty =
        is_plain ? magnitude(need.routes.size()) / 2 : with_strain(2 * magnitude(need.routes.size()));
    knowledge.narrow(common, budget);
    return Effort{difficulty, places ? 0 : 1};
}

std::optional<Effort> suppose(Knowledge& knowledge, const OpenNeed& need, const Inference& inference,
                              Budget& budget) {
    constexpr int difficulty_of_supposing = 40;
    SplitRoutes routes = split(knowledge, need, inference.group);
    if (routes.inside.empty() || routes.outside.empty()) {
        return std::nullopt;
    }
    Knowledge supposed = knowledge;
    supposed.keep(inference.need, std::move(routes.inside));
    std::optional<Effort> effort = infer(supposed, inference.consequences, budget);
    if (!effort || supposed.contradiction() == nullptr) {
        return std::nullopt;
    }
    knowledge.keep(inference.need, std::move(routes.outside));
    return *effort += {difficulty_of_supposing, 1};
}

} // namespace

int magnitude(std::size_t count) {
    const std::uint64_t cube = std::uint64_t{count} * count * count;
    return static_cast<int>(std::bit_width(cube | 1U)) - 1;
}

int difficulty_of(const Knowledge& knowledge, const WayGroup& group, std::size_t size, const Rivals& rivals,
                  Scrutiny scrutiny) {
    const auto [of_description, of_routes] = weights_of(knowledge, group, size, rivals);
    const bool spoils_later = scrutiny == Scrutiny::Light && !rivals.empty();
    int difficulty = of_description + (of_routes + (spoils_later ? 1 : 0)) * magnitude(size) +
                     (spoils_later ? 10 : 0) + (rivals.size() > 1 ? 12 : 0);
    for (const OpenNeed* const rival : rivals) {
        // To count a rival's pieces it is enough to find its shortest way.
        difficulty += scrutiny == Scrutiny::Count ? 4 + magnitude(rival->routes.size()) / 3
                                                  : 4 + 3 * magnitude(rival->routes.size()) / 2;
    }
    return with_strain(difficulty);
}

std::vector<CellDemand> placements_among(const LightGraph& graph, std::vector<CellDemand> common) {
    // Emptiness and the pose that a piece starts in are the lowest settings of their cells.
    std::erase_if(common, [&graph](CellDemand demand) {
        return !std::has_single_bit(demand.settings) ||
               demand.settings == lowest_setting(graph.settings_of(demand.cell));
    });
    return common;
}

int fewest_new_pieces(const Sketch& sketch, const Routes& routes) {
    int fewest = sketch.count_new_pieces(*routes.front());
    for (const Route* const route : routes) {
        fewest = std::min(fewest, sketch.count_new_pieces(*route));
    }
    return fewest;
}

bool says_piece_is_used(const WayGroup& ruled_out) {
    return ruled_out.is_inverted &&
           (ruled_out.kind == WayGroup::Kind::Uses || ruled_out.kind == WayGroup::Kind::Turns);
}

bool is_forced_turn(const Sketch& sketch, const Routes& routes, CellIndex cell) {
    return std::ranges::all_of(routes, [&](const Route* route) {
        const auto pieces = route->piece_demands();
        const auto first = std::ranges::find_if(
            pieces, [&sketch](CellDemand demand) { return is_unplaced(sketch, demand); });
        return first != pieces.end() && first->cell == cell &&
               route->rays.front() == routes.front()->rays.front();
    });
}

bool is_traced_back(const Sketch& sketch, const Routes& routes, CellIndex cell) {
    return std::ranges::all_of(routes, [&](const Route* route) {
        const auto pieces = route->piece_demands();
        const auto last = std::find_if(pieces.rbegin(), pieces.rend(),
                                       [&sketch](CellDemand demand) { return is_unplaced(sketch, demand); });
        return last != pieces.rend() && last->cell == cell &&
               route->rays.back() == routes.front()->rays.back();
    });
}

std::optional<Rivals> rivals_named(const Knowledge& knowledge, std::span<const Need> names) {
    Rivals rivals = mapped(names, [&knowledge](const Need& name) { return knowledge.find(name); });
    return std::ranges::count(rivals, nullptr) == 0 ? std::optional{std::move(rivals)} : std::nullopt;
}

std::optional<Effort> infer(Knowledge& knowledge, const Inference& inference, Budget& budget) {
    if (inference.kind == Inference::Kind::FindLeak) {
        return find_leak(knowledge, inference.need, budget);
    }
    const OpenNeed* const need = knowledge.find(inference.need);
    if (need == nullptr) {
        return std::nullopt;
    }
    if (inference.kind == Inference::Kind::RuleOut) {
        return rule_out(knowledge, *need, inference, budget);
    }
    return inference.kind == Inference::Kind::Suppose ? suppose(knowledge, *need, inference, budget)
                                                      : conclude(knowledge, *need, inference, budget);
}

std::optional<Effort> infer(Knowledge& knowledge, std::span<const Inference> chain, Budget& budget) {
    Effort total;
    for (const Inference& inference : chain) {
        const std::optional<Effort> effort = infer(knowledge, inference, budget);
        if (!effort) {
            return std::nullopt;
        }
        total += *effort;
    }
    return total;
}

} // namespace refract::routes
