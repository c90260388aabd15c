#include "cli/run.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/core/random.hpp"
#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/save.hpp"

namespace refract::test {
namespace {

/// Returns the run without the lines that open it.
Run play(const Scratch& folder, const std::string& level, const std::string& input) {
    Run result = run({"play", level, "--data-dir", folder.path().string()}, input);
    constexpr std::string_view last_opening = "Type help for the commands.\n";
    result.out.erase(0, result.out.find(last_opening) + last_opening.size());
    return result;
}

} // namespace

TEST_CASE("play wins a level of each campaign by its move texts, and keeps the record", "[cli]") {
    const std::string campaign =
        GENERATE("refract", "lighthouse", "open-sea", "circuits", "drift", "dungeon");
    const Scratch folder;
    std::string moves;
    for (const Move& move : shipped(campaign, 4).solution) {
        moves += to_text(move) + "\n";
    }
    const Run result = play(folder, campaign + "/04", moves);
    CHECK(result.exit == 0);
    CHECK(result.out.find("Solved.") != std::string::npos);
    CHECK(run({"records", "--data-dir", folder.path().string()}).out.find(campaign + "/04") !=
          std::string::npos);
}

TEST_CASE("play goes on where it stopped, with undo and hints", "[cli]") {
    const Scratch folder;
    const Run first = play(folder, "refract/05", "place A2 slash\n");
    CHECK(first.out == "A2: mirror, slash, yours. Blue now reaches F2. 1 of 2 lit.\n");
    CHECK(first.exit == 1);
    CHECK(play(folder, "refract/05", "undo\nhint\nquit\nundo\n").out ==
          "Undone. A2: empty socket. Blue no longer reaches F2. 0 of 2 lit.\nHint: look at G5.\n");
}

TEST_CASE("play wins by typing the moves that its hints spell out", "[cli]") {
    const std::string level = GENERATE("lighthouse/30", "dungeon/09");
    std::string hints;
    for (int count = 0; count < 80; ++count) {
        hints += "hint\n";
    }
    std::string hinted = play(Scratch{}, level, hints).out;
    hinted.resize(hinted.find("Solved."));
    constexpr std::string_view lead = "or type: ";
    std::string moves;
    for (const std::string_view line : split(hinted, "\n")) {
        if (const std::size_t at = line.find(lead); at != std::string_view::npos) {
            moves.append(line.substr(at + lead.size())).append("\n");
        }
    }
    CHECK(play(Scratch{}, level, moves).exit == 0);
}

TEST_CASE("play takes a move as it is typed, and in the words that it speaks", "[cli]") {
    const auto typed = GENERATE(as<std::string>{}, "place B2 shutter horizontal\n",
                                "  PLACE b2 Shutter along the row \r\n", "\xEF\xBB\xBFplace B2 shutter flat");
    CHECK(play(Scratch{}, "circuits/12", typed).out.starts_with("B2: shutter, along the row"));
}

TEST_CASE("play names the cause of a refusal, and drops the moves that counted on it", "[cli]") {
    const Scratch folder;
    CHECK(play(folder, "lighthouse/40", "place B4 slash, place C3 slash\nC3\nrow 9\n").out ==
          "A piece goes only on plain floor with nothing on it.\nB4: water.\nC3: empty. Green going right.\n"
          "The board's cells run from A1 to H4.\n");
}

TEST_CASE("play answers in the language that is asked for, or else in that of the settings", "[cli]") {
    const Scratch folder;
    const auto goals = [&folder](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"play", "refract/05", "--data-dir", folder.path().string()});
        return run(arguments, "goals\nhelp\nrow 99\n");
    };
    const std::string english = goals({}).out;
    const std::string german = goals({"--language", "DE"}).out;
    CHECK(german.find("Züge: turn C4;") != std::string::npos);
    CHECK(goals({}).out == english);

    SaveData save;
    save.preferences.language = "de";
    write_file_atomically(folder / "save.json", write_save(save));
    CHECK(goals({}).out == german);
    CHECK(goals({"--language", "en"}).out == english);
    CHECK(goals({"--language", "tlh"}).err.find("expected one of en, de") != std::string::npos);
}

TEST_CASE("play answers any line of its own words, and never stops over one", "[cli]") {
    constexpr std::array words{
        "row",   "column", "explain", "follow",      "case",  "tray",    "place", "move", "turn", "walk",
        "drive", "undo",   "redo",    "restart",     "idea",  "goals",   "B2",    "A1",   "Z26",  "b",
        "0",     "2",      "-1",      "99999999999", "slash", "shutter", "left",  ",",    "é",    "\xFF"};
    const std::string level = GENERATE("refract/05", "circuits/12", "dungeon/07");
    Random random{7};
    std::string input;
    for (int line = 0; line < 400; ++line) {
        for (int word = 0; word <= line % 3; ++word) {
            input += std::string{random.pick(words)} + ' ';
        }
        input += '\n';
    }
    const Run result = play(Scratch{}, level, input + "help\n");
    CHECK(result.err.empty());
    CHECK(result.out.ends_with("Each does the reverse too.\n"));
}

TEST_CASE("trace shows the carriers under mirrors", "[cli]") {
    CHECK(run({"trace", "dungeon/07"}).out.find("F3 has: mirror, slash, bolted, lift\n") !=
          std::string::npos);
}

} // namespace refract::test
