#include "cli/run.hpp"
#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/packs.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/io/save_folder.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

namespace refract::test {
namespace {

std::string one_bend(Color wanted = Color::Red, std::string_view solution = "turn B1") {
    Level level =
        sketch({3, 2}, {{"A1", Emitter{}}, {"B1", Mirror{.turnable = true}}, {"B2", Receiver{wanted}}});
    level.solution = parse_moves(solution);
    return write_level(level);
}

TEST_CASE("trace prints the light after the moves", "[cli]") {
    const Run result = run({"trace", "-", "--moves", "turn B1", "--json"}, one_bend());
    CHECK(result.exit == 0);
    CHECK(result.out == R"({"solved":true,"moves":1,"truncated":false,"light":["110","010"]})"
                        "\n");
}

TEST_CASE("trace draws a board for people, in color only when allowed", "[cli]") {
    CHECK(mentions(run({"trace", "-"}, one_bend()).out,
                   " 1 Er> [/]  . \n 2  .  (r)  . \n\nB2 wants red, has none\nNot solved after 0 moves."));
    CHECK(mentions(run({"trace", "-"}, one_bend(), true).out, "\x1b[1;31m Er>"));
}

TEST_CASE("solve gives par, or a negative answer", "[cli]") {
    CHECK(run({"solve", "-", "--json"}, one_bend()).out ==
          R"({"status":"solved","par":1,"solution":["turn B1"],"solutions_at_par":1})"
          "\n");
    const Run unsolvable = run({"solve", "-", "--json"}, one_bend(Color::Blue));
    CHECK(unsolvable.exit == 1);
    CHECK(mentions(unsolvable.out, R"("status":"unsolvable")"));
    const Run unknown = run({"solve", "refract/30", "--nodes", "3", "--json"});
    CHECK(unknown.exit == 1);
    CHECK(mentions(unknown.out, R"("status":"unknown")"));
}

TEST_CASE("check fails a level that loads but is not fit to ship", "[cli]") {
    CHECK(run({"check", "refract/01", "Refract/2"}).exit == 0);
    const auto [level, fault] = GENERATE(table<std::string, std::string>(
        {{one_bend(Color::Blue), "cannot be solved"},
         {one_bend(Color::None), "solved at the start"},
         {one_bend(Color::Red, "turn B1, turn B1"), "does not win"},
         {one_bend(Color::Red, "turn A1"), "illegal"},
         {one_bend(Color::Red, "turn B1, turn B1, turn B1"), "takes 3 moves, but par is 1"}}));
    const Run result = run({"check", "-"}, level);
    CHECK(result.exit == 1);
    CHECK(mentions(result.out, fault));
}

TEST_CASE("convert prints a shipped level as it is shipped", "[cli]") {
    CHECK(run({"convert", "refract/07"}).out == contents_of(source_path("levels/refract/07.json")));
}

TEST_CASE("share prints a code that any command takes as a level", "[cli]") {
    const std::string code = run({"share", "refract/21"}).out;
    REQUIRE(code.starts_with("Rfx"));
    CHECK(run({"trace", code, "--json"}).exit == 0);
    CHECK(run({"trace", code, "--json"}).out == run({"trace", "refract/21", "--json"}).out);
    CHECK(run({"share", "refract/21", "--json"}).out ==
          "{\"code\":\"" + code.substr(0, code.size() - 1) + "\"}\n");
}

TEST_CASE("generate prints an Endless puzzle that passes check", "[cli]") {
    const Run made = run({"generate", "--difficulty", "hard", "--seed", "7"});
    CHECK(mentions(made.out, "Hard 7"));
    CHECK(run({"check", "-"}, made.out).exit == 0);
    CHECK(run({"generate", "--difficulty", "hard"}).exit == 2);
    CHECK(run({"generate", "--difficulty", "hard", "--seed", "-1"}).exit == 2);
    CHECK(run({"generate"}).exit == 2);
}

TEST_CASE("records lists the shipped levels' best, and not one whose level has changed", "[cli]") {
    const Scratch scratch;
    SaveData data;
    data.progress.records = {{fingerprint(shipped("refract", 7)), {CampaignLevel{"refract", 7}, 3}},
                             {fingerprint(shipped("drift", 1)), {CampaignLevel{"drift", 1}, 4, true}},
                             {"changed", {CampaignLevel{"refract", 8}, 1, true}}};
    SaveFolder{scratch.path()}.store(data);
    CHECK(
        run({"records", "--json", "--data-dir", to_utf8(scratch.path())}).out ==
        R"({"best":{"refract/07":3,"drift/01":4},"unaided":["drift/01"],"custom":[],"endless":[],"daily":[],"daily_tray":[]})"
        "\n");
}

TEST_CASE("With a tray, explain gives each step's rule and ways", "[cli]") {
    const auto steps = nlohmann::json::parse(run({"explain", "lighthouse/01", "--json"}).out);
    REQUIRE(steps.size() == 1);
    CHECK(steps[0]["rule"] == "every-way");
    CHECK(steps[0]["move"].get<std::string>().starts_with("place D2"));
    CHECK(steps[0]["ways"][0][0] == "A2");
}

TEST_CASE("explain prints each step with its cells, and a move only where one is made", "[cli]") {
    CHECK(nlohmann::json::parse(run({"explain", "-", "--json"}, one_bend()).out) == nlohmann::json::parse(R"([
        {"text": "What if B1 is set to “/”? Then no red light can reach receiver B2. So B1 must be set to “\\”.",
         "cells": ["B1", "B2"], "move": null},
        {"text": "Turn B1.", "cells": ["B1"], "move": "turn B1"}])"));
    CHECK(run({"explain", "-"}, one_bend()).out.ends_with("  2. Turn B1.\n"));

    const Run lost = run({"explain", "-", "--json"}, one_bend(Color::Blue, ""));
    CHECK(lost.exit == 1);
    CHECK(lost.out == "[]\n");
    CHECK(mentions(lost.err, "cannot be solved"));
}

TEST_CASE("Bad input exits 2 with one message, and prints nothing else", "[cli]") {
    const auto [arguments, message] = GENERATE(table<std::vector<std::string>, std::string>(
        {{{"trace", "-", "--moves", "turn B1, turn A1"}, "move 2 (turn A1): there is nothing to turn there"},
         {{"trace", "refract/31"}, "refract/31: there is no such file"},
         {{"trace", "."}, "it is a folder"},
         {{"slove", "-"}, "did you mean \"solve\"?"},
         {{"solve"}, "LEVEL is required"},
         {{"solve", "-", "--fast"}, "--fast"}}));
    const Run result = run(arguments, one_bend());
    CAPTURE(result.err);
    CHECK(result.exit == 2);
    CHECK(result.out.empty());
    CHECK(mentions(result.err, message));
    CHECK(std::ranges::count(result.err, '\n') == 1);
}

TEST_CASE("Standard input is refused once it passes the size limit", "[cli]") {
    CHECK(run({"solve", "-"}, std::string(2'000'000, ' ')).err ==
          "refract-cli: standard input: it is larger than the limit of 1 MiB\n");
}

TEST_CASE("trace shows water, and what is left in the tray", "[cli]") {
    const std::string text = run({"trace", "lighthouse/7", "--moves", "place C3 slash"}).out;
    CHECK(mentions(text, "~~~"));
    CHECK(mentions(text, "in the tray: 0 x mirror\nin the tray: 1 x blue dichroic\n"));
}

TEST_CASE("generate makes tray puzzles only when asked, from a seed with or without its version", "[cli]") {
    const auto generate = [](const char* seed, std::vector<std::string> more) {
        more.insert(more.begin(), {"generate", "--difficulty", "hard", "--seed", seed});
        return run(more);
    };
    CHECK(generate("5", {"--kind", "tray"}).out == write_level(generate_tray_puzzle(Difficulty::Hard, 5)));
    CHECK(generate("T1-5", {"--kind", "tray"}).out == generate("5", {"--kind", "tray"}).out);
    CHECK(generate("5", {}).out == write_level(generate_endless(Difficulty::Hard, 5)));
    CHECK(generate("5", {"--kind", "sockets"}).out == generate("5", {}).out);
    CHECK(mentions(generate("T1-5", {}).err, "needs --kind tray"));
    CHECK(mentions(generate("T3-5", {"--kind", "tray"}).err, "needs a newer version"));
    CHECK(mentions(generate("5", {"--kind", "trey"}).err, "tray"));
}

TEST_CASE("mine writes the best levels for an idea, and the same ones each time", "[cli]") {
    const Scratch folder;
    const std::vector<std::string> arguments{
        "mine", to_utf8(folder / "found"), "--idea", "head-on", "--pieces", "3", "--kits", "20", "--keep",
        "2"};
    const Run result = run(arguments);
    CHECK(mentions(result.out, "head-on"));
    CHECK(mentions(result.out, "Kept 2 of "));
    CHECK(run(arguments).out == result.out);
    CHECK(mentions(run({"solve", to_utf8(folder / "found" / "0002.json")}).out, "Par 3, 1 solution at par."));
    CHECK(
        run({"mine", to_utf8(folder / "none"), "--idea", "feedback", "--pieces", "1", "--kits", "1"}).exit ==
        1);
    CHECK(mentions(run({"mine", to_utf8(folder / "none"), "--idea", "cleverness", "--pieces", "3"}).err,
                   "both-faces"));
}

TEST_CASE("An unknown par comes with its bound and the best win, which trace accepts", "[cli]") {
    const std::string level = write_level(long_haul_won());
    const Run solved = run({"solve", "-", "--nodes", "100", "--json"}, level);
    const auto answer = nlohmann::json::parse(solved.out);
    CHECK(solved.exit == 1);
    CHECK(answer.at("status") == "unknown");
    CHECK(answer.at("par").is_null());
    CHECK(answer.at("solution").is_null());
    CHECK(answer.at("lower_bound") < answer.at("best_moves"));
    std::string moves;
    for (const auto& move : answer.at("best_solution")) {
        moves += move.get<std::string>() + ",";
    }
    CHECK(mentions(run({"trace", "-", "--moves", moves}, level).out,
                   fmt::format("Solved after {} moves.", answer.at("best_moves").get<int>())));
}

TEST_CASE("--seconds ends a search that nodes would not", "[cli]") {
    const Level level = GENERATE(long_haul(), splitter_maze());
    const Run result =
        run({GENERATE("solve", "check"), "-", "--seconds", "0.05", "--json"}, write_level(level));
    CHECK(result.exit == 1);
    CHECK(mentions(result.out, "lower_bound"));
    CHECK(result.err.empty());
    const Run unhurried = run({"solve", "refract/30", "--seconds", "1000"});
    CHECK(unhurried.exit == 0);
    CHECK(unhurried.out == run({"solve", "refract/30"}).out);
    for (const char* const bad : {"0", "-1", "nan", "soon", "1e9"}) {
        CHECK(mentions(run({"solve", "refract/30", "--seconds", bad}).err, "a number above 0"));
    }
}

TEST_CASE("A terminal is shown progress, and Ctrl+C prints what is known", "[cli]") {
    /// A player who gives up at the first line.
    struct Impatient final : std::stringbuf {
    private:
        int sync() override { return std::exchange(has_pressed_, true) ? 0 : std::raise(SIGINT); }

        bool has_pressed_ = false;
    } terminal;
    std::istringstream in{write_level(long_haul())};
    std::ostringstream out;
    std::ostream err{&terminal};
    const cli::Exit exit = cli::run({"solve", "-", "--seconds", "100000"}, {in, out, err, false, true});
    CHECK(std::signal(SIGINT, SIG_DFL) != SIG_ERR);
    CHECK(exit == cli::Exit::Negative);
    CHECK(mentions(terminal.str(), "Ctrl+C stops."));
    CHECK(mentions(out.str(), "the search was stopped.\nPar is "));
}

TEST_CASE("pack takes levels in any form, and check gives a row for each", "[cli]") {
    const std::string code = share_code(shipped("refract", 2));
    const Run packed = run({"pack", "--name", "Mine", "--look", "sea", "refract/01", code + " " + code, "-"},
                           one_bend(Color::Blue, ""));
    REQUIRE(packed.exit == 0);
    const Run checked = run({"check", "-", "--json"}, packed.out);
    const auto rows = nlohmann::json::parse(checked.out);
    CHECK(checked.exit == 1);
    REQUIRE(rows.size() == 4);
    CHECK(rows[1]["name"] == shipped("refract", 2).name);
    CHECK((rows[2]["ok"] == true && rows[3]["ok"] == false && rows[3]["level"] == "-#4"));

    std::string broken = packed.out;
    const Run faulty = run({"check", "-"}, broken.replace(broken.find("\"size\""), 6, "\"sise\""));
    CHECK(faulty.exit == 2);
    CHECK(std::ranges::count(faulty.out, '\n') == 4);
    CHECK(mentions(faulty.out, "misspelling"));
    CHECK(run({"pack", "--name", "Again", "-"}, broken).out.empty());

    std::istringstream in{packed.out};
    std::ostringstream shown;
    cli::run({"check", "-"}, {in, shown, shown, false, true});
    CHECK(mentions(shown.str(), "Level 4 of 4."));
}

TEST_CASE("records lists Endless and Daily", "[cli]") {
    const Scratch scratch;
    SaveData data;
    data.progress.records = {{"a", {parse_puzzle_id("endless/tray-1/hard/12"), 4}},
                             {"b", {parse_puzzle_id("endless/easy/7"), 2, true}},
                             {"daily-c", {parse_puzzle_id("daily/2026-03-02"), 5}}};
    SaveFolder{scratch.path()}.store(data);
    const auto records =
        nlohmann::json::parse(run({"records", "--json", "--data-dir", to_utf8(scratch.path())}).out);
    CHECK(records["endless"] == nlohmann::json::parse(R"([
        {"kind": "sockets", "difficulty": "easy", "seed": "7", "best": 2, "unaided": true},
        {"kind": "tray", "difficulty": "hard", "seed": "T1-12", "best": 4, "unaided": false}])"));
    CHECK(records["daily"] ==
          nlohmann::json::parse(R"([{"date": "2026-03-02", "best": 5, "unaided": false}])"));
    CHECK(mentions(run({"records", "--data-dir", to_utf8(scratch.path())}).out, "tray hard T1-12"));
}

TEST_CASE("check and pack take every pack of a text, and share gives a pack's code", "[cli]") {
    const std::string two = write_pack(pack_of({1, 2}, "First")) + write_pack(pack_of({3}, "Second"));
    const auto rows = nlohmann::json::parse(run({"check", "-", "--json"}, two).out);
    REQUIRE(rows.size() == 3);
    CHECK((rows[2]["level"] == "-#3" && rows[2]["name"] == "Easy 3"));
    const std::string joined = run({"pack", "--name", "Gift", "-"}, two).out;
    Campaign expected = pack_of({1, 2, 3});
    expected.edition = {1, parse_date("2026-05-06")};
    CHECK(joined == write_pack(expected));
    CHECK(run({"share", "-"}, joined).out == pack_code(expected) + "\n");
}

TEST_CASE("share fails if the first level or pack is unreadable, and warns once of further levels", "[cli]") {
    const auto [bad, good] = GENERATE(
        table<std::string, std::string>({{R"({"format": 9, "size": [3, 3]})", one_bend()},
                                         {R"({"pack": 9, "levels": []})", write_pack(pack_of({1}))}}));
    const Run refused = run({"share", "-"}, bad + good);
    CHECK(refused.exit == 2);
    CHECK(refused.out.empty());
    CHECK(refused.err.starts_with("refract-cli: standard input: "));
    CHECK(mentions(refused.err, "newer version"));

    const Run shared = run({"share", "-"}, good + bad);
    CHECK(shared.exit == 0);
    CHECK(shared.out == run({"share", "-"}, good).out);
    CHECK(std::ranges::count(shared.err, '\n') == 1);
}

TEST_CASE("check fails if any level or pack of a text is unreadable", "[cli]") {
    const std::string good = GENERATE(one_bend(), write_pack(pack_of({1})));
    const auto [bad, cause] = GENERATE(
        table<std::string, std::string>({{R"({"format": 9, "size": [3, 3]})", "newer version"},
                                         {R"({"pack": 9, "levels": []})", "newer version"},
                                         {share_code(shipped("refract", 2)).substr(0, 30), "cut short"}}));
    const Run result = run({"check", "-", "--json"}, good + bad);
    const auto rows = nlohmann::json::parse(result.out);
    CHECK(result.exit == 2);
    REQUIRE(rows.size() == 2);
    CHECK(rows[0]["ok"] == true);
    CHECK(rows[1]["valid"] == false);
    CHECK(mentions(rows[1]["fault"].get<std::string>(), cause));
    CHECK(mentions(run({"check", "-"}, good + bad).out, cause));
}

TEST_CASE("records lists custom levels under a key of their own", "[cli]") {
    const Scratch scratch;
    SaveData data;
    data.progress.record_win({parse_puzzle_id("pack/0/1"), "0", shipped("refract", 1)}, 7);
    SaveFolder{scratch.path()}.store(data);
    const auto records =
        nlohmann::json::parse(run({"records", "--json", "--data-dir", to_utf8(scratch.path())}).out);
    CHECK(records["best"].empty());
    CHECK(records["custom"] ==
          nlohmann::json{{{"name", shipped("refract", 1).name}, {"best", 7}, {"unaided", true}}});
}

} // namespace
} // namespace refract::test
