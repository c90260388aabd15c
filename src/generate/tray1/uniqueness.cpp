#include "stages.hpp"

#include "refract/core/goals.hpp"
#include "refract/reason/useful_light.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::tray1 {
namespace {

/// A draft with this many cheapest boards is dropped. The solver stops listing them here, and which ones it
/// has listed depends on its order of search.
constexpr std::size_t too_many_boards = 48;

std::vector<Board> cheapest_boards(const Level& level, std::size_t most, Budget& budget) {
    return boards_at_par(level, count_pieces(level.tray), most, budget);
}

bool has_one_win(const Draft& draft, Budget& budget) {
    return cheapest_boards(draft.level, 2, budget) == std::vector{draft.solved};
}

bool meets_requirements(const Draft& draft, const Requirements& requirements) {
    return needs_every_piece(draft) &&
           (!requirements.idea || ideas_shown(draft.level, draft.solved).contains(*requirements.idea));
}

/// How many rivals, which are other winning boards, each kind of change to one cell would rule out.
struct RuledOut {
    int water = 0;
    int rock = 0;
    int receiver = 0;
};

Grid<RuledOut> count_ruled_out_by_change(const Draft& draft, const std::vector<Board>& rivals,
                                         const Light& intended) {
    Grid<RuledOut> ruled_out_by{draft.level.size()};
    for (const Board& rival : rivals) {
        const UsefulLight useful{draft.level, rival};
        const Light light = trace(draft.level, rival);
        for (const Cell cell : rival.cells()) {
            const bool has_piece = is_placed(draft.level, rival, cell);
            ruled_out_by[cell].water += has_piece ? 1 : 0;
            ruled_out_by[cell].rock += has_piece || !useful.at(cell).empty() ? 1 : 0;
            ruled_out_by[cell].receiver += has_piece || light[cell] != intended[cell] ? 1 : 0;
        }
    }
    return ruled_out_by;
}

/// Makes the one change that scores best against `rivals`, with a bias for terrain that blends in and some
/// randomness. Returns false if no change rules out any.
bool block_rivals(Draft& draft, const std::vector<Board>& rivals, const Requirements& requirements,
                  Random& random) {
    const Light light = trace(draft.level, draft.solved);
    const UsefulLight useful{draft.level, draft.solved};
    const Grid<RuledOut> ruled_out_by = count_ruled_out_by_change(draft, rivals, light);
    const bool may_add_receiver =
        std::ssize(cells_holding<Receiver>(draft.solved)) < requirements.most_receivers;
    Cell best{0, 0};
    // `Terrain::Floor` stands for adding a receiver.
    Terrain best_ground = Terrain::Floor;
    int best_score = 0;
    for (const Cell cell : draft.solved.cells_where(&Tile::is_free)) {
        const auto consider = [&](Terrain ground, int ruled_out, int weight) {
            const int fit = blends_in(draft.solved, cell, ground) ? 3 : 2;
            if (const int score = ruled_out * weight * fit * random.between(8, 12); score > best_score) {
                best = cell;
                best_ground = ground;
                best_score = score;
            }
        };
        const bool is_crossed = !useful.at(cell).empty();
        consider(Terrain::Void, ruled_out_by[cell].water, 4);
        consider(Terrain::Wall, is_crossed ? 0 : ruled_out_by[cell].rock, 3);
        consider(Terrain::Floor, may_add_receiver && is_crossed ? ruled_out_by[cell].receiver : 0, 3);
    }
    if (best_score == 0) {
        return false;
    }
    if (best_ground == Terrain::Floor) {
        draft.add_receiver(best, light);
    } else {
        draft.add(best, {.terrain = best_ground});
    }
    return true;
}

/// Removes each receiver, and each lone cell of rock or water, without which the draft still has one win and
/// meets the requirements.
void remove_needless_cells(Draft& draft, const Requirements& requirements, Budget& budget) {
    for (const Cell cell : draft.solved.cells()) {
        const Tile tile = draft.solved[cell];
        const bool is_ground = tile.terrain == Terrain::Void || tile.terrain == Terrain::Wall;
        if (tile.holds<Receiver>() || (is_ground && !blends_in(draft.solved, cell, tile.terrain))) {
            draft.add(cell, {});
            if (!is_solved(draft.level, {draft.solved}) || !meets_requirements(draft, requirements) ||
                !has_one_win(draft, budget)) {
                draft.add(cell, tile);
            }
        }
    }
}

} // namespace

bool rule_out_rivals(Draft& draft, const Requirements& requirements, Random& random, Budget& budget) {
    for (int changes = 0; changes <= requirements.pieces + 1; ++changes) {
        std::vector<Board> rivals = cheapest_boards(draft.level, too_many_boards, budget);
        if (rivals.size() == too_many_boards || budget.is_spent()) {
            return false;
        }
        std::erase(rivals, draft.solved);
        if (rivals.empty()) {
            remove_needless_cells(draft, requirements, budget);
            return !budget.is_spent() && meets_requirements(draft, requirements);
        }
        if (!block_rivals(draft, rivals, requirements, random)) {
            return false;
        }
    }
    return false;
}

std::optional<Draft> try_draft(const Kit& kit, const Requirements& requirements, Random& random,
                               Budget& budget) {
    std::optional<Draft> draft = lay_out(kit, requirements, random);
    if (!draft || !meets_requirements(*draft, requirements)) {
        return std::nullopt;
    }
    draw_coast(*draft, random);
    return rule_out_rivals(*draft, requirements, random, budget) ? std::move(draft) : std::nullopt;
}

} // namespace refract::tray1
