#pragma once

#include "console.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// One function per command. They throw `InputError` or `FileError`, and print nothing before they do.
namespace refract::cli {

struct Options {
    std::vector<std::string> levels;
    std::string moves;
    std::string campaign_dir;
    std::string difficulty;
    std::uint64_t seed = 0;
    std::string data_dir;
    long long nodes = 0;
    bool json = false;
};

Exit run_trace(const Options& options, const Console& console);
Exit run_solve(const Options& options, const Console& console);
Exit run_check(const Options& options, const Console& console);
Exit run_generate(const Options& options, const Console& console);
Exit run_share(const Options& options, const Console& console);
Exit run_convert(const Options& options, const Console& console);
Exit run_records(const Options& options, const Console& console);

/// Parses the arguments that follow the program's name, and runs the command they name.
Exit run(std::vector<std::string> arguments, const Console& console);

} // namespace refract::cli
