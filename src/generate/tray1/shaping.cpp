#include "stages.hpp"

#include "refract/core/goals.hpp"
#include "refract/reason/useful_light.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::tray1 {
namespace {

/// A draft with so many is given up, as a part of them would depend on the solver's order.
constexpr std::size_t too_many_boards = 48;

std::vector<Board> cheapest_boards(const Level& level, std::size_t most, Budget& budget) {
    return boards_at_par(level, count_pieces(level.tray), most, budget);
}

bool has_one_win(const Draft& draft, Budget& budget) {
    return cheapest_boards(draft.level, 2, budget) == std::vector{draft.solved};
}

bool keeps_its_point(const Draft& draft, const Brief& brief) {
    return needs_every_piece(draft) &&
           (!brief.idea || ideas_shown(draft.level, draft.solved).contains(*brief.idea));
}

/// For each cell, how many rivals each remedy there would rule out.
struct Remedies {
    int water = 0;
    int rock = 0;
    int receiver = 0;
};

Grid<Remedies> count_remedies(const Draft& draft, const std::vector<Board>& rivals, const Light& intended) {
    Grid<Remedies> remedies{draft.level.size()};
    for (const Board& rival : rivals) {
        const UsefulLight useful{draft.level, rival};
        const Light light = trace(draft.level, rival);
        for (const Cell cell : rival.cells()) {
            const bool has_piece = is_placed(draft.level, rival, cell);
            remedies[cell].water += has_piece ? 1 : 0;
            remedies[cell].rock += has_piece || !useful.at(cell).empty() ? 1 : 0;
            remedies[cell].receiver += has_piece || light[cell] != intended[cell] ? 1 : 0;
        }
    }
    return remedies;
}

/// Changes the one cell that does most against `rivals`.
bool hinder(Draft& draft, const std::vector<Board>& rivals, const Brief& brief, Random& random) {
    const Light light = trace(draft.level, draft.solved);
    const UsefulLight useful{draft.level, draft.solved};
    const Grid<Remedies> remedies = count_remedies(draft, rivals, light);
    const bool may_add_receiver = std::ssize(cells_holding<Receiver>(draft.solved)) < brief.most_receivers;
    Cell best{0, 0};
    // Floor stands for a receiver.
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
        consider(Terrain::Void, remedies[cell].water, 4);
        consider(Terrain::Wall, is_crossed ? 0 : remedies[cell].rock, 3);
        consider(Terrain::Floor, may_add_receiver && is_crossed ? remedies[cell].receiver : 0, 3);
    }
    if (best_score > 0) {
        best_ground == Terrain::Floor ? draft.add_receiver(best, light)
                                      : draft.add(best, {.terrain = best_ground});
    }
    return best_score > 0;
}

/// Receivers that add nothing, and lone rocks and pools that do not.
void drop_what_is_spare(Draft& draft, const Brief& brief, Budget& budget) {
    for (const Cell cell : draft.solved.cells()) {
        const Tile tile = draft.solved[cell];
        const bool is_ground = tile.terrain == Terrain::Void || tile.terrain == Terrain::Wall;
        if (tile.holds<Receiver>() || (is_ground && !blends_in(draft.solved, cell, tile.terrain))) {
            draft.add(cell, {});
            if (!is_solved(draft.level, {draft.solved}) || !keeps_its_point(draft, brief) ||
                !has_one_win(draft, budget)) {
                draft.add(cell, tile);
            }
        }
    }
}

} // namespace

bool shape(Draft& draft, const Brief& brief, Random& random, Budget& budget) {
    for (int changes = 0; changes <= brief.pieces + 1; ++changes) {
        std::vector<Board> rivals = cheapest_boards(draft.level, too_many_boards, budget);
        if (rivals.size() == too_many_boards || budget.is_spent()) {
            return false;
        }
        std::erase(rivals, draft.solved);
        if (rivals.empty()) {
            drop_what_is_spare(draft, brief, budget);
            return !budget.is_spent() && keeps_its_point(draft, brief);
        }
        if (!hinder(draft, rivals, brief, random)) {
            return false;
        }
    }
    return false;
}

std::optional<Draft> try_draft(const Kit& kit, const Brief& brief, Random& random, Budget& budget) {
    std::optional<Draft> draft = plant(kit, brief, random);
    if (!draft || !keeps_its_point(*draft, brief)) {
        return std::nullopt;
    }
    draw_coast(*draft, random);
    return shape(*draft, brief, random, budget) ? std::move(draft) : std::nullopt;
}

} // namespace refract::tray1
