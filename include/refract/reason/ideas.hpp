#pragma once

#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <set>

/// Recognizes the tricks that the solution of a tray level relies on. Hints, the editor's verdict and the
/// tray generator all use these definitions.
namespace refract {

/// A trick that a winning board of a tray level can show. Red, green and blue are followed separately, and
/// only light that is in a receiver or on its way to one counts (see `UsefulLight`). The ideas are in the
/// order of Lighthouse's chapters.
enum class Idea : std::uint8_t {
    /// Two colors enter a receiver at right angles, each from one side only.
    Cross,
    /// Light strikes both faces of a placed mirror.
    BothFaces,
    /// A placed piece other than a blocker gets no useful light, so it is there to keep other light away.
    Shield,
    /// Two colors enter a receiver from opposite sides, each from one side only.
    HeadOn,
    /// The two colors of a `Cross` or a `HeadOn` come from the same emitter.
    SelfMix,
    /// Light crosses one glass in two directions.
    GlassTwice,
    /// Light enters one pair of portals in two ways.
    PortalTwice,
    /// Two colors enter a branching piece from different sides, and leave it together.
    Merge,
    /// Two colors enter a dichroic or a prism together, and leave it apart.
    Sort,
    /// Light returns in another color to a branching piece that it has left.
    Feedback,
};

template <>
inline constexpr auto keywords<Idea> = word_list("cross", "both-faces", "shield", "head-on", "self-mix",
                                                 "glass-twice", "portal-twice", "merge", "sort", "feedback");

using Ideas = std::set<Idea>;

/// Returns the ideas that `board` shows. A piece counts as placed if the level's own board lacks it.
[[nodiscard]] Ideas ideas_shown(const Level& level, const Board& board);

/// Returns a hash of the board's *plan*: which kinds of piece send useful light to which, and which of them
/// came from the tray, whatever their cells and colors. Two boards that are the same puzzle in another layout
/// have the same hash.
[[nodiscard]] std::uint64_t plan_of(const Level& level, const Board& board);

/// Returns the level's *false trails*, up to `most`: the boards that would win without showing `idea` if the
/// tray had one more mirror, and that take at most one move more than `solved`. A board that merely adds to
/// the pieces of `solved` does not count. `solved` must be the level's only winning board. If the budget runs
/// out, some may be missing.
[[nodiscard]] std::vector<Board> find_false_trails(const Level& level, const Board& solved, Idea idea,
                                                   int most, Budget& budget);

[[nodiscard]] inline int count_false_trails(const Level& level, const Board& solved, Idea idea, int most,
                                            Budget& budget) {
    return static_cast<int>(find_false_trails(level, solved, idea, most, budget).size());
}

} // namespace refract
