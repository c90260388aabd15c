#include "settings.hpp"

#include <algorithm>
#include <cstdlib>

namespace refract {
namespace {

/// Turns by hand, the shortest way round each; negative is back.
constexpr std::array turn_counts{0, 1, -1, 2};

void add_turns(const Optic& optic, int cost, Settings& settings) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    const bool never_reflects = mirror != nullptr && !mirror->active && !mirror->flipped;
    const bool has_two_faces = mirror != nullptr && !mirror->fine;
    const std::size_t count = !is_turnable(optic) || never_reflects ? 1 : (has_two_faces ? 2 : 4);
    for (const int turns : std::span{turn_counts}.first(count)) {
        settings.push_back({turned(optic, turns * turn_step(optic)), cost + std::abs(turns)});
    }
}

void add_edits(Cell cell, Optic from, const Optic& to, std::vector<Move>& moves) {
    auto* mirror = std::get_if<Mirror>(&from);
    const auto* target = std::get_if<Mirror>(&to);
    if (from.index() != to.index()) {
        moves.push_back(target != nullptr ? Move{Place{cell, target->slope}} : Move{Remove{cell}});
        return;
    }
    if (mirror != nullptr && mirror->active != target->active) {
        moves.emplace_back(Toggle{cell});
        mirror->active = target->active;
    }
    if (mirror != nullptr && mirror->flipped != target->flipped) {
        moves.emplace_back(Flip{cell});
        mirror->flipped = target->flipped;
    }
    for (const int turns : turn_counts) {
        if (turned(from, turns * turn_step(from)) == to) {
            moves.insert(moves.end(), static_cast<std::size_t>(std::abs(turns)),
                         Turn{cell, turns < 0 ? Spin::Back : Spin::Clockwise});
            return;
        }
    }
}

} // namespace

Settings settings_of(const Tile& tile) {
    Settings settings;
    settings.reserve(4);
    add_turns(tile.optic, 0, settings);
    if (tile.terrain == Terrain::Socket && tile.has_optic()) {
        settings.push_back({Optic{}, 1});
    } else if (tile.terrain == Terrain::Socket) {
        settings.push_back({Mirror{.slope = Slope::Slash, .turnable = true}, 1});
        settings.push_back({Mirror{.slope = Slope::Backslash, .turnable = true}, 1});
    } else if (is_switchable(tile.optic)) {
        for (const auto& [toggles, flips] : {std::pair{1, 0}, std::pair{0, 1}, std::pair{1, 1}}) {
            Mirror mirror = std::get<Mirror>(tile.optic);
            mirror.active = mirror.active != (toggles == 1);
            mirror.flipped = mirror.flipped != (flips == 1);
            add_turns(mirror, toggles + flips, settings);
        }
        std::stable_sort(settings.begin(), settings.end(),
                         [](const Setting& a, const Setting& b) { return a.cost < b.cost; });
    }
    return settings;
}

std::vector<Move> edits_between(const Board& from, const Board& to) {
    std::vector<Move> moves;
    for (const Cell cell : from.cells()) {
        if (from[cell].optic != to[cell].optic) {
            add_edits(cell, from[cell].optic, to[cell].optic, moves);
        }
    }
    return moves;
}

} // namespace refract
