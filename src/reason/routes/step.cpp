// What can be read off a finished step.

#include "refract/reason/route_argument.hpp"

#include <algorithm>

namespace refract {

std::vector<Segment> segments_of(const LightPath& light, Size size) {
    std::vector<Segment> segments;
    for (const Ray ray : light) {
        if (segments.empty() ||
            ray != Ray{segments.back().last(), segments.back().start.heading, segments.back().start.color}) {
            segments.push_back({ray, 0, Ending::Continues, static_cast<int>(segments.size()) - 1});
        }
        segments.back().length += size.contains(stepped(ray.from, ray.heading)) ? 1 : 0;
    }
    return segments;
}

std::vector<Cell> RouteStep::cells() const {
    std::vector<Cell> mentioned;
    const auto add = [&mentioned](Cell cell) {
        if (std::ranges::count(mentioned, cell) == 0) {
            mentioned.push_back(cell);
        }
    };
    if (placement) {
        add(placement->cell);
    }
    add(need.cell);
    if (group.kind != WayGroup::Kind::All && group.kind != WayGroup::Kind::Long &&
        group.kind != WayGroup::Kind::Listed) {
        add(group.cell);
    }
    std::ranges::for_each(guard_cells, add);
    if (!placement) {
        std::ranges::for_each(settles, add, &CellSettings::cell);
    }
    if (objection) {
        std::ranges::for_each(objection->rivals, add, &Need::cell);
        std::ranges::for_each(objection->spoiled, add, &Spoiling::receiver);
    }
    return mentioned;
}

std::vector<Cell> RouteStep::promised_cells() const {
    std::vector<Cell> promised;
    for (const CellSettings& settings : known) {
        if (settings.included.size() > 1 && std::ranges::count(settings.excluded, Optic{}) > 0) {
            promised.push_back(settings.cell);
        }
    }
    return promised;
}

Board RouteStep::board_in_view(const Level& level, Board board) const {
    for (const Cell cell : board.cells()) {
        const auto grants = [&](const CellSettings& settings) {
            return settings.cell == cell && settings.included == std::vector{board[cell].optic};
        };
        if (std::ranges::none_of(known, grants) && std::ranges::none_of(settles, grants)) {
            board[cell] = level.board[cell];
        }
    }
    return board;
}

} // namespace refract
