#include "refract/play/progress/progress.hpp"

#include "refract/play/editing/editions.hpp"
#include "refract/play/game/game.hpp"

namespace refract {

namespace {

/// A Daily's fingerprint has a prefix, but help on its board is help wherever it was taken.
std::string board_of(const Puzzle& puzzle) {
    return puzzle.fingerprint.substr(puzzle.fingerprint.find('-') + 1);
}

} // namespace

PuzzleId id_in_records(const Puzzle& puzzle) {
    return puzzle.is_custom() ? CustomLevel{puzzle.level.name} : puzzle.id;
}

RecentGame as_recent_game(const Puzzle& puzzle) {
    RecentGame game{id_in_records(puzzle), puzzle.fingerprint};
    if (const auto* const in_pack = std::get_if<PackLevel>(&puzzle.id)) {
        game.in_pack = *in_pack;
    }
    return game;
}

std::string key_of_notes_before_win(const Puzzle& puzzle) {
    return puzzle.fingerprint + "/won";
}

std::optional<int> Progress::best(const Puzzle& puzzle) const {
    const auto found = records.find(puzzle.fingerprint);
    return found == records.end() ? std::nullopt : std::optional{found->second.moves};
}

bool Progress::is_unaided(const Puzzle& puzzle) const {
    const auto found = records.find(puzzle.fingerprint);
    return found != records.end() && found->second.is_unaided;
}

bool Progress::was_helped(const Puzzle& puzzle) const {
    return helped.contains(board_of(puzzle)) && !is_unaided(puzzle);
}

bool Progress::is_in_progress(const std::string& fingerprint) const {
    const auto game = unfinished.find(fingerprint);
    if (game != unfinished.end()) {
        const std::span standing = std::span{game->second.steps}.first(game->second.count_applied());
        const auto last = std::find_if(standing.rbegin(), standing.rend(), Journal::is_undoable);
        if (last != standing.rend() && *last != Journal::restart) {
            return true;
        }
    }
    const auto kept = notes.find(fingerprint);
    return kept != notes.end() && kept->second != Notes{};
}

void Progress::record_help(const Puzzle& puzzle) {
    if (!best(puzzle)) {
        helped.insert(board_of(puzzle));
    }
}

bool Progress::record_win(const Puzzle& puzzle, int moves, std::span<const Move> win) {
    constexpr std::size_t longest_kept_win = 2000;
    const bool keeps_win = (puzzle.level.is_build || puzzle.is_custom()) && win.size() <= longest_kept_win;
    unfinished.erase(puzzle.fingerprint);
    if (!puzzle.level.is_build) {
        notes.erase(puzzle.fingerprint);
    }
    notes.erase(key_of_notes_before_win(puzzle));
    return keep_better(puzzle.fingerprint,
                       {id_in_records(puzzle), moves, !best(puzzle) && !was_helped(puzzle),
                        keeps_win ? mapped(win, to_text) : JournalSteps{}, lineage_of(puzzle)});
}

bool Progress::keep_better(const std::string& fingerprint, const Record& record) {
    const auto [place, is_first] = records.try_emplace(fingerprint, record);
    const bool is_better = record.moves < place->second.moves;
    const bool has_mark = record.is_unaided || place->second.is_unaided;
    if (is_better ||
        (record.moves == place->second.moves && place->second.layout.empty() && !record.layout.empty())) {
        place->second = record;
    }
    place->second.is_unaided = has_mark;
    return is_first || is_better;
}

State state_of_record(const Puzzle& puzzle, const Progress& progress) {
    const auto record = progress.records.find(puzzle.fingerprint);
    try {
        return Game{puzzle.level,
                    Journal{record != progress.records.end() ? record->second.layout : JournalSteps{}}}
            .state();
    } catch (const InputError&) {
        return start_state(puzzle.level);
    }
}

Tally tally(std::span<const Campaign> campaigns, const Progress& progress) {
    Tally sum;
    for (const Campaign& campaign : campaigns) {
        for (const Puzzle& puzzle : campaign.puzzles) {
            ++sum.levels;
            const std::optional<int> best = progress.best(puzzle);
            sum.cleared += best ? 1 : 0;
            sum.unaided += progress.is_unaided(puzzle) ? 1 : 0;
            sum.with_par += puzzle.counts_moves() ? 1 : 0;
            if (best && puzzle.counts_moves()) {
                sum.at_par += *best <= puzzle.mark_to_beat() ? 1 : 0;
                sum.best_moves += *best;
                sum.par_moves += puzzle.mark_to_beat().value_or(*best);
            }
        }
    }
    return sum;
}

} // namespace refract
