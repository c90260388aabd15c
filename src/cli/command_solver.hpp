#pragma once

#include "commands.hpp"

#include "refract/solve/solver.hpp"

namespace refract::cli {

/// Solves levels within a command's limits, shows how that is going, and lets Ctrl+C end it.
class CommandSolver {
public:
    CommandSolver(const Options& options, const Console& console) : options_(options), console_(console) {}

    /// After Ctrl+C each further level is given up at once.
    /// `place` says where in a long list it is, and shows at once.
    [[nodiscard]] Solution solve(const Level& level, const std::string& place = "");
    [[nodiscard]] bool was_interrupted() const { return was_interrupted_; }

private:
    const Options& options_;
    const Console& console_;
    bool was_interrupted_ = false;
};

} // namespace refract::cli
