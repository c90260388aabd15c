#include "refract/play/game/saved_game.hpp"

#include "refract/play/progress/merge.hpp"

#include <algorithm>

namespace refract {

SavedGame::SavedGame(const Puzzle& puzzle, Progress& progress, Game& game, Notebook& notebook)
    : puzzle_(puzzle), progress_(progress), game_(game), notebook_(notebook) {
    if (const auto saved = progress.unfinished.find(puzzle.fingerprint); saved != progress.unfinished.end()) {
        stored_game_ = saved->second;
        try {
            game_ = Game{puzzle.level, stored_game_};
        } catch (const InputError& error) {
            resume_fault_ = error.message();
        }
    }
    notebook_.follow_game();
    load_notes(false);
    if (const auto saved = progress.notes.find(key_of_notes_before_win(puzzle));
        saved != progress.notes.end()) {
        notebook_.load_notes_set_aside(saved->second);
    }
}

void SavedGame::note_change(bool is_recorded) {
    has_unstored_moves_ = !is_recorded;
    if (is_over()) {
        // Recording the win has erased them, so after an undo they must be stored again.
        stored_notes_ = {};
    }
}

void SavedGame::store() {
    if (std::exchange(has_unstored_moves_, false)) {
        stored_game_ = game_.journal();
        if (stored_game_.steps.size() > most_steps_) {
            stored_game_ = shortened(puzzle_.level, std::move(stored_game_), most_journal_steps);
            game_ = Game{puzzle_.level, stored_game_};
            // A game without detours stays long, and trying again at every move would be in vain.
            most_steps_ = std::max(most_journal_steps, stored_game_.steps.size() + most_journal_steps / 2);
        }
        progress_.unfinished[puzzle_.fingerprint] = stored_game_;
    }
    if (is_over()) {
        return;
    }
    if (notebook_.notes_set_aside() != Notes{}) {
        progress_.notes[key_of_notes_before_win(puzzle_)] = notebook_.notes_set_aside();
    }
    if (Notes notes = notebook_.notes(); notes != stored_notes_) {
        stored_notes_ = std::move(notes);
        progress_.notes[puzzle_.fingerprint] = stored_notes_;
    }
}

bool SavedGame::load_changes() {
    // This is asked first, because a mark that lapses with the other copy's move is no change made here.
    const bool has_unstored_notes = notebook_.notes() != stored_notes_;
    const State before = game_.state();
    load_game();
    const bool has_moved = game_.state() != before;
    if (has_moved) {
        notebook_.follow_game(Notebook::Arrival::Retraced);
    }
    load_notes(has_unstored_notes);
    return has_moved;
}

void SavedGame::load_game() {
    const auto saved = progress_.unfinished.find(puzzle_.fingerprint);
    if (is_over() || saved == progress_.unfinished.end() || saved->second == stored_game_) {
        return;
    }
    stored_game_ = saved->second;
    try {
        game_ = Game{puzzle_.level,
                     has_unstored_moves_ ? merge_games(game_.journal(), stored_game_) : stored_game_};
    } catch (const InputError&) {
        // The entry is no game of this level, and the next move replaces it.
    }
}

void SavedGame::load_notes(bool has_unstored_notes) {
    const auto saved = progress_.notes.find(puzzle_.fingerprint);
    if (!is_over() && saved != progress_.notes.end() && saved->second != stored_notes_) {
        stored_notes_ = saved->second;
        notebook_.open(has_unstored_notes ? merge_notes(notebook_.notes(), stored_notes_) : stored_notes_);
    }
}

} // namespace refract
