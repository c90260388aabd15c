#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/game/notebook.hpp"
#include "refract/play/game/shortening.hpp"
#include "refract/play/progress/progress.hpp"

namespace refract {

/// Keeps a game that is being played, and its notes, in step with their entries in the player's `Progress`.
///
/// Changes go both ways, because a second copy of Refract may be playing the same level, and its moves then
/// arrive in the progress. A game that is won has no entries, and is left alone. Work on a build goes on
/// after a win, so that is kept like any other game, unless its record holds that very layout.
class SavedGame {
public:
    /// Resumes the puzzle's unfinished game, if there is one. The arguments must outlive this object.
    SavedGame(const Puzzle& puzzle, Progress& progress, Game& game, Notebook& notebook);

    /// Why the unfinished game could not be resumed, if it could not.
    [[nodiscard]] const std::optional<Phrase>& resume_fault() const { return resume_fault_; }

    /// Marks the game as one that the next `store` must write, unless it has just been recorded as a win.
    /// Call this after every change of the position, including a drift.
    void note_change(bool is_recorded);
    /// Puts the game and its notes into the progress. It is not done for each move, since it takes longer the
    /// longer the game is. Call `load_changes` first, or the other copy's moves are overwritten. A very long
    /// history is shortened, and the `Game` itself is then replaced by the shortened one.
    void store();
    /// Takes up what another copy has stored, and returns whether that changed the position. If moves were
    /// also made here, they stand, and the other game lies behind them, to be reached by undo.
    bool load_changes();

private:
    [[nodiscard]] bool is_over() const { return game_.is_won() && !puzzle_.level.is_build; }
    void load_game();
    void load_notes(bool has_unstored_notes);

    const Puzzle& puzzle_;
    Progress& progress_;
    Game& game_;
    Notebook& notebook_;
    std::optional<Phrase> resume_fault_;
    /// The entries as this object last read or wrote them. If they differ now, another copy has been at work.
    Journal stored_game_;
    Notes stored_notes_;
    bool has_unstored_moves_ = false;
    /// The game is shortened once it has more steps than this.
    std::size_t most_steps_ = most_journal_steps;
};

} // namespace refract
