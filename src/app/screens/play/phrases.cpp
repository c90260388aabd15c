#include "screens/play/phrases.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>

namespace refract::app {
namespace {

std::string_view light_words(Color color) {
    return color == Color::None ? "no light" : keyword(color);
}

std::string phrase_mirror(Mirror mirror, bool is_lit) {
    const std::string text =
        mirror.switchable ? "Switchable mirror" : (mirror.turnable ? "Mirror" : "Bolted mirror");
    if (mirror.flipped) {
        return text + (mirror.active ? ", flipped: reflects each beam once, then lets it pass."
                                     : ", flipped: lets each beam pass once, then reflects it.");
    }
    if (!mirror.active) {
        return text + ", off: light passes through.";
    }
    if (mirror.drifts) {
        return is_lit ? "Drifting mirror, held while it is lit."
                      : "Drifting mirror: it turns at each drift unless lit.";
    }
    return text +
           (mirror.turnable || mirror.switchable ? "." : ": reflects on both faces, and cannot be turned.");
}

std::string phrase_optic(const Optic& optic, Color light) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string{}; },
            [](Emitter emitter) {
                return fmt::format("Emitter: sends {} light {}.", keyword(emitter.color),
                                   keyword(emitter.facing));
            },
            [light](Receiver receiver) {
                return fmt::format(
                    "Receiver: {}{}. Light {}.", light == receiver.color ? "satisfied with " : "",
                    phrase_receiver(receiver, light), receiver.absorbs ? "ends here" : "passes through");
            },
            [light](Mirror mirror) { return phrase_mirror(mirror, light != Color::None); },
            [](Splitter) { return std::string{"Splitter: sends a beam straight on, left and right."}; },
            [](Glass) { return std::string{"Glass: shifts red to green, green to blue, and blue to red."}; },
            [](Blocker) { return std::string{"Blocker: stops light."}; },
            [](Prism prism) {
                return fmt::format("{}: splits only light going {}.",
                                   prism.drifts ? "Drifting prism" : "Prism", keyword(prism.facing));
            },
            [](Filter filter) {
                return fmt::format("Filter: passes only the {} in a beam.", light_words(filter.color));
            },
        },
        optic);
}

std::string phrase_plate(const Level& level, Cell cell) {
    const auto wires = level.wires.find(cell);
    if (wires == level.wires.end()) {
        return "Plate: wired to nothing.";
    }
    std::vector<std::string> names;
    std::ranges::transform(wires->second, std::back_inserter(names),
                           [](Cell target) { return name_of(target); });
    return fmt::format("Plate: stand on it and press to swap {}.", fmt::join(names, ", "));
}

std::string phrase_terrain(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    switch (tile.terrain) {
    case Terrain::Floor: return "";
    case Terrain::Socket: return tile.has_optic() ? "" : "Socket.";
    case Terrain::Portal: {
        const auto exit = game.level().exit_of(cell);
        return exit ? fmt::format("Portal: light goes on from {}, the same way.", name_of(*exit))
                    : "Portal: leads nowhere.";
    }
    case Terrain::Wall: return "Wall: stops you and the light.";
    case Terrain::Pane: return "Pane: stops you, but not the light.";
    case Terrain::Void: return tile.carrier == Carrier::Lift ? "" : "Void: only light and lifts cross it.";
    case Terrain::Sand: return "Sand: falls away when you step off it.";
    case Terrain::ClosedGate: return "Closed gate: stops you and the light.";
    case Terrain::OpenGate: return "Open gate: a plate may close it.";
    case Terrain::ArmedTrap: return "Armed trap: barrels and carts may cross, but you may not.";
    case Terrain::IdleTrap: return "Idle trap: safe until a plate arms it.";
    case Terrain::Plate: return phrase_plate(game.level(), cell);
    case Terrain::Lock1: return "Round lock: takes a round key. Until then it stops light.";
    case Terrain::Lock2: return "Diamond lock: takes a diamond key. Until then it stops light.";
    case Terrain::OneWayRight:
    case Terrain::OneWayDown:
    case Terrain::OneWayLeft:
    case Terrain::OneWayUp: return "One-way: you cannot enter against the arrows. No barrels or carts.";
    case Terrain::Finish: return "Finish: end here, with the light's work done.";
    case Terrain::Generator: return "Generator: sends white light four ways. You can walk over it.";
    case Terrain::Collector:
        return game.state().charged ? "Collector: charged, and stays so."
                                    : "Collector: any light charges it.";
    }
    return "";
}

