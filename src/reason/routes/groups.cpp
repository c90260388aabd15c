#include "groups.hpp"

#include "refract/core/tray.hpp"

#include <algorithm>
#include <limits>

namespace refract::routes {
namespace {

using Kind = WayGroup::Kind;

constexpr std::size_t most_cases = 3;
/// A sentence can spell out this many ways, cell by cell.
constexpr std::size_t most_ways_listed = 3;

/// A thing that a route of light can have in common with others, numbered so that it can be counted in a
/// table. Each cell has one for `From`, `Passes` and `Uses`, and one for each heading for `Arrives` and
/// `Turns`.
class Trait {
public:
    static constexpr std::size_t per_cell = 3 + 2 * all_directions.size();

    explicit Trait(std::size_t number) : number_(number) {}
    Trait(Kind kind, CellIndex cell, Direction heading = Direction::Right)
        : number_(cell * per_cell + static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin()) +
                  static_cast<std::size_t>(heading)) {}

    [[nodiscard]] std::size_t number() const { return number_; }

    [[nodiscard]] WayGroup group(const LightGraph& graph) const {
        const std::size_t place = number_ % per_cell;
        return {.kind = kinds.at(place),
                .cell = graph.cell(static_cast<CellIndex>(number_ / per_cell)),
                .heading = place < 2 * all_directions.size()
                               ? all_directions.at(place % all_directions.size())
                               : Direction::Right};
    }

private:
    static constexpr std::array<Kind, per_cell> kinds{
        Kind::Arrives, Kind::Arrives, Kind::Arrives, Kind::Arrives, Kind::Turns, Kind::Turns,
        Kind::Turns,   Kind::Turns,   Kind::From,    Kind::Passes,  Kind::Uses};

    std::size_t number_;
};

/// Calls `visit` with each of the route's traits, with some of them more than once.
template <class Visit>
void for_each_trait(const Route& route, CellIndex receiver, const Visit& visit) {
    visit(Trait{Kind::From, LightGraph::cell_left_by(route.rays.front())});
    visit(Trait{Kind::Arrives, receiver, LightGraph::heading_of(route.rays.back())});
    for (std::size_t index = 1; index < route.rays.size(); ++index) {
        const RayIndex ray = route.rays[index];
        visit(Trait{Kind::Passes, LightGraph::cell_left_by(ray)});
        if (LightGraph::heading_of(ray) != LightGraph::heading_of(route.rays[index - 1])) {
            visit(Trait{Kind::Turns, LightGraph::cell_left_by(ray), LightGraph::heading_of(ray)});
        }
    }
    for (const CellDemand demand : route.piece_demands()) {
        visit(Trait{Kind::Uses, demand.cell});
    }
}

/// Counts, for each trait, the routes that have it.
std::vector<std::size_t> count_traits(const LightGraph& graph, const Need& need, const Routes& routes) {
    std::vector<std::size_t> counts(graph.count_cells() * Trait::per_cell);
    std::vector<const Route*> last_counted(counts.size());
    for (const Route* const route : routes) {
        for_each_trait(*route, graph.index_of(need.cell), [&](Trait trait) {
            counts[trait.number()] += std::exchange(last_counted[trait.number()], route) != route ? 1U : 0U;
        });
    }
    return counts;
}

bool has_trait(const Knowledge& knowledge, const Need& need, const Route& route, const RouteGroup& group) {
    const LightGraph& graph = knowledge.graph();
    const WayGroup& wanted = group.description;
    const CellIndex cell = graph.index_of(wanted.cell);
    const auto piece = [&] {
        return route.demands.front().cell == cell ? graph.piece(cell, route.demands.front().settings)
                                                  : Optic{};
    };
    switch (wanted.kind) {
    case Kind::All: return true;
    case Kind::Long: return knowledge.sketch().count_new_pieces(route) >= wanted.count;
    case Kind::Uses: return takes_piece(route.demand_on(cell));
    case Kind::HasKind: return as_stocked(piece()) == as_stocked(wanted.piece);
    case Kind::HasPose: return piece() == wanted.piece;
    case Kind::Listed: return std::ranges::count(group.listed, &route) > 0;
    case Kind::From:
    case Kind::Arrives:
    case Kind::Passes:
    case Kind::Turns: break;
    }
    const Trait sought{wanted.kind, cell, wanted.heading};
    bool is_found = false;
    for_each_trait(route, graph.index_of(need.cell),
                   [&](Trait trait) { is_found = is_found || trait.number() == sought.number(); });
    return is_found;
}

/// Adds a description, its inverse or neither, given how many routes inside and outside it fits.
void add_if_within(std::vector<SizedGroup>& groups, const SplitRoutes& routes, WayGroup description,
                   std::size_t inside, std::size_t outside) {
    if (outside == 0 && inside > 0) {
        groups.push_back({{std::move(description)}, inside});
    } else if (outside == routes.outside.size() && inside < routes.inside.size()) {
        description.is_inverted = true;
        groups.push_back({{std::move(description)}, routes.inside.size() - inside});
    }
}

void add_light_groups(std::vector<SizedGroup>& groups, const Knowledge& knowledge, const Need& need,
                      const SplitRoutes& routes) {
    const auto pieces_of = [&](const Route* route) { return knowledge.sketch().count_new_pieces(*route); };
    const int too_many = pieces_of(std::ranges::max(routes.outside, {}, pieces_of)) + 1;
    const auto long_ones = std::ranges::count_if(
        routes.inside, [&](const Route* route) { return pieces_of(route) >= too_many; });
    add_if_within(groups, routes, {.kind = Kind::Long, .count = too_many},
                  static_cast<std::size_t>(long_ones), 0);

    const std::vector<std::size_t> inside = count_traits(knowledge.graph(), need, routes.inside);
    const std::vector<std::size_t> outside = count_traits(knowledge.graph(), need, routes.outside);
    for (std::size_t trait = 0; trait < inside.size(); ++trait) {
        if (inside[trait] + outside[trait] == 0) {
            continue;
        }
        // To say that light passes its own source or its own receiver only puzzles a reader.
        const WayGroup group = Trait{trait}.group(knowledge.graph());
        if (group.kind != Kind::Passes ||
            (group.cell != need.cell && !knowledge.graph().level().board[group.cell].holds<Emitter>())) {
            add_if_within(groups, routes, group, inside[trait], outside[trait]);
        }
    }
    const std::size_t listed = std::min(routes.inside.size(), most_ways_listed);
    groups.push_back({{{Kind::Listed},
                       {routes.inside.begin(), routes.inside.begin() + static_cast<std::ptrdiff_t>(listed)}},
                      listed});
    if (routes.outside.size() <= most_ways_listed) {
        groups.push_back({{{Kind::Listed, true}, routes.outside}, routes.inside.size()});
    }
}

/// The descriptions that fit the route of a guard or a piece, from the widest to the narrowest.
std::array<WayGroup, 3> descriptions_of(const LightGraph& graph, const Route& route) {
    const auto [settings, index] = route.demands.front();
    const Cell cell = graph.cell(index);
    const Optic piece = graph.piece(index, settings);
    return {{{.kind = Kind::Uses, .cell = cell},
             {.kind = Kind::HasKind, .cell = cell, .piece = piece},
             {.kind = Kind::HasPose, .cell = cell, .piece = piece}}};
}

void add_piece_groups(std::vector<SizedGroup>& groups, const Knowledge& knowledge, const OpenNeed& need,
                      const SplitRoutes& routes) {
    for (const Route* const example : need.routes) {
        for (const WayGroup& description : descriptions_of(knowledge.graph(), *example)) {
            const auto count_in = [&, group = RouteGroup{description}](const Routes& some) {
                return static_cast<std::size_t>(std::ranges::count_if(some, [&](const Route* route) {
                    return has_trait(knowledge, need.need(), *route, group);
                }));
            };
            add_if_within(groups, routes, description, count_in(routes.inside), count_in(routes.outside));
        }
    }
}

} // namespace

