#include "refract/reason/case_hints.hpp"

#include "refract/core/goals.hpp"

namespace refract {
namespace {

/// Returns the light from a source to the first place where a segment enters `cell` and passes `test`, or no
/// segments if there is none.
template <class Test>
std::vector<Segment> light_into(const Beams& beams, Cell cell, const Test& test) {
    for (const Segment& last : beams.segments) {
        for (int steps = 0; steps <= last.length; ++steps) {
            // A receiver is also lit by a segment that starts on it, as behind a portal.
            if (last.cell_at(steps) != cell || !test(last, steps)) {
                continue;
            }
            std::vector<Segment> way{{last.start, steps, Ending::Stopped, last.parent}};
            while (way.front().parent != Segment::no_parent) {
                way.insert(way.begin(), beams.segments[static_cast<std::size_t>(way.front().parent)]);
            }
            for (Segment& segment : way) {
                segment.parent = Segment::no_parent;
            }
            return way;
        }
    }
    return {};
}

std::vector<Segment> color_into(const Beams& beams, Cell cell, Color color) {
    return light_into(beams, cell, [color](const Segment& segment, int /*steps*/) {
        return (segment.start.color & color) != Color::None;
    });
}

std::vector<Segment> light_into_shutter(const CaseLight& light, Cell shutter, bool across) {
    return light_into(light.beams, shutter, [&](const Segment& segment, int steps) {
        return steps > 0 && crosses_shutter(segment, light.board, shutter) == across;
    });
}

bool is_shut(const Tile& tile) {
    const auto* const shutter = tile.get<Shutter>();
    return shutter != nullptr && shutter->aperture != Shutter::Aperture::Open;
}

/// Blames a shutter, if opening them all would bring the missing color.
CaseFault explain_missing(const Level& level, const CaseLight& light, CaseFault fault) {
    Board opened = light.board;
    for (const Cell cell : opened.cells_where(is_shut)) {
        std::get<Shutter>(opened[cell].optic).aperture = Shutter::Aperture::Open;
    }
    const std::vector<Segment> way = color_into(trace_beams(level, opened), fault.cell, fault.color);
    for (const Segment& segment : way) {
        for (int steps = 1; steps <= segment.length; ++steps) {
            const Cell cell = segment.cell_at(steps);
            if (!is_shut(light.board[cell]) || crosses_shutter(segment, light.board, cell)) {
                continue;
            }
            fault.kind = CaseFault::Kind::Shut;
            fault.color = fault.color & way.back().start.color;
            fault.source = way.front().start.from;
            fault.shutters = {cell};
            fault.light = light_into_shutter(light, cell, true);
            fault.crossing_source = fault.light.at(0).start.from;
            return fault;
        }
    }
    return fault;
}

CaseFault fault_of(const Level& level, const CaseLight& light, std::size_t index) {
    if (!light.is_settled) {
        auto [shutters, loop] = flicker_of(level, light);
        const Cell first = shutters.empty() ? cells_holding<Shutter>(light.board).front() : shutters.front();
        return {.kind = CaseFault::Kind::Unsettled,
                .in_case = index,
                .cell = first,
                .shutters = std::move(shutters),
                .light = std::move(loop)};
    }
    std::optional<CaseFault> missing;
    for (const Cell cell : cells_holding<Receiver>(light.board)) {
        const Color wanted = std::get<Receiver>(light.board[cell].optic).color;
        const Color present = light.beams.light[cell];
        if (std::vector<Segment> way = color_into(light.beams, cell, without(present, wanted));
            !way.empty()) {
            return {.kind = CaseFault::Kind::Stray,
                    .in_case = index,
                    .cell = cell,
                    .color = without(way.back().start.color, wanted),
                    .source = way.front().start.from,
                    .light = way};
        }
        if (!missing && present != wanted) {
            missing = {CaseFault::Kind::Unreached, index, cell, without(wanted, present)};
        }
    }
    return explain_missing(level, light, missing.value());
}

/// True if every emitter shines in the case `brighter` with all that it has in the case `dimmer`.
bool outshines(const Board& board, std::size_t brighter, std::size_t dimmer) {
    return std::ranges::all_of(cells_holding<Emitter>(board), [&](Cell cell) {
        return includes(color_in_case(board[cell].optic, brighter), color_in_case(board[cell].optic, dimmer));
    });
}

bool passes(std::span<const Segment> way, Cell cell) {
    return std::ranges::any_of(way, [cell](const Segment& segment) {
        const int steps = distance(segment.start.from, cell);
        return steps > 0 && steps <= segment.length && segment.cell_at(steps) == cell;
    });
}

std::optional<PieceJob> job_in_case(const CaseLight& light, std::size_t index, Cell cell,
                                    PieceJob::Kind kind) {
    using Kind = PieceJob::Kind;
    const auto job_if_on = [&](const std::vector<Segment>& way, Cell target) {
        return passes(way, cell) ? std::optional{PieceJob{kind, index, way.front().start.from, target}}
                                 : std::nullopt;
    };
    std::optional<PieceJob> job;
    switch (kind) {
    case Kind::Gates:
        if (const auto across = light_into_shutter(light, cell, true); !across.empty()) {
            job = job_if_on(light_into_shutter(light, cell, false), across.front().start.from);
        }
        break;
    case Kind::Feeds:
        for (const Cell receiver : cells_holding<Receiver>(light.board)) {
            for (const Color primary : primaries) {
                job = job ? job : job_if_on(color_into(light.beams, receiver, primary), receiver);
            }
        }
        break;
    case Kind::Crosses:
    case Kind::Ends:
        for (const Cell shutter : light.board.cells_where(is_shut)) {
            job = job ? job : job_if_on(light_into_shutter(light, shutter, kind == Kind::Crosses), shutter);
        }
        break;
    case Kind::Diverts: job = job_if_on(color_into(light.beams, cell, Color::White), cell); break;
    }
    return job;
}

/// Calls `argue` with each case as a level of its own, and returns the shortest answer that has steps.
template <class Argue>
std::vector<RouteStep> shortest_of_cases(const Level& level, const RouteRequest& request,
                                         const Argue& argue) {
    std::vector<RouteStep> best;
    for (std::size_t index = 0; index < level.count_cases() && level.has_tray(); ++index) {
        Level alone = level;
        alone.board = board_in_case(level.board, index);
        if (alone.is_circuit()) {
            return {};
        }
        const Board goal = board_in_case(request.goal, index);
        std::vector<RouteStep> steps = argue(alone, RouteRequest{goal, request.settled});
        for (RouteStep& step : steps) {
            step.in_case = index;
        }
        if (!steps.empty() && (best.empty() || steps.size() < best.size())) {
            best = std::move(steps);
        }
    }
    return best;
}

} // namespace

std::optional<CaseFault> find_case_fault(const Level& level, std::span<const CaseLight> cases,
                                         std::size_t preferred) {
    const std::size_t index =
        is_met(cases[preferred])
            ? static_cast<std::size_t>(std::ranges::find_if_not(cases, is_met) - cases.begin())
            : preferred;
    return index < cases.size() ? std::optional{fault_of(level, cases[index], index)} : std::nullopt;
}

std::optional<ShutterNeed> find_shutter_need(const Level& level) {
    const std::size_t cases = level.count_cases();
    for (const Cell cell : cells_holding<Receiver>(level.board)) {
        for (std::size_t dimmer = 0; dimmer < cases; ++dimmer) {
            for (std::size_t brighter = 0; brighter < cases; ++brighter) {
                const Optic& receiver = level.board[cell].optic;
                const Color lost =
                    without(color_in_case(receiver, dimmer), color_in_case(receiver, brighter));
                if (lost != Color::None && outshines(level.board, brighter, dimmer)) {
                    return ShutterNeed{cell, lost, dimmer, brighter};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<PieceJob> job_of(const Level& level, const Board& goal, Cell cell) {
    using enum PieceJob::Kind;
    const std::vector<CaseLight> cases = light_cases(level, goal);
    for (const PieceJob::Kind kind : {Gates, Crosses, Feeds, Ends, Diverts}) {
        for (std::size_t index = 0; index < cases.size() && (kind != Gates || goal[cell].holds<Shutter>());
             ++index) {
            if (std::optional<PieceJob> job = job_in_case(cases[index], index, cell, kind)) {
                return job;
            }
        }
    }
    return std::nullopt;
}

std::vector<RouteStep> argue_from_one_case(const Level& level, const RouteRequest& request, Budget& budget) {
    return shortest_of_cases(level, request, [&budget](const Level& alone, const RouteRequest& asked) {
        std::vector<RouteStep> steps = argue_routes(alone, asked, budget);
        const auto placing =
            std::ranges::find_if(steps, [](const RouteStep& step) { return step.placement.has_value(); });
        steps.erase(placing == steps.end() || placing->rule == RouteRule::Given ? steps.begin() : placing + 1,
                    steps.end());
        return steps;
    });
}

std::vector<RouteStep> refute_from_one_case(const Level& level, const RouteRequest& request,
                                            std::span<const PlacePiece> suspects, Budget& budget) {
    return shortest_of_cases(level, request, [&](const Level& alone, const RouteRequest& asked) {
        return refute_piece(alone, asked, suspects, budget);
    });
}

} // namespace refract
