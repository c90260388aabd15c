#include "refract/play/progress/merge.hpp"

#include "refract/play/progress/endless.hpp"

#include <set>

namespace refract {
namespace {

using Steps = std::vector<std::string>;

/// Splits the journal at its restarts.
std::vector<Steps> attempts_in(const Journal& journal) {
    std::vector<Steps> attempts(1);
    for (const std::string& step : journal.steps) {
        if (step == Journal::restart) {
            attempts.emplace_back();
        } else {
            attempts.back().push_back(step);
        }
    }
    return attempts;
}

template <class Value>
Value whichever_changed(const Value& base, const Value& mine, const Value& theirs) {
    return mine == base ? theirs : mine;
}

template <class Value>
using Entries = std::map<std::string, Value>;

/// Merges maps three ways. An entry that one side changed and the other removed stays. If both changed it,
/// `settle(mine, theirs)` gives its value.
template <class Value, class Settle>
Entries<Value> merged_entries(const Entries<Value>& base, const Entries<Value>& mine, Entries<Value> theirs,
                              const Settle& settle) {
    const auto is_as_before = [&base](const auto& entry) {
        const auto before = base.find(entry.first);
        return before != base.end() && before->second == entry.second;
    };
    std::erase_if(theirs,
                  [&](const auto& entry) { return is_as_before(entry) && !mine.contains(entry.first); });
    for (const auto& entry : mine) {
        if (!is_as_before(entry)) {
            const auto [other, is_new] = theirs.insert(entry);
            other->second =
                is_new || is_as_before(*other) ? entry.second : settle(entry.second, other->second);
        }
    }
    return theirs;
}

template <class Value>
Entries<Value> merged_entries(const Entries<Value>& base, const Entries<Value>& mine, Entries<Value> theirs) {
    return merged_entries(base, mine, std::move(theirs), [](const Value& own, const Value&) { return own; });
}

void add_records_and_help(Progress& progress, const Progress& other) {
    for (const auto& [fingerprint, record] : other.records) {
        progress.keep_better(fingerprint, record);
    }
    progress.helped.insert(other.helped.begin(), other.helped.end());
}

} // namespace

Journal merge_games(const Journal& mine, const Journal& theirs) {
    const std::vector<Steps> own = attempts_in(mine);
    const std::set<Steps> known{own.begin(), own.end()};
    Journal both{{}, mine.undone};
    for (const Steps& attempt : attempts_in(theirs)) {
        // An attempt is left out if one of `mine` begins with it. In sorted order, that would be the next.
        const auto next = known.lower_bound(attempt);
        if (next == known.end() || std::ranges::mismatch(attempt, *next).in1 != attempt.end()) {
            both.steps.insert(both.steps.end(), attempt.begin(), attempt.end());
            both.steps.emplace_back(Journal::restart);
        }
    }
    both.steps.insert(both.steps.end(), mine.steps.begin(), mine.steps.end());
    return both;
}

Notes merge_notes(Notes mine, const Notes& theirs) {
    mine.markup.marks.insert(theirs.markup.marks.begin(), theirs.markup.marks.end());
    for (const auto& [stroke, color] : theirs.markup.strokes) {
        mine.markup.strokes[stroke] |= color;
    }
    for (auto line = theirs.checkpoints.rbegin(); line != theirs.checkpoints.rend(); ++line) {
        if (mine.checkpoints.size() < most_checkpoints && std::ranges::count(mine.checkpoints, *line) == 0) {
            mine.checkpoints.insert(mine.checkpoints.begin(), *line);
        }
    }
    return mine;
}

Progress restore_missing(Progress later, const Progress& earlier) {
    if (later.resets <= earlier.resets) {
        for (const auto& game : earlier.unfinished) {
            if (!later.records.contains(game.first)) {
                later.unfinished.insert(game);
            }
        }
        for (const auto& notes : earlier.notes) {
            if (!later.records.contains(notes.first)) {
                later.notes.insert(notes);
            }
        }
        add_records_and_help(later, earlier);
    }
    return later;
}

Progress combine_progress(Progress mine, const Progress& theirs) {
    add_records_and_help(mine, theirs);
    for (const auto& [fingerprint, game] : theirs.unfinished) {
        Journal& own = mine.unfinished.try_emplace(fingerprint, game).first->second;
        // A game that was taken to the other machine and played on there comes back as it now stands.
        const bool goes_on_from_own = game.steps != own.steps && merge_games(game, own) == game;
        own = goes_on_from_own ? game : merge_games(own, game);
    }
    for (const auto& [fingerprint, notes] : theirs.notes) {
        mine.notes[fingerprint] = merge_notes(mine.notes[fingerprint], notes);
    }
    for (const Series series : all_series()) {
        SeriesProgress{mine, series}.add_seeds_of(theirs);
    }
    if (!mine.last_played && !mine.played_since) {
        mine.last_played = theirs.last_played;
        mine.played_since = theirs.played_since;
    }
    return mine;
}

Progress merge_changes(const Progress& base, const Progress& mine, const Progress& theirs) {
    Progress both{
        .unfinished = merged_entries(base.unfinished, mine.unfinished, theirs.unfinished, merge_games),
        .notes = merged_entries(base.notes, mine.notes, theirs.notes, merge_notes),
        .last_played = whichever_changed(base.last_played, mine.last_played, theirs.last_played),
        .played_since = whichever_changed(base.played_since, mine.played_since, theirs.played_since),
        .seeds = merged_entries(base.seeds, mine.seeds, theirs.seeds),
        // Each reset counts, so that neither copy takes the other's for its own.
        .resets = std::max(base.resets, theirs.resets) + std::max(0, mine.resets - base.resets)};
    // A record goes only by a reset, and so does the memory of help.
    for (const auto& [side, other] : {std::pair{&mine, &theirs}, std::pair{&theirs, &mine}}) {
        const bool has_missed_reset = other->resets > base.resets && side->resets <= base.resets;
        for (const auto& [fingerprint, record] : side->records) {
            const auto before = base.records.find(fingerprint);
            if (!has_missed_reset || before == base.records.end() || before->second != record) {
                both.keep_better(fingerprint, record);
            }
        }
        for (const std::string& fingerprint : side->helped) {
            if (!has_missed_reset || !base.helped.contains(fingerprint)) {
                both.helped.insert(fingerprint);
            }
        }
    }
    return both;
}

Preferences merge_changes(const Preferences& base, const Preferences& mine, const Preferences& theirs) {
    Preferences both;
    const auto merge = [&](auto setting) {
        both.*setting = whichever_changed(base.*setting, mine.*setting, theirs.*setting);
    };
    for (const PercentageSetting& setting : percentage_settings) {
        merge(setting.value);
    }
    for (const SwitchSetting& setting : switch_settings) {
        merge(setting.value);
    }
    merge(&Preferences::window);
    merge(&Preferences::author);
    merge(&Preferences::language);
    both.told = mine.told;
    both.told.insert(theirs.told.begin(), theirs.told.end());
    both.keys = merged_entries(base.keys, mine.keys, theirs.keys);
    return both;
}

} // namespace refract
