#include "refract/play/progress/puzzle_id.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/text.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

constexpr std::string_view custom_prefix = "custom/";

/// Reads leniently, because the caller checks the spelling.
PuzzleId guess_puzzle_id(std::string_view text) {
    if (text.starts_with(custom_prefix)) {
        return CustomLevel{std::string{text.substr(custom_prefix.size())}};
    }
    const std::size_t slash = text.rfind('/');
    const std::string head{text.substr(0, slash)};
    const std::string_view tail = text.substr(slash + 1);
    const int number = to_number(tail).value_or(-1);

    if (const std::vector<std::string_view> parts = split(tail, "-");
        (head == "daily" || head == "daily/tray") && parts.size() == 3) {
        // A part that is no number, or too large for its type, makes a date that is spelled differently.
        const auto part = [&parts](std::size_t index) { return to_number(parts[index]).value_or(0); };
        return DailyPuzzle{std::chrono::year{part(0)} / part(1) / part(2),
                           head == "daily" ? PuzzleKind::WithSockets : PuzzleKind::WithTray};
    }
    for (const Series series : all_series()) {
        for (int version = 1; version <= Generator::newest(series.kind).version; ++version) {
            if (head == "endless/" + series_key(series, version) && number >= 0 &&
                number <= largest_endless_seed) {
                return EndlessPuzzle{series, number, version};
            }
        }
    }
    if (number < 1) {
        return UnknownPuzzle{};
    }
    return head.starts_with(pack_prefix) ? PuzzleId{PackLevel{head, number}} : CampaignLevel{head, number};
}

} // namespace

std::vector<Series> all_series() {
    std::vector<Series> all;
    for (const PuzzleKind kind : all_puzzle_kinds) {
        for (const Difficulty grade : all_difficulties) {
            all.push_back({kind, grade});
        }
    }
    return all;
}

std::string series_key(Series series, int version) {
    const std::string prefix = series.kind == PuzzleKind::WithTray ? fmt::format("tray-{}/", version) : "";
    return prefix + std::string{keyword(series.grade)};
}

std::string date_text(Date date) {
    const std::chrono::year_month_day parts{date};
    return fmt::format("{}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()}, unsigned{parts.day()});
}

Date parse_date(std::string_view text) {
    const std::vector<int> parts =
        mapped(split(trimmed(text), "-"), [](std::string_view part) { return to_number(part).value_or(0); });
    if (parts.size() == 3 && parts[0] >= 1 && parts[0] <= 9999 && parts[1] <= 12 && parts[2] <= 31) {
        if (const auto date = std::chrono::year{parts[0]} / parts[1] / parts[2]; date.ok()) {
            return date;
        }
    }
    throw InputError(tr("expected a date like 2026-01-31, found {found}", in_quotes(text)));
}

std::string id_text(const PuzzleId& id) {
    return std::visit(
        Overloaded{
            [](const CustomLevel& level) { return std::string{custom_prefix} + level.name; },
            [](const CampaignLevel& level) { return fmt::format("{}/{:02}", level.campaign, level.number); },
            [](const PackLevel& level) { return fmt::format("{}/{}", level.pack, level.number); },
            [](EndlessPuzzle puzzle) {
                return fmt::format("endless/{}/{}", series_key(puzzle.series, puzzle.version), puzzle.seed);
            },
            [](DailyPuzzle daily) {
                return (daily.kind == PuzzleKind::WithTray ? "daily/tray/" : "daily/") +
                       date_text(daily.date);
            },
            [](const UnknownPuzzle& unknown) { return unknown.text; }},
        id);
}

PuzzleId parse_puzzle_id(std::string_view text) {
    PuzzleId id = guess_puzzle_id(text);
    return id_text(id) == text ? id : UnknownPuzzle{std::string{text}};
}

} // namespace refract
