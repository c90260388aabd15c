#include "refract/reason/ideas.hpp"

#include "refract/core/random.hpp"
#include "refract/core/tray.hpp"
#include "refract/reason/useful_light.hpp"
#include "refract/solve/tray_solver.hpp"

#include <algorithm>

namespace refract {
namespace {

using Id = UsefulLight::Id;

/// Checks each cell of a board against the definitions in `Idea`.
class IdeaFinder {
public:
    IdeaFinder(const Level& level, const Board& board) : level_(level), board_(board), light_(level, board) {}

    Ideas find() && {
        for (const Cell cell : board_.cells()) {
            const Tile& tile = board_[cell];
            if (tile.holds<Receiver>()) {
                for_each_color_pair(cell, &IdeaFinder::check_receiver);
            } else if (traits_of(tile.optic).branches) {
                for_each_color_pair(cell, &IdeaFinder::check_branching_piece);
            }
            if (is_placed(level_, board_, cell)) {
                note(Idea::BothFaces, tile.holds<Mirror>() && is_lit_on_both_faces(cell));
                note(Idea::Shield, !tile.holds<Blocker>() && light_.at(cell).empty());
            }
            note(Idea::GlassTwice, tile.holds<Glass>() && count_headings(cell) > 1);
            if (const auto exit = level_.exit_of(cell)) {
                // Light that merely crosses a one-way portal's exit has not entered a portal.
                const bool is_pair = *exit != cell && level_.exit_of(*exit) == cell;
                note(Idea::PortalTwice, count_headings(cell) + (is_pair ? count_headings(*exit) : 0) > 1);
            }
        }
        return std::move(found_);
    }

private:
    void note(Idea idea, bool is_shown) {
        if (is_shown) {
            found_.insert(idea);
        }
    }

    /// Calls `check` for each ordered pair of useful arrivals at `cell` that differ in color.
    void for_each_color_pair(Cell cell, void (IdeaFinder::*check)(Id, Id)) {
        for (const Id first : light_.at(cell)) {
            for (const Id second : light_.at(cell)) {
                if (light_[first].primary != light_[second].primary) {
                    (this->*check)(first, second);
                }
            }
        }
    }

    [[nodiscard]] bool arrives(Cell cell, Direction heading) const {
        return std::ranges::any_of(light_.at(cell), [&](Id id) { return light_[id].heading == heading; });
    }

    [[nodiscard]] std::ptrdiff_t count_headings(Cell cell) const {
        return std::ranges::count_if(all_directions,
                                     [&](Direction heading) { return arrives(cell, heading); });
    }

    [[nodiscard]] bool is_lit_on_both_faces(Cell cell) const {
        const Slope slope = std::get<Mirror>(board_[cell].optic).slope;
        // A beam meets the same face as another if it comes in along the line on which the other is reflected
        // out.
        const auto is_lit = [&](Direction heading) {
            return arrives(cell, heading) || arrives(cell, opposite(reflected(heading, slope)));
        };
        return is_lit(Direction::Right) && is_lit(Direction::Left);
    }

    /// Returns true if no other useful arrival brings the same primary to the same cell.
    [[nodiscard]] bool comes_from_one_side(Id id) const {
        return std::ranges::count(light_.at(light_[id].cell), light_[id].primary,
                                  [this](Id other) { return light_[other].primary; }) == 1;
    }

    void check_receiver(Id first, Id second) {
        const Direction heading = light_[first].heading;
        if (heading == light_[second].heading || !comes_from_one_side(first) ||
            !comes_from_one_side(second)) {
            return;
        }
        found_.insert(opposite(heading) == light_[second].heading ? Idea::HeadOn : Idea::Cross);
        note(Idea::SelfMix, std::ranges::any_of(light_.sources(), [&](const UsefulLight::Source& source) {
                 const std::vector<bool> is_reached = light_.reachable_from(source.first);
                 return is_reached[first] && is_reached[second];
             }));
    }

    void check_branching_piece(Id first, Id second) {
        const Tile& tile = board_[light_[first].cell];
        const bool enter_together = light_[first].heading == light_[second].heading;
        for (const Id one : light_.after(first)) {
            for (const Id other : light_.after(second)) {
                const bool leave_together = light_[one].heading == light_[other].heading;
                note(Idea::Merge, !enter_together && leave_together);
                note(Idea::Sort,
                     enter_together && !leave_together && (tile.holds<Dichroic>() || tile.holds<Prism>()));
            }
        }
        note(Idea::Feedback, light_.reachable_from(light_.after(first))[second]);
    }

    const Level& level_;
    const Board& board_;
    UsefulLight light_;
    Ideas found_;
};

using Link = std::pair<Cell, Cell>;

/// Returns the pairs of pieces (from, to) between which useful light travels without meeting another piece.
std::set<Link> links_of(const Level& level, const Board& board) {
    const UsefulLight light{level, board};
    std::set<Link> links;
    const auto link = [&](Cell from, std::span<const Id> onward) {
        for (Id id : onward) {
            while (is_clear(board[light[id].cell])) {
                id = light.after(id).front();
            }
            links.emplace(from, light[id].cell);
        }
    };
    for (const UsefulLight::Source& source : light.sources()) {
        link(source.cell, source.first);
    }
    for (const Cell cell : board.cells_where(std::not_fn(is_clear))) {
        for (const Id id : light.at(cell)) {
            link(cell, light.after(id));
        }
    }
    return links;
}

std::uint64_t scrambled(std::uint64_t bits) {
    return Random{bits}.next();
}

} // namespace

Ideas ideas_shown(const Level& level, const Board& board) {
    return IdeaFinder{level, board}.find();
}

std::uint64_t plan_of(const Level& level, const Board& board) {
    const std::set<Link> links = links_of(level, board);
    std::map<Cell, std::uint64_t> hashes;
    for (const Cell cell : board.cells()) {
        const bool is_from_tray = is_placed(level, board, cell);
        const auto touches = [cell](const Link& link) { return link.first == cell || link.second == cell; };
        if (is_from_tray || std::ranges::any_of(links, touches)) {
            hashes[cell] = scrambled(2 * board[cell].optic.index() + (is_from_tray ? 1 : 0));
        }
    }
    // This is Weisfeiler-Lehman graph hashing. Each round mixes the hashes of a piece's neighbors into its
    // own, so that it comes to reflect pieces one link further away. Hashes are added, so their order does
    // not matter.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds; ++round) {
        const std::map<Cell, std::uint64_t> before = hashes;
        for (const auto& [from, to] : links) {
            hashes[from] += scrambled(before.at(to) + 1);
            hashes[to] += scrambled(before.at(from) + 2);
        }
    }
    std::uint64_t plan = 0;
    for (const auto& [cell, hash] : hashes) {
        plan += scrambled(hash);
    }
    return plan;
}

std::vector<Board> find_false_trails(const Level& level, const Board& solved, Idea idea, int most,
                                     Budget& budget) {
    Level with_extra_mirror = level;
    with_extra_mirror.tray = stocked_with(level.tray, Mirror{});
    const std::vector<Cell> placed = placed_cells(level, solved);
    std::vector<Board> trails;
    visit_wins(with_extra_mirror, moves_counted(level, solved, 0) + 1, budget, [&](const Board& board) {
        const bool adds_to_solution =
            std::ranges::all_of(placed, [&](Cell cell) { return board[cell] == solved[cell]; });
        if (std::ssize(trails) < most && !adds_to_solution &&
            !ideas_shown(with_extra_mirror, board).contains(idea)) {
            trails.push_back(board);
        }
        return std::ssize(trails) < most;
    });
    return trails;
}

} // namespace refract
