#pragma once

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/core/phrase.hpp"
#include "refract/play/game/board_message.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/help/search_task.hpp"
#include "refract/play/help/tool_tutor.hpp"
#include "refract/play/progress/campaign_progress.hpp"
#include "refract/play/progress/daily.hpp"

/// Puts the engine's answers, which are plain data, into words. Each text is translated as a whole sentence,
/// because fragments cannot be joined in every language. `sentence_for` and `sentences_for` are overloaded on
/// the kind of answer. The examples are in English.
namespace refract::words {

/// Says why a move is illegal.
[[nodiscard]] Phrase sentence_for(RefusalReason refusal);
/// Says what to change before a layout can be made into a puzzle.
[[nodiscard]] Phrase sentence_for(const LayoutProblem& problem);
/// Explains one step of a hint's reasoning.
[[nodiscard]] Phrase sentences_for(const Deduction& step);
[[nodiscard]] Phrase sentences_for(const RouteStep& step);
/// Says where and how a way fails, which it must.
[[nodiscard]] Phrase sentence_for(const ShownWay& way);
/// Says which of its ways a step that rules some out is drawing, and where that one fails.
[[nodiscard]] Phrase caption_for(const RouteStep& step, std::size_t way);
/// States an intermediate goal, like "You need the key on C3."
[[nodiscard]] Phrase sentence_for(const Milestone& goal, const Board& board);
/// Spells out a move, like "Turn B1."
[[nodiscard]] Phrase sentence_for(const Instruction& instruction);
/// Names what blocks a move.
[[nodiscard]] Phrase sentences_for(const Obstacle& obstacle, const Game& game);

/// Says how many of the player's pieces are placed correctly, and names one that is not.
[[nodiscard]] Phrase sentences_for(const PlacementCheck& placement);
/// Names a need, like "Think about how to bring red to A4."
[[nodiscard]] Phrase sentence_for(const WhereToLook& look);
/// Names the case that fails, if the level has several, and says why.
[[nodiscard]] Phrase sentences_for(const CaseFault& fault, const Level& level);
[[nodiscard]] Phrase sentences_for(const ShutterNeed& need);
[[nodiscard]] Phrase sentence_for(const PieceJob& job);
/// Explains a loop of shutters, of which there must be at least one.
[[nodiscard]] Phrase sentence_for(const Flicker& flicker);
/// Says in a word or two whether a case is met.
[[nodiscard]] Phrase verdict_on(const CaseLight& light);
/// Compares a winning build with the best that is known, like "Your build has 9 pieces. The best known
/// has 8."
[[nodiscard]] Phrase describe_build(int pieces, std::optional<int> best_known);
/// Returns the author's own hint for a tray level, or else a sentence on the idea that its solution needs.
[[nodiscard]] Phrase sentence_for(const KeyIdea& key, const Level& level);

/// Words anything that the game has to say during play, by passing it to the matching overload.
[[nodiscard]] Phrase sentences_for(const BoardMessage& message, const Game& game);

/// States what is known of par, like "Par is from 61 to 173." `best` is the cost of the best win found, if
/// any. The phrase is empty if there is neither a win nor a positive lower bound.
[[nodiscard]] Phrase describe_par_bounds(int lower_bound, std::optional<int> best);
/// Returns a progress line like "Searching, 4 of 19 s."
[[nodiscard]] Phrase sentence_for(const SearchReport& report);
/// Warns that a tray level can be won with pieces left over, or else lists the ideas that it needs. The
/// phrase is empty if the verdict tells neither.
[[nodiscard]] Phrase describe_tray_verdict(const Verdict& verdict, const Level& level);

/// Warns that resizing a board to `size` would cut off what is on `cells`, which must not be empty.
[[nodiscard]] Phrase resize_warning(Size size, std::span<const Cell> cells);

/// Returns a phrase like "wants green, has blue", or only the wanted color if the receiver is satisfied.
[[nodiscard]] Phrase describe_receiver(Receiver receiver, Color light);

/// Says what is on `cell` and what it does, for at most two of its layers. For bare floor it names the
/// character or else the light, and the phrase is empty if neither is there.
[[nodiscard]] Phrase describe_cell(const Game& game, Cell cell);
/// Describes a piece that has this light on it.
[[nodiscard]] Phrase describe_optic(const Optic& optic, Color light);
/// Describes each thing on a cell, from the top down.
[[nodiscard]] std::vector<Phrase> describe_layers(const Game& game, Cell cell);

/// Explains a tool that has just come in. `key` is the caption of its key, or empty if it has none.
[[nodiscard]] Phrase introduce(PlayTool tool, const Phrase& key);

/// Returns a heading like "Drift · sector 3 of 24".
[[nodiscard]] Phrase heading_for(CampaignPosition position);
/// Returns a name like "Drift sector 3".
[[nodiscard]] Phrase name_for(CampaignPosition position);
/// Returns a name like "Endless, hard" for a game outside the campaigns. For a player's level it is the
/// level's own name, which may be empty.
[[nodiscard]] Phrase name_for(const RecentGame& game);
/// Returns a count like "5 of 24 sectors".
[[nodiscard]] Phrase cleared_count(const Campaign& campaign, const Tally& sum);
/// Returns a caption like "All sectors", in the campaign's own word for a level.
[[nodiscard]] Phrase all_levels(const Campaign& campaign);

/// Says what is left to do for a chapter, like "Clear 2 more levels to open the next chapter."
[[nodiscard]] Phrase chapter_status(const CampaignProgress& journey, std::size_t chapter);

/// Describes the player's record on a puzzle, like "Cleared in 5 moves. Par is 4."
[[nodiscard]] Phrase describe_record(const Puzzle& puzzle, const Progress& progress);
/// Describes a win, like "5 moves, 1 over par."
[[nodiscard]] Phrase describe_win(int moves, std::optional<int> par);
/// Returns a line for sharing the result of a Daily puzzle that has been won. It reveals nothing of the
/// board.
[[nodiscard]] Phrase daily_result_line(const Puzzle& puzzle, const Progress& progress, int streak);

} // namespace refract::words
