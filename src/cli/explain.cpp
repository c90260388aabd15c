// The `explain` command, which reasons through a solution.

#include "command_solver.hpp"
#include "commands.hpp"
#include "printing.hpp"

#include "refract/play/help/walkthrough.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract::cli {
namespace {

/// Returns every cell on the way's light, from its source to its receiver. A way that has no light is its
/// piece.
std::vector<Cell> cells_along(const Way& way) {
    if (way.light.empty()) {
        return mapped(way.pieces, &PlacePiece::cell);
    }
    std::vector<Cell> cells{way.light.front().from};
    for (const Ray ray : way.light) {
        // Behind a portal, the light leaves another cell than it has entered.
        if (ray.from != cells.back()) {
            cells.push_back(ray.from);
        }
        cells.push_back(stepped(ray.from, ray.heading));
    }
    return cells;
}

/// Returns a text like "D4-D2-A2 (place D2 backslash)", which has the ends of each straight run.
std::string text_of(const Way& way, Size size) {
    std::string text;
    std::optional<Cell> last;
    for (const Segment& run : segments_of(way.light, size)) {
        text += (last == run.start.from ? "" : (last ? " " : "") + name_of(run.start.from)) + "-" +
                name_of(run.last());
        last = run.last();
    }
    const auto moves =
        mapped(way.pieces, [](const PlacePiece& piece) { return to_text(placing(piece.cell, piece.piece)); });
    return moves.empty() ? text
                         : fmt::format("{}{}({})", text, text.empty() ? "" : " ", fmt::join(moves, ", "));
}

/// Returns a line for each way that the window would draw.
std::string lines_on_ways(const RouteStep& step, Size size, std::size_t indent) {
    std::string lines;
    for (const ShownWay& shown : step.goes_on ? std::vector<ShownWay>{} : step.ways) {
        lines += fmt::format("{:{}}{}", "", indent, text_of(shown.way, size));
        for (const Way& rival : shown.rivals) {
            lines += " with " + text_of(rival, size);
        }
        lines += shown.stray_light.empty() ? "" : " sends light " + text_of({shown.stray_light}, size);
        lines += (shown.fails_at ? ". " + words::sentence_for(shown).english() : "") + "\n";
    }
    return lines;
}

/// Counts the suppositions that the step lies within.
std::size_t depth_of(const BoardMessage& step) {
    if (const auto* const deduction = std::get_if<Deduction>(&step)) {
        return deduction->suppositions.size() - (deduction->kind == Deduction::Kind::Supposes ? 1 : 0);
    }
    const auto* const reason = std::get_if<RouteStep>(&step);
    return reason != nullptr && reason->supposition ? 1 : 0;
}

} // namespace

Exit run_explain(const Options& options, const Console& console) {
    const Level level = open_with_warnings(options.levels.front(), console);
    const bool has_mark = level.is_build && is_win(level, start_state(level), level.solution);
    const Solution solution =
        has_mark ? Solution{.best_found = level.solution} : CommandSolver{options, console}.solve(level);
    if (solution.status != SolveStatus::Solved && !has_mark) {
        console.err << (solution.status == SolveStatus::Unsolvable
                            ? "refract-cli: the level cannot be solved\n"
                            : "refract-cli: the search gave up before proving par\n");
        print(options, console, Json::array(), "");
        return Exit::Negative;
    }
    const Game start{level};
    Json steps = Json::array();
    std::string text = solution.best()->empty() ? "Solved at the start.\n" : "";
    // A piece that takes two turns has a second step, which goes by the rule of the first.
    RouteRule rule = RouteRule::Given;
    for (const BoardMessage& step : walk_through(level, solution)) {
        const std::string sentences = words::sentences_for(step, start).english();
        const std::optional<Move> move = move_in(step);
        steps.push_back({{"text", sentences},
                         {"cells", mapped(cells_in(step), name_of)},
                         {"move", move ? Json(to_text(*move)) : Json{}}});
        text += fmt::format("{:>3}. {:{}}{}\n", steps.size(), "", 2 * depth_of(step), printable(sentences));
        if (!level.has_tray()) {
            continue;
        }
        Json ways = Json::array();
        rule = std::holds_alternative<PieceJob>(step) ? RouteRule::Given : rule;
        if (const auto* const reason = std::get_if<RouteStep>(&step)) {
            rule = reason->rule;
            for (const ShownWay& shown : reason->ways) {
                ways.push_back(mapped(cells_along(shown.way), name_of));
            }
            text += lines_on_ways(*reason, level.size(), 9 + 2 * depth_of(step));
        }
        steps.back()["rule"] = keyword(rule);
        steps.back()["ways"] = ways;
    }
    print(options, console, steps, text);
    return Exit::Success;
}

} // namespace refract::cli
