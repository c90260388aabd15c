// Shapes a draft's water and rock until the rules of its grade just suffice.

#include "stages.hpp"

#include "refract/generate/grading.hpp"
#include "refract/reason/useful_light.hpp"

namespace refract::tray2 {
namespace {

/// A board with more water and rock than this, in percent of its cells, is a corridor and no puzzle.
constexpr std::size_t most_terrain_percent = 36;

bool is_terrain(const Tile& tile) {
    return tile.terrain == Terrain::Void || tile.terrain == Terrain::Wall;
}

/// Returns nothing unless the rules of the required grade, or weaker ones, place the whole tray.
std::optional<Difficulty> grade_within(const Requirements& requirements, const Draft& draft) {
    // A limit on the budget would make the level depend on how much work the reasoner does.
    Budget budget{{.nodes = SearchLimits::most_nodes}};
    const RouteAnalysis analysis =
        analyze_routes(draft.level, static_cast<RuleSet>(requirements.grade), budget, requirements.listing);
    const std::optional<Difficulty> grade = grade_of(analysis);
    return analysis.pieces_left == 0 && analysis.rounds <= requirements.most_rounds &&
                   grade <= requirements.grade
               ? grade
               : std::nullopt;
}

/// Turns every free cell of the solved board into water or rock, and returns those cells. Rock gathers around
/// a few points, so that it comes in patches.
std::vector<Cell> flood(Draft& draft, Random& random) {
    const UsefulLight light{draft.level, draft.solved};
    const std::vector<Cell> cells = draft.solved.cells_where(&Tile::is_free);
    std::vector<Cell> reefs;
    for (std::size_t count = 0; count <= cells.size() / 12 && !cells.empty(); ++count) {
        reefs.push_back(random.pick(cells));
    }
    for (const Cell cell : cells) {
        const bool is_near_reef =
            std::ranges::any_of(reefs, [cell](Cell reef) { return distance(reef, cell) <= 2; });
        draft.add(cell, {.terrain = is_near_reef && light.at(cell).empty() ? Terrain::Wall : Terrain::Void});
    }
    return cells;
}

/// Sorts cells from the middle of the board outward, with some disorder.
void sort_outward(std::vector<Cell>& cells, Size size, Random& random) {
    Grid<int> depth{size};
    for (const Cell cell : cells) {
        const int across = std::min(cell.column(), size.width - 1 - cell.column());
        const int down = std::min(cell.row(), size.height - 1 - cell.row());
        depth[cell] = 4 * std::min(across, down) + across + down + random.below(6);
    }
    std::ranges::stable_sort(cells, std::greater{}, [&depth](Cell cell) { return depth[cell]; });
}

/// Turns each of the cells back into floor if the level then is no harder than required. Returns the grade
/// that it ends with, or nothing if it has none or ends with too much terrain.
std::optional<Difficulty> raise_island(Draft& draft, const std::vector<Cell>& cells,
                                       const Requirements& requirements) {
    std::optional<Difficulty> grade = grade_within(requirements, draft);
    const auto most_terrain =
        static_cast<std::ptrdiff_t>(draft.level.size().area() * most_terrain_percent / 100);
    std::ptrdiff_t kept = std::ranges::count_if(draft.solved, is_terrain) - std::ssize(cells);
    for (auto cell = cells.begin(); cell != cells.end() && grade && kept <= most_terrain; ++cell) {
        const Tile tile = draft.solved[*cell];
        draft.add(*cell, {});
        if (const std::optional<Difficulty> looser = grade_within(requirements, draft)) {
            grade = looser;
        } else {
            draft.add(*cell, tile);
            ++kept;
        }
    }
    return kept <= most_terrain ? grade : std::nullopt;
}

bool shows_ideas(const Draft& draft, const Requirements& requirements) {
    const Ideas ideas = ideas_shown(draft.level, draft.solved);
    return ideas.size() >= requirements.fewest_ideas &&
           (!requirements.idea || ideas.contains(*requirements.idea));
}

} // namespace

std::optional<Draft> try_draft(const tray1::Kit& kit, const Requirements& requirements, Random& random) {
    const int pieces = requirements.pieces;
    const tray1::Requirements layout{.idea = requirements.idea,
                                     .pieces = pieces,
                                     .most_receivers = 2 + (pieces + 1) / 3,
                                     .smallest = {4 + pieces / 3, 4 + pieces / 4},
                                     .largest = {5 + pieces / 2, 5 + pieces / 4}};
    std::optional<Draft> draft = tray1::lay_out(kit, layout, random);
    if (!draft || !shows_ideas(*draft, requirements)) {
        return std::nullopt;
    }
    tray1::draw_coast(*draft, random);
    if (!tray1::needs_every_piece(*draft)) {
        return std::nullopt;
    }
    std::vector<Cell> cells = flood(*draft, random);
    sort_outward(cells, draft->level.size(), random);
    const bool is_made = raise_island(*draft, cells, requirements) == requirements.grade;
    return is_made && tray1::needs_every_piece(*draft) ? std::move(draft) : std::nullopt;
}

} // namespace refract::tray2
