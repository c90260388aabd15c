#pragma once

#include "refract/core/tracer.hpp"
#include "refract/solve/budget.hpp"

/// A solver that reasons as a person does, and so can explain its answer. It applies to levels without a tray
/// in which the order of moves does not matter, so that a win is just a setting for each editable cell.
///
/// It rules out a setting when that setting *spoils*, *starves* or *corners* a receiver (see `Rule`). When no
/// rule applies directly, it *supposes* a setting and follows the consequences until a rule does. An
/// *argument* is the list of such steps that leaves one cell with a single setting. The rules never exclude a
/// setting that some winning board has, so where several boards win, a cell may have no argument; the step
/// for that cell then says so.
///
/// The results are data, which the `words` module puts into sentences. src/reason/reasoner.hpp explains why
/// the rules are sound, and src/reason/prover.hpp how arguments are kept short. The tests check that every
/// premise was shown earlier, and that the exact solver finds no counterexample to any step.
namespace refract {

/// The ways in which a setting is seen to be wrong, from the easiest to see to the hardest.
enum class Rule : std::uint8_t {
    /// A color reaches a receiver that does not want it.
    Spoils,
    /// A color cannot reach a receiver that needs it.
    Starves,
    /// A color can reach a receiver that needs it only by spoiling some receiver.
    Corners,
};

/// What goes wrong at a receiver, however the undecided cells are set.
struct Flaw {
    Rule rule = Rule::Spoils;
    Cell receiver{0, 0};
    /// The primary that is unwanted or missing.
    Color color = Color::None;
    /// For `Rule::Corners`: every path of the color to `receiver` spoils one of these receivers.
    std::vector<Cell> in_the_way{};
    /// The light to draw. For `Rule::Starves` it is either the paths that light can still take from the
    /// sources, or the paths that would still lead into the receiver. For the other rules it is one path to
    /// the receiver.
    std::vector<Segment> light{};
    /// If `light` holds the paths into a starved receiver, these are their first rays, which no light
    /// reaches.
    std::vector<Ray> dead_ends{};
};

/// A subset of the settings that one editable cell can have. An empty `Optic` stands for an empty socket.
struct CellSettings {
    Cell cell{0, 0};
    std::vector<Optic> included{};
    /// The cell's settings that are not in the subset.
    std::vector<Optic> excluded{};
    /// True for a premise that holds only under a supposition that is still open.
    bool is_conditional = false;
};

/// One step of an argument.
struct Deduction {
    /// What the step does with the `tried` settings.
    enum class Kind : std::uint8_t {
        /// Restates the `premises` that were settled before the argument. No other member is set.
        Recalls,
        /// Rules out `tried`, which shows the `flaw` at once.
        RulesOut,
        /// Assumes `tried` until a later step refutes it.
        Supposes,
        /// Rules out `tried`, the innermost open supposition, which has led to the `flaw`.
        Refutes,
        /// Picks `tried` without proof. Other settings can win too, but none in fewer moves.
        Chooses,
        /// Picks `tried` without proof. No other setting wins in fewer moves, but no short argument was
        /// found.
        Asserts,
    };

    Kind kind = Kind::RulesOut;
    /// The settings that the step is about.
    CellSettings tried{};
    /// The settings that the same cell can still have after the step.
    CellSettings left{};
    /// True if the only setting left is the one that the cell already has on the board.
    bool stays = false;
    /// Only `RulesOut` and `Refutes` have a flaw.
    std::optional<Flaw> flaw{};
    /// What the step takes as known about other cells, from earlier steps or from suppositions.
    std::vector<CellSettings> premises{};
    /// The suppositions that are open after the step, outermost first.
    std::vector<CellSettings> suppositions{};

    /// Returns the cells that the step mentions: the tried cell, the flaw's receivers, and then the premises.
    [[nodiscard]] std::vector<Cell> cells() const;
};

/// The steps that settle one `cell` which has to change. `steps` is empty if earlier arguments have already
/// settled the cell.
struct Argument {
    std::vector<Deduction> steps;
    Cell cell;
};

/// The position to explain. Both boards must outlive the request.
struct ArgumentRequest {
    const Board& board;
    /// The board that a shortest win from `board` leaves.
    const Board& goal;
    /// Editable cells that have the same setting on both boards, and that arguments may take as known.
    std::vector<Cell> settled{};
    std::size_t most_arguments = max_board_cells;
    /// Cells that the player has set. Those that differ from the goal are argued about before any other.
    std::vector<Cell> tried{};
};

/// Returns an argument for each cell in which the goal differs from the board, up to `most_arguments`. The
/// easiest comes first, and each may build on those before it. If the budget runs out, steps that need a
/// supposition become `Asserts`.
///
/// The list is empty if the reasoner does not apply: the level has a tray or a flipped or switchable mirror,
/// an editable mirror stands on a portal, the order of moves matters, a cap cuts the light short on either
/// board, or the board exceeds the limits in src/reason/network.hpp.
[[nodiscard]] std::vector<Argument> argue(const Level& level, const ArgumentRequest& request, Budget& budget);

/// How much reasoning it takes to settle every editable cell of a level. A round rules out, all together,
/// every setting that shows a flaw as soon as it is tried.
struct ReasoningEffort {
    /// The number of settings ruled out, plus the rounds of all the suppositions that were refuted.
    int steps = 0;
    /// The most rounds of consequences that any one supposition had to be followed for, or 0 if none was
    /// needed.
    int depth = 0;
};

/// Solves the level from its start by reasoning alone, and measures the work. It rules out what it can round
/// by round, and when that stalls it refutes the supposition that takes the fewest rounds. Suppositions do
/// not nest. Returns nothing if the reasoner does not apply (see `argue`) or leaves a cell unsettled. A level
/// that has an effort therefore has exactly one winning board.
[[nodiscard]] std::optional<ReasoningEffort> reasoning_effort(const Level& level);

} // namespace refract
