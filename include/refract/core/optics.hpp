#pragma once

#include "refract/core/bounded_list.hpp"
#include "refract/core/level.hpp"
#include "refract/core/overloaded.hpp"

/// What each piece does to a beam. Inline, because the solver spends most of its time here.
namespace refract {

/// Light as it leaves a cell.
struct Ray {
    Cell from;
    Direction heading;
    Color color;

    friend bool operator==(Ray, Ray) = default;
};

/// What becomes of a beam that enters a cell.
struct Passage {
    /// The beam goes on as this, changed or not.
    std::optional<Ray> onward;
    /// New beams that start here.
    BoundedList<Ray, 3> branches;
};

constexpr Direction reflected(Direction heading, Slope slope) {
    switch (slope) {
    case Slope::Slash: return rotated(heading, is_horizontal(heading) ? -1 : 1);
    case Slope::Backslash: return rotated(heading, is_horizontal(heading) ? 1 : -1);
    case Slope::Vertical: return is_horizontal(heading) ? opposite(heading) : heading;
    case Slope::Horizontal: return is_horizontal(heading) ? heading : opposite(heading);
    }
    return heading;
}

constexpr bool ends_light(Terrain terrain) {
    return terrain == Terrain::Wall || terrain == Terrain::ClosedGate || terrain == Terrain::Lock1 ||
           terrain == Terrain::Lock2 || terrain == Terrain::Generator || terrain == Terrain::Collector;
}

/// True if light crosses the cell untouched. A shortcut for `pass_through`.
inline bool is_clear(const Tile& tile) {
    return !tile.has_optic() && tile.terrain != Terrain::Portal && !ends_light(tile.terrain);
}

/// `ray` is the beam as it would leave the cell if the cell were empty.
/// `returning` says that this beam has been here before, which only a flipped mirror notices.
inline Passage pass_through(const Level& level, const Tile& tile, Ray ray, bool returning) {
    Passage passage;
    if (ends_light(tile.terrain)) {
        return passage;
    }
    const auto go_on = [&](Direction heading, Color color) {
        if (color != Color::None) {
            passage.onward = Ray{ray.from, heading, color};
        }
    };
    const auto fan_out = [&](Color left, Color ahead, Color right) {
        for (const auto& [quarters, color] :
             {std::pair{-1, left}, std::pair{0, ahead}, std::pair{1, right}}) {
            if (color != Color::None) {
                passage.branches.push_back({ray.from, rotated(ray.heading, quarters), color});
            }
        }
    };
    std::visit(Overloaded{
                   [&](std::monostate) { passage.onward = ray; },
                   [&](Emitter) { passage.onward = ray; },
                   [&](Receiver receiver) { go_on(ray.heading, receiver.absorbs ? Color::None : ray.color); },
                   [&](Mirror mirror) {
                       const bool reflects = mirror.active != (mirror.flipped && returning);
                       go_on(reflects ? reflected(ray.heading, mirror.slope) : ray.heading, ray.color);
                   },
                   [&](Splitter) { fan_out(ray.color, ray.color, ray.color); },
                   [&](Glass) { go_on(ray.heading, shifted(ray.color)); },
                   [](Blocker) {},
                   [&](Prism prism) {
                       if (prism.facing == ray.heading) {
                           fan_out(ray.color & Color::Red, ray.color & Color::Green, ray.color & Color::Blue);
                       }
                   },
                   [&](Filter filter) { go_on(ray.heading, ray.color & filter.color); },
               },
               tile.optic);

    if (tile.terrain == Terrain::Portal && passage.onward) {
        if (const auto exit = level.exit_of(ray.from)) {
            passage.onward->from = *exit;
        } else {
            passage.onward.reset();
        }
    }
    return passage;
}

} // namespace refract
