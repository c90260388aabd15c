#pragma once

#include "refract/play/progress/progress.hpp"

#include <chrono>

/// One puzzle for each calendar date. Dates are only labels here: nothing reads a clock or knows a time zone.
namespace refract {

inline constexpr Date first_daily = std::chrono::year{2026} / 1 / 1;

/// The week climbs from Easy on Monday to Expert on Sunday.
[[nodiscard]] Difficulty daily_difficulty(Date date);
/// Generates the date's puzzle, which is the same on every machine and in every release.
[[nodiscard]] Level daily_level(Date date);

/// The fewest moves on each date that has been solved.
[[nodiscard]] std::map<Date, int> daily_results(const Progress& progress);

/// The length of the run of solved dates that reaches `today` or the day before, or that lies in the future
/// because the clock was set back. It is worked out from the results each time, so a wrong clock can hide it
/// but never end it.
[[nodiscard]] int daily_streak(const std::map<Date, int>& results, Date today);

} // namespace refract
