#include "refract/generate/miner.hpp"

#include "tray2/stages.hpp"

#include "refract/generate/grading.hpp"
#include "refract/reason/route_argument.hpp"

#include <bit>

namespace refract {
namespace {

constexpr int drafts_per_kit = 200;

/// A level that takes more nodes than this could be solved only by trying everything.
constexpr std::int64_t most_nodes_per_draft = 120'000;

int bit_length(std::int64_t number) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(number)));
}

/// Counts the single cells of water or rock that touch neither their own kind nor the edge.
int count_specks(const Board& board) {
    int specks = 0;
    for (const Cell cell : board.cells()) {
        const Terrain ground = board[cell].terrain;
        const bool is_ground = ground == Terrain::Void || ground == Terrain::Wall;
        specks += is_ground && !tray1::blends_in(board, cell, ground) ? 1 : 0;
    }
    return specks;
}

int score_of(std::span<const RouteStep> argument, int reasons, int pieces) {
    std::set<RouteRule> rules;
    int strain = 0;
    for (const RouteStep& step : argument) {
        rules.insert(step.rule);
        if (step.objection) {
            const bool is_bare_list = step.group.kind == WayGroup::Kind::Listed &&
                                      step.ways_before - step.ways_after > most_ways_shown;
            const bool is_count = step.objection->kind == Objection::Kind::TooFewPieces;
            const int size = bit_length(static_cast<std::int64_t>(step.ways_before - step.ways_after));
            strain += (is_bare_list ? 8 : 0) +
                      (is_count ? 0 : static_cast<int>(step.objection->rivals.size()) * size);
        }
    }
    return 4 * static_cast<int>(rules.size()) - strain / 2 - 3 * std::abs(reasons - pieces) -
           (rules.contains(RouteRule::Given) ? 50 : 0);
}

int score_of(const MinedLevel& mined) {
    const Board& board = mined.level.board;
    const auto count = [&board](const auto& test) {
        return static_cast<int>(std::ranges::count_if(board, test));
    };
    const int receivers = count([](const Tile& tile) { return tile.holds<Receiver>(); });
    const int others = count([](const Tile& tile) { return tile.has_optic(); }) - receivers;
    return 100 + 6 * bit_length(mined.false_trails) - 8 * receivers - 4 * others -
           static_cast<int>(board.size().area()) / 2 - 5 * count_specks(board);
}

MinedLevel measured(const Draft& draft, const MiningTarget& target, std::uint64_t seed) {
    MinedLevel mined{draft.finished(), ideas_shown(draft.level, draft.solved),
                     plan_of(draft.level, draft.solved)};
    mined.level.name =
        std::string{target.idea ? keyword(*target.idea) : "plain"} + " " + std::to_string(seed);
    Budget budget{{.nodes = most_nodes_for_reasons}};
    mined.grade = grade_of(analyze_routes(draft.level, RuleSet::Everything, budget));
    const std::vector<RouteStep> argument = argue_routes(draft.level, {draft.solved}, budget);
    mined.reasons = static_cast<int>(
        std::ranges::count_if(argument, [](const RouteStep& step) { return !step.placement; }));

    Budget solving{{.nodes = most_nodes_for_reasons}};
    static_cast<void>(solve_within(draft.level, start_state(draft.level), solving));
    mined.effort = solving.positions();
    if (target.idea) {
        mined.false_trails =
            count_false_trails(draft.level, draft.solved, *target.idea, most_false_trails_counted, solving);
    }
    mined.score = score_of(mined) + score_of(argument, mined.reasons, target.pieces);
    return mined;
}

std::vector<Draft> graded_drafts(const MiningTarget& target, Random& random) {
    // The limits are wider than Endless's, since each level's argument is looked at afterwards.
    const tray2::Requirements requirements{.grade = *target.grade,
                                           .pieces = target.pieces,
                                           .idea = target.idea,
                                           .listing = {.steps = 80'000, .ways = 1'500},
                                           .most_rounds = 4};
    const tray1::Kit kit = tray2::draw_kit(requirements, random);
    std::vector<Draft> found;
    for (int drafts = 0; drafts < drafts_per_kit; ++drafts) {
        if (std::optional<Draft> draft = tray2::try_draft(kit, requirements, random)) {
            found.push_back(*std::move(draft));
        }
    }
    return found;
}

std::vector<Draft> ungraded_drafts(const MiningTarget& target, Random& random) {
    const int pieces = target.pieces;
    const tray1::Requirements requirements{.idea = target.idea,
                                           .pieces = pieces,
                                           .most_receivers = 2 + pieces / 3,
                                           .smallest = {3 + (pieces + 1) / 3, 3 + pieces / 3},
                                           .largest = {std::min(10, 4 + 3 * pieces / 4), 4 + pieces / 2},
                                           .extras_one_in = 3};
    const tray1::Kit kit = tray1::draw_kit(requirements, random);
    std::vector<Draft> found;
    for (int drafts = 0; drafts < drafts_per_kit; ++drafts) {
        Budget budget{{.nodes = most_nodes_per_draft}};
        if (std::optional<Draft> draft = tray1::try_draft(kit, requirements, random, budget)) {
            found.push_back(*std::move(draft));
        }
    }
    return found;
}

} // namespace

std::vector<MinedLevel> mine_kit(const MiningTarget& target, std::uint64_t seed) {
    Random random{Random{seed}.next()};
    return mapped(target.grade ? graded_drafts(target, random) : ungraded_drafts(target, random),
                  [&](const Draft& draft) { return measured(draft, target, seed); });
}

void keep_best(std::vector<MinedLevel>& found, std::size_t count) {
    std::ranges::stable_sort(found, std::greater{}, &MinedLevel::score);
    std::set<std::uint64_t> plans;
    std::vector<MinedLevel> best;
    for (MinedLevel& mined : found) {
        if (best.size() < count && plans.insert(mined.plan).second) {
            best.push_back(std::move(mined));
        }
    }
    found = std::move(best);
}

} // namespace refract
