#include "refract/generate/miner.hpp"

#include "tray1/stages.hpp"

#include "refract/generate/grading.hpp"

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

int score_of(const MinedLevel& mined) {
    const Board& board = mined.level.board;
    const auto count = [&board](const auto& test) {
        return static_cast<int>(std::ranges::count_if(board, test));
    };
    const int receivers = count([](const Tile& tile) { return tile.holds<Receiver>(); });
    const int others = count([](const Tile& tile) { return tile.has_optic(); }) - receivers;
    // Each piece in the tray should about triple the effort. With much less, the level is too easy for its
    // size.
    const int ideal_effort_bits = 3 * count_pieces(mined.level.tray) / 2 + 1;
    const bool has_color_shortage =
        mined.shortage && !std::holds_alternative<Cell>(mined.shortage->parts.front().subject);
    return 100 + 6 * bit_length(mined.false_trails) + (has_color_shortage ? 20 : 0) - 8 * receivers -
           4 * others - 6 * std::abs(bit_length(mined.effort) - ideal_effort_bits) -
           static_cast<int>(board.size().area()) / 2 - 5 * count_specks(board);
}

MinedLevel measured(const Draft& draft, const MiningTarget& target, std::uint64_t seed) {
    MinedLevel mined{draft.finished(), ideas_shown(draft.level, draft.solved),
                     plan_of(draft.level, draft.solved)};
    mined.level.name =
        std::string{target.idea ? keyword(*target.idea) : "plain"} + " " + std::to_string(seed);
    Budget budget;
    const int par = solve_within(draft.level, start_state(draft.level), budget).par();
    mined.effort = budget.positions();
    mined.shortage = find_shortage(draft.level, par, budget);
    if (target.idea) {
        mined.false_trails =
            count_false_trails(draft.level, draft.solved, *target.idea, most_false_trails_counted, budget);
    }
    mined.score = score_of(mined);
    return mined;
}

} // namespace

std::vector<MinedLevel> mine_kit(const MiningTarget& target, std::uint64_t seed) {
    Random random{Random{seed}.next()};
    const int pieces = target.pieces;
    const tray1::Requirements requirements{.idea = target.idea,
                                           .pieces = pieces,
                                           .most_receivers = 2 + pieces / 3,
                                           .smallest = {3 + (pieces + 1) / 3, 3 + pieces / 3},
                                           .largest = {std::min(10, 4 + 3 * pieces / 4), 4 + pieces / 2},
                                           .extras_one_in = 3};
    const tray1::Kit kit = tray1::draw_kit(requirements, random);
    std::vector<MinedLevel> found;
    for (int drafts = 0; drafts < drafts_per_kit; ++drafts) {
        Budget budget{{.nodes = most_nodes_per_draft}};
        if (const std::optional<Draft> draft = tray1::try_draft(kit, requirements, random, budget)) {
            found.push_back(measured(*draft, target, seed));
        }
    }
    return found;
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
