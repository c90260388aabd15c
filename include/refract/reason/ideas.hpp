#pragma once

#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <set>

namespace refract {

/// What a winning board of a tray level may turn on. Only light that leads to a receiver counts.
/// In the order of Lighthouse's chapters; docs/lighthouse.md defines each.
enum class Idea : std::uint8_t {
    Cross,
    BothFaces,
    Shield,
    HeadOn,
    SelfMix,
    GlassTwice,
    PortalTwice,
    Merge,
    Sort,
    Feedback,
};

template <>
inline constexpr auto keywords<Idea> = word_list("cross", "both-faces", "shield", "head-on", "self-mix",
                                                 "glass-twice", "portal-twice", "merge", "sort", "feedback");

using Ideas = std::set<Idea>;

[[nodiscard]] Ideas ideas_shown(const Level& level, const Board& board);

/// A hash of what shines on what, whatever the places and colors. It is equal for one puzzle in two guises.
[[nodiscard]] std::uint64_t plan_of(const Level& level, const Board& board);

/// How many boards, up to `most`, win without `idea` if the tray has one more mirror. Those are the level's
/// false trails. `solved` must be its only winning board.
[[nodiscard]] int count_false_trails(const Level& level, const Board& solved, Idea idea, int most,
                                     Budget& budget);

} // namespace refract
