#pragma once

#include "refract/play/progress/progress.hpp"

#include <chrono>

/// A puzzle with sockets and one with a tray for each calendar date. Dates are only labels here: nothing
/// reads a clock or knows a time zone.
namespace refract {

inline constexpr Date first_daily = std::chrono::year{2026} / 1 / 1;

/// The week climbs from Easy on Monday to Expert on Sunday.
[[nodiscard]] Difficulty daily_difficulty(Date date);
/// Generates the puzzle, which is the same on every machine and in every release. For the flag, see
/// `generate_reasoned_puzzle`.
[[nodiscard]] Level daily_level(DailyPuzzle puzzle, const std::atomic<bool>* is_cancelled = nullptr);

/// The fewest moves on each puzzle that has been solved.
using DailyResults = std::map<DailyPuzzle, int>;

[[nodiscard]] DailyResults daily_results(const Progress& progress);

/// The dates on which either puzzle has been solved.
[[nodiscard]] std::set<Date> solved_dates(const DailyResults& results);

/// The length of the run of solved dates that reaches `today` or the day before, or that lies in the future
/// because the clock was set back. It is worked out from the results each time, so a wrong clock can hide it
/// but never end it.
[[nodiscard]] int daily_streak(const DailyResults& results, Date today);

} // namespace refract
