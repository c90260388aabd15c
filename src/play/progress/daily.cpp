#include "refract/play/progress/daily.hpp"

#include <algorithm>

namespace refract {
namespace {

using namespace std::chrono;

/// The length of the run of solved dates that includes `date`.

int run_through(const std::map<Date, int>& results, Date date) {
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

Level daily_level(Date date) {
    const year_month_day parts{date};
    const unsigned seed = static_cast<unsigned>(int{parts.year()}) * 10'000 + unsigned{parts.month()} * 100 +
                          unsigned{parts.day()};
    Level level = generate_endless(daily_difficulty(date), seed);
    level.name = "Daily " + date_text(date);
    return level;
}

std::map<Date, int> daily_results(const Progress& progress) {
    std::map<Date, int> results;
    for (const auto& [fingerprint, record] : progress.records) {
        if (const auto* const daily = std::get_if<DailyPuzzle>(&record.level)) {
            results[daily->date] = record.moves;
        }
    }
    return results;
}

int daily_streak(const std::map<Date, int>& results, Date today) {
    const Date latest = results.empty() ? today : std::max(today, results.rbegin()->first);
    return std::max(
        {run_through(results, today), run_through(results, today - days{1}), run_through(results, latest)});
}

} // namespace refract
