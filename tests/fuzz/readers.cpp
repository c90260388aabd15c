// libFuzzer's entry point for each of our readers; scripts/fuzz builds and runs it.
// A reader may refuse its input with `InputError`. What it accepts must be fit to play, write and read again.

#include "io/formats/readers.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/level.hpp"
#include "refract/core/unicode.hpp"
#include "refract/io/languages.hpp"
#include "refract/io/level_file.hpp"
#include "refract/io/pack_file.hpp"
#include "refract/io/save.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/game/notebook.hpp"
#include "refract/play/game/shortening.hpp"
#include "refract/play/progress/daily.hpp"
#include "refract/play/progress/endless.hpp"
#include "refract/play/progress/merge.hpp"
#include "refract/solve/solver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <map>

namespace refract::fuzz {
namespace {

void expect(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// Checks that an accepted level survives being written, sent and solved. It is `noexcept` because even an
/// `InputError` is a bug here.
void exercise(Level level) noexcept { // NOLINT(bugprone-exception-escape): that is how a fault is reported.
    expect(parse_level(write_level(level)).level == level);
    expect(parse_level("Look:\n```json\n" + write_level(level) + "```\nHave fun!").level == level);
    if (!level.solution.empty() && is_win(level, start_state(level), level.solution)) {
        expect(parse_level(solution_code(level, level.solution)).shown_solution == level.solution);
    }
    // A level's code leaves these out.
    level.identity = {};
    level.solution.clear();
    level.hint.clear();
    level.look.reset();
    expect(parse_level(share_code(level)).level == level);
    const Solution solution = solve(level, {.nodes = 50});
    expect(solution.status != SolveStatus::Solved ||
           is_solved(level, replay(level, start_state(level), solution.moves)));
}

Bits bits_of(std::string_view bytes) {
    BitWriter writer;
    for (const char byte : bytes) {
        writer.choice(static_cast<unsigned char>(byte), 256);
    }
    return writer.bits();
}

void any_level(std::string_view bytes) {
    const Level first = parse_level(bytes).level;
    const std::vector<LoadedLevel> all = parse_parcel(bytes).levels;
    expect(all.front().level == first);
    expect(std::get<LoadedLevel>(parse_level_or_packs(bytes)).level == first);
    for (const LoadedLevel& loaded : all) {
        exercise(loaded.level);
    }
}

/// Reads the input as a text if it holds a code. Otherwise the bytes are read as the contents of a code,
/// which the fuzzer could not reach through a checksum.
void our_code(std::string_view bytes) {
    if (seems_to_hold_code(bytes)) {
        any_level(bytes);
        return;
    }
    const Bits bits = bits_of(bytes);
    BitReader reader{bits};
    const Level level = read_level_bits(reader, 1 + static_cast<int>(bytes.size() % newest_level_format));
    validate(level);
    exercise(level);
    Level with_moves = level;
    with_moves.solution = read_move_bits(reader);
    if (is_win(level, start_state(level), with_moves.solution)) {
        expect(parse_moves(fmt::to_string(fmt::join(mapped(with_moves.solution, to_text), ","))).size() ==
               with_moves.solution.size());
    }
}

/// JSON is wrapped in base64 first, so that the fuzzer can see what it changes.
void solstice_code(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const Bits bits = bits_of(std::string{bytes} + '\0');
    std::string code;
    for (BitReader reader{bits}; reader.bits_left() >= 6;) {
        code += digits[reader.read(digits.size())];
    }
    any_level(bytes.starts_with('{') ? code : bytes);
}

void dungeon_map(std::string_view bytes) {
    any_level(bytes.starts_with('#') ? std::string{bytes} : "# Dungeon MirrorPuzzle " + std::string{bytes});
}

const Level& level_with_everything() {
    static const Level level = parse_level(R"({"format": 1, "size": [5, 3], "drift_seconds": 1,
        "terrain": ["*._H:", "..1.O", "~~~.F"], "pieces": [
        {"at": "A2", "type": "character"}, {"at": "B1", "type": "socket"}, {"at": "B2", "type": "key"},
        {"at": "C1", "type": "plate", "wired": ["D1"]}, {"at": "A3", "type": "lift"}, {"at": "D3", "type": "cart"},
        {"at": "A3", "type": "mirror", "slope": "/", "turnable": true, "switchable": true, "drifts": true},
        {"at": "D2", "type": "barrel"}]})")
                                   .level;
    return level;
}

const Level& level_with_tray() {
    static const Level level = parse_level(R"({"format": 2, "size": [3, 3], "pieces": [
        {"at": "A2", "type": "emitter", "color": "white", "facing": "right"}], "tray": [{"type": "mirror", "count": 2},
        {"type": "glass"}, {"type": "prism"}, {"type": "half-mirror"}, {"type": "dichroic", "color": "red"}]})")
                                   .level;
    return level;
}

