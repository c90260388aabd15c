#include "showing.hpp"

#include <algorithm>
#include <bit>

namespace refract::routes {
namespace {

/// A route together with one for each rival, and how near they come to working.
struct Attempt {
    /// The first two of these are followed by the number of pieces that are lacking, counted from
    /// `lacks_kind`.
    static constexpr int spoils = 0;
    static constexpr int lacks_kind = 1;
    static constexpr int blocked = 1000;

    Routes routes;
    int distance = blocked;
};

/// Tries every choice of the rivals' routes, and keeps the nearest in `best`.
void improve(Attempt& best, Routes& chosen, Sketch& sketch, std::span<const OpenNeed* const> rivals) {
    const Sketch::Mark mark = sketch.mark();
    const bool is_supplied = sketch.add(*chosen.back());
    const int distance =
        is_supplied ? Attempt::spoils : Attempt::lacks_kind + std::max(0, -sketch.pieces_left());
    if (distance < best.distance && rivals.empty()) {
        best = {chosen, distance};
    }
    for (const Route* const route :
         rivals.empty() ? std::span<const Route* const>{} : rivals.front()->routes) {
        if (distance < best.distance && sketch.may_afford(*route, best.distance - Attempt::lacks_kind) &&
            !sketch.find_clash(*route)) {
            chosen.push_back(route);
            improve(best, chosen, sketch, rivals.subspan(1));
            chosen.pop_back();
        }
    }
    sketch.restore(mark);
}

Attempt nearest_attempt(Sketch& sketch, const Route& route, const Rivals& rivals) {
    // If all are blocked, the rivals' routes that would add fewest pieces are the ones to show.
    Attempt best{{&route}};
    const Sketch::Mark mark = sketch.mark();
    static_cast<void>(sketch.add(route));
    for (const OpenNeed* const rival : rivals) {
        best.routes.push_back(std::ranges::min(rival->routes, {}, [&sketch](const Route* one) {
            const auto clashes = [&sketch](CellDemand demand) {
                return (sketch.open(demand.cell) & demand.settings) == 0;
            };
            return std::pair{sketch.count_new_pieces(*one), std::ranges::count_if(one->demands, clashes)};
        }));
    }
    sketch.restore(mark);
    Routes chosen{&route};
    improve(best, chosen, sketch, rivals);
    return best;
}

/// Adds the attempt's routes one by one, to find where it fails.
ShownWay shown(Sketch sketch, const Need& need, const Attempt& attempt, const Objection& objection) {
    const LightGraph& graph = sketch.graph();
    ShownWay way{way_of(sketch, need, *attempt.routes.front())};
    if (objection.kind == Objection::Kind::OneBeam && attempt.distance == Attempt::blocked) {
        way.fails_at = objection.rivals.front().cell;
        way.failure = ShownWay::Failure::DeadEnd;
        return way;
    }
    for (std::size_t rival = 0; rival < objection.rivals.size(); ++rival) {
        way.rivals.push_back(way_of(sketch, objection.rivals[rival], *attempt.routes[rival + 1]));
    }
    for (const Route* const route : attempt.routes) {
        if (const std::optional<CellIndex> clash = sketch.find_clash(*route)) {
            way.fails_at = graph.cell(*clash);
            way.failure = ShownWay::Failure::Dispute;
            return way;
        }
        for (const CellDemand demand : route->demands) {
            if (!sketch.add(demand) && !way.fails_at) {
                way.fails_at = graph.cell(demand.cell);
            }
        }
    }
    // Where the routes meet, a mirror may not do, and the drawing must have the piece that does.
    const auto fit_to_both = [&](Way& one) {
        for (auto& [cell, piece] : one.pieces) {
            piece = graph.piece(graph.index_of(cell),
                                sketch.open(graph.index_of(cell)) &
                                    (way.fails_at ? ~Settings{0} : sketch.possible(graph.index_of(cell))));
        }
    };
    fit_to_both(way.way);
    std::ranges::for_each(way.rivals, fit_to_both);
    if (!way.fails_at) {
        const std::vector<RayIndex> leak = sketch.find_certain_leak(objection.spoiled);
        way.stray_light = graph.light_along(leak, graph.ray(leak.back()).color);
        way.fails_at = graph.cell(*graph.receiver_spoiled_by(leak.back()));
        way.failure = ShownWay::Failure::Spoils;
    }
    return way;
}

/// True if all the routes of both needs lie on one beam: they have one source, and nothing can split its
/// light.
bool is_one_beam(const Level& level, const OpenNeed& need, const OpenNeed& rival) {
    const auto branches = [](const Optic& optic) { return traits_of(optic).branches; };
    const auto has_same_source = [&](const Route* route) {
        return !route->rays.empty() && LightGraph::cell_left_by(route->rays.front()) ==
                                           LightGraph::cell_left_by(need.routes.front()->rays.front());
    };
    return need.need().kind == Need::Kind::Light && need.need().cell != rival.need().cell &&
           std::ranges::none_of(level.board, branches, &Tile::optic) &&
           std::ranges::none_of(level.tray, branches, &Stock::piece) &&
           cells_of(level.board, Terrain::Generator).empty() &&
           std::ranges::all_of(need.routes, has_same_source) &&
           std::ranges::all_of(rival.routes, has_same_source);
}

/// Fills in the figures of an attempt that lacks pieces.
void count_pieces_of(const Attempt& attempt, const Sketch& sketch, Objection& objection) {
    const Route& own = *attempt.routes.front();
    objection.own_pieces = sketch.count_new_pieces(own);
    objection.further_pieces =
        sketch.pieces_left() + attempt.distance - Attempt::lacks_kind - objection.own_pieces;
    for (const CellDemand demand : own.piece_demands()) {
        const auto uses_it = [demand](const Route* route) {
            return takes_piece(route->demand_on(demand.cell));
        };
        if (!takes_piece(sketch.open(demand.cell)) &&
            std::any_of(attempt.routes.begin() + 1, attempt.routes.end(), uses_it)) {
            objection.shared.push_back(sketch.graph().cell(demand.cell));
        }
    }
}

Objection objection_from(const Knowledge& knowledge, const OpenNeed& need, std::span<const Attempt> attempts,
                         const Rivals& rivals) {
    const Attempt& nearest = attempts.front();
    Objection objection{Objection::Kind::Blocked, mapped(rivals, &OpenNeed::need)};
    if (nearest.distance == Attempt::spoils) {
        objection.kind = Objection::Kind::Spoils;
        // The search has done this work once within its own budget.
        Budget budget{{.nodes = SearchLimits::most_nodes}};
        Trial trial{knowledge, budget};
        for (const Attempt& attempt : attempts) {
            static_cast<void>(
                trial.fails(*attempt.routes.front(), rivals, Scrutiny::Light, &objection.spoiled));
        }
    } else if (rivals.size() == 1 && is_one_beam(knowledge.graph().level(), need, *rivals.front())) {
        objection.kind = Objection::Kind::OneBeam;
    } else if (nearest.distance == Attempt::lacks_kind) {
        objection.kind = Objection::Kind::TooFewOfAKind;
    } else if (nearest.distance != Attempt::blocked) {
        objection.kind = Objection::Kind::TooFewPieces;
        count_pieces_of(nearest, knowledge.sketch(), objection);
    }
    return objection;
}

} // namespace

Way way_of(const Sketch& sketch, const Need& need, const Route& route) {
    const LightGraph& graph = sketch.graph();
    Way way{route.rays.empty() ? LightPath{} : graph.light_along(route.rays, need.color)};
    for (const auto [settings, cell] : route.demands) {
        const Settings fitting = settings & sketch.possible(cell);
        if ((settings & empty_setting) == 0 && !std::has_single_bit(sketch.open(cell))) {
            way.pieces.push_back({graph.cell(cell), graph.piece(cell, fitting != 0 ? fitting : settings)});
        }
    }
    return way;
}

Refutation refutation_of(const Knowledge& knowledge, const OpenNeed& need, const Routes& routes,
                         const Rivals& rivals) {
    Sketch sketch = knowledge.sketch();
    std::vector<Attempt> attempts =
        mapped(routes, [&](const Route* route) { return nearest_attempt(sketch, *route, rivals); });
    std::ranges::stable_sort(attempts, {}, [&sketch](const Attempt& attempt) {
        return std::pair{attempt.distance, sketch.count_new_pieces(*attempt.routes.front())};
    });
    Refutation refutation{objection_from(knowledge, need, attempts, rivals), {}};
    std::vector<ShownWay>& examples = refutation.examples;
    for (const Attempt& attempt : attempts) {
        const bool is_wanted = attempts.size() <= most_ways_shown || examples.size() < examples_shown;
        if (examples.size() == most_ways_shown || (!is_wanted && attempt.distance != Attempt::spoils)) {
            break;
        }
        // Beyond the first few, a way is shown only for a spoiled receiver that none of them shows.
        ShownWay way = shown(sketch, need.need(), attempt, refutation.objection);
        if (is_wanted || std::ranges::count(examples, way.fails_at, &ShownWay::fails_at) == 0) {
            examples.push_back(std::move(way));
        }
    }
    return refutation;
}

} // namespace refract::routes
