#include "support/catch.hpp"

#include "refract/io/level_file.hpp"
#include "refract/play/progress/daily.hpp"
#include "refract/words/sentences.hpp"

namespace refract::test {
namespace {

using namespace std::chrono;

constexpr Date new_year = 2027y / 1 / 1;

DailyResults solved(std::initializer_list<int> offsets) {
    Progress progress;
    for (const int offset : offsets) {
        const PuzzleId id = DailyPuzzle{new_year + days{offset}};
        progress.record_win({id, id_text(id), {}}, 4);
    }
    progress.record_win({CampaignLevel{"refract", 1}, "other", {}}, 1);
    return daily_results(progress);
}

TEST_CASE("Either puzzle of a date keeps the streak, and each has a record of its own", "[play]") {
    const DailyResults results{{{new_year}, 4},
                               {{new_year + days{1}, PuzzleKind::WithTray}, 5},
                               {{new_year + days{2}}, 3},
                               {{new_year + days{2}, PuzzleKind::WithTray}, 6}};
    CHECK(daily_streak(results, new_year + days{2}) == 3);
    CHECK(solved_dates(results).size() == 3);
    CHECK(daily_level({new_year + days{3}, PuzzleKind::WithTray}).board ==
          generate_reasoned_puzzle(Difficulty::Easy, 20270104).board);
}

TEST_CASE("Each date's puzzle is pinned, through a whole week and a leap day", "[play]") {
    std::string fingerprints;
    for (Date date = 2028y / 2 / 25; date < 2028y / 3 / 3; date += days{1}) {
        fingerprints += fingerprint(daily_level({date})).substr(0, 8) + " ";
    }
    CHECK(fingerprints == "f26d468b 00ad4b7b 03209e19 440cc850 9cdf9d0e 120b4e5c 76dcdfef ");
}

TEST_CASE("A streak runs to today or yesterday, and a gap ends it", "[play]") {
    CHECK(daily_streak(solved({}), new_year) == 0);
    CHECK(daily_streak(solved({-2, -1, 0}), new_year) == 3);
    CHECK(daily_streak(solved({-2, -1}), new_year) == 2);
    CHECK(daily_streak(solved({-4, -3, -2}), new_year) == 0);
    CHECK(daily_streak(solved({-4, -3, -1, 0}), new_year) == 2);
}

TEST_CASE("A streak survives the clock and the time zone", "[play]") {
    // Flying west, and a clock that has fallen back years.
    CHECK(daily_streak(solved({-2, -1, 0}), new_year - days{1}) == 3);
    CHECK(daily_streak(solved({-2, -1, 0}), 2020y / 1 / 1) == 3);
    // A puzzle solved while the clock ran ahead does not hide the real run.
    CHECK(daily_streak(solved({-2, -1, 0, 400}), new_year) == 3);
    // A date skipped over the date line can be filled in from the calendar.
    CHECK(daily_streak(solved({-3, -2, 0, -1}), new_year) == 4);
}

TEST_CASE("The result line gives away nothing, not even par, and claims no star for a win by hints",
          "[play]") {
    const auto line_for = [](DailyPuzzle daily, int over_par, bool takes_help) {
        const Puzzle puzzle{daily, "daily-board", daily_level(daily)};
        Progress progress;
        if (takes_help) {
            progress.record_help(puzzle);
        }
        progress.record_win(puzzle, puzzle.par().value() + over_par);
        return words::daily_result_line(puzzle, progress, 3).english();
    };
    const Date monday = new_year + days{3};
    CHECK(line_for({new_year}, 0, false) == "Refract Daily 2027-01-01 (hard): at par ★, streak 3");
    CHECK(line_for({monday}, 2, false) == "Refract Daily 2027-01-04 (easy): 2 over par, streak 3");
    CHECK(line_for({monday}, 0, true) == "Refract Daily 2027-01-04 (easy): solved with help, streak 3");
    CHECK(line_for({monday, PuzzleKind::WithTray}, 0, false) ==
          "Refract Daily 2027-01-04 (tray, easy): solved unaided, streak 3");
}

TEST_CASE("A level that is only named like a Daily does not count as one", "[play]") {
    Puzzle impostor{CustomLevel{}, "aaaa", {}};
    impostor.level.name = id_text(DailyPuzzle{first_daily});
    Progress progress;
    progress.record_win(impostor, 1);
    CHECK(daily_results(progress).empty());
}

} // namespace
} // namespace refract::test
