#pragma once

#include "refract/core/light.hpp"

#include <span>

/// Traces the light of a board in each of its level's cases (see case_colors.hpp). A level without lists of
/// colors has just one case, so these functions serve every level.
///
/// A shutter lets light along its axis pass, unless other light *crosses* that axis and so shuts it. Shutters
/// can therefore shut each other. Their states are found by repeating two steps, at first with no shutter
/// surely shut, until the surely shut ones stay the same:
///
/// 1. Trace with only the surely shut ones shut. Those that are crossed are *perhaps* shut.
/// 2. Trace with all of those shut. Those that are still crossed are *surely* shut.
///
/// Shutting a shutter only takes light away. So step 1 has all the light that there might be, and step 2 has
/// only light that is certain, which is the light that is reported. A shutter that is perhaps shut, but not
/// surely, is *unsettled*: it would flicker, or is part of a latch that could rest either way.
namespace refract {

/// A board as it is lit in one case.
struct CaseLight {
    /// The `color` of each emitter and receiver is that of this case, and each shutter has the state that it
    /// settles in.
    Board board;
    Beams beams;
    /// False if some shutter is unsettled. Such a case never wins.
    bool is_settled = true;
};

/// Lights `board` in the case with this index, counted from 0, and settles its shutters.
[[nodiscard]] CaseLight light_case(const Level& level, Board board, std::size_t index);
/// Does the same for each of the level's cases, in order.
[[nodiscard]] std::vector<CaseLight> light_cases(const Level& level, const Board& board);

/// Returns the board with the colors that its emitters and receivers have in one case, and no lists of
/// colors.
[[nodiscard]] Board board_in_case(Board board, std::size_t index);

/// True if the case is settled, and every receiver has exactly its color.
[[nodiscard]] bool is_met(const CaseLight& light);

/// Returns the receiver that asks, in each case, for the light that `cell` has.
[[nodiscard]] Receiver receiver_for(std::span<const CaseLight> cases, Cell cell);

/// True if a segment enters the shutter on `cell` across its axis, and so shuts it.
[[nodiscard]] bool crosses_shutter(const Segment& segment, const Board& board, Cell cell);

/// What keeps a case from settling: shutters whose light comes round to cross each other, or themselves.
struct Flicker {
    /// The shutters of the loop, in reading order. An unsettled shutter that merely depends on a loop is left
    /// out. If no loop can be traced, these are all the unsettled shutters.
    std::vector<Cell> shutters{};
    /// The light that runs from one of them to the next while they are open.
    std::vector<Segment> loop{};
};

/// Finds the loop that keeps `light` from settling. Both lists are empty if the case is settled.
[[nodiscard]] Flicker flicker_of(const Level& level, const CaseLight& light);

} // namespace refract
