#include "support/catch.hpp"

#include "refract/play/progress/endless.hpp"

namespace refract::test {
namespace {

constexpr refract::Series hard_trays{PuzzleKind::WithTray, Difficulty::Hard};

TEST_CASE("Seeds of an older generator stay in their series beside those of the newest", "[play]") {
    Progress progress{.seeds = {{"tray-1/hard", 5}, {"tray-1/hard/aside/9", 9}}};
    SeriesProgress series{progress, hard_trays};
    CHECK(series.waiting() == EndlessPuzzle{hard_trays, 5, 1});
    series.set_waiting({hard_trays, 5, 2}, true);
    CHECK(series.waiting() == EndlessPuzzle{hard_trays, 5, 2});
    CHECK(series.put_aside() == std::vector<EndlessPuzzle>{{hard_trays, 9, 1}, {hard_trays, 5, 1}});
    series.set_waiting({hard_trays, 9, 1}, false);
    CHECK(progress.seeds == std::map<std::string, int>{{"tray-1/hard", 9}, {"tray-1/hard/aside/5", 5}});
}

TEST_CASE("If two releases each leave a puzzle waiting, neither is lost", "[play]") {
    Progress progress{.seeds = {{"tray-1/hard", 5}, {"tray-2/hard", 6}}};
    SeriesProgress series{progress, hard_trays};
    CHECK(series.waiting() == EndlessPuzzle{hard_trays, 6, 2});
    series.set_waiting({hard_trays, 7, 2}, false);
    CHECK(series.put_aside() == std::vector<EndlessPuzzle>{{hard_trays, 5, 1}});
}

} // namespace
} // namespace refract::test