void save(std::string_view bytes) {
    try {
        const auto [data, unknown, faults] = parse_save(bytes);
        const SaveFile again = parse_save(write_save(data, unknown));
        expect(again.data == data && again.faults.empty());
        expect(merge_changes(Progress{}, data.progress, Progress{}) == data.progress);
        expect(combine_progress({}, data.progress).records == data.progress.records);
        expect(daily_streak(daily_results(data.progress), first_daily) >= 0);
        for (const auto& [fingerprint, record] : data.progress.records) {
            expect(state_of_record({{}, fingerprint, level_with_tray()}, data.progress).board.size() ==
                   level_with_tray().size());
        }
        for (const auto& [fingerprint, notes] : data.progress.notes) {
            Game game{fingerprint.size() % 2 == 0 ? level_with_everything() : level_with_tray()};
            Notebook notebook{game};
            notebook.open(notes);
            expect(notebook.with_trials().size() == game.level().size());
            for (const Notebook::Checkpoint& kept : notebook.checkpoints()) {
                game.go_to(kept.line);
                expect(notebook.is_at_checkpoint());
            }
        }
        if (const std::optional<RecentGame>& game = data.progress.played_since) {
            expect(parse_puzzle_id(id_text(game->level)) == game->level);
        }
        for (const auto& [fingerprint, journal] : data.progress.unfinished) {
            const Game game{fingerprint.size() % 2 == 0 ? level_with_everything() : level_with_tray(),
                            journal};
            expect(Game{game.level(), game.journal()}.state() == game.state());
            const Game shorter{game.level(), shortened(game.level(), game.journal(), 2)};
            expect(shorter.state() == game.state() && shorter.moves() == game.moves());
        }
    } catch (const NewerSaveError&) {
        return;
    }
}

void move_text(std::string_view bytes) {
    Game game{level_with_everything()};
    Game tray_game{level_with_tray()};
    for (const Move& move : parse_moves(bytes)) {
        expect(parse_move(to_text(move)) == move);
        game.play(move);
        tray_game.play(move);
    }
}

void exercise_pack(const LoadedPack& loaded) {
    // A code is for sending, so it does not say that a pack is in the making.
    Campaign sent = loaded.pack;
    sent.is_in_making = false;
    sent.exported_hash.clear();
    for (const auto& [text, pack] :
         {std::pair{write_pack(loaded.pack), loaded.pack}, std::pair{pack_code(loaded.pack), sent}}) {
        const LoadedPack again = parse_parcel(text).packs.at(0);
        expect(again.pack == pack && again.all_warnings().empty());
    }
    for (const std::string& warning : mapped(loaded.all_warnings(), &Phrase::english)) {
        expect(printable(warning) == warning);
    }
    for (const Puzzle& puzzle : loaded.pack.puzzles) {
        exercise(puzzle.level);
    }
}

void pack(std::string_view bytes) {
    for (const LoadedPack& loaded : parse_parcel(bytes).packs) {
        exercise_pack(loaded);
    }
}

/// Reads the bytes as the contents of a pack code, which the fuzzer could not reach through a checksum. Their
/// length picks the version.
void inside_of_pack_code(std::string_view bytes) {
    const Bits bits = bits_of(bytes);
    BitReader reader{bits};
    exercise_pack(read_pack_bits(reader, 1 + static_cast<int>(bytes.size() % 2)));
}

/// Checks that formatting any translation terminates, with a result of bounded size.
void catalog(std::string_view bytes) {
    Catalog read = parse_catalog(bytes);
    for (const auto& [key, forms] : Catalog{read}.forms) {
        read.forms["{count} of {name}"] = forms;
        expect(tr_n(bytes.size() % 3, "{count} of {name}", "{count} of {name}", key).in(read).size() <=
               (bytes.size() + 9) * (key.size() + 1));
    }
}

using Reader = void (*)(std::string_view);

Reader chosen_reader() {
    const std::map<std::string_view, Reader> readers{
        {"level", any_level}, {"code", our_code},   {"solstice", solstice_code},
        {"map", dungeon_map}, {"pack", pack},       {"pack-code", inside_of_pack_code},
        {"save", save},       {"moves", move_text}, {"catalog", catalog}};
    const char* const name = std::getenv("REFRACT_READER"); // NOLINT(concurrency-mt-unsafe): one thread.
    return readers.at(name != nullptr ? name : "level");
}

} // namespace
} // namespace refract::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const refract::fuzz::Reader reader = refract::fuzz::chosen_reader();
    try {
        reader({data, size});
    } catch (const refract::InputError& error) {
        // The message goes to a terminal or the screen, so it must be clean text.
        refract::require_utf8(error.what());
        const std::u32string message = refract::code_points(error.what());
        refract::fuzz::expect(!message.empty() && std::ranges::min(message) >= U' ');
    }
    return 0;
}
