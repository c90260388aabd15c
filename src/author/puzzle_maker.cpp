// The puzzle maker hides a random set of the pieces that affect the light, and puts receivers at the ends of
// the beams that depend on them. It then asks the solver for *rivals*, which are other boards that win in as
// few moves, and adds a receiver on the lit cell that rules out most of them. It repeats that until the
// solver proves that no rival is left. If an attempt fails, it tries other sets, and then smaller ones.
//
// Every added receiver lets light pass and asks for the color that the layout brings there. So the layout
// stays a solution throughout, and a receiver can only remove wins, never add one.

#include "refract/author/puzzle_maker.hpp"

#include "refract/author/draft.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/random.hpp"

namespace refract {
namespace {

/// The number of random sets of one size that are tried, before one piece fewer is hidden.
constexpr int tries_per_count = 4;
/// The most receivers that are added at the ends of beams, and the most that are then added against rivals.
constexpr std::size_t most_beam_ends = 4;
constexpr int most_added_receivers = 16;
/// The number of rivals that are considered in choosing one receiver.
constexpr std::size_t rivals_per_round = 32;
/// The solver's budget for one attempt. A piece from a tray has far more places to go than a hidden mirror
/// has settings.
constexpr std::int64_t nodes_per_try_in_place = 20'000;
constexpr std::int64_t nodes_per_try_in_tray = 500'000;

/// Returns what the author must change before anything can be hidden, or nothing if the layout is ready.
std::optional<LayoutProblem> find_layout_problem(const Level& layout, std::span<const CaseLight> cases,
                                                 Hiding hiding) {
    if (layout.has_tray()) {
        return GeneralProblem::HasTray;
    }
    if (const auto cause = why_order_matters(layout)) {
        return *cause;
    }
    for (const Cell cell : layout.board.cells()) {
        if (hiding != Hiding::InPlace && clash_with_tray(layout, cell)) {
            return ClashWithTray{cell};
        }
    }
    for (const auto& [board, beams, is_settled] : cases) {
        if (beams.light.truncated()) {
            return GeneralProblem::TruncatedLight;
        }
        if (!is_settled) {
            return GeneralProblem::Unsettled;
        }
        for (const Cell cell : cells_holding<Receiver>(board)) {
            if (!is_satisfied(std::get<Receiver>(board[cell].optic), beams.light[cell])) {
                return UnsatisfiedReceiver{cell};
            }
        }
    }
    return std::nullopt;
}

/// Returns the active mirrors that turn a beam, in reading order.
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

/// Returns the pieces that a tray could hold and whose removal would change the light, in reading order.
std::vector<Cell> liftable_pieces(const Level& layout, std::span<const CaseLight> cases) {
    std::vector<Cell> pieces = layout.board.cells_where(
        [](const Tile& tile) { return tile == Tile{.optic = tile.optic} && as_placed(tile.optic); });
    std::erase_if(pieces, [&](Cell piece) {
        Board without = layout.board;
        without[piece] = {};
        const std::vector<CaseLight> other = light_cases(layout, without);
        for (const Cell cell : without.cells()) {
            if (receiver_for(other, cell) != receiver_for(cases, cell)) {
                return false;
            }
        }
        return true;
    });
    return pieces;
}

Level as_build(const Level& layout, std::span<const Cell> pieces) {
    Draft draft{layout, layout.board};
    for (const Cell cell : pieces) {
        draft.hide_in_tray(cell);
    }
    for (Stock& stock : draft.level.tray) {
        stock.count = std::min(2 * stock.count, max_per_kind);
    }
    draft.level.is_build = true;
    return draft.finished();
}

/// One attempt to make a puzzle by hiding a given set of pieces.
class Attempt {
public:
    Attempt(const Level& layout, std::span<const CaseLight> cases, Random& random)
        : draft_{layout, layout.board}, cases_(cases), random_(random) {}

    /// Returns the puzzle, or nothing if some rival could not be ruled out. Mirrors that are hidden in place
    /// are alternately removed and turned.
    std::optional<Level> run(std::span<const Cell> hidden, const PuzzleOptions& options, Budget& budget) {
        bool removes = random_.one_in(2);
        for (const Cell cell : hidden) {
            if (options.hiding == Hiding::InTray) {
                draft_.hide_in_tray(cell);
            } else if (removes && fits_socket(draft_.solved[cell])) {
                draft_.hide_by_removing(cell);
            } else {
                draft_.hide_by_turning(cell);
            }
            removes = !removes;
        }
        // A circuit's receivers are its truth table, which should not grow without need.
        if (cases_.size() == 1) {
            add_receivers_at_beam_ends(hidden);
        }
        add_decoys(options.hiding == Hiding::InTray ? 0 : options.decoys);
        return rule_out_rivals(static_cast<int>(hidden.size()), budget) ? std::optional{draft_.finished()}
                                                                        : std::nullopt;
    }

private:
    [[nodiscard]] const Beams& first_beams() const { return cases_.front().beams; }
    [[nodiscard]] bool is_lit(Cell cell) const { return receiver_for(cases_, cell) != Receiver{Color::None}; }
    void add_receiver(Cell cell) { draft_.add(cell, {.optic = receiver_for(cases_, cell)}); }

    static bool fits_socket(const Tile& tile) {
        const auto& mirror = std::get<Mirror>(tile.optic);
        return tile == Tile{.optic = mirror} && is_diagonal(mirror.slope) && !mirror.flipped;
    }

    /// Returns true if the beam met one of `mirrors` before its segment `last`.
    [[nodiscard]] bool passes_any_of(const Segment& last, std::span<const Cell> mirrors) const {
        for (int index = last.parent; index != Segment::no_parent;) {
            const Segment& segment = first_beams().segments[static_cast<std::size_t>(index)];
            if (std::ranges::find(mirrors, segment.last()) != mirrors.end()) {
                return true;
            }
            index = segment.parent;
        }
        return false;
    }

