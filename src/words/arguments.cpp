// The wording of hints: the steps of an argument, intermediate goals, and moves.

#include "refract/words/labels.hpp"
#include "refract/words/pieces.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

/// The variants of one sentence about a cell, one for each thing that can be said of its setting. Each has
/// the placeholder `cell`, and some have `slope` or `direction`.
struct SettingForms {
    Phrase empty;
    Phrase any_mirror;
    Phrase slope;
    Phrase not_slope;
    Phrase facing;
    Phrase not_facing;
};

SettingForms question_forms() {
    return {tr("What if {cell} is empty?"),          tr("What if {cell} holds a mirror?"),
            tr("What if {cell} is set to {slope}?"), tr("What if {cell} is not set to {slope}?"),
            tr("What if {cell} faces {direction}?"), tr("What if {cell} does not face {direction}?")};
}

SettingForms supposition_forms() {
    return {
        tr("Suppose that {cell} is empty."),          tr("Suppose that {cell} holds a mirror."),
        tr("Suppose that {cell} is set to {slope}."), tr("Suppose that {cell} is not set to {slope}."),
        tr("Suppose that {cell} faces {direction}."), tr("Suppose that {cell} does not face {direction}.")};
}

SettingForms conclusion_forms() {
    return {tr("So {cell} must be empty."),          tr("So {cell} needs a mirror."),
            tr("So {cell} must be set to {slope}."), tr("So {cell} cannot be set to {slope}."),
            tr("So {cell} must face {direction}."),  tr("So {cell} cannot face {direction}.")};
}

SettingForms conditional_forms() {
    return {tr("So {cell} would be empty."),          tr("So {cell} would need a mirror."),
            tr("So {cell} would be set to {slope}."), tr("So {cell} would not be set to {slope}."),
            tr("So {cell} would face {direction}."),  tr("So {cell} would not face {direction}.")};
}

SettingForms shortest_win_forms() {
    return {tr("A shortest win leaves {cell} empty."),
            tr("A shortest win has a mirror on {cell}."),
            tr("A shortest win sets {cell} to {slope}."),
            tr("A shortest win does not set {cell} to {slope}."),
            tr("A shortest win has {cell} facing {direction}."),
            tr("A shortest win does not have {cell} facing {direction}.")};
}

/// Picks and fills in the form that says that `cell` has `setting`, or with `has_it` false, that it does not.
Phrase fill_in(const SettingForms& forms, Cell cell, const Optic& setting, bool has_it) {
    const auto say = [&](const Phrase& so, const Phrase& not_so) {
        return (has_it ? so : not_so).with("cell", name_of(cell));
    };
    if (const std::optional<Slope> slope = slope_of(setting)) {
        return say(forms.slope, forms.not_slope).with("slope", slope_symbol(*slope));
    }
    const std::optional<Direction> facing = facing_of(setting);
    return facing ? say(forms.facing, forms.not_facing).with("direction", label(*facing))
                  : say(forms.empty, forms.any_mirror);
}

/// Picks and fills in the form for a set of settings. The set must hold exactly one setting, or exclude
/// exactly one.
Phrase fill_in(const SettingForms& forms, const CellSettings& settings) {
    const bool is_one = settings.included.size() == 1;
    return fill_in(forms, settings.cell, (is_one ? settings.included : settings.excluded).front(), is_one);
}

Phrase question_on(const CellSettings& tried) {
    const auto mirror = std::ranges::find_if(
        tried.included, [](const Optic& setting) { return slope_of(setting).has_value(); });
    return tried.included.size() == 2 && std::ranges::count(tried.included, Optic{}) == 1
               ? tr("What if {cell} is empty, or set to {slope}?", name_of(tried.cell),
                    slope_symbol(*slope_of(*mirror)))
               : fill_in(question_forms(), tried);
}

