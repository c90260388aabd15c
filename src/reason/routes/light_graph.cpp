#include "light_graph.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/tray.hpp"

#include <bit>

namespace refract::routes {
namespace {

Settings lowest_bits(std::size_t count) {
    return (Settings{1} << count) - 1;
}

} // namespace

LightGraph::LightGraph(const Level& level) : level_(level), nodes_(level.size().area() * rays_per_cell) {
    for (const Stock& stock : level.tray) {
        const std::vector<Optic> poses = poses_of(stock.piece);
        kinds_.push_back({lowest_bits(poses.size()) << free_settings_.size(), stock.count});
        free_settings_.insert(free_settings_.end(), poses.begin(), poses.end());
    }
    for (const Tile& tile : level.board) {
        const std::size_t poses = is_turnable(tile.optic) ? poses_of(tile.optic).size() : 1;
        settings_.push_back(tile.is_free() ? lowest_bits(free_settings_.size())
                                           : lowest_bits(poses) << first_own_setting);
    }
    for (RayIndex index = 0; index < count_rays(); ++index) {
        const Ray leaving = ray(index);
        const Cell next = stepped(leaving.from, leaving.heading);
        Node& node = nodes_[index];
        node.first_link = static_cast<std::uint32_t>(links_.size());
        node.entered = index_of(level.board.contains(next) ? next : leaving.from);
        if (level.board.contains(next)) {
            add_links(leaving, next);
        }
        node.links = static_cast<std::uint16_t>(links_.size() - node.first_link);
        for (const CellIndex lit : {cell_left_by(index), node.entered}) {
            const auto* const receiver = level.board[cell(lit)].get<Receiver>();
            if (receiver != nullptr && !node.receivers.contains(lit)) {
                node.receivers.push_back(lit);
                node.spoiled = !node.spoiled && is_spoiled(*receiver, leaving.color) ? lit : node.spoiled;
            }
        }
    }
    for_each_source(level.board, [this](Ray source) {
        for (const Color primary : primaries) {
            if (includes(source.color, primary)) {
                sources_.push_back(index_of(Ray{source.from, source.heading, primary}));
            }
        }
    });
}

void LightGraph::add_links(Ray ray, Cell entered) {
    const auto first = static_cast<std::ptrdiff_t>(links_.size());
    Tile tile = level_.board[entered];
    for_each_setting(settings_of(index_of(entered)), [&](Settings setting) {
        tile.optic = piece(index_of(entered), setting);
        for (const Ray onward : rays_leaving(level_, tile, {entered, ray.heading, ray.color}, false)) {
            const auto link =
                std::ranges::find(links_.begin() + first, links_.end(), index_of(onward), &Link::to);
            if (link == links_.end()) {
                links_.push_back({setting, index_of(onward)});
            } else {
                link->settings |= setting;
            }
        }
    });
}

Ray LightGraph::ray(RayIndex index) const {
    return {cell(cell_left_by(index)), heading_of(index), primaries.at(index % primaries.size())};
}

RayIndex LightGraph::index_of(Ray ray) const {
    const auto primary = static_cast<unsigned>(std::countr_zero(static_cast<unsigned>(ray.color)));
    return static_cast<RayIndex>(index_of(ray.from) * rays_per_cell +
                                 static_cast<unsigned>(ray.heading) * primaries.size() + primary);
}

Optic LightGraph::piece(CellIndex cell, Settings settings) const {
    const auto bit = static_cast<unsigned>(std::countr_zero(settings));
    if (bit < first_own_setting) {
        return free_settings_[bit];
    }
    const Optic& own = level_.board.begin()[cell].optic;
    return bit == first_own_setting ? own : poses_of(own)[bit - first_own_setting];
}

Settings LightGraph::setting_for(CellIndex cell, const Optic& piece) const {
    Settings found = 0;
    for_each_setting(settings_of(cell),
                     [&](Settings setting) { found |= this->piece(cell, setting) == piece ? setting : 0; });
    return found;
}

LightPath LightGraph::light_along(std::span<const RayIndex> rays, Color color) const {
    const Color last = ray(rays.back()).color;
    return mapped(rays, [&](RayIndex index) {
        Ray whole = ray(index);
        Color all = color;
        for (Color primary = last; primary != whole.color; primary = shifted(primary)) {
            all = shifted(all);
        }
        whole.color = all;
        return whole;
    });
}

} // namespace refract::routes
