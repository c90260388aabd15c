#pragma once

#include "refract/play/campaign.hpp"
#include "refract/play/history.hpp"

namespace refract {

struct Record {
    /// The level's id, or "custom/" and its name, which so cannot pass for a Daily's id.
    std::string level;
    int moves = 0;

    friend bool operator==(const Record&, const Record&) = default;
};

/// What a player has achieved. Both maps are keyed by a puzzle's fingerprint.
struct Progress {
    std::map<std::string, Record> records;
    std::map<std::string, Journal> unfinished;
    /// The id of the campaign level that was open last.
    std::string last_played;
    /// The seed of the puzzle that is waiting at each grade of Endless.
    std::map<std::string, int> seeds;
    /// How often progress was reset. It tells another copy of the game that its records are gone on purpose.
    int resets = 0;

    [[nodiscard]] std::optional<int> best(const Puzzle& puzzle) const;

    /// Keeps the win if it is the first or takes fewer moves, and says whether it did.
    bool note_win(const Puzzle& puzzle, int moves);

    /// The same for any record.
    bool keep_better(const std::string& fingerprint, const Record& record);

    void reset() { *this = Progress{{}, {}, {}, {}, resets + 1}; }

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// A campaign's records, summed up.
struct Tally {
    int levels = 0;
    int cleared = 0;
    int at_par = 0;
    /// Over the cleared levels. Where par is unknown, the record stands in for it.
    int best_moves = 0;
    int par_moves = 0;
};

[[nodiscard]] Tally tally(const Campaign& campaign, const Progress& progress);

} // namespace refract