/// Says what goes wrong for a receiver. The sentence begins with "But now" if it refutes a supposition, and
/// otherwise with "Then".
Phrase sentence_on(const Flaw& flaw, bool ends_supposition) {
    const auto say = [&](const Phrase& then, const Phrase& but) {
        return (ends_supposition ? but : then)
            .with("color", label(flaw.color))
            .with("light", light_of(flaw.color))
            .with("cell", name_of(flaw.receiver))
            .with("cells", flaw.in_the_way.empty() ? "" : list_with_or(flaw.in_the_way));
    };
    switch (flaw.rule) {
    case Rule::Spoils:
        return say(tr("Then {light} spoils receiver {cell}."), tr("But now {light} spoils receiver {cell}."));
    case Rule::Starves:
        return say(tr("Then no {light} can reach receiver {cell}."),
                   tr("But now no {light} can reach receiver {cell}."));
    case Rule::Corners: break;
    }
    if (flaw.in_the_way == std::vector{flaw.receiver}) {
        return say(tr("Then {color} can reach receiver {cell} only mixed with a wrong color."),
                   tr("But now {color} can reach receiver {cell} only mixed with a wrong color."));
    }
    return say(tr("Then {color} can reach receiver {cell} only by giving {cells} a wrong color."),
               tr("But now {color} can reach receiver {cell} only by giving {cells} a wrong color."));
}

Phrase conclusion_of(const Deduction& step) {
    const SettingForms forms = step.suppositions.empty() ? conclusion_forms() : conditional_forms();
    if (step.left.included.size() > 1) {
        return fill_in(forms, step.tried.cell, step.tried.included.front(), false);
    }
    if (step.stays && step.suppositions.empty()) {
        return (step.left.included.front() == Optic{} ? tr("So {cell} must stay empty.")
                                                      : tr("So {cell} must stay as it is."))
            .with("cell", name_of(step.left.cell));
    }
    return fill_in(forms, step.left);
}

/// Lists the cells that an argument takes as already settled.
Phrase list_premises(const std::vector<CellSettings>& premises) {
    std::vector<Cell> set;
    std::vector<Cell> empty;
    for (const CellSettings& known : premises) {
        if (known.included.front() == Optic{}) {
            empty.push_back(known.cell);
        } else {
            set.push_back(known.cell);
        }
    }
    return join_sentences({tr("Start from what is settled."),
                           set.empty() ? ""
                                       : tr_n(set.size(), "{cells} is set as it should be.",
                                              "{cells} are set as they should be.", list_with_and(set)),
                           empty.empty() ? ""
                                         : tr_n(empty.size(), "{cells} stays empty.", "{cells} stay empty.",
                                                list_with_and(empty))});
}

Phrase placement_of(Cell cell, const Optic& piece) {
    if (const auto* const shutter = std::get_if<Shutter>(&piece)) {
        return shutter->slope == Slope::Horizontal
                   ? tr("Place a shutter on {cell}, along the row.", name_of(cell))
                   : tr("Place a shutter on {cell}, along the column.", name_of(cell));
    }
    const Phrase what = kind_of_piece(piece);
    if (const std::optional<Slope> slope = slope_of(piece)) {
        return tr("Place a {piece} on {cell}, set to {slope}.", what, name_of(cell), slope_symbol(*slope));
    }
    const std::optional<Direction> facing = facing_of(piece);
    return facing ? tr("Place a {piece} on {cell}, facing {direction}.", what, name_of(cell), label(*facing))
                  : tr("Place a {piece} on {cell}.", what, name_of(cell));
}

} // namespace