SplitRoutes split(const Knowledge& knowledge, const OpenNeed& need, const RouteGroup& group) {
    SplitRoutes routes;
    for (const Route* const route : need.routes) {
        const bool is_inside =
            has_trait(knowledge, need.need(), *route, group) != group.description.is_inverted;
        (is_inside ? routes.inside : routes.outside).push_back(route);
    }
    return routes;
}

std::vector<SizedGroup> groups_within(const Knowledge& knowledge, const OpenNeed& need,
                                      const SplitRoutes& routes) {
    std::vector<SizedGroup> groups;
    if (routes.outside.empty()) {
        groups.push_back({{}, routes.inside.size()});
    } else if (need.need().kind == Need::Kind::Light) {
        add_light_groups(groups, knowledge, need.need(), routes);
    } else {
        add_piece_groups(groups, knowledge, need, routes);
    }
    return groups;
}

std::vector<RouteGroup> alternatives_of(const Knowledge& knowledge, const OpenNeed& need) {
    const LightGraph& graph = knowledge.graph();
    const bool is_light = need.need().kind == Need::Kind::Light;
    std::vector<RouteGroup> cases;
    const auto add_if_few = [&cases](const std::vector<RouteGroup>& some) {
        if (some.size() > 1 && some.size() <= most_cases) {
            cases.insert(cases.end(), some.begin(), some.end());
        }
    };
    if (is_light) {
        const std::vector<std::size_t> counts = count_traits(graph, need.need(), need.routes);
        for (const Kind kind : {Kind::From, Kind::Arrives}) {
            std::vector<RouteGroup> some;
            for (std::size_t trait = 0; trait < counts.size(); ++trait) {
                if (counts[trait] > 0 && Trait{trait}.group(graph).kind == kind) {
                    some.push_back({Trait{trait}.group(graph)});
                }
            }
            add_if_few(some);
        }
    }
    if (need.routes.size() <= most_cases) {
        add_if_few(mapped(need.routes, [&](const Route* route) {
            return is_light ? RouteGroup{{Kind::Listed}, {route}}
                            : RouteGroup{descriptions_of(graph, *route).back()};
        }));
    }
    return cases;
}

} // namespace refract::routes
