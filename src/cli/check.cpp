// The `check` command, which tests whether levels are fit to ship.

#include "command_solver.hpp"
#include "commands.hpp"
#include "printing.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/input_error.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/publishing.hpp"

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

/// Returns the flaws that leave a level playable, as clauses. The others are faults.
std::vector<std::string> warnings_in(const Review& review) {
    std::vector<std::string> warnings;
    for (const DesignFlaw flaw : review.flaws) {
        if (flaw >= DesignFlaw::SparePieces) {
            warnings.push_back(lowercased(words::sentence_for(flaw, review).english()));
            warnings.back().pop_back();
        }
    }
    return warnings;
}

Json findings_json(const Review& review) {
    return {{"solutions", review.solutions ? Json(*review.solutions) : Json{}},
            {"spare_pieces", review.verdict.spare_pieces},
            {"grade", review.grade ? Json(keyword(*review.grade)) : Json{}},
            {"needs_guess", review.needs_guess ? Json(*review.needs_guess) : Json{}},
            {"unwanted_solution", review.unwanted.empty() ? Json{} : Json(mapped(review.unwanted, to_text))}};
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
        const auto entries = loaded.in_order();
        if (entries.empty()) {
            throw InputError(fmt::format("{}: the pack has no levels", printable(source)));
        }
        for (std::size_t number = 1; const auto& entry : entries) {
            const auto* const bad = std::get_if<const LeftOut*>(&entry);
            const std::string& name =
                bad != nullptr ? (*bad)->name : std::get<const Puzzle*>(entry)->level.name;
            Json& row = add_row(fmt::format("{}#{}", source, ++numbered_));
            row["name"] = name;
            std::string outcome;
            if (bad != nullptr) {
                outcome = (*bad)->cause.english();
                row["fault"] = outcome;
                exit_ = Exit::BadInput;
            } else {
                outcome = check_level(row, std::get<const Puzzle*>(entry)->level,
                                      fmt::format("Level {} of {}.", number, entries.size()));
            }
            ++number;
            text_ += fmt::format("{}#{} {}: {}\n", printable(source), numbered_, in_quotes(name), outcome);
        }
    }

    /// Solves a level, fills in its row, and returns the outcome as text. `place` is shown during the search.
    std::string check_level(Json& row, const Level& level, const std::string& place) {
        const Review found = solver_.review(level, place);
        const Solution& solution = found.verdict.solution;
        std::optional<std::string> fault = level.is_build ? fault_of_build(level) : fault_of(level, solution);
        const std::vector<std::string> warnings = warnings_in(found);
        if (options_.is_strict && !fault && !warnings.empty()) {
            fault = fmt::to_string(fmt::join(warnings, "; "));
        }
        row["valid"] = true;
        row["ok"] = !fault;
        row["par"] = solution.status == SolveStatus::Solved ? Json(solution.par()) : Json{};
        row["fault"] = fault ? Json(*fault) : Json{};
        if (level.is_build) {
            row["best_known"] = fault ? Json{} : Json(cost(level.solution));
        } else if (solution.status == SolveStatus::Unknown) {
            row.update(partial_result_json(solution));
        }
        row.update(findings_json(found));
        row["warnings"] = warnings;
        exit_ = std::max(exit_, fault ? Exit::Negative : Exit::Success);
        if (fault || level.is_build) {
            return fault.value_or(fmt::format("ok, best known {}", cost(level.solution)));
        }
        return fmt::format("ok, par {}{}{}{}", solution.par(),
                           found.grade ? fmt::format(", {}", keyword(*found.grade)) : "",
                           warnings.empty() ? "" : "; warning: ", fmt::join(warnings, "; "));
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
