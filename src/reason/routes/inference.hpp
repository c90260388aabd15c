#pragma once

#include "groups.hpp"
#include "trial.hpp"

namespace refract::routes {

/// One step of an argument as the search handles it, before it becomes a `RouteStep` for the reader. It names
/// its routes by a description, so it can be applied again to other knowledge. That lets the search drop an
/// earlier step, and see whether the later ones still follow.
struct Inference {
    enum class Kind : std::uint8_t {
        /// Makes `need`, a guard, known.
        FindLeak,
        /// Removes the routes of `group`, which all fail against the `rivals` under the `scrutiny`.
        RuleOut,
        /// Narrows the cells to what all the need's routes demand.
        Conclude,
        /// Does so for `cell`, on which the routes all demand the same new piece or pose. Other such cells
        /// are left to steps of their own.
        Place,
        /// Removes the routes of `group`, because the `consequences` of keeping only those are a
        /// contradiction.
        Suppose,
    };

    Kind kind;
    Need need;
    RouteGroup group{};
    std::vector<Need> rivals{};
    Scrutiny scrutiny = Scrutiny::Count;
    CellIndex cell = 0;
    std::vector<Inference> consequences{};
};

/// Inferences that are applied in order, each to the knowledge that those before it have left.
using Chain = std::vector<Inference>;

/// Estimates the work of following steps, for choosing among arguments. The figures are model-labelled: they
/// were set by reading the arguments that they pick.
struct Effort {
    /// The sum of the steps' difficulties.
    int difficulty = 0;
    /// The number of steps that place nothing.
    int steps = 0;

    Effort& operator+=(Effort other) {
        difficulty += other.difficulty;
        steps += other.steps;
        return *this;
    }
};

/// Measures a number of routes on a scale on which doubling adds 3. It is three times the binary logarithm,
/// rounded down, or 0 for 0.
[[nodiscard]] int magnitude(std::size_t count);

/// The difficulty of ruling out a group of `size` routes.
[[nodiscard]] int difficulty_of(const Knowledge& knowledge, const WayGroup& group, std::size_t size,
                                const Rivals& rivals, Scrutiny scrutiny);

/// The demands among `common` that put a piece on the board or turn one.
[[nodiscard]] std::vector<CellDemand> placements_among(const LightGraph& graph,
                                                       std::vector<CellDemand> common);

/// Returns the fewest pieces that any of the routes would add to the sketch. `routes` must not be empty.
[[nodiscard]] int fewest_new_pieces(const Sketch& sketch, const Routes& routes);

/// True if ruling out this group shows that a piece stands on its cell.
[[nodiscard]] bool says_piece_is_used(const WayGroup& ruled_out);

/// True if all the routes come from one source, and the first piece that they still need is on `cell`.
[[nodiscard]] bool is_forced_turn(const Sketch& sketch, const Routes& routes, CellIndex cell);

/// True if all the routes enter their receiver from one side, and the last piece that they still need is on
/// `cell`.
[[nodiscard]] bool is_traced_back(const Sketch& sketch, const Routes& routes, CellIndex cell);

/// Returns the rivals that are named, or nothing if one of them is not an open need.
[[nodiscard]] std::optional<Rivals> rivals_named(const Knowledge& knowledge, std::span<const Need> names);

/// Checks the inference, and applies it. Returns nothing if it does not follow or adds nothing, and the
/// knowledge is then unchanged.
[[nodiscard]] std::optional<Effort> infer(Knowledge& knowledge, const Inference& inference, Budget& budget);

/// Does the same for each inference in turn. On failure the knowledge holds what those before it have added.
[[nodiscard]] std::optional<Effort> infer(Knowledge& knowledge, std::span<const Inference> chain,
                                          Budget& budget);

} // namespace refract::routes
