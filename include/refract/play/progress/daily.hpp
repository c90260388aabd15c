#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/play/progress/progress.hpp"

#include <chrono>

/// One puzzle for each calendar date. Dates are only labels here: nothing reads a clock or knows a time zone.
namespace refract {

using Date = std::chrono::sys_days;

inline constexpr Date first_daily = std::chrono::year{2026} / 1 / 1;

/// Like "2026-12-25".
[[nodiscard]] std::string date_text(Date date);

/// The week climbs from Easy on Monday to Expert on Sunday.
[[nodiscard]] Difficulty daily_difficulty(Date date);
[[nodiscard]] std::string daily_id(Date date);
/// Nothing unless it is the id of a Daily.
[[nodiscard]] std::optional<Date> date_in(std::string_view id);
[[nodiscard]] Level daily_level(Date date);

/// The fewest moves on each date that has been solved.
[[nodiscard]] std::map<Date, int> daily_results(const Progress& progress);

/// The run of solved dates that reaches `today` or the day before, or that lies ahead of a clock set back.
/// It is worked out from the results each time, so a wrong clock can hide it but never end it.
[[nodiscard]] int daily_streak(const std::map<Date, int>& results, Date today);

} // namespace refract
