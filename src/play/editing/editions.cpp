#include "refract/play/editing/editions.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/input_error.hpp"
#include "refract/play/game/game.hpp"

#include <map>
#include <set>

namespace refract {
namespace {

/// Returns the moves that the record's layout counts on `level`, or nothing unless it wins there.
std::optional<int> moves_if_it_wins(const Record& record, const Level& level) {
    try {
        const Game game{level, Journal{record.layout}};
        return !record.layout.empty() && game.is_won() ? std::optional{game.moves()} : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool has_same_words(const Level& one, const Level& other) {
    return std::tie(one.name, one.story, one.lesson, one.hint) ==
           std::tie(other.name, other.story, other.lesson, other.hint);
}

} // namespace

std::vector<std::optional<std::size_t>> match_levels(const Campaign& before, const Campaign& after) {
    std::vector<std::optional<std::size_t>> matches(after.puzzles.size());
    std::vector<bool> is_taken(before.puzzles.size());
    const auto match_by = [&](const auto& key_of) {
        std::multimap<std::string_view, std::size_t> unmatched;
        for (std::size_t index = 0; index < before.puzzles.size(); ++index) {
            if (const std::string_view key = key_of(before.puzzles[index]);
                !is_taken[index] && !key.empty()) {
                unmatched.emplace(key, index);
            }
        }
        for (std::size_t index = 0; index < after.puzzles.size(); ++index) {
            const auto [first, last] = unmatched.equal_range(key_of(after.puzzles[index]));
            if (!matches[index] && first != last) {
                matches[index] = first->second;
                is_taken[first->second] = true;
                unmatched.erase(first);
            }
        }
    };
    match_by([](const Puzzle& puzzle) { return std::string_view{puzzle.level.identity}; });
    match_by([](const Puzzle& puzzle) { return std::string_view{puzzle.fingerprint}; });
    match_by([](const Puzzle& puzzle) { return std::string_view{puzzle.level.name}; });
    return matches;
}

EditionChange compare_editions(const Campaign& before, const Campaign& after) {
    const std::vector<std::optional<std::size_t>> matches = match_levels(before, after);
    EditionChange change;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const Puzzle& now = after.puzzles[index];
        if (!matches[index]) {
            change.added.push_back(now.level.name);
        } else if (const Puzzle& old = before.puzzles[*matches[index]]; old.fingerprint != now.fingerprint) {
            change.changed.push_back(now.level.name);
        } else {
            ++change.kept;
            if (!has_same_words(old.level, now.level)) {
                change.reworded.push_back(now.level.name);
            }
        }
    }
    const std::set<std::optional<std::size_t>> matched{matches.begin(), matches.end()};
    for (std::size_t index = 0; index < before.puzzles.size(); ++index) {
        if (!matched.contains(index)) {
            change.dropped.push_back(before.puzzles[index].level.name);
        }
    }
    return change;
}

std::string lineage_of(const Puzzle& puzzle) {
    const auto* const place = std::get_if<PackLevel>(&puzzle.id);
    const bool goes_by_name = puzzle.level.identity.empty() && place != nullptr && !puzzle.level.name.empty();
    return goes_by_name ? place->pack + '/' + puzzle.level.name : puzzle.level.identity;
}

void link_records(Progress& progress, const Campaign& before, const Campaign& after) {
    const std::vector<std::optional<std::size_t>> matches = match_levels(before, after);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const Puzzle* const old = matches[index] ? &before.puzzles[*matches[index]] : nullptr;
        const auto found = old != nullptr ? progress.records.find(old->fingerprint) : progress.records.end();
        if (found == progress.records.end()) {
            continue;
        }
        Record& record = found->second;
        record.lineage = lineage_of(after.puzzles[index]);
        // An old record has no layout. The level's own solution stands in, if the player did as well.
        const std::vector<Move>& solution = old->level.solution;
        if (record.layout.empty() && record.moves <= cost(solution) &&
            is_win(old->level, start_state(old->level), solution)) {
            record.layout = mapped(solution, to_text);
        }
    }
}

bool carry_records(Progress& progress, Campaign& pack) {
    // Two levels of one edition may share a name, and neither is then an earlier edition of the other.
    std::set<std::string_view> present;
    for (const Puzzle& puzzle : pack.puzzles) {
        present.insert(puzzle.fingerprint);
    }
    std::multimap<std::string, Record> earlier;
    for (const auto& [fingerprint, record] : progress.records) {
        if (!record.lineage.empty() && !present.contains(fingerprint)) {
            earlier.emplace(record.lineage, record);
        }
    }
    bool has_copied = false;
    for (Puzzle& puzzle : pack.puzzles) {
        if (progress.best(puzzle)) {
            continue;
        }
        for (auto [entry, last] = earlier.equal_range(lineage_of(puzzle)); entry != last; ++entry) {
            const Record& record = entry->second;
            puzzle.was_cleared_in_earlier_edition = true;
            if (const std::optional<int> moves = moves_if_it_wins(record, puzzle.level)) {
                progress.keep_better(puzzle.fingerprint, {id_in_records(puzzle), *moves, record.is_unaided,
                                                          record.layout, record.lineage});
                has_copied = true;
            }
        }
    }
    return has_copied;
}

} // namespace refract
