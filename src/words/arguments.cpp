#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

/// One sentence in each form that some settings of a cell can take. It is given the cell and a pose.
struct Forms {
    const char* empty;
    const char* any_mirror;
    const char* slope;
    const char* not_slope;
    const char* facing;
    const char* not_facing;
};

constexpr Forms what_if{"What if {0} is empty?",      "What if {0} holds a mirror?",
                        "What if {0} is set to {1}?", "What if {0} is not set to {1}?",
                        "What if {0} faces {1}?",     "What if {0} does not face {1}?"};
constexpr Forms suppose{"Suppose that {0} is empty.",      "Suppose that {0} holds a mirror.",
                        "Suppose that {0} is set to {1}.", "Suppose that {0} is not set to {1}.",
                        "Suppose that {0} faces {1}.",     "Suppose that {0} does not face {1}."};
constexpr Forms must{"So {0} must be empty.",        "So {0} needs a mirror.", "So {0} must be set to {1}.",
                     "So {0} cannot be set to {1}.", "So {0} must face {1}.",  "So {0} cannot face {1}."};
constexpr Forms would{"So {0} would be empty.",      "So {0} would need a mirror.",
                      "So {0} would be set to {1}.", "So {0} would not be set to {1}.",
                      "So {0} would face {1}.",      "So {0} would not face {1}."};
constexpr Forms shortest{
    "A shortest win leaves {0} empty.",   "A shortest win has a mirror on {0}.",
    "A shortest win sets {0} to {1}.",    "A shortest win does not set {0} to {1}.",
    "A shortest win has {0} facing {1}.", "A shortest win does not have {0} facing {1}."};

std::string_view sign_for(Slope slope) {
    return std::array{"“|”", "“/”", "“–”", "“\\”"}.at(static_cast<std::size_t>(slope));
}

/// Says that the cell has this setting, or that it has not.
std::string phrased(const Forms& forms, Cell cell, const Optic& setting, bool has_it) {
    const auto say = [&](const char* so, const char* not_so, std::string_view pose) {
        return fmt::format(fmt::runtime(has_it ? so : not_so), name_of(cell), pose);
    };
    if (const std::optional<Slope> slope = slope_of(setting)) {
        return say(forms.slope, forms.not_slope, sign_for(*slope));
    }
    const std::optional<Direction> facing = facing_of(setting);
    return facing ? say(forms.facing, forms.not_facing, label(*facing))
                  : say(forms.empty, forms.any_mirror, "");
}

/// There must be just one of them, or just one other.
std::string phrased(const Forms& forms, const Settings& settings) {
    const bool is_one = settings.some.size() == 1;
    return phrased(forms, settings.cell, (is_one ? settings.some : settings.others).front(), is_one);
}

std::string question_on(const Settings& tried) {
    const auto mirror =
        std::ranges::find_if(tried.some, [](const Optic& setting) { return slope_of(setting).has_value(); });
    return tried.some.size() == 2 && std::ranges::count(tried.some, Optic{}) == 1
               ? fmt::format("What if {} is empty, or set to {}?", name_of(tried.cell),
                             sign_for(*slope_of(*mirror)))
               : phrased(what_if, tried);
}

std::string sentence_on(const Flaw& flaw, bool ends_supposition) {
    const auto say = [&](const char* then, const char* but) {
        return fmt::format(fmt::runtime(ends_supposition ? but : then), label(flaw.color),
                           name_of(flaw.receiver), flaw.in_the_way.empty() ? "" : any_of(flaw.in_the_way));
    };
    switch (flaw.rule) {
    case Rule::Spoils:
        return say("Then {0} light spoils receiver {1}.", "But now {0} light spoils receiver {1}.");
    case Rule::Starves:
        return say("Then no {0} light can reach receiver {1}.",
                   "But now no {0} light can reach receiver {1}.");
    case Rule::Corners: break;
    }
    if (flaw.in_the_way == std::vector{flaw.receiver}) {
        return say("Then {0} can reach receiver {1} only with a color that spoils it.",
                   "But now {0} can reach receiver {1} only with a color that spoils it.");
    }
    return say("Then {0} can reach receiver {1} only by spoiling {2}.",
               "But now {0} can reach receiver {1} only by spoiling {2}.");
}

std::string conclusion_of(const Deduction& step) {
    const Forms& forms = step.suppositions.empty() ? must : would;
    if (step.left.some.size() > 1) {
        return phrased(forms, step.tried.cell, step.tried.some.front(), false);
    }
    if (step.stays && step.suppositions.empty()) {
        return fmt::format(fmt::runtime(step.left.some.front() == Optic{} ? "So {} must stay empty."
                                                                          : "So {} must stay as it is."),
                           name_of(step.left.cell));
    }
    return phrased(forms, step.left);
}

