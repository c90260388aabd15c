#pragma once

#include "refract/play/game/journal.hpp"
#include "refract/play/game/notes.hpp"
#include "refract/play/progress/campaign.hpp"

#include <set>

namespace refract {

struct Record {
    /// The level's id, or "custom/" and its name, which so cannot pass for a Daily's id.
    std::string level;
    int moves = 0;
    /// The first win came before any hint, and before the solution was watched.
    bool is_unaided = false;

    friend bool operator==(const Record&, const Record&) = default;
};

/// A game outside the campaigns, and how to find it again.
struct RecentGame {
    /// As in a record.
    std::string level;
    std::string fingerprint;
    /// The share code of a custom level, which may be nowhere else.
    std::string code{};
    /// If that was played in a pack: its id there.
    std::string in_pack{};

    friend bool operator==(const RecentGame&, const RecentGame&) = default;
};

/// As in a record.
[[nodiscard]] std::string name_in_records(const Puzzle& puzzle);
/// Nothing unless that is of a custom level.
[[nodiscard]] std::optional<std::string_view> custom_name_in(std::string_view level);

/// Retry after a win starts without notes. The old ones wait in `Progress::notes` under this key, for an undo
/// that goes back past the win.
[[nodiscard]] std::string key_of_notes_before_win(const Puzzle& puzzle);

/// What a player has achieved. Puzzles go by their fingerprints.
struct Progress {
    std::map<std::string, Record> records{};
    std::map<std::string, Journal> unfinished{};
    std::map<std::string, Notes> notes{};
    /// Those on which help was taken before the first win.
    std::set<std::string> helped{};
    /// The id of the campaign level that was open last, and any other game that has been open since.
    std::string last_played{};
    std::optional<RecentGame> played_since{};
    /// Of the Endless puzzles that are waiting or put aside.
    std::map<std::string, int> seeds{};
    /// How often progress was reset. It tells another copy of the game that its records are gone on purpose.
    int resets = 0;

    [[nodiscard]] std::optional<int> best(const Puzzle& puzzle) const;

    [[nodiscard]] bool is_unaided(const Puzzle& puzzle) const;
    /// It has notes, or a game that is not back at its start.
    [[nodiscard]] bool is_in_progress(const std::string& fingerprint) const;

    /// A hint was taken, or the solution watched.
    void record_help(const Puzzle& puzzle);

    /// Keeps the win if it is the first or takes fewer moves, and says whether it did.
    bool record_win(const Puzzle& puzzle, int moves);

    /// The same for any record.
    bool keep_better(const std::string& fingerprint, const Record& record);

    void reset() { *this = Progress{.resets = resets + 1}; }

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// A campaign's records, summed up.
struct Tally {
    int levels = 0;
    int cleared = 0;
    int at_par = 0;
    int unaided = 0;
    /// Over the cleared levels. Where par is unknown, the record stands in for it.
    int best_moves = 0;
    int par_moves = 0;
};

[[nodiscard]] Tally tally(std::span<const Campaign> campaigns, const Progress& progress);
[[nodiscard]] inline Tally tally(const Campaign& campaign, const Progress& progress) {
    return tally({&campaign, 1}, progress);
}

} // namespace refract
