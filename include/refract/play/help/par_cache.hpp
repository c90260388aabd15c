#pragma once

#include "refract/play/help/search_task.hpp"
#include "refract/play/progress/campaign.hpp"
#include "refract/solve/solver.hpp"

#include <list>

namespace refract {

/// The pars of levels from outside the game, for lists of them. They are proven in the background, a few at a
/// time.
class ParCache {
public:
    explicit ParCache(TaskQueue& tasks) : tasks_(tasks) {}

    /// These come before any that were asked for earlier.
    void ask(std::span<const Puzzle> puzzles);

    /// Null until there is an answer, which for a hard level may be "unknown".
    [[nodiscard]] const Solution* find(const std::string& fingerprint) const;

    /// Gives each the shortest solution, if that is proven.
    void fill_in(std::span<Puzzle> puzzles) const;

    /// Takes in answers, and says whether there were any. Must be called when a task has ended.
    bool advance();

    [[nodiscard]] bool is_idle() const { return waiting_.empty(); }

private:
    using Answers = std::map<std::string, Solution>;

    TaskQueue& tasks_;
    Answers answers_;
    std::list<Puzzle> waiting_;
    std::map<std::string, std::list<Puzzle>::iterator> places_;
    SearchTask<Answers> search_;
};

} // namespace refract
