#pragma once

#include "refract/core/level.hpp"

/// Hints for levels in which the order of moves matters. The reasoner has no argument to give there, so a
/// hint names the next thing that a shortest win achieves.
namespace refract {

/// An intermediate goal that the next few moves of a win achieve.
struct Milestone {
    /// What has to happen, and to which piece.
    enum class Kind : std::uint8_t {
        /// The barrel, cart or lift on `from` must get to `cell`.
        Barrel,
        Cart,
        Lift,
        /// The lift on `from` must carry the character to `cell`.
        Ride,
        /// The key on `cell` must be collected, the lock there opened, or the plate there pressed.
        Key,
        Lock,
        Plate,
        /// The drifting piece on `cell` must be lit at the next drift, so that it does not turn.
        Hold,
        /// The drifting piece on `cell` must be dark at the next drift, so that it turns.
        Release,
        /// The drifting piece on `cell` is already dark, and a drift must pass to turn it.
        Drift,
        /// The receiver on `cell` must be satisfied, or the collector there charged.
        Receiver,
        Collector,
        /// The character must reach the finish on `cell`.
        Finish,
    };

    Kind kind = Kind::Finish;
    Cell cell{0, 0};
    /// Where a carrier starts. For the other kinds it equals `cell`.
    Cell from = cell;
    /// The number of entries of the win, waits included, that it takes to reach the milestone.
    std::size_t moves = 0;
};

/// Returns the first milestone that `win` reaches. Successive moves of one carrier make a single milestone. A
/// receiver or the finish is named only if the win has no other milestone, and then stands for the whole win.
/// `win` must be a legal sequence of moves from `state`. Returns nothing if it is empty, or achieves nothing
/// that `Milestone::Kind` names.
[[nodiscard]] std::optional<Milestone> next_milestone(const Level& level, const State& state,
                                                      std::span<const Move> win);

} // namespace refract
