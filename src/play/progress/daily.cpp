#include "refract/play/progress/daily.hpp"

#include <algorithm>

namespace refract {
namespace {

using namespace std::chrono;

/// The length of the run of solved dates that includes `date`.

int run_through(const std::set<Date>& results, Date date) {
    if (!results.contains(date)) {
        return 0;
    }
    Date first = date;
    Date last = date;
    while (results.contains(first - days{1})) {
        first -= days{1};
    }
    while (results.contains(last + days{1})) {
        last += days{1};
    }
    return static_cast<int>((last - first).count()) + 1;
}

} // namespace

Difficulty daily_difficulty(Date date) {
    using enum Difficulty;
    constexpr std::array from_sunday{Expert, Easy, Medium, Medium, Hard, Hard, Hard};
    return from_sunday.at(weekday{date}.c_encoding());
}

Level daily_level(DailyPuzzle puzzle, const std::atomic<bool>* is_cancelled) {
    const auto [date, kind] = puzzle;
    const year_month_day parts{date};
    const unsigned seed = static_cast<unsigned>(int{parts.year()}) * 10'000 + unsigned{parts.month()} * 100 +
                          unsigned{parts.day()};
    // A date keeps its puzzles, so these versions stay even when there are newer ones.
    const Generator generator{kind, kind == PuzzleKind::WithTray ? 2 : 1};
    Level level = generator.generate(daily_difficulty(date), seed, is_cancelled);
    level.name = "Daily " + date_text(date);
    return level;
}

DailyResults daily_results(const Progress& progress) {
    DailyResults results;
    for (const auto& [fingerprint, record] : progress.records) {
        if (const auto* const daily = std::get_if<DailyPuzzle>(&record.level)) {
            results[*daily] = record.moves;
        }
    }
    return results;
}

std::set<Date> solved_dates(const DailyResults& results) {
    std::set<Date> dates;
    for (const auto& [puzzle, moves] : results) {
        dates.insert(puzzle.date);
    }
    return dates;
}

int daily_streak(const DailyResults& results, Date today) {
    const std::set<Date> dates = solved_dates(results);
    const Date latest = dates.empty() ? today : std::max(today, *dates.rbegin());
    return std::max(
        {run_through(dates, today), run_through(dates, today - days{1}), run_through(dates, latest)});
}

} // namespace refract
