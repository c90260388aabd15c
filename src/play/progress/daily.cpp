#include "refract/play/progress/daily.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace refract {
namespace {

using namespace std::chrono;

constexpr std::string_view id_prefix = "daily/";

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

std::string date_text(Date date) {
    const year_month_day parts{date};
    return fmt::format("{}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()}, unsigned{parts.day()});
}

Difficulty daily_difficulty(Date date) {
    using enum Difficulty;
    constexpr std::array from_sunday{Expert, Easy, Medium, Medium, Hard, Hard, Hard};
    return from_sunday.at(weekday{date}.c_encoding());
}

std::string daily_id(Date date) {
    return std::string{id_prefix} + date_text(date);
}

std::optional<Date> date_in(std::string_view id) {
    const std::vector<std::string_view> parts =
        split(id.starts_with(id_prefix) ? id.substr(id_prefix.size()) : "", "-");
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const year_month_day date = year{to_number(parts[0]).value_or(0)} / to_number(parts[1]).value_or(0) /
                                to_number(parts[2]).value_or(0);
    return date.ok() ? std::optional<Date>{date} : std::nullopt;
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
        if (const auto date = date_in(record.level)) {
            results[*date] = record.moves;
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
