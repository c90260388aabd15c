#include "refract/search/puzzle_maker.hpp"

#include "beam_search.hpp"

#include "refract/core/names.hpp"
#include "refract/search/random.hpp"

namespace refract {
namespace {

constexpr std::size_t most_hidden = 7;
constexpr int tries_per_count = 4;
constexpr std::size_t most_beam_ends = 4;
constexpr int most_tiebreakers = 16;
/// The rivals that are weighed in choosing one receiver.
constexpr std::size_t rivals_per_round = 32;
/// For one try, in cells crossed by light, so that a busy board takes no longer than a bare one.
constexpr std::int64_t work_per_try = 1'500'000;

bool is_free(const Tile& tile) {
    return tile == Tile{};
}

/// What the author must change before anything can be hidden.
std::optional<std::string> objection_to(const Level& layout, const Light& light) {
    if (layout.drift_period) {
        return "Turn drift off first: only a still board can be made a puzzle.";
    }
    if (layout.character) {
        return "Remove the character first: only a board of light alone can be made a puzzle.";
    }
    if (light.truncated()) {
        return "Simplify the light first: it is too tangled to follow to its end.";
    }
    for (const Cell cell : layout.board.cells()) {
        const Tile& tile = layout.board[cell];
        if (tile.is_drivable() || tile.terrain == Terrain::Collector || tile.terrain == Terrain::Finish) {
            const std::string_view thing = tile.is_drivable() ? name_of(tile.carrier) : name_of(tile.terrain);
            return "Remove the " + std::string{thing} + " at " + name_of(cell) +
                   " first: only a board of light and receivers can be made a puzzle.";
        }
        if (const auto* receiver = tile.get<Receiver>();
            receiver != nullptr && receiver->color != light[cell]) {
            return "Satisfy the receiver at " + name_of(cell) + " first, or remove it.";
        }
    }
    return std::nullopt;
}

/// The mirrors that turn a beam, in reading order.
std::vector<Cell> working_mirrors(const Board& board, const Beams& beams) {
    std::vector<Cell> mirrors = cells_holding<Mirror>(board);
    std::erase_if(mirrors, [&](Cell cell) {
        return !board[cell].get<Mirror>()->active ||
               std::ranges::none_of(beams.segments, [cell](const Segment& segment) {
                   return segment.ending == Ending::Continues && segment.last() == cell;
               });
    });
    return mirrors;
}

/// Roughly what one trace costs, in the unit of `work_per_try`.
std::int64_t work_per_trace(const Board& board, const Beams& beams) {
    constexpr std::int64_t per_trace = 64;
    constexpr std::int64_t per_segment = 8;
    // Another setting of the mirrors may light pieces that are dark now.
    constexpr std::int64_t per_piece = 4;
    constexpr std::int64_t per_splitter = 128;
    std::int64_t work = per_trace + per_piece * std::ranges::count_if(board, &Tile::has_optic) +
                        per_splitter * std::ranges::count_if(board, &Tile::holds<Splitter>);
    for (const Segment& segment : beams.segments) {
        work += per_segment + segment.length;
    }
    return work;
}

/// One try at a puzzle. The receivers it adds let light pass, so the solution's light never changes.
class Draft {
public:
    Draft(const Level& layout, const Beams& beams, Random& random)
        : puzzle_(layout), solved_(layout.board), beams_(beams), random_(random) {}

    std::optional<Level> finish(std::span<const Cell> hidden, Budget& budget) {
        bool removes = random_.one_in(2);
        for (const Cell cell : hidden) {
            hide(cell, removes);
            removes = !removes;
        }
        mark_beam_ends(hidden);
        if (!rule_out_rivals(static_cast<int>(hidden.size()), budget)) {
            return std::nullopt;
        }
        puzzle_.solution = edits_between(puzzle_.board, solved_);
        return puzzle_;
    }

private:
    /// Either way, one move puts the mirror back.
    void hide(Cell cell, bool prefers_removal) {
        auto& mirror = std::get<Mirror>(solved_[cell].optic);
        const bool fits_socket =
            solved_[cell] == Tile{.optic = mirror} && is_diagonal(mirror.slope) && !mirror.flipped;
        if (prefers_removal && fits_socket) {
            mirror = {.slope = mirror.slope, .turnable = true};
            solved_[cell].terrain = Terrain::Socket;
            puzzle_.board[cell] = {.terrain = Terrain::Socket};
        } else {
            mirror.turnable = true;
            puzzle_.board[cell].optic = turned(mirror, -turn_step(mirror));
        }
    }

    void add_receiver(Cell cell) {
        puzzle_.board[cell].optic = solved_[cell].optic = Receiver{beams_.light[cell]};
    }

