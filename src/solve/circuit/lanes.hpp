#pragma once

#include "refract/core/passage.hpp"

#include <bit>

/// The light of all cases at once. Every optic treats each primary by itself, and no case affects another, so
/// one pass over the board can follow them all side by side.
namespace refract::circuit {

/// A set of lanes. A lane is one primary in one case, and has the bit 8 * primary + case.
using Lanes = std::uint32_t;
static_assert(max_cases == 8);

inline constexpr Lanes all_lanes = 0xFF'FF'FF;

/// Returns the lanes of a primary, numbered as in `primaries`, in every case.
constexpr Lanes lanes_of_primary(std::size_t primary) {
    return Lanes{0xFF} << (8 * primary);
}

/// Returns all three lanes of each case that has one of `lanes`.
constexpr Lanes whole_cases(Lanes lanes) {
    return ((lanes | lanes >> 8U | lanes >> 16U) & 0xFFU) * 0x01'01'01U;
}

/// Returns the lowest of the lanes, or 0 if there are none.
constexpr Lanes first_lane(Lanes lanes) {
    return lanes & (0U - lanes);
}

/// Returns the lanes in which an emitter shines, or a receiver wants light.
constexpr Lanes lanes_of(const Optic& optic, std::size_t cases) {
    Lanes lanes = 0;
    for (std::size_t index = 0; index < cases; ++index) {
        for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
            lanes |= includes(color_in_case(optic, index), primaries.at(primary))
                         ? Lanes{1} << (8 * primary + index)
                         : 0;
        }
    }
    return lanes;
}

/// One way through a tile.
struct Passage {
    Direction entering;
    Direction leaving;
    /// True if the primaries change as they do in glass.
    bool shifts;
    /// The lanes that can take it, as they enter.
    Lanes lanes;

    /// Returns the lanes that leave when `light` enters.
    [[nodiscard]] Lanes onward(Lanes light) const {
        light &= lanes;
        return shifts ? (light << 8U | light >> 16U) & all_lanes : light;
    }
    /// Returns the lanes that would have to enter for one of `light` to leave.
    [[nodiscard]] Lanes backward(Lanes light) const {
        return (shifts ? light >> 8U | light << 16U : light) & lanes;
    }
};

/// What a tile does to light, with any shutter on it open. It is built from `pass_through`, so it cannot
/// disagree with that.
class LaneTable {
public:
    using Passages = BoundedList<Passage, 3>;

    LaneTable(const Level& level, Cell cell, Tile tile) : branches_(traits_of(tile.optic).branches) {
        if (auto* const shutter = std::get_if<Shutter>(&tile.optic)) {
            shutter->aperture = Shutter::Aperture::Open;
            shutter_ = *shutter;
        }
        for (const Direction entering : all_directions) {
            std::array<Passage, 4> by_exit{};
            for (std::size_t primary = 0; primary < primaries.size(); ++primary) {
                for (const Ray ray :
                     rays_leaving(level, tile, {cell, entering, primaries.at(primary)}, false)) {
                    Passage& passage = by_exit.at(static_cast<std::size_t>(ray.heading));
                    passage = {entering, ray.heading, ray.color != primaries.at(primary),
                               passage.lanes | lanes_of_primary(primary)};
                }
            }
            for (const Passage& passage : by_exit) {
                if (passage.lanes != 0) {
                    entered_[static_cast<std::size_t>(entering)].push_back(passage);
                    left_[static_cast<std::size_t>(passage.leaving)].push_back(passage);
                }
            }
        }
    }

    /// These two return the passages that light enters, or leaves, with this heading.
    [[nodiscard]] const Passages& entered(Direction heading) const {
        return entered_[static_cast<std::size_t>(heading)];
    }
    [[nodiscard]] const Passages& left(Direction heading) const {
        return left_[static_cast<std::size_t>(heading)];
    }
    /// True if the tile can split one beam into several.
    [[nodiscard]] bool branches() const { return branches_; }
    /// True if the tile has a shutter, and light with this heading runs along its axis.
    [[nodiscard]] bool can_shut(Direction heading) const { return shutter_ && shutter_->is_along(heading); }
    [[nodiscard]] bool has_shutter() const { return shutter_.has_value(); }

    /// Returns the lanes that go through from one heading to the other and keep their color.
    [[nodiscard]] Lanes kept(Direction entering, Direction leaving) const {
        for (const Passage& passage : entered(entering)) {
            if (passage.leaving == leaving && !passage.shifts) {
                return passage.lanes;
            }
        }
        return 0;
    }

private:
    std::array<Passages, 4> entered_;
    std::array<Passages, 4> left_;
    std::optional<Shutter> shutter_;
    bool branches_;
};

} // namespace refract::circuit
