#pragma once

#include "refract/core/phrase.hpp"

#include <chrono>

namespace refract::words {

/// Like "2026-01-31", "January 31, 2026" and "January 2026".
[[nodiscard]] Phrase short_date(std::chrono::year_month_day date);
[[nodiscard]] Phrase long_date(std::chrono::year_month_day date);
[[nodiscard]] Phrase label(std::chrono::year_month month);
/// Like "Mon".
[[nodiscard]] Phrase label(std::chrono::weekday day);

[[nodiscard]] std::chrono::weekday first_weekday(const Catalog& language);

} // namespace refract::words
