#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

std::string_view light_words(Color color) {
    return color == Color::None ? "no light" : label(color);
}

std::string_view wish_words(Color color) {
    return color == Color::None ? "darkness" : label(color);
}

std::string describe_mirror(Mirror mirror, bool is_lit) {
    const std::string kind =
        mirror.switchable ? "Switchable mirror." : (mirror.turnable ? "Mirror." : "Bolted mirror.");
    if (mirror.flipped) {
        return in_turn({kind, mirror.active ? "Flipped: reflects each beam once, then lets it pass."
                                            : "Flipped: lets each beam pass once, then reflects it."});
    }
    if (!mirror.active) {
        return in_turn({kind, "Off: light passes through."});
    }
    if (mirror.drifts) {
        return is_lit ? "Drifting mirror, held while it is lit."
                      : "Drifting mirror: it turns at each drift unless lit.";
    }
    return mirror.turnable || mirror.switchable
               ? kind
               : "Bolted mirror: reflects on both faces, and cannot be turned.";
}

std::string describe_optic(const Optic& optic, Color light) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string{}; },
            [](Emitter emitter) {
                return fmt::format("Emitter: sends {} light {}.", label(emitter.color),
                                   label(emitter.facing));
            },
            [light](Receiver receiver) {
                const std::string_view wish = wish_words(receiver.color);
                return in_turn({is_satisfied(receiver, light)
                                    ? fmt::format("Receiver: satisfied with {}.", wish)
                                    : fmt::format("Receiver: wants {}, has {}.", wish, light_words(light)),
                                receiver.absorbs ? "Light ends here." : "Light passes through."});
            },
            [light](Mirror mirror) { return describe_mirror(mirror, light != Color::None); },
            [](Splitter) { return std::string{"Splitter: sends a beam straight on, left and right."}; },
            [](Glass) { return std::string{"Glass: shifts red to green, green to blue, and blue to red."}; },
            [](Blocker) { return std::string{"Blocker: stops light."}; },
            [](Prism prism) {
                return prism.drifts
                           ? fmt::format("Drifting prism: splits only light going {}.", label(prism.facing))
                           : fmt::format("Prism: splits only light going {}.", label(prism.facing));
            },
            [](Filter filter) {
                return fmt::format("Filter: passes only the {} in a beam.", light_words(filter.color));
            },
            [](HalfMirror half) {
                return std::string{half.drifts
                                       ? "Drifting half mirror: reflects a beam, and lets it pass too."
                                       : "Half mirror: reflects a beam, and lets it pass too."};
            },
            [](Dichroic dichroic) {
                return dichroic.drifts
                           ? fmt::format("Drifting dichroic: reflects the {} in a beam, and passes the rest.",
                                         label(dichroic.color))
                           : fmt::format("Dichroic: reflects the {} in a beam, and passes the rest.",
                                         label(dichroic.color));
            },
        },
        optic);
}

std::string describe_plate(const Level& level, Cell cell) {
    const auto wires = level.wires.find(cell);
    return wires == level.wires.end() || wires->second.empty()
               ? "Plate: wired to nothing."
               : fmt::format("Plate: stand on it and press to swap {}.", all_of(wires->second));
}

std::string describe_terrain(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    if (game.level().has_tray() && (tile.terrain == Terrain::Wall || tile.terrain == Terrain::Void)) {
        return tile.terrain == Terrain::Wall ? "Rock: stops light."
                                             : "Water: light crosses it, but no piece can stand there.";
    }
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
    case Terrain::Plate: return describe_plate(game.level(), cell);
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

std::string describe_carrier(const Tile& tile) {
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

std::string describe_item(Item item) {
    switch (item) {
    case Item::None: return "";
    case Item::Key1: return "Round key: step on it to take it.";
    case Item::Key2: return "Diamond key: step on it to take it.";
    case Item::Enemy: return "Sentinel: never moves, and lets only light pass.";
    }
    return "";
}

} // namespace

std::string describe_receiver(Receiver receiver, Color light) {
    const std::string_view wanted = wish_words(receiver.color);
    return is_satisfied(receiver, light) ? std::string{wanted}
                                         : fmt::format("wants {}, has {}", wanted, light_words(light));
}

std::string sentences_for(const Obstacle& obstacle, const Game& game) {
    const Tile& tile = game.state().board[obstacle.cell];
    const auto say = [&](const char* sentence) {
        return fmt::format(fmt::runtime(sentence), name_of(obstacle.cell), label(tile));
    };
    switch (obstacle.stops) {
    case Carrier::Barrel: return say("The {1} on {0} stops the barrel.");
    case Carrier::Cart: return say("The {1} on {0} stops the cart.");
    case Carrier::Lift: return say("The {1} on {0} stops the lift, which slides only over void.");
    case Carrier::None: break;
    }
    const bool is_ground =
        !access_to(tile.terrain).character || arrow_of(tile.terrain) || tile == Tile{tile.terrain};
    const std::string ground = is_ground ? describe_terrain(game, obstacle.cell) : "";
    return ground.empty() ? say("The {1} on {0} is in the way.")
                          : in_turn({say("The way is blocked at {0}."), ground});
}

std::string describe_cell(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    const Color light = game.beams().light[cell];
    std::vector<std::string> parts{describe_item(tile.item), describe_carrier(tile),
                                   describe_optic(tile.optic, light), describe_terrain(game, cell)};
    std::erase(parts, "");
    // Two sentences are as much as there is room for.
    parts.resize(std::min<std::size_t>(parts.size(), 2));
    if (parts.empty() && game.state().character == cell) {
        return "You. Light passes you by.";
    }
    if (parts.empty() && light != Color::None) {
        return capitalized(fmt::format("{} light.", label(light)));
    }
    return in_turn(parts);
}

} // namespace refract::words
