// The `check` command, which tests whether levels are fit to ship.

#include "command_solver.hpp"
#include "commands.hpp"
#include "printing.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/input_error.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/words/labels.hpp"

#include <fmt/format.h>

namespace refract::cli {
namespace {

/// Returns what is wrong with the level's stored solution, or nothing if it wins at par.
std::optional<std::string> stored_solution_fault(const Level& level, int par) {
    const auto is_truncated = [](const CaseLight& one) { return one.beams.light.truncated(); };
    try {
        const State end = after_moves(level, level.solution);
        if (!is_solved(level, end)) {
            return "the stored solution does not win";
        }
        if (std::ranges::any_of(light_cases(level, end.board), is_truncated)) {
            return "a cap cuts the stored solution's light short";
        }
    } catch (const InputError& error) {
        return fmt::format("the stored solution is illegal at {}", error.what());
    }
    if (cost(level.solution) != par) {
        return plural(cost(level.solution), "the stored solution takes {} move, but par is {}",
                      "the stored solution takes {} moves, but par is {}", par);
    }
    return std::nullopt;
}

/// Returns why a level is not fit to ship, or nothing if it is.
std::optional<std::string> fault_of(const Level& level, const Solution& solution) {
    if (solution.status != SolveStatus::Solved) {
        return solution.status == SolveStatus::Unsolvable ? "it cannot be solved"
                                                          : "the search gave up before proving par";
    }
    if (solution.moves.empty()) {
        return "it is solved at the start";
    }
    return level.solution.empty() ? std::nullopt : stored_solution_fault(level, solution.par());
}

/// Returns why a build is not fit to ship. Its stored solution need not be a shortest one.
std::optional<std::string> fault_of_build(const Level& level) {
    if (is_solved(level, start_state(level))) {
        return "it is solved at the start";
    }
    return level.solution.empty() ? "a build needs a stored solution"
                                  : stored_solution_fault(level, cost(level.solution));
}

/// Checks sources one by one, and collects a JSON row and a line of text for each level.
class Checker {
public:
    Checker(const Options& options, const Console& console)
        : options_(options), console_(console), solver_(options, console) {}

    void check(const std::string& source) {
        try {
            check(source, open_parcel(source, console_.in));
        } catch (const Failure& error) {
            add_unreadable(source, error.what());
            console_.err << "refract-cli: " << error.what() << '\n';
        }
    }

    Exit finish() {
        print(options_, console_, rows_, text_);
        return exit_;
    }

private:
    Json& add_row(const std::string& level) {
        return rows_.emplace_back(
            Json{{"level", level}, {"valid", false}, {"ok", false}, {"par", nullptr}, {"fault", nullptr}});
    }

    /// Adds a row for a source, or a pack or level in it, that cannot be read.
    void add_unreadable(const std::string& source, const std::string& cause) {
        add_row(source)["fault"] = cause;
        exit_ = Exit::BadInput;
    }

    /// Checks everything in a source. Levels are numbered from 1 through the whole source, but the first
    /// level of a source without packs is shown without its number.
    void check(const std::string& source, const Parcel& parcel) {
        numbered_ = 0;
        for (const LoadedPack& loaded : parcel.packs) {
            check(source, loaded);
        }
        for (const LoadedLevel& loaded : parcel.levels) {
            warn(console_, loaded.warnings);
            const bool is_first = parcel.packs.empty() && numbered_ == 0;
            ++numbered_;
            const std::string place = is_first ? source : fmt::format("{}#{}", source, numbered_);
            text_ += fmt::format("{}: {}\n", printable(place), check_level(add_row(place), loaded.level, ""));
        }
        for (const Phrase& error : parcel.errors) {
            add_unreadable(source, error.english());
            text_ += error.english() + '\n';
        }
    }

    void check(const std::string& source, const LoadedPack& loaded) {
        warn(console_, loaded.warnings);
        const std::size_t count = loaded.pack.puzzles.size() + loaded.left_out.size();
        if (count == 0) {
            throw InputError(fmt::format("{}: the pack has no levels", printable(source)));
        }
        auto puzzle = loaded.pack.puzzles.begin();
        auto bad = loaded.left_out.begin();
        for (std::size_t number = 1; number <= count; ++number) {
            const bool is_bad = bad != loaded.left_out.end() && bad->number == number;
            const std::string& name = is_bad ? bad->name : puzzle->level.name;
            Json& row = add_row(fmt::format("{}#{}", source, ++numbered_));
            row["name"] = name;
            std::string outcome;
            if (is_bad) {
                outcome = bad->cause.english();
                row["fault"] = outcome;
                ++bad;
                exit_ = Exit::BadInput;
            } else {
                outcome = check_level(row, puzzle->level, fmt::format("Level {} of {}.", number, count));
                ++puzzle;
            }
            text_ += fmt::format("{}#{} {}: {}\n", printable(source), numbered_, in_quotes(name), outcome);
        }
    }

    /// Solves a level, fills in its row, and returns the outcome as text. `place` is shown during the search.
    std::string check_level(Json& row, const Level& level, const std::string& place) {
        const Solution solution = level.is_build ? Solution{} : solver_.solve(level, place);
        const std::optional<std::string> fault =
            level.is_build ? fault_of_build(level) : fault_of(level, solution);
        row["valid"] = true;
        row["ok"] = !fault;
        row["par"] = solution.status == SolveStatus::Solved ? Json(solution.par()) : Json{};
        row["fault"] = fault ? Json(*fault) : Json{};
        if (level.is_build) {
            row["best_known"] = fault ? Json{} : Json(cost(level.solution));
        } else if (solution.status == SolveStatus::Unknown) {
            row.update(partial_result_json(solution));
        }
        exit_ = std::max(exit_, fault ? Exit::Negative : Exit::Success);
        return fault.value_or(level.is_build ? fmt::format("ok, best known {}", cost(level.solution))
                                             : fmt::format("ok, par {}", solution.par()));
    }

    const Options& options_;
    const Console& console_;
    CommandSolver solver_;
    Json rows_ = Json::array();
    std::string text_;
    /// The number of levels of the current source that have a row.
    std::size_t numbered_ = 0;
    Exit exit_ = Exit::Success;
};

} // namespace

Exit run_check(const Options& options, const Console& console) {
    Checker checker{options, console};
    for (const std::string& source : options.levels) {
        checker.check(source);
    }
    return checker.finish();
}

} // namespace refract::cli
