// Progress that was made on two machines, and is brought together on purpose or by copying files.
#include "support/catch.hpp"
#include "support/game_copy.hpp"
#include "support/scratch.hpp"
#include "support/sketch.hpp"

#include "refract/core/random.hpp"
#include "refract/io/parcel.hpp"
#include "refract/play/progress/endless.hpp"
#include "refract/play/progress/merge.hpp"

namespace refract::test {
namespace {

SaveData nine_records() {
    SaveData data;
    for (int number = 1; number <= 9; ++number) {
        data.progress.records[std::to_string(number)] = {parse_puzzle_id(""), number};
    }
    data.progress.unfinished["10"] = {{"turn A1"}};
    return data;
}

std::string save_after_reset_and_win() {
    SaveData data;
    data.progress.reset();
    data.progress.records["other"] = {CustomLevel{}, 2};
    return write_save(data);
}

TEST_CASE("A save from a machine that was reset takes no record away", "[save]") {
    const Scratch scratch;
    SaveFolder{scratch.path()}.store(nine_records());
    const bool is_running = GENERATE(false, true);
    std::optional<GameCopy> game;
    if (is_running) {
        game.emplace(scratch.path());
    }
    write_file_atomically(scratch / "save.json", save_after_reset_and_win());
    if (!is_running) {
        CHECK(mentions(game.emplace(scratch.path()).messages.at(0), "put back from the backup"));
    }
    game->look().profile.save();
    game->settle();
    for (const char* const file : {"save.json", "save.backup.json"}) {
        const Progress progress = parse_save(contents_of(scratch / file)).data.progress;
        CHECK(progress.records.size() == 10);
        CHECK(progress.unfinished == nine_records().progress.unfinished);
    }
}

TEST_CASE("Records that a running game loses to a reset elsewhere are kept in a file, and it says so",
          "[save]") {
    const Scratch scratch;
    SaveFolder{scratch.path()}.store(nine_records());
    GameCopy game{scratch.path()};
    for (const char* const file : {"save.json", "save.backup.json"}) {
        write_file_atomically(scratch / file, save_after_reset_and_win());
    }
    if (GENERATE(false, true)) {
        game.profile.save();
    }
    CHECK(game.look().profile.progress.records.size() == 1);
    CHECK(mentions(game.profile.take_folder_notice().value_or(""), "old records are kept"));
    CHECK(std::get<Progress>(parse_import(contents_of(scratch / "save.before-reset-1.json"))) ==
          nine_records().progress);
}

TEST_CASE("A save that was reset on this machine loads as it was stored, with or without its backup",
          "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    folder.store(nine_records());
    const SaveData reset = parse_save(save_after_reset_and_win()).data;
    folder.store(reset, nine_records());
    if (GENERATE(false, true)) {
        REQUIRE(std::filesystem::remove(scratch / "save.backup.json"));
    }
    CHECK(folder.load().data == reset);
    CHECK_FALSE(folder.load().notice.has_value());
}

TEST_CASE("Importing leaves the waiting Endless puzzle in place, and puts the others aside", "[save]") {
    const auto with_seeds = [](std::initializer_list<int> seeds) {
        Progress progress;
        for (const int seed : seeds) {
            SeriesProgress{progress, all_series().front()}.set_waiting({all_series().front(), seed}, true);
        }
        return progress;
    };
    CHECK(combine_progress(with_seeds({1, 2}), with_seeds({2, 3, 4})).seeds ==
          with_seeds({1, 3, 4, 2}).seeds);
    CHECK(combine_progress({}, with_seeds({3, 4})).seeds == with_seeds({3, 4}).seeds);
}

Progress random_progress(Random& random) {
    Progress progress{.resets = random.below(3)};
    for (int count = random.below(12); count > 0; --count) {
        const std::string key = std::to_string(random.below(6));
        switch (random.below(4)) {
        case 0: progress.records[key] = {parse_puzzle_id(""), random.between(1, 9), random.one_in(2)}; break;
        case 1:
            progress.unfinished[key].steps.emplace_back(random.pick(std::array{"turn A1", "turn B1"}));
            break;
        case 2: progress.notes[key].markup.marks[{random.below(3), 0}] = Mark::StaysEmpty; break;
        default:
            SeriesProgress{progress, all_series().front()}.set_waiting(
                {all_series().front(), random.below(5)}, true);
            break;
        }
    }
    return progress;
}

TEST_CASE("Importing keeps the better of each record and all else of both, and a second time adds nothing",
          "[save]") {
    Random random{2};
    for (int round = 0; round < 500; ++round) {
        const Progress mine = random_progress(random);
        const Progress theirs = random_progress(random);
        const Progress both = combine_progress(mine, theirs);
        CAPTURE(round);
        REQUIRE(both.resets == mine.resets);
        REQUIRE(combine_progress(both, theirs) == both);
        for (const Progress* const side : {&mine, &theirs}) {
            for (const auto& [key, record] : side->records) {
                REQUIRE((both.records.at(key).moves <= record.moves &&
                         both.records.at(key).is_unaided >= record.is_unaided));
            }
            for (const auto& [key, game] : side->unfinished) {
                REQUIRE_FALSE(std::ranges::search(both.unfinished.at(key).steps, game.steps).empty());
            }
            for (const auto& [key, notes] : side->notes) {
                REQUIRE(std::ranges::includes(both.notes.at(key).markup.marks, notes.markup.marks));
            }
            for (const auto& entry : side->seeds) {
                REQUIRE(std::ranges::any_of(both.seeds,
                                            [&](const auto& kept) { return kept.second == entry.second; }));
            }
        }
    }
}

TEST_CASE("A game that was played on elsewhere comes back as it now stands", "[save]") {
    const Progress begun{.unfinished = {{"a", {{"turn A1"}}}}};
    const Progress played_on{.unfinished = {{"a", {{"turn A1", "turn B1"}}}}};
    CHECK(combine_progress(begun, played_on) == played_on);
    CHECK(combine_progress(played_on, begun) == played_on);
}

} // namespace
} // namespace refract::test
