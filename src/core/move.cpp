#include "refract/core/move.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"

#include <algorithm>

namespace refract {
namespace {

/// The first word of a move's text. The values index `verbs` and `sample_arguments`.
enum class Verb : std::uint8_t {
    Turn,
    TurnBack,
    Place,
    Remove,
    Toggle,
    Flip,
    Drive,
    Walk,
    Press,
    Wait,
    Shift
};

constexpr std::array<std::string_view, 11> verbs{"turn",  "turn-back", "place", "remove", "toggle", "flip",
                                                 "drive", "walk",      "press", "wait",   "move"};
/// An example of each verb's arguments. It is shown in error messages, and also gives the number of
/// arguments.
constexpr std::array<std::string_view, 11> sample_arguments{
    " C4", " C4", " C4 slash", " C4", " C4", " C4", " C4 left", " left", "", "", " C4 D5"};

/// Joins a verb and its arguments with spaces, leaving out empty arguments.
std::string move_text(Verb verb, const auto&... arguments) {
    std::string text{verbs.at(static_cast<std::size_t>(verb))};
    for (const std::string_view word : std::initializer_list<std::string_view>{arguments...}) {
        if (!word.empty()) {
            text.append(" ").append(word);
        }
    }
    return text;
}

std::string placement_text(Cell cell, const Optic& piece) {
    const auto color = color_of(piece);
    const auto slope = slope_of(piece);
    const auto facing = facing_of(piece);
    return move_text(Verb::Place, name_of(cell), color ? keyword(*color) : "", keyword(piece),
                     slope ? keyword(*slope) : "", facing ? keyword(*facing) : "");
}

[[noreturn]] void reject_syntax(std::string_view text, const std::string& sample) {
    throw InputError(tr("{text} should look like {sample}", in_quotes(text), in_quotes(sample)));
}

bool is_among(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::count(words, lowercased(word)) > 0;
}

/// Reads "place CELL [COLOR] TYPE [SLOPE or FACING]".
Move parse_placement(std::string_view text, std::span<const std::string_view> words) {
    const Cell cell = parse_cell(words[1]);
    const bool names_color = words.size() == 5 || (words.size() == 4 && is_among(words[2], keywords<Color>));
    const std::size_t type = names_color ? 3 : 2;
    Optic piece = parse_tray_type(words[type]);
    const bool has_pose = is_turnable(piece);
    if (names_color != color_of(piece).has_value() || words.size() != type + (has_pose ? 2 : 1)) {
        reject_syntax(text, placement_text(cell, piece));
    }
    if (names_color) {
        piece = colored(piece, parse_color(words[2]));
    }
    if (const auto slope = slope_of(piece)) {
        piece = turned(piece, 45 * (static_cast<int>(parse_slope(words.back())) - static_cast<int>(*slope)));
    } else if (const auto facing = facing_of(piece)) {
        piece =
            turned(piece, 90 * (static_cast<int>(parse_direction(words.back())) - static_cast<int>(*facing)));
    }
    return placing(cell, piece);
}

} // namespace

Move placing(Cell cell, const Optic& piece) {
    const auto* mirror = std::get_if<Mirror>(&piece);
    return mirror != nullptr ? Move{Place{cell, mirror->slope}} : PlacePiece{cell, piece};
}

int cost(const Move& move) {
    return std::holds_alternative<Wait>(move) ? 0 : 1;
}

int cost(std::span<const Move> moves) {
    return static_cast<int>(std::ranges::count_if(moves, [](const Move& move) { return cost(move) > 0; }));
}

std::optional<Cell> cell_of(const Move& move) {
    return std::visit(
        [](const auto& kind) -> std::optional<Cell> {
            if constexpr (requires { kind.cell; }) {
                return kind.cell;
            } else {
                return std::nullopt;
            }
        },
        move);
}

std::string to_text(const Move& move) {
    const std::string cell = cell_of(move) ? name_of(*cell_of(move)) : "";
    return std::visit(
        Overloaded{
            [&](Turn m) { return move_text(m.spin == Spin::Back ? Verb::TurnBack : Verb::Turn, cell); },
            [&](Place m) { return move_text(Verb::Place, cell, keyword(m.slope)); },
            [](PlacePiece m) { return placement_text(m.cell, m.piece); },
            [&](Shift m) { return move_text(Verb::Shift, cell, name_of(m.to)); },
            [&](Remove) { return move_text(Verb::Remove, cell); },
            [&](Toggle) { return move_text(Verb::Toggle, cell); },
            [&](Flip) { return move_text(Verb::Flip, cell); },
            [&](Drive m) { return move_text(Verb::Drive, cell, keyword(m.direction)); },
            [](Walk m) { return move_text(Verb::Walk, keyword(m.direction)); },
            [](Press) { return move_text(Verb::Press); }, [](Wait) { return move_text(Verb::Wait); }},
        move);
}

Move parse_move(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " \t");
    if (words.empty()) {
        throw InputError(tr("the move is empty"));
    }
    const std::size_t verb = find_word(words[0], verbs, tr_in("kind of word in a file", "move"));
    if (static_cast<Verb>(verb) == Verb::Place && words.size() >= 3 &&
        (words.size() > 3 || is_among(words[2], keywords<Optic>))) {
        return parse_placement(text, words);
    }
    if (words.size() != 1 + split(sample_arguments.at(verb), " ").size()) {
        reject_syntax(text, std::string{verbs.at(verb)}.append(sample_arguments.at(verb)));
    }
    switch (static_cast<Verb>(verb)) {
    case Verb::Turn: return Turn{parse_cell(words[1]), Spin::Clockwise};
    case Verb::TurnBack: return Turn{parse_cell(words[1]), Spin::Back};
    case Verb::Place: return Place{parse_cell(words[1]), parse_slope(words[2])};
    case Verb::Remove: return Remove{parse_cell(words[1])};
    case Verb::Toggle: return Toggle{parse_cell(words[1])};
    case Verb::Flip: return Flip{parse_cell(words[1])};
    case Verb::Drive: return Drive{parse_cell(words[1]), parse_direction(words[2])};
    case Verb::Walk: return Walk{parse_direction(words[1])};
    case Verb::Press: return Press{};
    case Verb::Shift: return Shift{parse_cell(words[1]), parse_cell(words[2])};
    case Verb::Wait: break;
    }
    return Wait{};
}

std::vector<Move> parse_move_list(std::span<const std::string_view> texts) {
    int number = 0;
    return mapped(texts, [&number](std::string_view text) {
        return at_location(tr("move {number}", ++number), [text] { return parse_move(text); });
    });
}

std::vector<Move> parse_moves(std::string_view text) {
    return parse_move_list(split(text, ",\n"));
}

} // namespace refract
