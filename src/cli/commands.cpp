#include "commands.hpp"

#include "command_solver.hpp"
#include "printing.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/tray.hpp"
#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract::cli {
namespace {

/// Returns the code of the parcel's first pack, and prints warnings about everything that the code leaves
/// out.
std::string first_pack_code(const Parcel& parcel, const Console& console) {
    if (parcel.is_first_pack_unreadable) {
        throw InputError(parcel.errors.front());
    }
    warn(console, parcel.packs.front().all_warnings());
    if (parcel.packs.size() + parcel.levels.size() > 1) {
        warn(console, {untranslated("the text holds more than its first pack, and only that is read")});
    }
    return pack_code(parcel.packs.front().pack);
}

std::string code_with_moves(const Level& level, const std::string& text) {
    const std::vector<Move> moves = parse_moves(text);
    if (!is_solved(level, after_moves(level, moves))) {
        throw InputError(untranslated("--moves: those moves do not win"));
    }
    return solution_code(level, moves);
}

/// Returns a string for each row, with one digit for each cell: the bits of the color that lights it.
std::vector<std::string> light_rows(Size size, const Light& light) {
    std::vector<std::string> rows(static_cast<std::size_t>(size.height));
    for (const Cell cell : CellRange{size}) {
        rows[static_cast<std::size_t>(cell.row())] += static_cast<char>('0' + static_cast<int>(light[cell]));
    }
    return rows;
}

} // namespace

State after_moves(const Level& level, std::span<const Move> moves) {
    try {
        return replay(level, start_state(level), moves);
    } catch (const IllegalMove& illegal) {
        std::string cause = lowercased(words::sentence_for(illegal.refusal).english());
        cause.pop_back();
        throw InputError(fmt::format("{}: {}", illegal.what(), cause));
    }
}

Level open_with_warnings(const std::string& source, const Console& console) {
    LoadedLevel loaded = open_level(source, console.in);
    warn(console, loaded.warnings);
    return std::move(loaded.level);
}

std::filesystem::path data_dir_of(const Options& options) {
    return options.data_dir.empty() ? default_data_dir() : path_from_utf8(options.data_dir);
}

Exit run_trace(const Options& options, const Console& console) {
    const Level level = open_with_warnings(options.levels.front(), console);
    const std::vector<Move> moves = parse_moves(options.moves);
    const State state = after_moves(level, moves);
    const std::vector<CaseLight> cases = light_cases(level, state.board);
    const bool solved = is_solved(level, state);
    const bool is_truncated =
        std::ranges::any_of(cases, [](const CaseLight& one) { return one.beams.light.truncated(); });
    const int count = moves_counted(level, state.board, cost(moves));
    Json value{{"solved", solved},
               {"moves", count},
               {"truncated", is_truncated},
               {"light", light_rows(level.size(), cases.front().beams.light)}};
    std::string text = printable(level.name) + "\n\n";
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const CaseLight& one = cases[index];
        if (level.is_circuit()) {
            value["cases"].push_back(
                {{"light", light_rows(level.size(), one.beams.light)}, {"settled", one.is_settled}});
        }
        if (cases.size() > 1) {
            text += fmt::format("{}Case {}: {}\n", index > 0 ? "\n" : "", index + 1,
                                is_met(one) ? "right" : "wrong");
        }
        text += board_text(level, {one.board, state.character, state.keys, state.charged}, one.beams.light,
                           console.color);
        if (!one.is_settled) {
            text += fmt::format("never settles: {}\n",
                                fmt::join(mapped(flicker_of(level, one).shutters, name_of), ", "));
        }
    }
    print(options, console, value,
          fmt::format("{}{}{}{}\n", text, carriers_text(level, state) + tray_text(level, state.board),
                      is_truncated ? "A cap on beams or segments cut the light short.\n" : "",
                      solved ? plural(count, "Solved after {} move.", "Solved after {} moves.")
                             : plural(count, "Not solved after {} move.", "Not solved after {} moves.")));
    return Exit::Success;
}

