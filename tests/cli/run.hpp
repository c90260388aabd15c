#pragma once

#include "cli/commands.hpp"

#include <sstream>
#include <string>
#include <vector>

namespace refract::test {

/// What one call of `refract-cli` gave.
struct Run {
    int exit;
    std::string out;
    std::string err;
};

inline Run run(std::vector<std::string> arguments, const std::string& input = "", bool color = false) {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const cli::Exit exit =
        cli::run(std::move(arguments), {in, out, err, color, false, std::chrono::year{2026} / 5 / 6});
    return {static_cast<int>(exit), out.str(), err.str()};
}

} // namespace refract::test
