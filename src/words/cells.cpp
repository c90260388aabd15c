// Descriptions of what is on a cell, for a player who points at it or is blocked by it.

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::words {
namespace {

Phrase present_color_label(Color color) {
    return color == Color::None ? tr("no light") : label(color);
}

Phrase wanted_color_label(Color color) {
    return color == Color::None ? tr("darkness") : label(color);
}

Phrase mirror_kind(Mirror mirror) {
    if (mirror.switchable) {
        return tr("Switchable mirror.");
    }
    return mirror.turnable ? tr("Mirror.") : tr("Bolted mirror.");
}

Phrase describe_mirror(Mirror mirror, bool is_lit) {
    const Phrase kind = mirror_kind(mirror);
    if (mirror.flipped) {
        return join_sentences(
            {kind, mirror.active
                       ? tr("Flipped: a beam bounces off it, but passes through if it comes back.")
                       : tr("Flipped: a beam passes through it, but bounces off if it comes back.")});
    }
    if (!mirror.active) {
        return join_sentences({kind, tr("Off: light passes through.")});
    }
    if (mirror.drifts) {
        return is_lit ? tr("Drifting mirror, held while it is lit.")
                      : tr("Drifting mirror: it turns at each drift unless lit.");
    }
    return mirror.turnable || mirror.switchable
               ? kind
               : tr("Bolted mirror: reflects on both faces, and cannot be turned.");
}

Phrase describe_shutter(Shutter shutter) {
    switch (shutter.aperture) {
    case Shutter::Aperture::Open: return tr("Shutter: open, since no light crosses it.");
    case Shutter::Aperture::Shut: return tr("Shutter: shut by the light that crosses it.");
    case Shutter::Aperture::Unsettled: break;
    }
    return tr("Shutter: it never settles, since it depends on a loop.");
}

Phrase describe_plate(const Level& level, Cell cell) {
    const auto wires = level.wires.find(cell);
    return wires == level.wires.end() || wires->second.empty()
               ? tr("Plate: wired to nothing.")
               : tr("Plate: stand on it and press to switch {cells}.", list_with_and(wires->second));
}

Phrase describe_terrain(const Game& game, Cell cell) {
    const Tile& tile = game.state().board[cell];
    if (game.level().is_circuit() && tile.terrain == Terrain::Wall) {
        return tr("Wall: stops light.");
    }
    if (game.level().has_tray() && (tile.terrain == Terrain::Wall || tile.terrain == Terrain::Void)) {
        return tile.terrain == Terrain::Wall ? tr("Rock: stops light.")
                                             : tr("Water: light crosses it, but no piece can stand there.");
    }
    switch (tile.terrain) {
    case Terrain::Floor: return "";
    case Terrain::Socket: return tile.has_optic() ? "" : tr("Socket.");
    case Terrain::Portal: {
        const auto exit = game.level().exit_of(cell);
        return exit ? tr("Portal: light comes out at {cell}, in the same direction.", name_of(*exit))
                    : tr("Portal: leads nowhere.");
    }
    case Terrain::Wall: return tr("Wall: stops you and the light.");
    case Terrain::Pane: return tr("Pane: stops you, but not the light.");
    case Terrain::Void:
        return tile.carrier == Carrier::Lift ? "" : tr("Void: only light and lifts cross it.");
    case Terrain::Sand: return tr("Sand: falls away when you step off it.");
    case Terrain::ClosedGate: return tr("Closed gate: stops you and the light.");
    case Terrain::OpenGate: return tr("Open gate: a plate may close it.");
    case Terrain::ArmedTrap: return tr("Armed trap: you cannot step on it. Barrels and carts can cross.");
    case Terrain::IdleTrap: return tr("Harmless trap: you can cross it until a plate arms it.");
    case Terrain::Plate: return describe_plate(game.level(), cell);
    case Terrain::Lock1: return tr("Round lock: takes a round key. Until then it stops light.");
    case Terrain::Lock2: return tr("Diamond lock: takes a diamond key. Until then it stops light.");
    case Terrain::OneWayRight:
    case Terrain::OneWayDown:
    case Terrain::OneWayLeft:
    case Terrain::OneWayUp: return tr("One-way: you cannot enter against the arrows. No barrels or carts.");
    case Terrain::Finish: return tr("Finish: stand here once every other goal is met.");
    case Terrain::Generator: return tr("Generator: sends white light four ways. You can walk over it.");
    case Terrain::Collector:
        return game.state().charged ? tr("Collector: it is charged, and will stay charged.")
                                    : tr("Collector: any light charges it.");
    }
    return "";
}

Phrase describe_carrier(const Tile& tile) {
    switch (tile.carrier) {
    case Carrier::None: return "";
    case Carrier::Barrel: return tr("Barrel: walk into it to push it.");
    case Carrier::Cart:
        return tile.is_drivable() ? tr("Cart: rolls one cell along its arrows.")
                                  : tr("Cart: fixed in place.");
    case Carrier::Lift:
        return tile.is_drivable() ? tr("Lift: slides over the void along its arrows.")
                                  : tr("Lift: fixed in place.");
    }
    return "";
}

Phrase describe_item(Item item) {
    switch (item) {
    case Item::None: return "";
    case Item::Key1: return tr("Round key: step on it to take it.");
    case Item::Key2: return tr("Diamond key: step on it to take it.");
    case Item::Enemy: return tr("Sentinel: blocks your way, but not the light.");
    }
    return "";
}

} // namespace

Phrase describe_optic(const Optic& optic, Color light) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return Phrase{}; },
            [](Emitter emitter) {
                return emitter.color == Color::None ? tr("Emitter: off in this case.")
                                                    : tr("Emitter: sends {light} {direction}.",
                                                         light_of(emitter.color), label(emitter.facing));
            },
            [light](Receiver receiver) {
                const Phrase wanted = wanted_color_label(receiver.color);
                return join_sentences(
                    {is_satisfied(receiver, light)
                         ? tr("Receiver: wants {color}, and has it.", wanted)
                         : tr("Receiver: wants {wanted}, has {present}.", wanted, present_color_label(light)),
                     receiver.absorbs ? tr("Light ends here.") : tr("Light passes through.")});
            },
            [light](Mirror mirror) { return describe_mirror(mirror, light != Color::None); },
            [](Splitter) { return tr("Splitter: sends a beam straight on, left and right."); },
            [](Glass) { return tr("Glass: shifts red to green, green to blue, and blue to red."); },
            [](Blocker) { return tr("Blocker: stops light."); },
            [](Prism prism) {
                return prism.drifts
                           ? tr("Drifting prism: splits only light going {direction}.", label(prism.facing))
                           : tr("Prism: splits only light going {direction}.", label(prism.facing));
            },
            [](Filter filter) {
                return tr("Filter: passes only the {color} in a beam.", present_color_label(filter.color));
            },
            [](HalfMirror half) {
                return Phrase{half.drifts ? tr("Drifting half mirror: reflects a beam, and lets it pass too.")
                                          : tr("Half mirror: reflects a beam, and lets it pass too.")};
            },
            [](Dichroic dichroic) {
                return dichroic.drifts
                           ? tr("Drifting dichroic: reflects the {color} in a beam, and passes the rest.",
                                label(dichroic.color))
                           : tr("Dichroic: reflects the {color} in a beam, and passes the rest.",
                                label(dichroic.color));
            },
            [](Shutter shutter) { return describe_shutter(shutter); },
        },
        optic);
}

