#pragma once

#include "refract/core/goals.hpp"
#include "refract/generate/puzzles.hpp"

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

/// The commands of `refract-cli`, which docs/command-line.md describes. Each `run_` function is one command.
/// It throws `InputError` or `FileError` for bad input, before it has printed anything to standard output.
/// The exception is `run_check`, which reports an unreadable source, goes on, and returns `Exit::BadInput`.
namespace refract::cli {

/// The streams that a command reads and prints, which tests replace.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// True if `out` is a terminal that may show color.
    bool color = false;
    /// True if `err` is a terminal, on which a search shows its progress.
    bool shows_progress = false;
    /// The date of an edition that is made now.
    std::chrono::sys_days today{};
};

/// The program's exit status. `Negative` means that the input was valid but the answer is no or unknown, as
/// for a level without a solution or a search that gave up.
enum class Exit : std::uint8_t { Success = 0, Negative = 1, BadInput = 2 };

/// The parsed options of all the commands. Each command uses only its own, which arguments.cpp declares.
struct Options {
    std::vector<std::string> levels;
    std::string moves;
    /// The folder that `generate --campaign` or `mine` writes into.
    std::string folder;
    /// The value of `generate --difficulty` or of `mine --grade`.
    std::string difficulty;
    std::string kind;
    std::uint64_t seed = 0;
    /// The generator that the seed's prefix names, as in "T2-5", or nothing for a plain number.
    std::optional<Generator> generator_of_seed;
    std::string idea;
    int pieces = 0;
    std::uint64_t kits = 1000;
    std::size_t keep = 20;
    std::string data_dir;
    std::string language;
    /// The details of a pack. One that is not given is taken from the packs among the sources.
    std::optional<std::string> name;
    std::optional<std::string> author;
    std::optional<std::string> description;
    std::optional<std::string> ending;
    std::optional<std::string> look;
    std::vector<std::string> chapters;
    std::optional<int> edition;
    std::optional<std::string> date;
    /// Whether `check` takes a warning for a fault.
    bool is_strict = false;
    std::optional<std::int64_t> nodes;
    std::optional<double> seconds;
    bool json = false;
};

/// Draws the board and its light as text, followed by each receiver's state. It
/// uses escape codes only if `color` is true.
[[nodiscard]] std::string board_text(const Level& level, const State& state, const Light& light, bool color);

/// Returns a line for each barrel, cart and lift, since a cell's symbol shows only what is on top.
[[nodiscard]] std::string carriers_text(const Level& level, const State& state);
/// Returns a line for each kind of piece in the level's tray, with how many are left.
[[nodiscard]] std::string tray_text(const Level& level, const Board& board);

/// Returns the state after playing `moves` from the start. Throws `InputError`, which names the move and the
/// reason, if a move is illegal.
[[nodiscard]] State after_moves(const Level& level, std::span<const Move> moves);

/// Opens the level that an argument names, and prints the warnings about it.
[[nodiscard]] Level open_with_warnings(const std::string& source, const Console& console);

/// Returns the folder that --data-dir names, or else the usual one.
[[nodiscard]] std::filesystem::path data_dir_of(const Options& options);

Exit run_play(const Options& options, const Console& console);
Exit run_trace(const Options& options, const Console& console);
Exit run_solve(const Options& options, const Console& console);
Exit run_explain(const Options& options, const Console& console);
Exit run_check(const Options& options, const Console& console);
Exit run_generate(const Options& options, const Console& console);
Exit run_mine(const Options& options, const Console& console);
Exit run_share(const Options& options, const Console& console);
Exit run_convert(const Options& options, const Console& console);
Exit run_pack(const Options& options, const Console& console);
Exit run_records(const Options& options, const Console& console);

/// Parses the arguments that follow the program's name, and runs the command they name. Bad arguments, and
/// any `Failure` that the command throws, are printed to `console.err` and give `Exit::BadInput`.
Exit run(std::vector<std::string> arguments, const Console& console);

} // namespace refract::cli
