#include "refract/play/help/par_cache.hpp"

namespace refract {
namespace {

constexpr std::size_t levels_per_search = 30;
/// About a second. A level that takes more gets its full search when it is played.
constexpr std::int64_t nodes_per_listed_level = 5'000'000;

std::map<std::string, Solution> solve_in_turn(const std::vector<Puzzle>& puzzles, SearchLimits limits) {
    limits.nodes = nodes_per_listed_level;
    std::map<std::string, Solution> answers;
    for (const Puzzle& puzzle : puzzles) {
        const Solution& answer = answers[puzzle.fingerprint] = solve(puzzle.level, limits);
        // The time may be up, and those that follow should have their own.
        if (answer.status == SolveStatus::Unknown) {
            break;
        }
    }
    return answers;
}

} // namespace

void ParCache::ask(std::span<const Puzzle> puzzles) {
    for (auto puzzle = puzzles.rbegin(); puzzle != puzzles.rend(); ++puzzle) {
        if (const auto place = places_.find(puzzle->fingerprint); place != places_.end()) {
            waiting_.splice(waiting_.begin(), waiting_, place->second);
        } else if (!answers_.contains(puzzle->fingerprint)) {
            places_.emplace(puzzle->fingerprint, waiting_.insert(waiting_.begin(), *puzzle));
        }
    }
}

const Solution* ParCache::find(const std::string& fingerprint) const {
    const auto found = answers_.find(fingerprint);
    return found == answers_.end() ? nullptr : &found->second;
}

void ParCache::fill_in(std::span<Puzzle> puzzles) const {
    for (Puzzle& puzzle : puzzles) {
        const Solution* const answer = puzzle.is_proven ? nullptr : find(puzzle.fingerprint);
        if (answer != nullptr && answer->status == SolveStatus::Solved && !puzzle.level.is_build) {
            puzzle.level.solution = answer->moves;
            puzzle.is_proven = true;
        }
    }
}

bool ParCache::advance() {
    std::optional<Answers> found = search_.take();
    if (found) {
        // No answers at all means that memory ran out on the first level. It would again, so that is skipped.
        if (found->empty()) {
            found->emplace(first_in_search_, Solution{});
        }
        for (const auto& [fingerprint, answer] : *found) {
            waiting_.erase(places_.extract(fingerprint).mapped());
        }
        answers_.merge(*found);
    }
    if (!search_ && !waiting_.empty()) {
        const auto count = static_cast<std::ptrdiff_t>(std::min(levels_per_search, waiting_.size()));
        const std::vector<Puzzle> next{waiting_.begin(), std::next(waiting_.begin(), count)};
        first_in_search_ = next.front().fingerprint;
        search_ = start_search(tasks_, Priority::Spare,
                               [next](SearchLimits limits) { return solve_in_turn(next, limits); });
    }
    return found.has_value();
}

} // namespace refract
