#pragma once

#include "refract/core/goals.hpp"
#include "refract/generate/puzzles.hpp"

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

/// One function per command. They throw `InputError` or `FileError`, and print nothing before they do.
namespace refract::cli {

/// Where a command reads and prints.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// `out` is a terminal that may show color.
    bool color = false;
    /// `err` is a terminal.
    bool shows_progress = false;
};

enum class Exit : std::uint8_t { Success = 0, Negative = 1, BadInput = 2 };

struct Options {
    std::vector<std::string> levels;
    std::string moves;
    std::string folder;
    std::string difficulty;
    std::string kind;
    std::uint64_t seed = 0;
    std::optional<PuzzleKind> kind_of_seed;
    std::string idea;
    int pieces = 0;
    std::uint64_t kits = 1000;
    std::size_t keep = 20;
    std::string data_dir;
    std::string name;
    std::string author;
    std::string description;
    std::string look;
    std::optional<std::int64_t> nodes;
    std::optional<double> seconds;
    bool json = false;
};

/// The board with its light, then each receiver's state and what is left in the tray. Without `color`, it has
/// no escape codes.
[[nodiscard]] std::string board_text(const Level& level, const State& state, const Light& light, bool color);

/// The position after `moves`. An illegal one is named with its cause, in the clause that messages here use.
[[nodiscard]] State after_moves(const Level& level, std::span<const Move> moves);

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

/// Parses the arguments that follow the program's name, and runs the command they name.
Exit run(std::vector<std::string> arguments, const Console& console);

} // namespace refract::cli
