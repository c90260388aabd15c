#include "support/catch.hpp"
#include "support/flawed_levels.hpp"
#include "support/packs.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/author/suggestions.hpp"
#include "refract/core/random.hpp"
#include "refract/generate/review.hpp"
#include "refract/io/pack_making.hpp"
#include "refract/play/editing/editions.hpp"

namespace refract::test {
namespace {

Campaign pack_with(const std::vector<Level>& levels) {
    PackDraft draft;
    draft.name = "Gift";
    for (const Level& level : levels) {
        draft.add(custom_puzzle(level));
    }
    return draft.finished();
}

TEST_CASE("A pack with an edition is read from its file and its code, as they were first written",
          "[editions]") {
    const std::string file = contents_of(source_path("tests/fixtures/pack-format1-edition.json"));
    const std::string code{trimmed(contents_of(source_path("tests/fixtures/pack-code-version2.txt")))};
    const LoadedPack loaded = parse_pack(file).value();
    CHECK(loaded.warnings.empty());
    CHECK(loaded.pack.edition == Edition{2, parse_date("2026-04-01")});
    CHECK(loaded.pack.puzzles.at(0).level.identity == "0123456789abcdef");
    CHECK(write_pack(loaded.pack) == file);
    CHECK(pack_code(loaded.pack) == code);
    CHECK(parse_pack(code)->pack == snapshot_of(loaded.pack));
}

TEST_CASE("A file that used one of the newer keys for something else still opens", "[editions]") {
    const LoadedPack loaded = parse_pack(R"({"pack": 1, "name": "Old", "edition": "deluxe", "date": "spring",
        "levels": [{"format": 1, "size": [3, 3], "pieces": [], "hint": ["a", "b"], "identity": 7}]})")
                                  .value();
    CHECK(loaded.pack.puzzles.size() == 1);
    CHECK(loaded.pack.edition == Edition{});
    CHECK(loaded.warnings.size() == 4);
    CHECK_THROWS_AS(parse_date(GENERATE("2026-02-30", "2026-257-01", "31.01.2026", "")), InputError);
}

TEST_CASE("However levels are shuffled, renamed and revised, identities match them", "[editions]") {
    Random random{28};
    for (int round = 0; round < 30; ++round) {
        std::vector<Level> levels;
        for (int number = 1; number <= 6; ++number) {
            levels.push_back(shipped("refract", random.between(1, 3)));
            levels.back().identity = std::to_string(number);
        }
        const Campaign before = pack_with(levels);
        random.shuffle(levels);
        for (Level& level : levels) {
            const std::string identity = level.identity;
            level = shipped("refract", random.between(1, 3));
            level.identity = identity;
        }
        const auto matches = match_levels(before, pack_with(levels));
        for (std::size_t index = 0; index < levels.size(); ++index) {
            REQUIRE(before.puzzles[matches[index].value()].level.identity == levels[index].identity);
        }
    }
}

TEST_CASE("A record from before layouts were kept is carried by the level's own solution", "[editions]") {
    const Level level = shipped("refract", 1);
    const Campaign before = pack_with({level});
    Level revised = level;
    revised.name = "Renamed";
    revised.identity = "new";
    Campaign renamed_only = pack_with({revised});
    revised.name = level.name;
    const Light light = trace(level, solved_board(level));
    const std::vector<Cell> free = level.board.cells_where(&Tile::is_free);
    revised.board[*std::ranges::find_if_not(free, [&](Cell cell) { return light.is_lit(cell); })].optic =
        Blocker{};
    Campaign after = pack_with({revised});
    CHECK(compare_editions(before, renamed_only).reworded == std::vector<std::string>{"Renamed"});

    const int extra = GENERATE(0, 2);
    Progress progress;
    progress.records[before.puzzles[0].fingerprint] = {CustomLevel{level.name}, cost(level.solution) + extra};
    link_records(progress, before, after);
    CHECK(carry_records(progress, after) == (extra == 0));
    CHECK(progress.best(after.puzzles[0]).has_value() == (extra == 0));
    CHECK(after.puzzles[0].was_cleared_in_earlier_edition);
}

TEST_CASE("A win of one level says nothing of another with the same name", "[editions]") {
    std::vector<Level> levels{shipped("refract", 1), shipped("refract", 2)};
    levels[1].name = levels[0].name;
    Campaign pack = pack_with(levels);
    Progress progress;
    progress.record_win(pack.puzzles[0], cost(levels[0].solution), levels[0].solution);
    CHECK_FALSE(carry_records(progress, pack));
    CHECK_FALSE(pack.puzzles[1].was_cleared_in_earlier_edition);
}

TEST_CASE("A review names each kind of flaw, and shows a win that is not the stored one", "[editions]") {
    CHECK(review(sketch({3, 3}, {{"A1", Receiver{}}})).flaws == std::vector{DesignFlaw::Unsolvable});
    CHECK(review(shipped("open-sea", 24), {.nodes = 1}).flaws == std::vector{DesignFlaw::ParUnknown});
    const Review sound = review(shipped("lighthouse", 30));
    CHECK((sound.flaws.empty() && sound.solutions == 1 && sound.grade && sound.needs_guess == false));
    const Review spare = review(with_spare_mirrors());
    CHECK(spare.flaws == std::vector{DesignFlaw::SparePieces});
    CHECK(cost(spare.unwanted) == 1);

    Level level = with_two_ways();
    level.solution = parse_moves(
        GENERATE("place B1 backslash, place B2 backslash", "place C1 backslash, place C2 backslash"));
    const Review twice = review(level);
    CHECK(twice.flaws == std::vector{DesignFlaw::SeveralSolutions});
    CHECK(twice.solutions == 2);
    CHECK(is_win(level, start_state(level), twice.unwanted));
    CHECK(replay(level, start_state(level), twice.unwanted).board != solved_board(level));
}

TEST_CASE("A shortcut is closed for whichever win is kept, or the tray is trimmed to it", "[editions]") {
    const Level level = with_spare_mirrors();
    const std::vector<std::vector<Move>> wins = wins_to_keep(level, judge(level), 6);
    REQUIRE(wins.size() > 2);
    CHECK(cost(wins[0]) == 3);
    CHECK(cost(wins[1]) == 1);
    for (const std::vector<Move>& win : wins) {
        const std::vector<Suggestion> suggestions = suggest_edits(level, win);
        CHECK_FALSE(suggestions.empty());
        for (const Suggestion& suggestion : suggestions) {
            const Verdict verdict = judge(suggestion.level);
            CHECK((verdict.is_unique && verdict.spare_pieces == 0 && verdict.solution.par() == cost(win)));
        }
    }
}

} // namespace
} // namespace refract::test
