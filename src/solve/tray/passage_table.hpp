#pragma once

#include "refract/core/passage.hpp"

#include <bit>

/// Lookup tables for what a tile does to light. They are built from `pass_through`, so they cannot disagree
/// with it.
namespace refract::tray_search {

/// A color for each of the four headings, packed into 16 bits.
class HeadingColors {
public:
    void add(Direction heading, Color color) {
        bits_ = static_cast<std::uint16_t>(bits_ | static_cast<unsigned>(color) << shift_of(heading));
    }
    [[nodiscard]] bool empty() const { return bits_ == 0; }
    [[nodiscard]] Color operator[](Direction heading) const {
        return static_cast<Color>(static_cast<unsigned>(bits_) >> shift_of(heading) & 7U);
    }

    [[nodiscard]] HeadingColors without(HeadingColors other) const {
        other.bits_ = static_cast<std::uint16_t>(bits_ & ~other.bits_);
        return other;
    }

    /// Removes one heading that has a color, and returns both. The value must not be empty.
    std::pair<Direction, Color> take() {
        const auto heading = static_cast<Direction>(std::countr_zero(static_cast<unsigned>(bits_)) / 4);
        const Color color = (*this)[heading];
        bits_ = static_cast<std::uint16_t>(bits_ & ~(7U << shift_of(heading)));
        return {heading, color};
    }

    friend bool operator==(HeadingColors, HeadingColors) = default;

private:
    static unsigned shift_of(Direction heading) { return 4 * static_cast<unsigned>(heading); }

    std::uint16_t bits_ = 0;
};

/// What one tile does to light, as a table that can be read forwards and backwards. The tile must not hold a
/// flipped mirror, which no level with a tray has.
class PassageTable {
public:
    /// Makes the table of a tile that ends all light.
    PassageTable() = default;

    PassageTable(const Level& level, Cell cell, const Tile& tile)
        : branches_(traits_of(tile.optic).branches) {
        for (const Direction heading : all_directions) {
            for (const Color primary : primaries) {
                for (const Ray ray : rays_leaving(level, tile, {cell, heading, primary}, false)) {
                    add(onward_, heading, primary, ray.heading, ray.color);
                    add(backward_, ray.heading, ray.color, heading, primary);
                }
            }
        }
    }

    /// Returns the light that leaves when `color` enters with `heading`.
    [[nodiscard]] HeadingColors onward(Direction heading, Color color) const {
        return onward_[slot(heading, color)];
    }
    /// Returns the light that, on entering, would make some primary of `color` leave with `heading`.
    [[nodiscard]] HeadingColors backward(Direction heading, Color color) const {
        return backward_[slot(heading, color)];
    }

    /// True if the light that leaves the tile is in new beams.
    [[nodiscard]] bool branches() const { return branches_; }

    /// True if some primary can go straight through and keep its color, as it would on an empty cell.
    [[nodiscard]] bool lets_light_through() const {
        return std::ranges::any_of(all_directions, [this](Direction heading) {
            return std::ranges::any_of(
                primaries, [&](Color primary) { return onward(heading, primary)[heading] == primary; });
        });
    }

    friend bool operator==(const PassageTable&, const PassageTable&) = default;

private:
    using Table = std::array<HeadingColors, 32>;

    static std::size_t slot(Direction heading, Color color) {
        return 8 * static_cast<std::size_t>(heading) + static_cast<std::size_t>(color);
    }

    /// Records a passage of `primary` under every color that includes it. This is valid because every optic
    /// treats each primary of a beam independently.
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
