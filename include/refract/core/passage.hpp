#pragma once

#include "refract/core/bounded_list.hpp"
#include "refract/core/level.hpp"

#include <utility>

/// What each piece does to a beam. Inline, because the solver spends most of its time here.
namespace refract {

/// Light as it leaves a cell.
struct Ray {
    Cell from;
    Direction heading;
    Color color;

    friend bool operator==(Ray, Ray) = default;
};

/// Headings and slopes both go clockwise, and turning a mirror by an eighth turns its light by a quarter.
constexpr Direction reflected(Direction heading, Slope slope) {
    return rotated(Direction::Left, static_cast<int>(slope) - static_cast<int>(heading));
}

/// True if the two do the same to a beam on its first arrival.
constexpr bool acts_alike_at_first(const Optic& a, const Optic& b) {
    const auto* first = std::get_if<Mirror>(&a);
    const auto* second = std::get_if<Mirror>(&b);
    if (first == nullptr || second == nullptr) {
        return a == b;
    }
    return first->active == second->active && (!first->active || first->slope == second->slope);
}

/// True for a mirror that no beam notices, whatever its slope.
constexpr bool is_switched_off(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && !mirror->active && !mirror->flipped;
}

/// True if light crosses the cell untouched. A shortcut for `pass_through`.
inline bool is_clear(const Tile& tile) {
    return !tile.has_optic() &&
           (tile.terrain == Terrain::Floor || (tile.terrain != Terrain::Portal && !ends_light(tile.terrain)));
}

/// Gives the beam as it goes on, changed or not; without a color if it ends here. New beams go to `branch`.
/// `ray` is the beam as it would leave the cell if the cell were empty.
/// `returning` says that this beam has been here before, which only a flipped mirror notices.
template <class Branch>
Ray pass_through(const Level& level, const Tile& tile, Ray ray, bool returning, const Branch& branch) {
    if (ends_light(tile.terrain)) {
        return {ray.from, ray.heading, Color::None};
    }
    // Plain values, which stay in registers.
    Direction heading = ray.heading;
    Color color = ray.color;
    Color left = Color::None;
    Color ahead = Color::None;
    Color right = Color::None;
    const auto divide = [&](Slope slope, Color turned_away, Color passed) {
        (reflected(heading, slope) == rotated(heading, 1) ? right : left) = turned_away;
        ahead = passed;
        color = Color::None;
    };
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [](Emitter) {},
                   [&](Receiver receiver) { color = receiver.absorbs ? Color::None : color; },
                   [&](const Mirror& mirror) {
                       const bool reflects = mirror.active != (mirror.flipped && returning);
                       heading = reflects ? reflected(heading, mirror.slope) : heading;
                   },
                   [&](Splitter) { left = ahead = right = std::exchange(color, Color::None); },
                   [&](Glass) { color = shifted(color); },
                   [&](Blocker) { color = Color::None; },
                   [&](Prism prism) {
                       const Color entering = prism.facing == heading ? color : Color::None;
                       left = entering & Color::Red;
                       ahead = entering & Color::Green;
                       right = entering & Color::Blue;
                       color = Color::None;
                   },
                   [&](Filter filter) { color = color & filter.color; },
                   [&](HalfMirror half) { divide(half.slope, color, color); },
                   [&](Dichroic dichroic) {
                       divide(dichroic.slope, color & dichroic.color, without(color, dichroic.color));
                   },
               },
               tile.optic);

    if ((left | ahead | right) != Color::None) {
        for (const auto& [quarters, part] : {std::pair{-1, left}, std::pair{0, ahead}, std::pair{1, right}}) {
            if (part != Color::None) {
                branch(Ray{ray.from, rotated(heading, quarters), part});
            }
        }
    }
    if (tile.terrain == Terrain::Portal) {
        const std::optional<Cell> exit = level.exit_of(ray.from);
        return {exit.value_or(ray.from), heading, exit ? color : Color::None};
    }
    return {ray.from, heading, color};
}

/// Every ray that leaves, for a caller that need not tell one beam from another.
inline BoundedList<Ray, 3> rays_leaving(const Level& level, const Tile& tile, Ray ray, bool returning) {
    BoundedList<Ray, 3> rays;
    const Ray onward =
        pass_through(level, tile, ray, returning, [&rays](Ray branch) { rays.push_back(branch); });
    if (onward.color != Color::None) {
        rays.push_back(onward);
    }
    return rays;
}

} // namespace refract
