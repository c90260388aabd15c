#pragma once

#include "refract/play/help/search_task.hpp"
#include "refract/play/progress/campaign.hpp"
#include "refract/solve/solver.hpp"

#include <list>

namespace refract {

/// Finds and remembers the pars of players' levels, so that lists can show them. They are proven in the
/// background, a few at a time.
class ParCache {
public:
    explicit ParCache(TaskQueue& tasks) : tasks_(tasks) {}

    /// Queues the puzzles that have no answer yet, ahead of any that were asked for earlier. No search starts
    /// until `advance` is called.
    void ask(std::span<const Puzzle> puzzles);

    /// Returns null until there is an answer. For a hard level, the answer's status may be `Unknown`, and the
    /// level is then not searched again.
    [[nodiscard]] const Solution* find(const std::string& fingerprint) const;

    /// Stores a shortest solution in each puzzle whose par has been proven.
    void fill_in(std::span<Puzzle> puzzles) const;

    /// Takes in answers and starts the next search. Returns whether there were any answers. Call it after
    /// `ask`, and whenever a task has ended.
    bool advance();

    [[nodiscard]] bool is_idle() const { return waiting_.empty(); }

private:
    using Answers = std::map<std::string, Solution>;

    TaskQueue& tasks_;
    Answers answers_;
    std::list<Puzzle> waiting_;
    /// Where each waiting puzzle is in the list, by its fingerprint.
    std::map<std::string, std::list<Puzzle>::iterator> places_;
    SearchTask<Answers> search_;
    /// The fingerprint of the level that `search_` began with. `ask` may since have put others before it.
    std::string first_in_search_;
};

} // namespace refract