Phrase sentences_for(const Deduction& step) {
    switch (step.kind) {
    case Deduction::Kind::Recalls: return list_premises(step.premises);
    case Deduction::Kind::RulesOut:
        return join_sentences({question_on(step.tried), sentence_on(*step.flaw, false), conclusion_of(step)});
    case Deduction::Kind::Supposes:
        return join_sentences({tr("This takes looking ahead."), fill_in(supposition_forms(), step.tried)});
    case Deduction::Kind::Refutes:
        return join_sentences(
            {sentence_on(*step.flaw, true), tr("The supposition fails."), conclusion_of(step)});
    case Deduction::Kind::Chooses:
        return join_sentences({tr("More than one way can still win, so count the moves."),
                               fill_in(shortest_win_forms(), step.left)});
    case Deduction::Kind::Asserts: break;
    }
    return join_sentences(
        {tr("There is no short reason for the next move."), fill_in(shortest_win_forms(), step.left)});
}

Phrase sentence_for(const Milestone& goal, const Board& board) {
    const auto say = [&](const Phrase& sentence) {
        return sentence.with("cell", name_of(goal.cell)).with("from", name_of(goal.from));
    };
    switch (goal.kind) {
    case Milestone::Kind::Barrel: return say(tr("The barrel from {from} must reach {cell}."));
    case Milestone::Kind::Cart: return say(tr("The cart from {from} must reach {cell}."));
    case Milestone::Kind::Lift: return say(tr("The lift from {from} must reach {cell}."));
    case Milestone::Kind::Ride: return say(tr("The lift from {from} must carry you to {cell}."));
    case Milestone::Kind::Key: return say(tr("You need the key on {cell}."));
    case Milestone::Kind::Lock: return say(tr("The lock on {cell} must be opened."));
    case Milestone::Kind::Plate: return say(tr("The plate on {cell} must be pressed."));
    case Milestone::Kind::Hold:
        return say(tr("{cell} must be lit at the next drift, so that it holds still."));
    case Milestone::Kind::Release: return say(tr("{cell} must be dark at the next drift, so that it turns."));
    case Milestone::Kind::Drift: return say(tr("A drift must pass, so that {cell} turns."));
    case Milestone::Kind::Collector: return say(tr("Light must reach the collector on {cell}."));
    case Milestone::Kind::Finish: return say(tr("All that is left is to reach the finish on {cell}."));
    case Milestone::Kind::Receiver: break;
    }
    const Color wanted = board[goal.cell].get<Receiver>()->color;
    return wanted == Color::None
               ? say(tr("Receiver {cell} must be left in the dark."))
               : tr("Receiver {cell} must get its {color}.", name_of(goal.cell), label(wanted));
}

Phrase sentence_for(const Instruction& instruction) {
    const std::string cell = instruction.cell ? name_of(*instruction.cell) : "";
    const bool is_several = instruction.moves.size() > 1;
    const auto say = [&cell](const Phrase& sentence) { return sentence.with("cell", cell); };
    return std::visit(
        Overloaded{
            [&](Turn turn) {
                if (is_several) {
                    return say(tr("Turn {cell} twice."));
                }
                return say(turn.spin == Spin::Back ? tr("Turn {cell} back.") : tr("Turn {cell}."));
            },
            [](Place place) { return placement_of(place.cell, Mirror{.slope = place.slope}); },
            [](const PlacePiece& place) { return placement_of(place.cell, place.piece); },
            [&](Shift shift) { return tr("Move the piece on {cell} to {to}.", cell, name_of(shift.to)); },
            [&](Remove) { return say(tr("Take the piece off {cell}.")); },
            [&](Toggle) { return say(tr("Switch the mirror on {cell}.")); },
            [&](Flip) { return say(tr("Flip the mirror on {cell}.")); },
            [&](Drive drive) { return tr("Drive {cell} {direction}.", cell, label(drive.direction)); },
            [&](Walk walk) {
                return is_several ? say(tr("Walk to {cell}."))
                                  : tr("Walk {direction}.", label(walk.direction));
            },
            [&](Press) {
                return say(is_several ? tr("Walk to the plate on {cell}, and press it.")
                                      : tr("Press the plate."));
            },
            [&](Wait) { return say(tr("Wait for the drift.")); },
        },
        instruction.moves.back());
}

} // namespace refract::words
