// The `play` command, which plays a level line by line, in the sentences that the window speaks.

#include "commands.hpp"
#include "printing.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"
#include "refract/io/language.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/io/profile.hpp"
#include "refract/words/names.hpp"
#include "refract/words/narrator.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/ranges.h>

#include <istream>
#include <map>

namespace refract::cli {
namespace {

/// Lists the commands. They are typed in English in every language, as move texts are.
std::vector<Phrase> help_lines() {
    return {
        tr("Moves: {commands}. Commas may join several.",
           untranslated("turn C4; turn-back C4; place C4 slash; place C4 half mirror backslash; "
                        "place C4 red dichroic slash; place C4 shutter along the row; place C4 prism up; "
                        "place C4 glass; move C4 D5; remove C4; toggle C4; flip C4; walk left; "
                        "drive C4 left; press; wait")),
        tr("The game: {commands}. It is saved as you go.",
           untranslated("undo; redo; restart; hint; idea; quit")),
        tr("Reading: {commands}.",
           untranslated("board; goals; tray; emitters; receivers; pieces; row 3; column B; C4; explain C4; "
                        "explain tray; follow C4; case 2; score")),
        words::explain_slopes()};
}

/// Reads moves, and takes the words that the game speaks for those that a move's text has.
std::vector<Move> parse_spoken_moves(std::string text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> synonyms{
        {{"half mirror", "half-mirror"},
         {"turn back", "turn-back"},
         {"along the row", "horizontal"},
         {"along the column", "vertical"},
         {"flat", "horizontal"},
         {"upright", "vertical"},
         {"facing ", ""}}};
    for (const auto& [spoken, written] : synonyms) {
        for (std::size_t at = text.find(spoken); at != std::string::npos; at = text.find(spoken, at)) {
            text.replace(at, spoken.size(), written);
        }
    }
    return text.find(',') == std::string::npos ? std::vector{parse_move(text)} : parse_moves(text);
}

Cell cell_on(const Board& board, std::string_view text) {
    const Cell cell = parse_cell(text);
    if (!board.contains(cell)) {
        throw InputError(tr("the board's cells run from A1 to {cell}",
                            name_of({board.size().width - 1, board.size().height - 1})));
    }
    return cell;
}

/// One level that is being played on the terminal.
class TerminalGame {
public:
    TerminalGame(const Puzzle& puzzle, const std::filesystem::path& data_dir, Language::Options language,
                 const Console& console)
        : console_(console), saver_(tasks_, [&console](const Phrase& message) { warn(console, {message}); }),
          profile_(SaveFolder{data_dir}, saver_), language_(find_resources(), profile_, std::move(language)),
          session_(puzzle, PlayMode::Play, profile_.progress, tasks_), narrator_(session_) {
        for (const std::optional<Phrase>& notice : {profile_.take_folder_notice(), session_.resume_fault()}) {
            warn(console, notice ? std::vector{*notice} : std::vector<Phrase>{});
        }
    }

    /// Plays until the player quits or the input ends. Returns whether the level then stands won.
    bool run() {
        say(words::title_of(session_.puzzle()));
        say(narrator_.introduction());
        if (const std::optional<int> best = profile_.progress.best(session_.puzzle())) {
            say(tr_n(*best, "Your best is {count} move.", "Your best is {count} moves."));
        }
        say(tr("Type help for the commands."));
        for (std::string line; std::getline(console_.in, line);) {
            try {
                const std::string command = lowercased(trimmed(decode_text(line)));
                if (command == "quit") {
                    break;
                }
                obey(command);
            } catch (const InputError& error) {
                say(as_sentence(error.message()));
            }
        }
        return session_.game().is_won();
    }

private:
    void say(const Phrase& text) const {
        if (!text.empty()) {
            console_.out << printable(words::as_spoken(language_.say(text), language_.catalog)) << '\n'
                         << std::flush;
        }
    }

    void obey(const std::string& command) {
        const std::vector<std::string_view> parts = split(command, " \t");
        if (command == "help") {
            for (const Phrase& line : help_lines()) {
                say(line);
            }
        } else if (!parts.empty() && !read(parts)) {
            act(command);
        }
    }

    /// Answers a question about the board, and returns whether the words were one.
    bool read(const std::vector<std::string_view>& parts) {
        using words::JumpTarget;
        const words::Position position = words::position_of(session_);
        const auto list = [&](JumpTarget kind) {
            const std::vector<Cell> cells = words::cells_with(position, kind);
            return cells.empty() ? words::none_of_kind(kind) : words::read_cells(position, cells);
        };
        const auto cell = [&] { return cell_on(position.state.board, parts.back()); };
        const std::string argument{parts.back()};
        const std::map<std::pair<std::string_view, std::size_t>, std::function<Phrase()>> questions{
            {{"board", 1}, [&] { return words::read_board(position); }},
            {{"goals", 1}, [&] { return words::read_goals(position); }},
            {{"tray", 1}, [&] { return words::read_tray(position); }},
            {{"score", 1},
             [&] { return narrator_.score().empty() ? tr("You have placed nothing.") : narrator_.score(); }},
            {{"emitters", 1}, [&] { return list(JumpTarget::Source); }},
            {{"receivers", 1}, [&] { return list(JumpTarget::Goal); }},
            {{"pieces", 1}, [&] { return list(JumpTarget::Piece); }},
            {{"row", 2},
             [&] { return words::read_row(position, cell_on(position.state.board, "A" + argument).row()); }},
            {{"column", 2},
             [&] {
                 return words::read_column(position, cell_on(position.state.board, argument + "1").column());
             }},
            {{"explain", 2},
             [&] {
                 return argument == "tray" ? explain_tray() : words::explain_cell(session_.game(), cell());
             }},
            {{"follow", 2}, [&] { return follow(position, cell()); }}};
        if (const auto question = questions.find({parts.front(), parts.size()});
            question != questions.end()) {
            say(question->second());
            return true;
        }
        const bool is_cell = parts.size() == 1 && to_number(argument.substr(1));
        if (is_cell) {
            say(words::read_cell(position, cell()));
        }
        return is_cell;
    }