std::string recollection_of(const std::vector<Settings>& premises) {
    std::vector<Cell> set;
    std::vector<Cell> empty;
    for (const Settings& known : premises) {
        (known.some.front() == Optic{} ? empty : set).push_back(known.cell);
    }
    const auto say = [](const std::vector<Cell>& cells, const char* one, const char* many) {
        return cells.empty() ? "" : plural(std::ssize(cells), one, many, all_of(cells));
    };
    return in_turn({"Start from what is settled.",
                    say(set, "{1} is set as it should be.", "{1} are set as they should be."),
                    say(empty, "{1} stays empty.", "{1} stay empty.")});
}

std::string placement_of(Cell cell, const Optic& piece) {
    const std::string_view kind = label(Tile{.optic = piece});
    const std::optional<Color> color = color_of(piece);
    const std::string what = color ? fmt::format("{} {}", label(*color), kind) : std::string{kind};
    if (const std::optional<Slope> slope = slope_of(piece)) {
        return fmt::format("Place a {} on {}, set to {}.", what, name_of(cell), sign_for(*slope));
    }
    const std::optional<Direction> facing = facing_of(piece);
    return facing ? fmt::format("Place a {} on {}, facing {}.", what, name_of(cell), label(*facing))
                  : fmt::format("Place a {} on {}.", what, name_of(cell));
}

} // namespace

std::string sentences_for(const Deduction& step) {
    switch (step.kind) {
    case Deduction::Kind::Recalls: return recollection_of(step.premises);
    case Deduction::Kind::RulesOut:
        return in_turn({question_on(step.tried), sentence_on(*step.flaw, false), conclusion_of(step)});
    case Deduction::Kind::Supposes:
        return in_turn({"This takes looking ahead.", phrased(suppose, step.tried)});
    case Deduction::Kind::Refutes:
        return in_turn({sentence_on(*step.flaw, true), "The supposition fails.", conclusion_of(step)});
    case Deduction::Kind::Chooses:
        return in_turn(
            {"More than one way can still win, so count the moves.", phrased(shortest, step.left)});
    case Deduction::Kind::Asserts: break;
    }
    return in_turn({"No short argument settles the next cell.", phrased(shortest, step.left)});
}

std::string sentence_for(const Milestone& goal, const Board& board) {
    const auto say = [&](const char* sentence) {
        return fmt::format(fmt::runtime(sentence), name_of(goal.cell), name_of(goal.from));
    };
    switch (goal.kind) {
    case Milestone::Kind::Barrel: return say("The barrel from {1} must reach {0}.");
    case Milestone::Kind::Cart: return say("The cart from {1} must reach {0}.");
    case Milestone::Kind::Lift: return say("The lift from {1} must reach {0}.");
    case Milestone::Kind::Ride: return say("The lift from {1} must carry you to {0}.");
    case Milestone::Kind::Key: return say("You need the key on {0}.");
    case Milestone::Kind::Lock: return say("The lock on {0} must be opened.");
    case Milestone::Kind::Plate: return say("The plate on {0} must be pressed.");
    case Milestone::Kind::Hold: return say("{0} must be lit at the next drift, so that it holds still.");
    case Milestone::Kind::Release: return say("{0} must be dark at the next drift, so that it turns.");
    case Milestone::Kind::Drift: return say("{0} must drift.");
    case Milestone::Kind::Collector: return say("Light must reach the collector on {0}.");
    case Milestone::Kind::Finish: return say("All that is left is to reach the finish on {0}.");
    case Milestone::Kind::Receiver: break;
    }
    const Color wanted = board[goal.cell].get<Receiver>()->color;
    return wanted == Color::None
               ? say("Receiver {0} must be left in the dark.")
               : fmt::format("Receiver {} must get its {}.", name_of(goal.cell), label(wanted));
}

std::string sentence_for(const Instruction& instruction) {
    const std::string cell = instruction.cell ? name_of(*instruction.cell) : "";
    const bool is_several = instruction.moves.size() > 1;
    const auto say = [&cell](const char* sentence) { return fmt::format(fmt::runtime(sentence), cell); };
    return std::visit(
        Overloaded{
            [&](Turn turn) {
                return say(is_several ? "Turn {} twice."
                                      : (turn.spin == Spin::Back ? "Turn {} back." : "Turn {}."));
            },
            [](Place place) { return placement_of(place.cell, Mirror{.slope = place.slope}); },
            [](const PlacePiece& place) { return placement_of(place.cell, place.piece); },
            [&](Shift shift) { return fmt::format("Move the piece on {} to {}.", cell, name_of(shift.to)); },
            [&](Remove) { return say("Take the mirror off {}."); },
            [&](Toggle) { return say("Switch the mirror on {}."); },
            [&](Flip) { return say("Flip the mirror on {}."); },
            [&](Drive drive) { return fmt::format("Drive {} {}.", cell, label(drive.direction)); },
            [&](Walk walk) {
                return is_several ? say("Walk to {}.") : fmt::format("Walk {}.", label(walk.direction));
            },
            [&](Press) {
                return say(is_several ? "Walk to the plate on {}, and press it." : "Press the plate.");
            },
            [&](Wait) { return say("Wait for the drift."); },
        },
        instruction.moves.back());
}

} // namespace refract::words
