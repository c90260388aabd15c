#pragma once

#include <iosfwd>

namespace refract::cli {

/// Where a command reads and prints.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// `out` is a terminal that may show color.
    bool color = false;
};

enum class Exit : int { Success = 0, Negative = 1, BadInput = 2 };

} // namespace refract::cli
