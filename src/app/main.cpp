// The game's entry point: it parses the command line, and then runs the game or takes a screenshot.

#include "app.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/io/system.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace refract::app {
namespace {

constexpr int bad_input = 2;
constexpr PixelSize largest_window{7680, 4320};

/// The command line's arguments as they were typed. Each is empty if it was not given.
struct Arguments {
    std::string level;
    std::string file;
    std::string data_dir;
    std::string size;
    std::string screenshot;
    std::string language;
};

PixelSize parse_size(const std::string& text) {
    const std::vector<std::string_view> sides = split(text, "xX");
    const PixelSize size = sides.size() == 2
                               ? PixelSize{to_number(sides[0]).value_or(0), to_number(sides[1]).value_or(0)}
                               : PixelSize{};
    if (size.width < smallest_window.width || size.height < smallest_window.height ||
        size.width > largest_window.width || size.height > largest_window.height) {
        throw InputError("--size: expected WxH from 640x480 to 7680x4320, found " + in_quotes(text));
    }
    return size;
}

/// Puts the level or the packs that the LEVEL argument names into `launch`, and prints any warnings. Throws
/// `Failure` if there is nothing to play.
void open_into(Launch& launch, const std::string& source) {
    LevelOrPacks contents = open_level_or_packs(source, std::cin);
    std::vector<Phrase> warnings;
    if (auto* const loaded = std::get_if<LoadedLevel>(&contents)) {
        warnings = std::move(loaded->warnings);
        if (loaded->shown_solution.empty() || launch.is_screenshot) {
            launch.level = std::move(loaded->level);
        } else {
            launch.parcel.levels.push_back(std::move(*loaded));
        }
    } else {
        launch.parcel = std::get<Parcel>(std::move(contents));
        at_location(printable(source), [&] { require_playable_pack(launch.parcel); });
        for (const LoadedPack& pack : launch.parcel.packs) {
            std::ranges::copy(pack.all_warnings(), std::back_inserter(warnings));
        }
        // A screenshot is of the first pack, so that pack must have levels to show.
        if (launch.is_screenshot) {
            std::erase_if(launch.parcel.packs,
                          [](const LoadedPack& pack) { return pack.pack.puzzles.empty(); });
        }
    }
    for (const Phrase& warning : warnings) {
        std::cerr << "refract: warning: " << warning.english() << '\n';
    }
}

void play(const Arguments& arguments) {
    Launch launch{arguments.data_dir.empty() ? default_data_dir() : path_from_utf8(arguments.data_dir)};

    launch.is_screenshot = !arguments.screenshot.empty();
    launch.environment = host_environment();
    if (!arguments.language.empty()) {
        launch.environment.language.for_this_run =
            at_location(untranslated("--language"), [&] { return parse_language(arguments.language); });
    }
    if (!arguments.size.empty() || launch.is_screenshot) {
        launch.size = arguments.size.empty() ? PixelSize{1280, 720} : parse_size(arguments.size);
    }
    if (!arguments.level.empty()) {
        open_into(launch, arguments.level);
    }
    launch.file = path_from_utf8(arguments.file);
    const Platform platform{launch.is_screenshot ? Display::None : Display::Real};
    App app{launch};
    if (launch.is_screenshot) {
        save_settled_frame(app, path_from_utf8(arguments.screenshot));
    } else {
        run_until_quit(app);
    }
}

int run(int argc, char** argv, Arguments& arguments) {
    refract::system::prepare_terminal();
    CLI::App program{"Refract, a puzzle game of mirrors and colored light.", "refract"};
    program.set_version_flag("--version", "refract " REFRACT_VERSION);
    CLI::Option* const level = program.add_option(
        "LEVEL", arguments.level,
        "A shipped id like refract/07, a level or pack file, a share code, or - for standard input");
    program.add_option("--data-dir", arguments.data_dir, "The folder that holds the save")->type_name("DIR");
    program.add_option("--size", arguments.size, "The window's size, like 1280x720")->type_name("WxH");
    program.add_option("--language", arguments.language, "The language for this run, like de or zh-Hans")
        ->type_name("CODE");
    CLI::Option* const screenshot =
        program
            .add_option("--screenshot", arguments.screenshot, "Draw one settled frame into a PNG and exit")
            ->type_name("FILE");
    program.add_option("--open", arguments.file, "Take a file as if it were dropped on the window")
        ->type_name("FILE")
        ->expected(0, 1)
        ->excludes(level, screenshot);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    }
    play(arguments);
    return 0;
}

} // namespace
} // namespace refract::app

// On Windows SDL has the real entry point, and passes the arguments in UTF-8.
int main(int argc, char** argv) {
    refract::app::Arguments arguments;
    try {
        return refract::app::run(argc, argv, arguments);
    } catch (const std::exception& error) {
        std::cerr << "refract: " << error.what() << '\n';
        if (arguments.screenshot.empty()) {
            refract::app::show_failure(error.what());
        }
        return refract::app::bad_input;
    }
}
