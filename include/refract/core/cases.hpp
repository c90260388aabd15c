#pragma once

#include "refract/core/light.hpp"

#include <span>

/// The light of a board in each of its level's cases, with its shutters settled. A level that has no cases of
/// its own has just one, so these functions serve every level.
///
/// Shutters can shut each other, so their states are found by repeating two steps, at first with no shutter
/// surely shut, until the surely shut ones stay the same:
///
/// 1. Trace with only the surely shut ones shut. Those that are crossed are *perhaps* shut.
/// 2. Trace with all of those shut. Those that are still crossed are *surely* shut.
///
/// The light of step 2 is the light that is certain. A shutter that is perhaps shut, but not surely, is
/// *unsettled*: it would flicker, or is part of a latch that could rest either way.
namespace refract {

/// A board as it is lit in one case.
struct CaseLight {
    /// The `color` of each emitter and receiver is that of this case, and each shutter has the state that it
    /// settles in.
    Board board;
    Beams beams;
    bool is_settled = true;
};

[[nodiscard]] CaseLight light_case(const Level& level, Board board, std::size_t index);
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
    /// In reading order. An unsettled shutter that merely depends on a loop is left out.
    std::vector<Cell> shutters{};
    /// The light that runs from one of them to the next while they are open.
    std::vector<Segment> loop{};
};

/// Both lists are empty if the case is settled.
[[nodiscard]] Flicker flicker_of(const Level& level, const CaseLight& light);

} // namespace refract