    [[nodiscard]] Phrase explain_tray() const {
        const Level& level = session_.game().level();
        return level.has_tray()
                   ? join_sentences(mapped(
                         level.tray, [](const Stock& stock) { return words::explain_piece(stock.piece); }))
                   : words::read_tray(words::position_of(session_));
    }

    /// Prints each step of the beam on a line of its own. Returns what to say if there is none.
    [[nodiscard]] Phrase follow(const words::Position& position, Cell cell) const {
        const std::vector<words::BeamStep> steps = words::follow_beam(position, cell);
        for (const words::BeamStep& step : steps) {
            say(step.text);
        }
        return steps.empty() ? tr("{cell} has no light to follow.", name_of(cell)) : "";
    }

    void act(const std::string& command) {
        const std::map<std::string_view, void (PlaySession::*)()> actions{
            {"undo", &PlaySession::undo},
            {"redo", &PlaySession::redo},
            {"restart", &PlaySession::restart},
            {"hint", &PlaySession::ask_for_hint}};
        if (const auto action = actions.find(command); action != actions.end()) {
            std::invoke(action->second, session_);
        } else if (command == "idea") {
            finish_searches();
            const std::optional<KeyIdea> idea = session_.idea();
            session_.say(idea ? *idea : throw InputError(tr("this level has no written idea; try hint")));
        } else if (command.starts_with("case ")) {
            const int number = to_number(trimmed(command.substr(command.find(' ')))).value_or(0);
            if (number < 1 || number > std::ssize(session_.game().cases())) {
                throw InputError(tr("expected a number from 1 to {most}", session_.game().cases().size()));
            }
            session_.show_case(static_cast<std::size_t>(number - 1));
            static_cast<void>(narrator_.follow({}));
            say(words::read_case(words::position_of(session_), session_.game().shown_case()));
        } else {
            play(parse_spoken_moves(command));
        }
        tell();
    }

    /// Stops at a move that is refused, since the next ones count on it.
    void play(const std::vector<Move>& moves) {
        for (const Move& move : moves) {
            if (session_.win()) {
                throw InputError(tr("the level is won; undo or restart to play on"));
            }
            const bool is_refused = session_.objection_to(move).has_value();
            session_.play(move);
            tell();
            if (is_refused) {
                // The window's cursor would have read the cell already.
                if (const std::optional<Cell> cell = cell_of(move);
                    cell && session_.game().state().board.contains(*cell)) {
                    say(words::read_cell(words::position_of(session_), *cell));
                }
                break;
            }
        }
    }

    /// There are no threads, so a search runs only when its answer is needed.
    void finish_searches() {
        while (session_.is_searching()) {
            tasks_.run_waiting();
            session_.advance({}, false);
        }
    }

    /// Says what has happened since the last call, and saves it.
    void tell() {
        if (session_.message_as<Thinking>() != nullptr) {
            finish_searches();
        }
        session_.finish_queued_moves();
        const std::vector<SessionEvent> events = session_.take_events();
        say(narrator_.follow(events));
        if (!events.empty() && session_.is_offering()) {
            const auto* const instruction = session_.message_as<Instruction>();
            say(instruction != nullptr ? tr("Type hint again to have that done, or type: {moves}",
                                            untranslated(fmt::format(
                                                "{}", fmt::join(mapped(instruction->moves, to_text), ", "))))
                                       : tr("Type hint again to have that done."));
        }
        if (!events.empty() && session_.win()) {
            say(join_sentences({as_sentence(tr("Solved")), narrator_.score(),
                                session_.win()->is_unaided ? tr("First won unaided.") : ""}));
        }
        if (session_.game().level().is_build) {
            session_.keep_building();
        }
        if (session_.take_need_to_save()) {
            session_.store_journal();
            profile_.save();
            saver_.flush();
        }
    }

    const Console& console_;
    TaskQueue tasks_;
    Autosaver saver_;
    Profile profile_;
    Language language_;
    PlaySession session_;
    words::Narrator narrator_;
};

} // namespace

Exit run_play(const Options& options, const Console& console) {
    const Level level = open_with_warnings(options.levels.front(), console);
    const std::vector<Campaign> campaigns = load_campaigns(find_resources());
    const std::optional<CampaignPosition> shipped = find_shipped(campaigns, level);
    const std::string language = options.language.empty() ? "" : at_location(untranslated("--language"), [&] {
        return parse_language(options.language);
    });
    TerminalGame game{shipped ? shipped->puzzle() : custom_puzzle(level),
                      data_dir_of(options),
                      {.for_this_run = language},
                      console};
    return game.run() ? Exit::Success : Exit::Negative;
}

} // namespace refract::cli
