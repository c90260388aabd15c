#pragma once

#include "refract/play/game/journal.hpp"
#include "refract/play/game/notes.hpp"
#include "refract/play/progress/campaign.hpp"

#include <set>

namespace refract {

/// A player's best win on one level.
struct Record {
    /// Which level it is, as `id_in_records` gives that.
    PuzzleId level;
    int moves = 0;
    /// The first win came before any hint, and before the solution was watched.
    bool is_unaided = false;
    /// For a build or a player's level, the moves of the win, as text. See `Progress::record_win`.
    JournalSteps layout{};
    /// What `lineage_of` gives for the level, by which a revision of it can find this record.
    std::string lineage{};

    friend bool operator==(const Record&, const Record&) = default;
};

/// A game outside the game's own campaigns, with what it takes to open it again.
struct RecentGame {
    /// Which level it is, as `id_in_records` gives that.
    PuzzleId level;
    std::string fingerprint;
    /// The share code of a custom level, which may be stored nowhere else.
    std::string code{};
    /// The level's place in a pack, if it was played in one.
    std::optional<PackLevel> in_pack{};

    friend bool operator==(const RecentGame&, const RecentGame&) = default;
};

/// The puzzle's id; but any custom level, even one in a pack, goes by its name.
[[nodiscard]] PuzzleId id_in_records(const Puzzle& puzzle);
/// The puzzle as a `RecentGame`, without its share code.
[[nodiscard]] RecentGame as_recent_game(const Puzzle& puzzle);

/// Retry after a win starts without notes. The old ones wait in `Progress::notes` under this key, for an undo
/// that goes back past the win.
[[nodiscard]] std::string key_of_notes_before_win(const Puzzle& puzzle);

/// All that a player has done. The first four members are keyed by the fingerprints of levels.
struct Progress {
    std::map<std::string, Record> records{};
    std::map<std::string, Journal> unfinished{};
    std::map<std::string, Notes> notes{};
    /// The levels on which help was taken before the first win. A Daily's fingerprint is stored without its
    /// prefix, so that help on its board counts wherever it was taken.
    std::set<std::string> helped{};
    /// The level of the game's own campaigns that was open last, if any has been.
    std::optional<PuzzleId> last_played{};
    /// The last game of any other kind, if one has been open since then.
    std::optional<RecentGame> played_since{};
    /// The seeds of the Endless puzzles that are waiting or put aside. `SeriesProgress` makes the keys, each
    /// of which names a series, so use the seeds through that.
    std::map<std::string, int> seeds{};
    /// How often progress was reset. It tells another copy of the game that its records are gone on purpose.
    int resets = 0;

    /// The fewest moves that the puzzle has been won in, if it has been.
    [[nodiscard]] std::optional<int> best(const Puzzle& puzzle) const;

    [[nodiscard]] bool is_unaided(const Puzzle& puzzle) const;
    /// True if help was taken on the puzzle before its first win, or has been so far.
    [[nodiscard]] bool was_helped(const Puzzle& puzzle) const;
    /// True if the level has notes, or a game that is not back at its start.
    [[nodiscard]] bool is_in_progress(const std::string& fingerprint) const;

    /// Remembers that a hint was taken or the solution watched, unless the puzzle has been won already.
    void record_help(const Puzzle& puzzle);

    /// Ends the puzzle's unfinished game and notes, and keeps the win if it is the first or takes fewer
    /// moves. Returns whether it is a new record. A build keeps its notes, since work on it goes on. `win` is
    /// kept for a build, to be trimmed, and for a player's level, to be tried on a revision, unless it has
    /// thousands of steps.
    bool record_win(const Puzzle& puzzle, int moves, std::span<const Move> win = {});

    /// Keeps the record if it is the first or takes fewer moves, and returns whether it did. If either record
    /// is unaided, the one that stays is.
    bool keep_better(const std::string& fingerprint, const Record& record);

    void reset() { *this = Progress{.resets = resets + 1}; }

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// Returns the position that the puzzle's record holds, or the level's start if it holds none that fits.
[[nodiscard]] State state_of_record(const Puzzle& puzzle, const Progress& progress);

/// Counts the levels of campaigns, and how many of them are cleared, at par and unaided.
struct Tally {
    int levels = 0;
    int cleared = 0;
    /// How many levels count moves (see `Puzzle::counts_moves`), and how many of those are won at par.
    int with_par = 0;
    int at_par = 0;
    int unaided = 0;
    /// The sums of the records and of the pars of the cleared levels that count moves. Where par is unknown,
    /// the record stands in for it.
    int best_moves = 0;
    int par_moves = 0;
};

[[nodiscard]] Tally tally(std::span<const Campaign> campaigns, const Progress& progress);
[[nodiscard]] inline Tally tally(const Campaign& campaign, const Progress& progress) {
    return tally({&campaign, 1}, progress);
}

} // namespace refract