    /// Returns the last free cell of the segment, or nothing if it has none or already has a receiver.
    [[nodiscard]] std::optional<Cell> place_for_receiver(const Segment& segment) const {
        std::optional<Cell> place;
        for (int steps = 1; steps <= segment.length; ++steps) {
            const Cell cell = segment.cell_at(steps);
            if (draft_.solved[cell].holds<Receiver>()) {
                return std::nullopt;
            }
            if (draft_.is_free(cell)) {
                place = cell;
            }
        }
        return place;
    }

    /// Gives the player something to aim at: a receiver near the end of each beam that depends on a hidden
    /// piece.
    void add_receivers_at_beam_ends(std::span<const Cell> hidden) {
        std::size_t marked = 0;
        for (const Segment& segment : first_beams().segments) {
            if (segment.ending == Ending::Continues || !passes_any_of(segment, hidden)) {
                continue;
            }
            if (const auto place = place_for_receiver(segment); place && marked < most_beam_ends) {
                ++marked;
                add_receiver(*place);
            }
        }
    }

    /// Adds up to `count` sockets, no two of them adjacent. They go on cells that are lit at the start or in
    /// the solution, so that the player has to consider each.
    void add_decoys(int count) {
        const Light start = trace(draft_.level, draft_.level.board);
        std::vector<Cell> cells = draft_.solved.cells_where(&Tile::is_free);
        std::erase_if(cells, [&](Cell cell) { return !start.is_lit(cell) && !is_lit(cell); });
        for (; count > 0 && !cells.empty(); --count) {
            const Cell cell = random_.pick(cells);
            draft_.add(cell, {.terrain = Terrain::Socket});
            std::erase_if(cells, [cell](Cell other) { return distance(cell, other) < 2; });
        }
    }

    /// Repeatedly adds a receiver on the free lit cell that rules out most rivals. Returns true once it is
    /// proved that no rival is left.
    bool rule_out_rivals(int par, Budget& budget) {
        for (int added = 0; added <= most_added_receivers; ++added) {
            const auto rivals = find_rivals(draft_.level, {par, draft_.solved}, rivals_per_round, budget);
            if (rivals.empty()) {
                return !budget.is_spent();
            }
            const Grid<int> ruled_out = draft_.count_ruled_out(rivals);
            std::vector<Cell> cells = draft_.solved.cells_where(&Tile::is_free);
            std::erase_if(cells, [&](Cell cell) { return !is_lit(cell) || ruled_out[cell] == 0; });
            if (cells.empty()) {
                return false;
            }
            random_.shuffle(cells);
            add_receiver(*std::ranges::max_element(cells, {}, [&](Cell cell) { return ruled_out[cell]; }));
        }
        return false;
    }

    Draft draft_;
    std::span<const CaseLight> cases_;
    Random& random_;
};

} // namespace

std::vector<Cell> pieces_to_hide(const Level& layout, Hiding hiding) {
    const std::vector<CaseLight> cases = light_cases(layout, layout.board);
    return hiding == Hiding::InPlace && !layout.is_circuit()
               ? working_mirrors(layout.board, cases.front().beams)
               : liftable_pieces(layout, cases);
}

MakePuzzleResult make_puzzle(const Level& solved_layout, std::uint64_t seed, SearchLimits limits,
                             PuzzleOptions options) {
    if (solved_layout.is_circuit() && options.hiding == Hiding::InPlace) {
        options.hiding = Hiding::InTray;
    }
    const Hiding hiding = options.hiding;
    const std::vector<CaseLight> cases = light_cases(solved_layout, solved_layout.board);
    if (auto problem = find_layout_problem(solved_layout, cases, hiding)) {
        return *problem;
    }
    std::vector<Cell> pieces = pieces_to_hide(solved_layout, hiding);
    const auto is_chosen = [&options](Cell cell) { return std::ranges::count(options.chosen, cell) > 0; };
    const bool has_choice = std::ranges::any_of(pieces, is_chosen);
    if (has_choice) {
        std::erase_if(pieces, std::not_fn(is_chosen));
    }
    if (pieces.empty()) {
        return LayoutProblem{GeneralProblem::NothingToHide};
    }
    if (hiding == Hiding::AsBuild) {
        if (std::ssize(pieces) > max_per_kind) {
            return LayoutProblem{GeneralProblem::TruncatedLight};
        }
        return as_build(solved_layout, pieces);
    }
    const std::int64_t nodes_per_try =
        hiding == Hiding::InTray ? nodes_per_try_in_tray : nodes_per_try_in_place;
    Random random{seed};
    bool ran_out = false;
    // The author's own choice is hidden whole, or not at all.
    const std::size_t fewest = has_choice ? pieces.size() : 1;
    for (std::size_t count = std::max(fewest, std::min(pieces.size(), options.most_hidden)); count >= fewest;
         --count) {
        for (int tries = 0; tries < tries_per_count; ++tries) {
            random.shuffle(pieces);
            Budget budget{{.nodes = std::min(nodes_per_try, limits.nodes), .watch = limits.watch}};
            if (auto puzzle = Attempt{solved_layout, cases, random}.run(std::span{pieces}.first(count),
                                                                        options, budget)) {
                return *std::move(puzzle);
            }
            limits.nodes -= budget.nodes();
            ran_out = budget.is_spent();
        }
    }
    return LayoutProblem{ran_out ? GeneralProblem::TooManyWays : GeneralProblem::TooFewCells};
}

} // namespace refract
