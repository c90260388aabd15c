#include "telling.hpp"

#include "showing.hpp"

#include "refract/core/tray.hpp"

#include <algorithm>

namespace refract::routes {
namespace {

/// Keeps the part of a way that a step is about: from its source to one cell beyond the piece on `cell`, or
/// from one cell before that to its receiver. The rest would look like advice.
Way end_of(Way way, Cell cell, RouteRule rule) {
    const bool is_start = rule == RouteRule::ForcedTurn;
    std::erase_if(way.pieces, [cell](const PlacePiece& piece) { return piece.cell != cell; });
    const auto leaving = std::ranges::find(way.light, cell, &Ray::from);
    if (leaving != way.light.end() && leaving != way.light.begin()) {
        way.light =
            is_start ? LightPath{way.light.begin(), leaving + 1} : LightPath{leaving - 1, way.light.end()};
    }
    return way;
}

std::vector<Cell> guard_cells_of(const LightGraph& graph, const Need& need, const Routes& routes) {
    std::vector<Cell> cells;
    for (const Route* const route : need.kind == Need::Kind::Guard ? routes : Routes{}) {
        if (const Cell cell = graph.cell(route->demands.front().cell); std::ranges::count(cells, cell) == 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Names the rule by what a reader would say that the step turns on.
RouteRule rule_of(const Board& board, const RouteStep& step) {
    const WayGroup& group = step.group;
    const Objection& objection = *step.objection;
    const Tile& tile = board[group.cell];
    const bool passes = group.kind == WayGroup::Kind::Passes;
    if (group.kind == WayGroup::Kind::From || (passes && tile.holds<Glass>())) {
        return RouteRule::ColorSource;
    }
    if (objection.kind == Objection::Kind::OneBeam) {
        return RouteRule::Reuse;
    }
    if (objection.kind == Objection::Kind::Spoils) {
        return RouteRule::Spoil;
    }
    return objection.kind == Objection::Kind::Blocked ? RouteRule::Block : RouteRule::Budget;
}

class Teller {
public:
    Teller(Knowledge& knowledge, std::vector<RouteStep>& steps) : knowledge_(knowledge), steps_(steps) {}

    void tell(std::span<const Inference> chain) {
        for (const Inference& inference : chain) {
            RouteStep step = blank_step(sketch());
            step.need = inference.need;
            switch (inference.kind) {
            case Inference::Kind::FindLeak: tell_leak(std::move(step), inference); break;
            case Inference::Kind::RuleOut: tell_ruling(std::move(step), inference); break;
            case Inference::Kind::Conclude:
            case Inference::Kind::Place: tell_conclusion(std::move(step), inference); break;
            case Inference::Kind::Suppose: tell_supposition(std::move(step), inference); break;
            }
        }
    }

private:
    [[nodiscard]] const Sketch& sketch() const { return knowledge_.sketch(); }
    [[nodiscard]] const LightGraph& graph() const { return knowledge_.graph(); }

    /// Applies the inference, and completes and appends its step.
    void finish(RouteStep step, const Inference& inference) {
        const Sketch before = sketch();
        [[maybe_unused]] const bool follows = infer(knowledge_, inference, budget_).has_value();
        assert(follows);
        for (CellIndex cell = 0; cell < graph().count_cells(); ++cell) {
            if (sketch().open(cell) != before.open(cell)) {
                step.settles.push_back(settings_in(graph(), {sketch().open(cell), cell}));
            }
        }
        steps_.push_back(std::move(step));
    }

    /// Shows all the routes if they are few, and otherwise the shortest.
    void show_open(RouteStep& step, Routes routes) const {
        std::ranges::stable_sort(routes, {},
                                 [this](const Route* route) { return sketch().count_new_pieces(*route); });
        for (const Route* const route :
             std::span{routes}.first(routes.size() <= most_ways_shown ? routes.size() : examples_shown)) {
            step.ways.push_back({way_of(sketch(), step.need, *route)});
        }
    }

    [[nodiscard]] WayGroup described(const Need& need, const RouteGroup& group) const {
        WayGroup description = group.description;
        description.is_portal = graph().level().board[description.cell].terrain == Terrain::Portal;
        for (const Route* const route : group.listed) {
            if (std::ranges::count(knowledge_.find(need)->routes, route) > 0) {
                description.listed.push_back(way_of(sketch(), need, *route));
            }
        }
        return description;
    }

    void tell_leak(RouteStep step, const Inference& inference) {
        const std::vector<ListedNeed> guards = knowledge_.new_guards(budget_);
        const ListedNeed& guard = *std::ranges::find(guards, inference.need, &ListedNeed::need);
        step.kind = RouteStep::Kind::FindsLeak;
        step.rule = RouteRule::Cut;
        step.ways_before = step.ways_after = guard.routes.size();
        step.guard_cells = guard_cells_of(graph(), step.need,
                                          mapped(guard.routes, [](const Route& route) { return &route; }));
        finish(std::move(step), inference);
    }

    void tell_ruling(RouteStep step, const Inference& inference) {
        const OpenNeed& need = *knowledge_.find(inference.need);
        const Rivals rivals = rivals_named(knowledge_, inference.rivals).value();
        const auto [inside, outside] = split(knowledge_, need, inference.group);
        step.group = outside.empty() ? WayGroup{} : described(step.need, inference.group);
        Refutation refutation = refutation_of(knowledge_, need, inside, rivals);
        step.objection = std::move(refutation.objection);
        step.ways = std::move(refutation.examples);
        step.rule = rule_of(graph().level().board, step);
        step.ways_before = need.routes.size();
        step.ways_after = outside.size();
        step.guard_cells = guard_cells_of(graph(), step.need, outside);
        if (step.rule == RouteRule::Budget && must_share(step.group, outside, rivals)) {
            step.rule = RouteRule::SharedPiece;
        }
        finish(std::move(step), inference);
    }

    /// True if the group is the ways without a piece on some cell, and the others get by because the rival
    /// can use that piece too.
    [[nodiscard]] bool must_share(const WayGroup& group, const Routes& others, const Rivals& rivals) const {
        if (!says_piece_is_used(group) || rivals.size() != 1) {
            return false;
        }
        const Routes& theirs = rivals.front()->routes;
        const auto uses_it = [&](const Route* route) {
            return takes_piece(route->demand_on(graph().index_of(group.cell)));
        };
        return fewest_new_pieces(sketch(), others) + fewest_new_pieces(sketch(), theirs) >
                   sketch().pieces_left() &&
               std::ranges::any_of(theirs, uses_it);
    }

    void tell_conclusion(RouteStep step, const Inference& inference) {
        const Routes routes = knowledge_.find(inference.need)->routes;
        step.kind = RouteStep::Kind::Concludes;
        step.rule = step.need.kind == Need::Kind::Guard ? RouteRule::Cut : RouteRule::EveryWay;
        step.ways_before = step.ways_after = routes.size();
        step.guard_cells = guard_cells_of(graph(), step.need, routes);
        show_open(step, routes);
        const bool places = inference.kind == Inference::Kind::Place;
        if (places && step.need.kind == Need::Kind::Light && routes.size() > 1) {
            const std::vector<RayIndex>& rays = routes.front()->rays;
            if (is_forced_turn(sketch(), routes, inference.cell)) {
                step.rule = RouteRule::ForcedTurn;
                step.group = {.kind = WayGroup::Kind::From, .cell = graph().ray(rays.front()).from};
            } else if (is_traced_back(sketch(), routes, inference.cell)) {
                step.rule = RouteRule::TraceBack;
                step.group = {.kind = WayGroup::Kind::Arrives,
                              .cell = step.need.cell,
                              .heading = LightGraph::heading_of(rays.back())};
            }
        }
        if (step.rule == RouteRule::ForcedTurn || step.rule == RouteRule::TraceBack) {
            step.ways = {{end_of(step.ways.front().way, graph().cell(inference.cell), step.rule)}};
        }
        step.goes_on = places && !steps_.empty() && steps_.back().placement &&
                       steps_.back().need == step.need && steps_.back().kind == step.kind &&
                       steps_.back().ways_after == routes.size();
        finish(std::move(step), inference);
        if (places) {
            add_placement(
                steps_.back(), graph().level(),
                {graph().cell(inference.cell), graph().piece(inference.cell, sketch().open(inference.cell))});
            join_placement_to_its_reason();
        }
    }

    /// If the step before the last has as good as said where the piece goes, that step places it.
    void join_placement_to_its_reason() {
        const RouteStep& placing = steps_.back();
        RouteStep& reason = steps_[steps_.size() - std::min<std::size_t>(2, steps_.size())];
        // Why the piece is one that splits light takes a sentence of its own.
        const bool needs_own_reason =
            traits_of(placing.placement->piece).branches && placing.need.kind == Need::Kind::Light;
        if (needs_own_reason || reason.placement || reason.need != placing.need || reason.supposition) {
            return;
        }
        const WayGroup& group = reason.group;
        const bool names_the_cell = says_piece_is_used(group) && group.cell == placing.placement->cell;
        if (reason.kind != RouteStep::Kind::Concludes &&
            (names_the_cell || reason.need.kind != Need::Kind::Light)) {
            std::ranges::copy(placing.settles, std::back_inserter(reason.settles));
            add_placement(reason, graph().level(), *placing.placement);
            steps_.pop_back();
        }
    }

    void tell_supposition(RouteStep step, const Inference& inference) {
        const OpenNeed& need = *knowledge_.find(inference.need);
        const Routes supposed = split(knowledge_, need, inference.group).inside;
        step.kind = RouteStep::Kind::Supposes;
        step.rule = RouteRule::Suppose;
        step.group = described(step.need, inference.group);
        step.ways_before = need.routes.size();
        step.ways_after = supposed.size();
        show_open(step, supposed);
        Knowledge inner = knowledge_;
        inner.keep(step.need, supposed);
        const Supposition supposition{step.need, step.group};
        finish(std::move(step), inference);
        tell_refutation(inner, inference.consequences, supposition, steps_);
    }

    Knowledge& knowledge_;
    std::vector<RouteStep>& steps_;
    /// The search has done all this work once within its own budget.
    Budget budget_{{.nodes = SearchLimits::most_nodes}};
};

} // namespace

void add_placement(RouteStep& step, const Level& level, const PlacePiece& placement) {
    const auto& [cell, piece] = placement;
    step.placement = placement;
    step.moves = level.board[cell].has_optic() ? turns_between(cell, level.board[cell].optic, piece)
                                               : std::vector{placing(cell, piece)};
}

CellSettings settings_in(const LightGraph& graph, CellDemand demand) {
    CellSettings settings{graph.cell(demand.cell)};
    for_each_setting(graph.settings_of(demand.cell), [&](Settings setting) {
        ((demand.settings & setting) != 0 ? settings.included : settings.excluded)
            .push_back(graph.piece(demand.cell, setting));
    });
    return settings;
}

RouteStep blank_step(const Sketch& sketch) {
    const LightGraph& graph = sketch.graph();
    RouteStep step{.pieces_left = sketch.pieces_left()};
    for (CellIndex cell = 0; cell < graph.count_cells(); ++cell) {
        if (sketch.open(cell) != graph.settings_of(cell)) {
            step.known.push_back(settings_in(graph, {sketch.open(cell), cell}));
        }
    }
    return step;
}

void tell(Knowledge& knowledge, std::span<const Inference> chain, std::vector<RouteStep>& steps) {
    Teller{knowledge, steps}.tell(chain);
}

void tell_refutation(Knowledge& supposed, std::span<const Inference> chain, const Supposition& supposition,
                     std::vector<RouteStep>& steps) {
    const std::size_t first = steps.size();
    tell(supposed, chain, steps);
    // A need may also lose its last route to cells that have been narrowed, which takes a step of its own to
    // say.
    const Need& starved = supposed.contradiction()->need();
    if (chain.empty() || steps.back().need != starved || steps.back().ways_after > 0) {
        steps.push_back(blank_step(supposed.sketch()));
        steps.back().kind = RouteStep::Kind::Concludes;
        steps.back().need = starved;
    }
    steps.back().rule = RouteRule::Contradiction;
    steps.back().ends_supposition = true;
    for (RouteStep& step : std::span{steps}.subspan(first)) {
        step.supposition = supposition;
        for (CellSettings& settings : step.known) {
            settings.is_conditional =
                std::ranges::none_of(steps[first - 1].known, [&settings](const CellSettings& sure) {
                    return sure.cell == settings.cell && sure.included == settings.included;
                });
        }
    }
}

} // namespace refract::routes