std::string phrase_carrier(const Tile& tile) {
    switch (tile.carrier) {
    case Carrier::None: return "";
    case Carrier::Barrel: return "Barrel: walk into it to push it.";
    case Carrier::Cart:
        return tile.is_drivable() ? "Cart: rolls one cell along its arrows." : "Cart: fixed in place.";
    case Carrier::Lift:
        return tile.is_drivable() ? "Lift: slides over the void along its arrows." : "Lift: fixed in place.";
    }
    return "";
}

std::string phrase_item(Item item) {
    switch (item) {
    case Item::None: return "";
    case Item::Key1: return "Round key: step on it to take it.";
    case Item::Key2: return "Diamond key: step on it to take it.";
    case Item::Enemy: return "Sentinel: never moves, and lets only light pass.";
    }
    return "";
}

} // namespace

std::string as_sentence(std::string_view clause) {
    return capitalized(clause) + '.';
}

std::string phrase_hint(const Hint& hint, bool can_undo) {
    const std::string cell = hint.cell ? name_of(*hint.cell) : "";
    switch (hint.kind) {
    case Hint::Kind::Look: return fmt::format("Hint: look at {}.", cell);
    case Hint::Kind::Go: return fmt::format("Hint: head for {}.", cell);
    case Hint::Kind::Press: return fmt::format("Hint: press the plate at {}.", cell);
    case Hint::Kind::Wait: return "Hint: wait for the next drift.";
    case Hint::Kind::Undo:
        return can_undo ? "This can no longer be won. Undo." : "This cannot be won from here. Try a restart.";
    case Hint::Kind::Unknown: return "Unknown: there are too many ways to try from here.";
    case Hint::Kind::AlreadyWon: return "It is solved.";
    }
    return "";
}

std::string phrase_receiver(Receiver receiver, Color light) {
    const std::string_view wanted = receiver.color == Color::None ? "darkness" : keyword(receiver.color);
    return light == receiver.color ? std::string{wanted}
                                   : fmt::format("wants {}, has {}", wanted, light_words(light));
}

std::string phrase_cell(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    const Color light = game.beams().light[cell];
    std::vector<std::string> parts{phrase_item(tile.item), phrase_carrier(tile),
                                   phrase_optic(tile.optic, light), phrase_terrain(game, cell)};
    std::erase(parts, "");
    // Two sentences are as much as there is room for.
    parts.resize(std::min<std::size_t>(parts.size(), 2));
    if (parts.empty() && game.state().character == cell) {
        return "You. Light passes you by.";
    }
    if (parts.empty() && light != Color::None) {
        return as_sentence(fmt::format("{} light", keyword(light)));
    }
    return fmt::to_string(fmt::join(parts, " "));
}

std::string phrase_handling(const Tile& tile, const Translator& input) {
    std::array<std::string, 3> ways{input.prompt(Action::Primary), input.prompt(Action::Secondary),
                                    input.prompt(Action::Remove)};
    if (input.device() == Device::Mouse) {
        ways = {"Click", "right click", "its ×"};
    } else if (input.device() == Device::Touch) {
        ways = {"Tap", "hold", "its ×"};
    }
    const auto& [primary, secondary, remove] = ways;
    if (tile.terrain == Terrain::Socket) {
        return tile.has_optic() ? fmt::format("{} to turn it; {} removes it.", primary, remove)
                                : fmt::format("{} places “/”, and {} places “\\”.", primary, secondary);
    }
    return is_turnable(tile.optic) ? fmt::format("{} to turn it, {} to turn back.", primary, secondary) : "";
}

std::string phrase_basics(const State& state, const Translator& input) {
    const bool is_mouse = input.device() == Device::Mouse;
    const char* const keys = input.device() == Device::Keyboard ? "Arrows" : "D-pad and stick";
    if (!state.character) {
        return input.is_pointing() ? fmt::format("Bright tiles can be changed. {} to see what it does.",
                                                 is_mouse ? "Point at anything" : "Tap anything else")
                                   : fmt::format("{} move the cursor. Bright tiles can be changed.", keys);
    }
    if (const Tile& underfoot = state.board[*state.character];
        underfoot.carrier == Carrier::Lift && underfoot.is_drivable()) {
        return "You are on a lift. Walk toward the void to ride it.";
    }
    const bool has_more = std::ranges::any_of(
        state.board, [](const Tile& tile) { return tile.is_editable() || tile.is_drivable(); });
    if (input.is_pointing()) {
        return fmt::format("{} a cell to walk there{}.", is_mouse ? "Click" : "Tap",
                           has_more ? ", or a mirror, cart or lift to use it" : "");
    }
    return fmt::format(
        "{} walk.{}", keys,
        has_more ? fmt::format(" {} selects a mirror, cart or lift.", input.prompt(Action::Next)) : "");
}

} // namespace refract::app
