#include "refract/words/dates.hpp"

#include "refract/core/text.hpp"

#include <fmt/format.h>

#include <array>

namespace refract::words {

Phrase short_date(std::chrono::year_month_day date) {
    // TRANSLATORS: A date in figures. The month and the day have two digits each.
    return tr_in("date", "{year}-{month}-{day}", int{date.year()},
                 fmt::format("{:02}", unsigned{date.month()}), fmt::format("{:02}", unsigned{date.day()}));
}

Phrase long_date(std::chrono::year_month_day date) {
    const std::array dates{tr_in("date", "January {day}, {year}"),   tr_in("date", "February {day}, {year}"),
                           tr_in("date", "March {day}, {year}"),     tr_in("date", "April {day}, {year}"),
                           tr_in("date", "May {day}, {year}"),       tr_in("date", "June {day}, {year}"),
                           tr_in("date", "July {day}, {year}"),      tr_in("date", "August {day}, {year}"),
                           tr_in("date", "September {day}, {year}"), tr_in("date", "October {day}, {year}"),
                           tr_in("date", "November {day}, {year}"),  tr_in("date", "December {day}, {year}")};
    return dates.at(unsigned{date.month()} - 1)
        .with("day", unsigned{date.day()})
        .with("year", int{date.year()});
}

Phrase label(std::chrono::year_month month) {
    const std::array months{
        tr_in("date", "January {year}"), tr_in("date", "February {year}"), tr_in("date", "March {year}"),
        tr_in("date", "April {year}"),   tr_in("date", "May {year}"),      tr_in("date", "June {year}"),
        tr_in("date", "July {year}"),    tr_in("date", "August {year}"),   tr_in("date", "September {year}"),
        tr_in("date", "October {year}"), tr_in("date", "November {year}"), tr_in("date", "December {year}")};
    return months.at(unsigned{month.month()} - 1).with("year", int{month.year()});
}

Phrase label(std::chrono::weekday day) {
    const std::array days{tr_in("weekday", "Sun"), tr_in("weekday", "Mon"), tr_in("weekday", "Tue"),
                          tr_in("weekday", "Wed"), tr_in("weekday", "Thu"), tr_in("weekday", "Fri"),
                          tr_in("weekday", "Sat")};
    return days.at(day.c_encoding());
}

std::chrono::weekday first_weekday(const Catalog& language) {
    // TRANSLATORS: The day that a calendar's week starts on: 1 for Monday, 6 for Saturday, 7 for Sunday.
    const std::optional<int> day = to_number(tr_in("first weekday", "1").in(language));
    return std::chrono::weekday{static_cast<unsigned>(day.value_or(1)) % 7};
}

} // namespace refract::words