Exit run_solve(const Options& options, const Console& console) {
    CommandSolver solver{options, console};
    const Solution solution = solver.solve(open_with_warnings(options.levels.front(), console));
    if (solution.status == SolveStatus::Unsolvable) {
        print(options, console, {{"status", "unsolvable"}, {"par", nullptr}, {"solution", nullptr}},
              "Unsolvable.\n");
        return Exit::Negative;
    }
    if (solution.status == SolveStatus::Unknown) {
        Json value{{"status", "unknown"}, {"par", nullptr}, {"solution", nullptr}};
        value.update(partial_result_json(solution));
        std::string text = solver.was_interrupted() ? "Unknown: the search was stopped.\n"
                                                    : "Unknown: the search ran out of budget.\n";
        if (const std::string known =
                words::describe_par_bounds(solution.lower_bound, solution.best_cost()).english();
            !known.empty()) {
            text += known + '\n';
        }
        if (solution.best_found) {
            text += fmt::format("The best win found: {}\n",
                                fmt::join(mapped(*solution.best_found, to_text), ", "));
        }
        print(options, console, value, text);
        return Exit::Negative;
    }
    const std::vector<std::string> moves = mapped(solution.moves, to_text);
    Json value{{"status", "solved"}, {"par", solution.par()}, {"solution", moves}};
    std::string text = fmt::format("Par {}.", solution.par());
    if (solution.solutions_at_par) {
        value["solutions_at_par"] = *solution.solutions_at_par;
        text = plural(*solution.solutions_at_par, "Par {1}, {0} solution at par.",
                      "Par {1}, {0} solutions at par.", solution.par());
    }
    print(options, console, value,
          fmt::format("{}\n{}\n", text,
                      moves.empty() ? "Solved at the start." : fmt::to_string(fmt::join(moves, ", "))));
    return Exit::Success;
}

Exit run_generate(const Options& options, const Console& console) {
    if (!options.difficulty.empty()) {
        const auto kind = static_cast<PuzzleKind>(
            options.kind.empty() ? 0 : find_word(options.kind, keywords<PuzzleKind>, untranslated("kind")));
        const Generator generator = options.generator_of_seed.value_or(Generator{kind});
        if (generator.kind != kind) {
            throw InputError(untranslated("that seed is of a tray puzzle, and needs --kind tray"));
        }
        console.out << write_level(generator.generate(parse_difficulty(options.difficulty), options.seed));
        return Exit::Success;
    }
    if (options.folder.empty()) {
        throw InputError(untranslated("generate needs --campaign DIR, or --difficulty and --seed"));
    }
    std::vector<std::string> written;
    for (const Level& level : generate_campaign()) {
        const std::filesystem::path path = path_from_utf8(options.folder) / level_file_name(written.size());
        write_file_atomically(path, write_level(level));
        written.push_back(to_utf8(path));
    }
    print(options, console, {{"written", written}},
          fmt::format("Wrote {} levels into {}.\n", written.size(), printable(options.folder)));
    return Exit::Success;
}

Exit run_share(const Options& options, const Console& console) {
    const LevelOrPacks contents = open_level_or_packs(options.levels.front(), console.in);
    std::string code;
    if (const auto* const loaded = std::get_if<LoadedLevel>(&contents)) {
        warn(console, loaded->warnings);
        code =
            options.moves.empty() ? share_code(loaded->level) : code_with_moves(loaded->level, options.moves);
    } else if (!options.moves.empty()) {
        throw InputError(untranslated("--moves goes with a single level, and this is a pack"));
    } else {
        code = first_pack_code(std::get<Parcel>(contents), console);
    }
    print(options, console, {{"code", code}}, code + '\n');
    return Exit::Success;
}

Exit run_convert(const Options& options, const Console& console) {
    LoadedLevel loaded = open_level(options.levels.front(), console.in);
    warn(console, loaded.warnings);
    // A build's own mark to beat gives way only to a better one.
    if (std::vector<Move>& stored = loaded.level.solution;
        !loaded.shown_solution.empty() && (stored.empty() || cost(loaded.shown_solution) < cost(stored))) {
        stored = loaded.shown_solution;
    }
    console.out << write_level(loaded.level);
    return Exit::Success;
}

} // namespace refract::cli
