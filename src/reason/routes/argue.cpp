// Puts chains together into whole arguments.

#include "search.hpp"
#include "telling.hpp"

#include "refract/core/light.hpp"
#include "refract/reason/route_grade.hpp"
#include "refract/reason/tray_hints.hpp"

#include <algorithm>
#include <bit>

namespace refract::routes {
namespace {

/// An argument with more steps that place nothing is tried again with fewer and larger ones.
constexpr int most_reasons = 24;
constexpr std::array tastes{Taste{}, Taste{150}, Taste{2000}};

CellDemand demand_for(const LightGraph& graph, Cell cell, const Optic& piece) {
    return {graph.setting_for(graph.index_of(cell), piece), graph.index_of(cell)};
}

/// Sets `cell` as `goal` has it.
void settle(Sketch& sketch, const Board& goal, Cell cell) {
    [[maybe_unused]] const bool fits = sketch.add(demand_for(sketch.graph(), cell, goal[cell].optic));
    assert(fits);
}

Sketch starting_sketch(const LightGraph& graph, const RouteRequest& request) {
    Sketch sketch{graph};
    for (const Cell cell : request.settled) {
        settle(sketch, request.goal, cell);
    }
    return sketch;
}

/// Light that a cap cuts short breaks the invariant of `Knowledge`, so such a win is not reasoned about.
std::optional<Knowledge> list_routes(const Sketch& sketch, const Board& goal, Budget& budget) {
    return trace(sketch.graph().level(), goal).truncated() ? std::nullopt
                                                           : Knowledge::from(sketch, {}, budget);
}

/// Builds one argument from the start to a win.
class Arguer {
public:
    Arguer(Sketch start, std::optional<Knowledge> knowledge, const Board& goal, Budget& budget)
        : sketch_(std::move(start)), knowledge_(std::move(knowledge)), goal_(goal), budget_(budget) {}

    std::vector<RouteStep> run(Taste taste) && {
        while (!is_won(sketch_)) {
            const std::optional<FoundChain> found = knowledge_ ? next_chain(taste) : std::nullopt;
            if (found) {
                tell(*knowledge_, found->chain, steps_);
                sketch_ = knowledge_->sketch();
            } else {
                give_piece();
            }
        }
        return std::move(steps_);
    }

private:
    /// A way that has been begun is finished before the argument turns to another need.
    std::optional<FoundChain> next_chain(Taste taste) {
        const OpenNeed* const last = steps_.empty() ? nullptr : knowledge_->find(steps_.back().need);
        if (last != nullptr && last->routes.size() == 1) {
            if (const auto placements =
                    placements_among(sketch_.graph(), knowledge_->common_demands(last->routes));
                !placements.empty()) {
                return FoundChain{
                    {{.kind = Inference::Kind::Place, .need = last->need(), .cell = placements.front().cell}},
                    {}};
            }
        }
        return find_chain(*knowledge_, Target::Placement, taste, budget_);
    }

    void give_piece() {
        const LightGraph& graph = sketch_.graph();
        const Cell cell = in_order_of_light(graph.level(), decided_board(sketch_), goal_).front();
        const CellDemand demand = demand_for(graph, cell, goal_[cell].optic);
        RouteStep step = blank_step(sketch_);
        step.kind = knowledge_ && !budget_.is_spent() ? RouteStep::Kind::PlacesUnexplained
                                                      : RouteStep::Kind::PlacesAtLimit;
        step.rule = RouteRule::Given;
        step.need = {Need::Kind::Piece, cell};
        step.settles = {settings_in(graph, demand)};
        add_placement(step, graph.level(), {cell, goal_[cell].optic});
        steps_.push_back(std::move(step));

        settle(sketch_, goal_, cell);
        if (knowledge_) {
            knowledge_->narrow({&demand, 1}, budget_);
        } else {
            // With one piece fewer to place, the routes may be few enough to list.
            knowledge_ = list_routes(sketch_, goal_, budget_);
        }
    }

    Sketch sketch_;
    std::optional<Knowledge> knowledge_;
    const Board& goal_;
    Budget& budget_;
    std::vector<RouteStep> steps_;
};

std::ptrdiff_t count_reasons(const std::vector<RouteStep>& steps) {
    return std::ranges::count_if(steps, [](const RouteStep& step) { return !step.placement; });
}

} // namespace
} // namespace refract::routes

namespace refract {

std::vector<RouteStep> argue_routes(const Level& level, const RouteRequest& request, Budget& budget) {
    const routes::LightGraph graph{level};
    const routes::Sketch start = routes::starting_sketch(graph, request);
    const std::optional<routes::Knowledge> knowledge = routes::list_routes(start, request.goal, budget);
    std::vector<RouteStep> best =
        routes::Arguer{start, knowledge, request.goal, budget}.run(routes::tastes.front());
    for (const routes::Taste taste : std::span{routes::tastes}.subspan(1)) {
        if (routes::count_reasons(best) <= routes::most_reasons) {
            break;
        }
        std::vector<RouteStep> steps = routes::Arguer{start, knowledge, request.goal, budget}.run(taste);
        if (!budget.is_spent() && routes::count_reasons(steps) < routes::count_reasons(best)) {
            best = std::move(steps);
        }
    }
    return best;
}

std::vector<RouteStep> refute_piece(const Level& level, const RouteRequest& request,
                                    std::span<const PlacePiece> suspects, Budget& budget) {
    using namespace routes;
    const LightGraph graph{level};
    const Sketch start = starting_sketch(graph, request);
    const std::optional<Knowledge> knowledge = list_routes(start, request.goal, budget);
    std::vector<RouteStep> best;
    int least_cost = 0;
    for (const PlacePiece& suspect : knowledge ? suspects : std::span<const PlacePiece>{}) {
        const CellDemand demand = demand_for(graph, suspect.cell, suspect.piece);
        Knowledge supposed = *knowledge;
        supposed.narrow({&demand, 1}, budget);
        const std::optional<FoundChain> found = find_chain(supposed, Target::Contradiction, {}, budget);
        if (found && (best.empty() || Taste{}.cost_of(found->effort) < least_cost)) {
            least_cost = Taste{}.cost_of(found->effort);
            RouteStep first = blank_step(start);
            first.kind = RouteStep::Kind::Supposes;
            first.rule = RouteRule::Suppose;
            first.need = {Need::Kind::Piece, suspect.cell};
            first.group = {.kind = WayGroup::Kind::HasPose, .cell = suspect.cell, .piece = suspect.piece};
            first.settles = {settings_in(graph, demand)};
            best = {first};
            tell_refutation(supposed, found->chain, {first.need, first.group}, best);
        }
    }
    return best;
}

} // namespace refract