std::vector<Phrase> describe_layers(const Game& game, Cell cell) {
    const Tile& tile = game.shown_light().board[cell];
    std::vector<Phrase> parts{describe_item(tile.item), describe_carrier(tile),
                              describe_optic(tile.optic, game.beams().light[cell]),
                              describe_terrain(game, cell)};
    std::erase_if(parts, [](const Phrase& part) { return part.empty(); });
    return parts;
}

Phrase describe_receiver(Receiver receiver, Color light) {
    const Phrase wanted = wanted_color_label(receiver.color);
    return is_satisfied(receiver, light)
               ? Phrase{wanted}
               : tr("wants {wanted}, has {present}", wanted, present_color_label(light));
}

Phrase sentences_for(const Obstacle& obstacle, const Game& game) {
    const Tile& tile = game.state().board[obstacle.cell];
    const auto say = [&](const Phrase& sentence) {
        return sentence.with("cell", name_of(obstacle.cell)).with("piece", label(tile));
    };
    switch (obstacle.stops) {
    case Carrier::Barrel: return say(tr("The {piece} on {cell} stops the barrel."));
    case Carrier::Cart: return say(tr("The {piece} on {cell} stops the cart."));
    case Carrier::Lift: return say(tr("The {piece} on {cell} stops the lift, which slides only over void."));
    case Carrier::None: break;
    }
    const bool is_ground =
        !access_to(tile.terrain).character || arrow_of(tile.terrain) || tile == Tile{tile.terrain};
    const Phrase ground = is_ground ? describe_terrain(game, obstacle.cell) : "";
    return ground.empty() ? say(tr("The {piece} on {cell} is in the way."))
                          : join_sentences({say(tr("The way is blocked at {cell}.")), ground});
}

Phrase describe_cell(const Game& game, Cell cell) {
    const Color light = game.beams().light[cell];
    std::vector<Phrase> parts = describe_layers(game, cell);
    // There is room on the screen for only two layers' descriptions.
    parts.resize(std::min<std::size_t>(parts.size(), 2));
    if (parts.empty() && game.state().character == cell) {
        return tr("This is you. You do not block the light.");
    }
    if (parts.empty() && light != Color::None) {
        return as_sentence(light_of(light));
    }
    return join_sentences(parts);
}

} // namespace refract::words
