#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// The editor's "Make it a puzzle". It takes a *layout*, which is a level whose light already runs as it
/// should, and turns it into a puzzle whose only shortest solution restores that layout.
namespace refract {

/// A problem with a layout as a whole, rather than with one cell.
enum class GeneralProblem : std::uint8_t {
    /// The limits ran out before a solution was proved to be the only one.
    TooManyWays,
    /// One of the tracer's caps cuts the light short.
    TruncatedLight,
    /// The shutters of some case never settle.
    Unsettled,
    /// No piece that could be hidden affects the light.
    NothingToHide,
    /// The beams have too few free cells for the receivers that would rule out other solutions.
    TooFewCells,
    /// The layout has a tray already.
    HasTray,
};

/// The receiver on `cell` does not get its color in the layout.
struct UnsatisfiedReceiver {
    Cell cell;
};

/// The `cell` holds something that no level with a tray may have: a socket, or a switchable or flipped
/// mirror.
struct ClashWithTray {
    Cell cell;
};

/// Why a layout cannot become a puzzle.
using LayoutProblem = std::variant<GeneralProblem, UnsatisfiedReceiver, OrderCause, ClashWithTray>;
/// The puzzle, or the reason why there is none.
using MakePuzzleResult = std::variant<LayoutProblem, Level>;

/// How pieces are taken out of the solution for the player to put back.
enum class Hiding : std::uint8_t {
    /// Each mirror is turned, or is replaced by an empty socket.
    InPlace,
    /// The pieces go into a tray. They may be of any kind that a tray holds.
    InTray,
    /// All those pieces go into a tray, with as many again to spare. The result is a build, whose mark to
    /// beat is the layout.
    AsBuild,
};

/// The author's choices for `make_puzzle`.
struct PuzzleOptions {
    /// A circuit can have no sockets, so for one `InPlace` means `InTray`.
    Hiding hiding = Hiding::InPlace;
    std::size_t most_hidden = 7;
    /// The number of sockets to add that must stay empty, as far as there is room along the light. It is
    /// ignored with `Hiding::InTray`.
    int decoys = 0;
    /// The cells whose pieces are to be hidden. Those that `pieces_to_hide` does not list are ignored, and if
    /// none is left, the choice is made at random.
    std::vector<Cell> chosen{};
};

/// Returns the pieces of a layout that affect the light and can be hidden in that way, in reading order.
[[nodiscard]] std::vector<Cell> pieces_to_hide(const Level& layout, Hiding hiding);

/// Hides some of the pieces that affect the light, and adds receivers until putting them back is the only
/// solution at par. The puzzle has that solution stored. The same seed gives the same puzzle, unless the
/// limits' watch ends a search.
[[nodiscard]] MakePuzzleResult make_puzzle(const Level& solved_layout, std::uint64_t seed,
                                           SearchLimits limits = {}, PuzzleOptions options = {});

} // namespace refract
