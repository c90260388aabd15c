#pragma once

#include "refract/core/passage.hpp"

#include <bit>

namespace refract::tray_search {

/// A color for each heading.
class Fan {
public:
    void add(Direction heading, Color color) {
        bits_ = static_cast<std::uint16_t>(bits_ | static_cast<unsigned>(color) << shift_of(heading));
    }
    [[nodiscard]] bool empty() const { return bits_ == 0; }
    [[nodiscard]] Color operator[](Direction heading) const {
        return static_cast<Color>(static_cast<unsigned>(bits_) >> shift_of(heading) & 7U);
    }

    [[nodiscard]] Fan without(Fan other) const {
        other.bits_ = static_cast<std::uint16_t>(bits_ & ~other.bits_);
        return other;
    }

    /// Takes out one heading that has a color.
    std::pair<Direction, Color> take() {
        const auto heading = static_cast<Direction>(std::countr_zero(static_cast<unsigned>(bits_)) / 4);
        const Color color = (*this)[heading];
        bits_ = static_cast<std::uint16_t>(bits_ & ~(7U << shift_of(heading)));
        return {heading, color};
    }

    friend bool operator==(Fan, Fan) = default;

private:
    static unsigned shift_of(Direction heading) { return 4 * static_cast<unsigned>(heading); }

    std::uint16_t bits_ = 0;
};

/// What `pass_through` answers for one tile, as a table that can be read both ways.
class Passages {
public:
    /// Ends all light.
    Passages() = default;

    Passages(const Level& level, Cell cell, const Tile& tile) : branches_(conduct_of(tile.optic).branches) {
        for (const Direction heading : all_directions) {
            for (const Color primary : primaries) {
                for (const Ray ray : rays_leaving(level, tile, {cell, heading, primary}, false)) {
                    add(onward_, heading, primary, ray.heading, ray.color);
                    add(backward_, ray.heading, ray.color, heading, primary);
                }
            }
        }
    }

    /// What leaves when this light enters.
    [[nodiscard]] Fan onward(Direction heading, Color color) const { return onward_[slot(heading, color)]; }
    /// What would have to enter for any of this light to leave.
    [[nodiscard]] Fan backward(Direction heading, Color color) const {
        return backward_[slot(heading, color)];
    }

    /// True if the light that leaves is in new beams.
    [[nodiscard]] bool branches() const { return branches_; }

    /// True if some light goes straight through, and keeps its color.
    [[nodiscard]] bool lets_light_by() const {
        return std::ranges::any_of(all_directions, [this](Direction heading) {
            return std::ranges::any_of(
                primaries, [&](Color primary) { return onward(heading, primary)[heading] == primary; });
        });
    }

    friend bool operator==(const Passages&, const Passages&) = default;

private:
    using Table = std::array<Fan, 32>;

    static std::size_t slot(Direction heading, Color color) {
        return 8 * static_cast<std::size_t>(heading) + static_cast<std::size_t>(color);
    }

    /// Every optic treats a mixture as it treats its primaries.
    static void add(Table& table, Direction heading, Color primary, Direction to, Color color) {
        for (unsigned mixture = 1; mixture < 8; ++mixture) {
            if (includes(static_cast<Color>(mixture), primary)) {
                table[slot(heading, static_cast<Color>(mixture))].add(to, color);
            }
        }
    }

    Table onward_{};
    Table backward_{};
    bool branches_ = false;
};

} // namespace refract::tray_search
