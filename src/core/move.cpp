#include "refract/core/move.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"

namespace refract {
namespace {

enum class Verb : std::uint8_t { Turn, TurnBack, Place, Remove, Toggle, Flip, Drive, Walk, Press, Wait };

constexpr std::array<std::string_view, 10> verbs{"turn", "turn-back", "place", "remove", "toggle",
                                                 "flip", "drive",     "walk",  "press",  "wait"};
constexpr std::array<std::string_view, 10> sample_arguments{" C4", " C4",      " C4 slash", " C4", " C4",
                                                            " C4", " C4 left", " left",     "",    ""};

std::string phrase(Verb verb, std::string_view first = {}, std::string_view second = {}) {
    std::string text{verbs.at(static_cast<std::size_t>(verb))};
    for (const std::string_view word : {first, second}) {
        if (!word.empty()) {
            text.append(" ").append(word);
        }
    }
    return text;
}

} // namespace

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
        Overloaded{[&](Turn m) { return phrase(m.spin == Spin::Back ? Verb::TurnBack : Verb::Turn, cell); },
                   [&](Place m) { return phrase(Verb::Place, cell, keyword(m.slope)); },
                   [&](Remove) { return phrase(Verb::Remove, cell); },
                   [&](Toggle) { return phrase(Verb::Toggle, cell); },
                   [&](Flip) { return phrase(Verb::Flip, cell); },
                   [&](Drive m) { return phrase(Verb::Drive, cell, keyword(m.direction)); },
                   [](Walk m) { return phrase(Verb::Walk, keyword(m.direction)); },
                   [](Press) { return phrase(Verb::Press); }, [](Wait) { return phrase(Verb::Wait); }},
        move);
}

Move parse_move(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " \t");
    if (words.empty()) {
        throw InputError("the move is empty");
    }
    const std::size_t verb = find_word(words[0], verbs, "move");
    if (words.size() != 1 + split(sample_arguments.at(verb), " ").size()) {
        const std::string sample = std::string{verbs.at(verb)}.append(sample_arguments.at(verb));
        throw InputError(in_quotes(text) + " should look like " + in_quotes(sample));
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
    case Verb::Wait: break;
    }
    return Wait{};
}

std::vector<Move> parse_move_list(std::span<const std::string_view> texts) {
    int number = 0;
    return mapped(texts, [&number](std::string_view text) {
        return at_place("move " + std::to_string(++number), [text] { return parse_move(text); });
    });
}

std::vector<Move> parse_moves(std::string_view text) {
    return parse_move_list(split(text, ",\n"));
}

} // namespace refract