    [[nodiscard]] bool comes_by_way_of(const Segment& last, std::span<const Cell> mirrors) const {
        for (int index = last.parent; index != Segment::no_parent;) {
            const Segment& segment = beams_.segments[static_cast<std::size_t>(index)];
            if (std::ranges::find(mirrors, segment.last()) != mirrors.end()) {
                return true;
            }
            index = segment.parent;
        }
        return false;
    }

    /// The last free cell of a run, unless the run has a receiver already.
    [[nodiscard]] std::optional<Cell> place_for_goal(const Segment& segment) const {
        std::optional<Cell> place;
        for (int steps = 1; steps <= segment.length; ++steps) {
            const Cell cell = segment.cell_at(steps);
            if (solved_[cell].holds<Receiver>()) {
                return std::nullopt;
            }
            place = is_free(solved_[cell]) ? cell : place;
        }
        return place;
    }

    /// Gives the beams that depend on a hidden mirror somewhere to go.
    void mark_beam_ends(std::span<const Cell> hidden) {
        std::size_t marked = 0;
        for (const Segment& segment : beams_.segments) {
            if (segment.ending == Ending::Continues || !comes_by_way_of(segment, hidden)) {
                continue;
            }
            if (const auto place = place_for_goal(segment); place && marked++ < most_beam_ends) {
                add_receiver(*place);
            }
        }
    }

    /// The light of some other boards that win in `par` moves or fewer.
    std::vector<Light> find_rivals(int par, Budget& budget) const {
        std::vector<Light> rivals;
        BeamSearch{puzzle_, puzzle_.board, Aim::SatisfyReceivers, budget}.visit_all(
            par, [&](const BeamSearch::Result& result) {
                if (result.board != solved_) {
                    rivals.push_back(result.light);
                }
                return rivals.size() < rivals_per_round ? par : BeamSearch::stop;
            });
        return rivals;
    }

    /// The free lit cell on which most rivals have the wrong color.
    std::optional<Cell> best_tiebreaker(const std::vector<Light>& rivals) {
        std::vector<Cell> cells = solved_.cells_where(is_free);
        std::erase_if(cells, [&](Cell cell) { return !beams_.light.is_lit(cell); });
        random_.shuffle(cells);
        std::optional<Cell> best;
        std::ptrdiff_t most = 0;
        for (const Cell cell : cells) {
            const auto ruled_out = std::ranges::count_if(
                rivals, [&](const Light& rival) { return rival[cell] != beams_.light[cell]; });
            if (ruled_out > most) {
                most = ruled_out;
                best = cell;
            }
        }
        return best;
    }

    bool rule_out_rivals(int par, Budget& budget) {
        for (int added = 0; added <= most_tiebreakers; ++added) {
            const std::vector<Light> rivals = find_rivals(par, budget);
            if (rivals.empty()) {
                return !budget.is_spent();
            }
            const std::optional<Cell> cell = best_tiebreaker(rivals);
            if (!cell) {
                return false;
            }
            add_receiver(*cell);
        }
        return false;
    }

    Level puzzle_;
    Board solved_;
    const Beams& beams_;
    Random& random_;
};

} // namespace

std::variant<Level, std::string> make_puzzle(const Level& solved_layout, std::uint64_t seed,
                                             SearchLimits limits) {
    const Beams beams = trace_beams(solved_layout, solved_layout.board);
    if (auto objection = objection_to(solved_layout, beams.light)) {
        return *std::move(objection);
    }
    std::vector<Cell> mirrors = working_mirrors(solved_layout.board, beams);
    if (mirrors.empty()) {
        return "Put a mirror in the path of a beam first, so that there is something to hide.";
    }
    const std::int64_t nodes_per_try = work_per_try / work_per_trace(solved_layout.board, beams);
    Random random{seed};
    bool ran_out = false;
    for (std::size_t count = std::min(mirrors.size(), most_hidden); count > 0; --count) {
        for (int tries = 0; tries < tries_per_count; ++tries) {
            random.shuffle(mirrors);
            Budget budget{{.nodes = std::min(nodes_per_try, limits.nodes), .cancelled = limits.cancelled}};
            if (auto puzzle =
                    Draft{solved_layout, beams, random}.finish(std::span{mirrors}.first(count), budget)) {
                return *std::move(puzzle);
            }
            limits.nodes -= budget.nodes();
            ran_out = budget.is_spent();
        }
    }
    return ran_out ? "Remove some sockets or turnable pieces: there are too many ways to check."
                   : "Leave more free cells along the beams, so that receivers can single out one solution.";
}

} // namespace refract
