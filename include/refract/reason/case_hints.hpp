#pragma once

#include "refract/core/cases.hpp"
#include "refract/reason/route_argument.hpp"

/// What can be said about a circuit: why a case fails, why its cases call for a shutter, and what a piece of
/// its solution is for. Cases are given by their indices, which count from 0.
namespace refract {

/// Why one case of a board is not met.
struct CaseFault {
    enum class Kind : std::uint8_t {
        /// `color` gets from `source` to the receiver on `cell`, which does not want it.
        Stray,
        /// `color` would get from `source` to the receiver, but a shut shutter stops it on the way. That
        /// shutter is the only one in `shutters`.
        Shut,
        /// `color` would not get to the receiver even with every shutter open.
        Unreached,
        /// The `shutters` are in a loop, and never settle. `cell` is the first of them.
        Unsettled,
    };
    Kind kind;
    std::size_t in_case;
    Cell cell;
    Color color = Color::None;
    Cell source{0, 0};
    std::vector<Cell> shutters{};
    /// For `Shut`: the source of the light that crosses the shutter.
    Cell crossing_source{0, 0};
    /// The light that is to blame: the stray light, the crossing light, or the loop.
    std::vector<Segment> light{};
};

/// Returns the fault of the case `preferred` if that fails, and otherwise of the first that does. Returns
/// nothing if every case is met.
[[nodiscard]] std::optional<CaseFault> find_case_fault(const Level& level, std::span<const CaseLight> cases,
                                                       std::size_t preferred);

/// Proof that a shutter is needed. The case `brighter` has all the light of the case `dimmer`, yet the
/// receiver on `cell` wants `color` only in `dimmer`. No other piece can turn more light into less.
struct ShutterNeed {
    Cell cell;
    Color color;
    std::size_t dimmer;
    std::size_t brighter;
};

/// Looks for such a proof in the level's cases. A level may need a shutter although none is found.
[[nodiscard]] std::optional<ShutterNeed> find_shutter_need(const Level& level);

/// What one piece of a winning board does, told without saying where it stands.
struct PieceJob {
    enum class Kind : std::uint8_t {
        /// It brings light from `source` to the receiver on `target`.
        Feeds,
        /// It steers light from `source` across a shutter.
        Crosses,
        /// It brings light from `source` to a shutter that is shut, where that light ends.
        Ends,
        /// It is a shutter, in which light from `target` stops light from `source`.
        Gates,
        /// Light from `source` meets it, but it has none of the jobs above. It is taken to keep that light
        /// away from somewhere.
        Diverts,
    };
    Kind kind;
    std::size_t in_case;
    Cell source;
    Cell target{0, 0};
};

/// Returns the job of the piece that `goal` has on `cell`, or nothing if no light reaches it.
[[nodiscard]] std::optional<PieceJob> job_of(const Level& level, const Board& goal, Cell cell);

// Every win of a circuit wins each of its cases, so whatever follows from one case alone holds for the
// circuit. These two look for such an argument about routes, and return the shortest, with
// `RouteStep::in_case` set. They return no steps if no case has one, or if the level has a shutter, whose
// light that argument cannot follow.

/// The steps end with the first that places a piece.
[[nodiscard]] std::vector<RouteStep> argue_from_one_case(const Level& level, const RouteRequest& request,
                                                         Budget& budget);
/// See `refute_piece`.
[[nodiscard]] std::vector<RouteStep> refute_from_one_case(const Level& level, const RouteRequest& request,
                                                          std::span<const PlacePiece> suspects,
                                                          Budget& budget);

} // namespace refract
