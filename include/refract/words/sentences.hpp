#pragma once

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/core/phrase.hpp"
#include "refract/play/daily.hpp"
#include "refract/play/game.hpp"
#include "refract/play/journey.hpp"
#include "refract/play/remark.hpp"
#include "refract/play/search_task.hpp"

/// The engine answers with data. Here that is put into words, always as whole sentences.
namespace refract::words {

[[nodiscard]] Phrase sentence_for(Refusal refusal);
[[nodiscard]] Phrase sentence_for(const Objection& objection);
[[nodiscard]] Phrase sentences_for(const Deduction& step);
[[nodiscard]] Phrase sentence_for(const Milestone& goal, const Board& board);
[[nodiscard]] Phrase sentence_for(const Instruction& instruction);
[[nodiscard]] Phrase sentences_for(const Obstacle& obstacle, const Game& game);

[[nodiscard]] Phrase sentences_for(const Standing& standing);
[[nodiscard]] Phrase sentences_for(const Shortage& shortage, const Level& level);
[[nodiscard]] Phrase sentence_for(const KeyIdea& key, const Level& level);
[[nodiscard]] Phrase sentence_for(const NextPiece& next, const Board& board);

[[nodiscard]] Phrase sentences_for(const Remark& remark, const Game& game);

/// Like "Par is from 61 to 173.", for a par that is not proven. Empty if nothing is known.
[[nodiscard]] Phrase sentence_on_par(int lower_bound, std::optional<int> best);
/// Like "Searching, 4 of 19 s."
[[nodiscard]] Phrase sentence_for(const SearchReport& report);
/// A shortcut, or the ideas that the level needs. Empty if there is neither to tell of.
[[nodiscard]] Phrase sentences_on_tray(const Verdict& verdict, const Level& level);

/// Of the cells that a board of `size` has no room for. There must be at least one.
[[nodiscard]] Phrase warning_of_cut(Size size, std::span<const Cell> cells);

/// "wants green, has blue", or just the color once it is satisfied.
[[nodiscard]] Phrase describe_receiver(Receiver receiver, Color light);

/// What is on a cell and what it does. Empty for bare, dark floor.
[[nodiscard]] Phrase describe_cell(const Game& game, Cell cell);

/// Like "Drift · sector 3 of 24".
[[nodiscard]] Phrase heading_for(CampaignPosition position);
/// Like "Drift sector 3".
[[nodiscard]] Phrase name_for(CampaignPosition position);
/// Like "Endless, hard".
[[nodiscard]] Phrase name_for(const OtherGame& game);
/// Like "5 of 24 sectors".
[[nodiscard]] Phrase share_cleared(const Campaign& campaign, const Tally& sum);
/// Like "All sectors".
[[nodiscard]] Phrase all_levels(const Campaign& campaign);

/// Like "Clear 2 more levels to open the next chapter."
[[nodiscard]] Phrase standing_in(const Journey& journey, std::size_t chapter);

/// Like "Cleared in 5 moves. Par is 4."
[[nodiscard]] Phrase record_on(const Puzzle& puzzle, const Progress& progress);
/// Like "5 moves, 1 over par."
[[nodiscard]] Phrase win_in(int moves, std::optional<int> par);
/// A line to share, which gives away nothing of the board.
[[nodiscard]] Phrase daily_result_line(Date date, int moves, int par, int streak);

} // namespace refract::words
