#pragma once

#include "commands.hpp"

#include "refract/generate/review.hpp"

namespace refract::cli {

/// Solves levels within a command's --nodes and --seconds, shows progress on a terminal, and stops on Ctrl+C.
class CommandSolver {
public:
    CommandSolver(const Options& options, const Console& console) : options_(options), console_(console) {}

    /// Solves a level from its start, as `solve_best_effort` does, with the stored solution as the known win.
    /// After Ctrl+C, every later search gives up at once.
    [[nodiscard]] Solution solve(const Level& level);
    /// Reviews a level, within the same limits. `place` is shown from the start, as in "Level 3 of 20.".
    [[nodiscard]] Review review(const Level& level, const std::string& place);
    [[nodiscard]] bool was_interrupted() const { return was_interrupted_; }

private:
    [[nodiscard]] std::int64_t nodes() const {
        return options_.nodes.value_or(options_.seconds ? SearchLimits::most_nodes : SearchLimits{}.nodes);
    }
    const Options& options_;
    const Console& console_;
    bool was_interrupted_ = false;
};

} // namespace refract::cli
