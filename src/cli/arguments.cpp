// Declares the commands and their options to CLI11, and runs the chosen command.

#include "commands.hpp"

#include "refract/core/text.hpp"
#include "refract/generate/miner.hpp"
#include "refract/io/files.hpp"
#include "refract/play/progress/campaign.hpp"
#include "refract/solve/budget.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>
#include <ostream>

namespace refract::cli {
namespace {

using Command = Exit (*)(const Options&, const Console&);

constexpr const char* level_help = "A shipped id like refract/07, a file, a pack's level like pack.json#2, a "
                                   "share code, or - for standard input";

/// Validates --seconds. Returns the error, or an empty string if the value is valid.
std::string seconds_fault(const std::string& text) {
    constexpr double most_seconds = 1e6;
    double seconds = 0;
    // `CLI::Range` would accept "nan".
    return CLI::detail::lexical_cast(text, seconds) && seconds > 0 && seconds <= most_seconds
               ? ""
               : "expected a number above 0 and up to 1000000, found " + in_quotes(text);
}

void describe_generating(CLI::App& generate, Options& options) {
    CLI::Option* const campaign =
        generate.add_option("--campaign", options.folder, "Write the 30 levels into this folder")
            ->type_name("DIR");
    CLI::Option* const grade =
        generate.add_option("--difficulty", options.difficulty, "easy, medium, hard or expert")
            ->excludes(campaign);
    const auto note_version = [&options](std::string& text) {
        const ParsedSeed seed = parse_seed_text(text);
        options.generator_of_seed = seed.generator;
        text = std::string{seed.number};
        return std::string{};
    };
    grade->needs(generate.add_option("--seed", options.seed, "Which puzzle of that difficulty")
                     ->check(CLI::Range(0LL, std::numeric_limits<long long>::max()))
                     ->transform(CLI::Validator{note_version, ""})
                     ->needs(grade));
    generate.add_option("--kind", options.kind, "sockets, which is the default, or tray")->needs(grade);
}

void describe_mining(CLI::App& mine, Options& options) {
    mine.add_option("DIR", options.folder, "Where to write the levels")->required();
    mine.add_option("--pieces", options.pieces, "How many in the tray")
        ->required()
        ->check(CLI::Range(1, most_mined_pieces));
    mine.add_option("--grade", options.difficulty,
                    "The reasoning that each must take: easy, medium, hard or expert");
    mine.add_option("--idea", options.idea, "What each must need, like both-faces");
    mine.add_option("--kits", options.kits, "How many sets of pieces to try")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000'000));
    mine.add_option("--keep", options.keep, "How many levels to write")
        ->capture_default_str()
        ->check(CLI::Range(1, 9999));
    mine.add_option("--seed", options.seed, "Of the first kit")
        ->check(CLI::Range(0LL, std::numeric_limits<long long>::max()));
}

void describe_packing(CLI::App& pack, Options& options) {
    pack.add_option("LEVEL", options.levels, level_help)->required();
    // CLI11 would take an empty value for none, and here it clears what a source had.
    const auto add_text = [&pack](const char* name, std::optional<std::string>& text, const char* help) {
        pack.add_option_function<std::string>(
            name, [&text](const std::string& given) { text = given; }, help);
    };
    add_text("--name", options.name,
             "The pack's name; like each detail, by default that of a pack among the levels");
    add_text("--author", options.author, "Who made it");
    add_text("--description", options.description, "Shown over its overview");
    add_text("--ending", options.ending, "Shown when all its levels are cleared");
    add_text("--look", options.look, "night, terminal, dungeon, sea or circuit");
    pack.add_option("--chapter", options.chapters, "Starts a chapter at level N; give it once for each")
        ->type_name("N:TITLE")
        ->allow_extra_args(false);
    pack.add_option("--edition", options.edition, "Its number; by default the next")
        ->check(CLI::Range(1, Edition::highest_number));
    add_text("--date", options.date, "The edition's date, like 2026-01-31; by default today");
}

void describe_commands(CLI::App& program, Options& options, Command& chosen) {
    const auto add = [&](const char* name, const char* summary, Command command) {
        CLI::App* const added = program.add_subcommand(name, summary);
        added->callback([&chosen, command] { chosen = command; });
        added->add_flag("--json", options.json, "Print one JSON value");
        return added;
    };
    const auto with_level = [&](CLI::App* command) {
        command->add_option("LEVEL", options.levels, level_help)->required()->expected(1);
        return command;
    };
    const auto with_limit = [&](CLI::App* command) {
        command->add_option("--nodes", options.nodes, "Give up after this many search nodes")
            ->default_str(std::to_string(SearchLimits{}.nodes))
            ->check(CLI::Range(std::int64_t{1}, SearchLimits::most_nodes));
        command
            ->add_option("--seconds", options.seconds,
                         "Give up on a level after this long; alone, it lifts the limit on nodes")
            ->type_name("N")
            ->check(seconds_fault);
        return command;
    };
    CLI::App* const play = with_level(add("play", "Play a level line by line", run_play));
    play->remove_option(play->get_option("--json"));
    play->add_option("--data-dir", options.data_dir, "The folder that holds the save")->type_name("DIR");
    play->add_option("--language", options.language, "The language of the answers, like de or zh-Hans")
        ->type_name("CODE");
    with_level(add("trace", "Show where the light goes", run_trace))
        ->add_option("--moves", options.moves, "Moves to make first, like \"turn D2, wait\"");
    with_limit(with_level(add("solve", "Find par and a solution", run_solve)));
    with_limit(with_level(add("explain", "Reason through a solution, step by step", run_explain)));
    CLI::App* const check =
        with_limit(add("check", "Check that levels, or all those of a pack, are fit to ship", run_check));
    check->add_option("LEVEL", options.levels, level_help)->required();
    check->add_flag("--strict", options.is_strict, "Fail on warnings too, such as a second solution");
    describe_generating(*add("generate", "Build the campaign, or one Endless puzzle", run_generate), options);
    describe_mining(*add("mine", "Make tray levels by the thousand, and keep the best", run_mine), options);
    with_level(add("share", "Print the code of a level or a pack", run_share))
        ->add_option("--moves", options.moves, "A solution for the code to hold");
    with_level(add("convert", "Print a level as a level file", run_convert));
    describe_packing(*add("pack", "Print a pack that holds the levels", run_pack), options);
    add("records", "List the fewest moves for each cleared level", run_records)
        ->add_option("--data-dir", options.data_dir, "The folder that holds the save")
        ->type_name("DIR");
}

/// CLI11 only says that a command is required; this also says what was wrong with the one given.
void require_known_command(CLI::App& program, const std::vector<std::string>& arguments) {
    const auto names = mapped(program.get_subcommands({}),
                              [](const CLI::App* command) { return std::string_view{command->get_name()}; });
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        find_word(arguments.front(), names, untranslated("command"));
    }
}

} // namespace

Exit run(std::vector<std::string> arguments, const Console& console) {
    CLI::App program{"Plays, traces, solves, checks and builds levels of Refract.", "refract-cli"};
    program.set_version_flag("--version", "refract-cli " REFRACT_VERSION);
    program.require_subcommand(1);
    Options options;
    Command chosen = nullptr;
    describe_commands(program, options, chosen);
    try {
        require_known_command(program, arguments);
        std::ranges::reverse(arguments);
        program.parse(arguments);
        return chosen(options, console);
    } catch (const CLI::Success& request) {
        program.exit(request, console.out, console.err);
        return Exit::Success;
    } catch (const CLI::ParseError& error) {
        console.err << "refract-cli: " << printable(error.what()) << " (see refract-cli --help)\n";
    } catch (const Failure& error) {
        console.err << "refract-cli: " << error.what() << '\n';
    }
    return Exit::BadInput;
}

} // namespace refract::cli
