#include "support/catch.hpp"

#include "refract/core/random.hpp"
#include "refract/play/progress/puzzle_id.hpp"

namespace refract::test {
namespace {

TEST_CASE("Each kind of puzzle keeps the spelling that released saves have", "[play]") {
    using namespace std::chrono_literals;
    const std::vector<std::pair<std::string, PuzzleId>> spellings{
        {"refract/07", CampaignLevel{"refract", 7}},
        {"lighthouse/120", CampaignLevel{"lighthouse", 120}},
        {"pack/00ff00ff00ff00ff/7", PackLevel{"pack/00ff00ff00ff00ff", 7}},
        {"endless/hard/0", EndlessPuzzle{{PuzzleKind::WithSockets, Difficulty::Hard}, 0}},
        {"endless/tray-2/easy/42", EndlessPuzzle{{PuzzleKind::WithTray, Difficulty::Easy}, 42, 2}},
        {"daily/tray/2026-01-31", DailyPuzzle{std::chrono::year{2026} / 1 / 31, PuzzleKind::WithTray}},
        {"endless/tray-1/easy/42", EndlessPuzzle{{PuzzleKind::WithTray, Difficulty::Easy}, 42}},
        {"daily/2028-02-29", DailyPuzzle{2028y / 2 / 29}},
        {"custom/daily/2028-02-29", CustomLevel{"daily/2028-02-29"}},
        {"daily/2027-02-29", UnknownPuzzle{"daily/2027-02-29"}},
        {"", UnknownPuzzle{}}};
    for (const auto& [text, id] : spellings) {
        CHECK(id_text(id) == text);
        CHECK(parse_puzzle_id(text) == id);
    }
}

TEST_CASE("Any text in a save's place for an id is written back as it was", "[play]") {
    Random random{5};
    const std::array parts{"daily/", "endless/", "pack/", "custom/", "tray-1/", "easy/", "/",          "-",
                           "2026",   "12",       "07",    "7",       "0",       " ",     "99999999999"};
    int understood = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (int count = random.below(6); count > 0; --count) {
            text += random.pick(parts);
        }
        const PuzzleId id = parse_puzzle_id(text);
        REQUIRE(id_text(id) == text);
        understood += std::holds_alternative<UnknownPuzzle>(id) ? 0 : 1;
    }
    CHECK(understood > 100);
}

} // namespace
} // namespace refract::test
