#pragma once

#include "refract/core/bounded_list.hpp"
#include "refract/core/level.hpp"

#include <utility>

/// What each piece does to a beam. Everything here is inline, because the solvers spend most of their time in
/// it.
namespace refract {

/// Light as it leaves a cell.
struct Ray {
    Cell from;
    Direction heading;
    Color color;

    friend bool operator==(Ray, Ray) = default;
};

/// Returns a beam's heading after a mirror. A beam that arrives edge-on keeps its heading. The formula works
/// because headings and slopes are both numbered clockwise, and turning a mirror by 45 degrees turns the
/// reflected beam by 90.
constexpr Direction reflected(Direction heading, Slope slope) {
    return rotated(Direction::Left, static_cast<int>(slope) - static_cast<int>(heading));
}

/// True if two mirrors do the same to a beam on its first arrival. They may differ when the beam returns. Any
/// other two optics count as alike only if they are equal.
constexpr bool acts_alike_at_first(const Optic& a, const Optic& b) {
    const auto* first = std::get_if<Mirror>(&a);
    const auto* second = std::get_if<Mirror>(&b);
    if (first == nullptr || second == nullptr) {
        return a == b;
    }
    return first->active == second->active && (!first->active || first->slope == second->slope);
}

/// True for a mirror that is inactive and not flipped. It affects no beam, whatever its slope.
constexpr bool is_switched_off(const Optic& optic) {
    const auto* mirror = std::get_if<Mirror>(&optic);
    return mirror != nullptr && !mirror->active && !mirror->flipped;
}

/// True if the tile has no optic and its terrain does nothing to light, so that `pass_through` can be
/// skipped.
inline bool is_clear(const Tile& tile) {
    return !tile.has_optic() &&
           (tile.terrain == Terrain::Floor || (tile.terrain != Terrain::Portal && !ends_light(tile.terrain)));
}

/// Applies one tile to a beam. `ray` is the beam as it would leave the cell if the cell were empty.
/// `returning` says that this beam has been here before, which matters only to a flipped mirror.
///
/// Returns the beam as it goes on, with the color `None` if it ends here. After a portal, the result's `from`
/// is the portal's exit. Each new beam that the tile starts is passed to `branch`.
template <class Branch>
Ray pass_through(const Level& level, const Tile& tile, Ray ray, bool returning, const Branch& branch) {
    if (ends_light(tile.terrain)) {
        return {ray.from, ray.heading, Color::None};
    }
    // These are separate variables, and not a `Ray` or an array, so that they stay in registers.
    Direction heading = ray.heading;
    Color color = ray.color;
    Color left = Color::None;
    Color ahead = Color::None;
    Color right = Color::None;
    const auto divide = [&](Slope slope, Color turned_away, Color passed) {
        if (reflected(heading, slope) == rotated(heading, 1)) {
            right = turned_away;
        } else {
            left = turned_away;
        }
        ahead = passed;
        color = Color::None;
    };
    visit_optic(Overloaded{
                    [](std::monostate) {},
                    [](Emitter) {},
                    [&](Receiver receiver) {
                        if (receiver.absorbs) {
                            color = Color::None;
                        }
                    },
                    [&](const Mirror& mirror) {
                        const bool reflects = mirror.active != (mirror.flipped && returning);
                        if (reflects) {
                            heading = reflected(heading, mirror.slope);
                        }
                    },
                    [&](Splitter) {
                        left = ahead = right = color;
                        color = Color::None;
                    },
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
                    [&](Shutter shutter) {
                        if (shutter.is_along(heading) && shutter.aperture != Shutter::Aperture::Open) {
                            color = Color::None;
                        }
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

/// Returns every ray that leaves the tile, for a caller that need not tell the old beam from new ones.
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
