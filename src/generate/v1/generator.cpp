#include "frozen/idle.hpp"
#include "steps.hpp"

namespace refract::v1 {
namespace {

constexpr int most_drafts = 100'000;
/// The points of appeal that a level loses for taking half or twice the effort that its recipe asks for.
constexpr int effort_weight = 40;

std::vector<Cell> two_faced_mirrors(const Draft& draft) {
    const Grid<int> passes = count_passes(trace_beams(draft.level, draft.solved));
    std::vector<Cell> mirrors = cells_holding<Mirror>(draft.solved);
    std::erase_if(mirrors, [&passes](Cell cell) { return passes[cell] < 2; });
    return mirrors;
}

bool shows_its_motif(const Draft& draft, const Recipe& recipe) {
    switch (recipe.motif) {
    case Motif::None: return true;
    case Motif::KeepOut: return has_spoiled_shortcut(draft.level, recipe.par());
    case Motif::BothFaces:
        return std::ranges::any_of(two_faced_mirrors(draft),
                                   [&](Cell cell) { return draft.solved[cell].is_editable(); });
    case Motif::Recolor:
        return asks_for(draft, recipe.emitters.front()) && asks_for(draft, shifted(recipe.emitters.front()));
    case Motif::Detour: {
        Level open = draft.level;
        for (const Cell cell : cells_holding<Blocker>(open.board)) {
            open.board[cell] = {};
        }
        return solve(open, {.nodes = SearchLimits::most_nodes}).par() < recipe.par();
    }
    }
    return false;
}

/// Returns true if a complete draft passes the checks that no step ensures by construction.
bool is_sound(const Draft& draft, const Recipe& recipe) {
    return shows_its_motif(draft, recipe) && (!recipe.single_faced || two_faced_mirrors(draft).empty()) &&
           !(recipe.resists_greed && greedy_play_wins(draft.level)) &&
           idle_pieces(draft.level, draft.solved).empty() &&
           count_outcomes(draft.level, recipe.min_outcomes) >= recipe.min_outcomes;
}

int effort_penalty(const Level& level, int wanted) {
    if (wanted == 0) {
        return 0;
    }
    const int effort = search_effort(level);
    return effort_weight * std::max(effort, wanted) / std::min(effort, wanted) - effort_weight;
}

} // namespace

std::optional<Draft> try_draft(const Recipe& recipe, Random& random) {
    Draft draft;
    if (!lay_path(draft, recipe, random) || !add_receivers(draft, recipe, random)) {
        return std::nullopt;
    }
    hide_mirrors(draft, recipe, random);
    // A start that is already solved is a rival of no moves, and so is ruled out with the others.
    const bool is_complete =
        add_decoys(draft, recipe, random) && add_blockers(draft, recipe) && rule_out_rivals(draft, recipe);
    return is_complete && is_sound(draft, recipe) ? std::optional{std::move(draft)} : std::nullopt;
}

std::optional<Level> generate(const Recipe& recipe, std::uint64_t seed, const Level* neighbor) {
    Random random{seed};
    std::optional<Draft> best;
    int best_score = 0;
    int compared = 0;
    for (int drafts = 0; drafts < most_drafts && compared < recipe.candidates; ++drafts) {
        std::optional<Draft> draft = try_draft(recipe, random);
        if (!draft) {
            continue;
        }
        ++compared;
        const int score = appeal(*draft, neighbor) - effort_penalty(draft->level, recipe.effort);
        if (!best || score > best_score) {
            best = std::move(draft);
            best_score = score;
        }
    }
    return best ? std::optional{best->finished()} : std::nullopt;
}

} // namespace refract::v1
