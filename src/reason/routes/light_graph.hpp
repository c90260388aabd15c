#pragma once

#include "refract/reason/route_argument.hpp"

#include <span>

namespace refract::routes {

/// A set of the things that one cell can hold, one bit each. On a free cell these are emptiness and each pose
/// of each kind in the tray. On any other cell they are the poses of the level's own piece.
using Settings = std::uint64_t;

inline constexpr Settings empty_setting = 1;
/// The first bit for the poses of a level's own piece. A tray has at most 32 poses, which come before it.
inline constexpr unsigned first_own_setting = 40;
inline constexpr Settings own_settings = ~Settings{0} << first_own_setting;

/// True if every one of the settings is a piece from the tray. `settings` must not be 0.
constexpr bool takes_piece(Settings settings) {
    return (settings & (empty_setting | own_settings)) == 0;
}

constexpr Settings lowest_setting(Settings settings) {
    return settings & (~settings + 1);
}

/// A cell's position in reading order.
using CellIndex = std::uint16_t;

/// The number of a ray of one primary color.
using RayIndex = std::uint16_t;

/// Everything that light could do in a level, whatever is placed. No piece makes one primary depend on
/// another, so each is followed by itself. The graph's nodes are rays. A link leads from a ray to one that
/// leaves the next cell, and says with which settings of that cell it exists.
class LightGraph {
public:
    struct Link {
        Settings settings;
        RayIndex to;
    };

    /// One kind of piece in the tray.
    struct Kind {
        Settings poses;
        int count;
    };

    /// `level` must outlive the graph.
    explicit LightGraph(const Level& level);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] CellIndex count_cells() const { return static_cast<CellIndex>(settings_.size()); }
    [[nodiscard]] RayIndex count_rays() const { return static_cast<RayIndex>(nodes_.size()); }
    [[nodiscard]] Cell cell(CellIndex index) const { return level_.size().cell(index); }
    [[nodiscard]] CellIndex index_of(Cell cell) const {
        return static_cast<CellIndex>(level_.size().index(cell));
    }
    [[nodiscard]] Ray ray(RayIndex index) const;
    [[nodiscard]] static CellIndex cell_left_by(RayIndex ray) {
        return static_cast<CellIndex>(ray / rays_per_cell);
    }

    [[nodiscard]] static Direction heading_of(RayIndex ray) {
        return static_cast<Direction>(ray % rays_per_cell / primaries.size());
    }

    [[nodiscard]] std::span<const RayIndex> sources() const { return sources_; }
    [[nodiscard]] std::span<const Link> links(RayIndex ray) const {
        return std::span{links_}.subspan(nodes_[ray].first_link, nodes_[ray].links);
    }
    /// The cell that the ray enters, or the one that it leaves if it runs off the board.
    [[nodiscard]] CellIndex cell_entered_by(RayIndex ray) const { return nodes_[ray].entered; }
    /// The receivers that the ray lights. There can be two: one on the cell that it enters, and one on the
    /// cell that it leaves.
    [[nodiscard]] const BoundedList<CellIndex, 2>& receivers_lit_by(RayIndex ray) const {
        return nodes_[ray].receivers;
    }
    /// The receiver that the ray lights although it does not want the ray's color, if there is one.
    [[nodiscard]] std::optional<CellIndex> receiver_spoiled_by(RayIndex ray) const {
        return nodes_[ray].spoiled;
    }

    [[nodiscard]] std::span<const Kind> kinds() const { return kinds_; }
    /// Everything that the cell can hold.
    [[nodiscard]] Settings settings_of(CellIndex cell) const { return settings_[cell]; }
    /// What the lowest of `settings` puts on the cell.
    [[nodiscard]] Optic piece(CellIndex cell, Settings settings) const;
    /// The setting that puts `piece` on the cell, or 0 if none does.
    [[nodiscard]] Settings setting_for(CellIndex cell, const Optic& piece) const;

    /// Turns a path of one primary into the same path for the whole of `color`, which is the light's color at
    /// its end, and must include the last ray's primary. Glass shifts colors, so a ray before a glass gets
    /// the color that the glass turns into `color`.
    [[nodiscard]] LightPath light_along(std::span<const RayIndex> rays, Color color) const;

private:
    static constexpr std::size_t rays_per_cell = all_directions.size() * primaries.size();

    struct Node {
        std::uint32_t first_link = 0;
        std::uint16_t links = 0;
        CellIndex entered = 0;
        std::optional<CellIndex> spoiled{};
        BoundedList<CellIndex, 2> receivers{};
    };

    [[nodiscard]] RayIndex index_of(Ray ray) const;
    void add_links(Ray ray, Cell entered);

    const Level& level_;
    std::vector<Kind> kinds_;
    /// What each bit of a free cell's settings stands for.
    std::vector<Optic> free_settings_{Optic{}};
    std::vector<Settings> settings_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<RayIndex> sources_;
};

/// Calls `visit` with each single setting in `settings`, lowest first.
template <class Visit>
void for_each_setting(Settings settings, const Visit& visit) {
    for (; settings != 0; settings &= settings - 1) {
        visit(lowest_setting(settings));
    }
}

} // namespace refract::routes
