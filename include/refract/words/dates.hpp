#pragma once

#include "refract/core/phrase.hpp"

#include <chrono>

/// Dates as a player reads them. Each translation decides the order of the parts. The examples are in
/// English.
namespace refract::words {

/// Returns a date like "2026-01-31".
[[nodiscard]] Phrase short_date(std::chrono::year_month_day date);
/// Returns a date like "January 31, 2026".
[[nodiscard]] Phrase long_date(std::chrono::year_month_day date);
/// Returns a month like "January 2026".
[[nodiscard]] Phrase label(std::chrono::year_month month);
/// Returns an abbreviation like "Mon".
[[nodiscard]] Phrase label(std::chrono::weekday day);

/// Returns the day on which a calendar's week starts in `language`.
[[nodiscard]] std::chrono::weekday first_weekday(const Catalog& language);

} // namespace refract::words
