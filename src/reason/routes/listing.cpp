#include "listing.hpp"

#include <algorithm>
#include <map>

namespace refract::routes {
namespace {

/// Follows every route from the sources, depth first, and records it at each receiver that it serves.
///
/// In a winning board, take a shortest path of lit rays from any source to a receiver. It repeats no ray,
/// joins no source's ray, spoils no receiver, and has no loop that the board's own pieces would cut short.
/// Only paths that break one of these four are left out, so every winning board has a listed route for each
/// need.
class RouteLister {
public:
    RouteLister(Sketch sketch, ListingLimits limits, Budget& budget)
        : sketch_(std::move(sketch)), graph_(sketch_.graph()), limits_(limits), budget_(budget),
          is_on_path_(graph_.count_rays()), entries_(graph_.count_cells()), served_(graph_.count_cells()),
          demanded_(graph_.count_cells(), ~Settings{0}) {}

    /// The routes for each receiver and primary, or nothing if a limit was reached.
    using Found = std::map<std::pair<CellIndex, Color>, std::vector<Route>>;

    std::optional<Found> run() {
        for (const RayIndex source : graph_.sources()) {
            is_on_path_[source] = true;
        }
        for (const RayIndex source : graph_.sources()) {
            if (!follow(source)) {
                return std::nullopt;
            }
        }
        return std::move(found_);
    }

private:
    /// Returns false once a limit is reached.
    bool follow(RayIndex ray) {
        if (graph_.receiver_spoiled_by(ray)) {
            return true;
        }
        if (++steps_ > limits_.steps || routes_ > limits_.ways || path_.size() == most_rays_in_route ||
            !budget_.spend(price::route_followed)) {
            return false;
        }
        path_.push_back(ray);
        BoundedList<std::pair<CellIndex, Color>, 2> served_before;
        for (const CellIndex receiver : graph_.receivers_lit_by(ray)) {
            served_before.push_back({receiver, served_[receiver]});
            record(receiver, graph_.ray(ray).color);
        }
        const CellIndex cell = graph_.cell_entered_by(ray);
        ++entries_[cell];
        const bool is_complete = std::ranges::all_of(
            graph_.links(ray), [&](const LightGraph::Link& link) { return follow_link(cell, link); });
        --entries_[cell];
        for (const auto& [receiver, colors] : served_before) {
            served_[receiver] = colors;
        }
        path_.pop_back();
        return is_complete;
    }

    bool follow_link(CellIndex cell, const LightGraph::Link& link) {
        const Settings before = demanded_[cell];
        if (is_on_path_[link.to] || (entries_[cell] > 1 && has_shortcut(cell, link))) {
            return true;
        }
        const Sketch::Mark mark = sketch_.mark();
        bool is_complete = true;
        if (sketch_.add(CellDemand{link.settings, cell})) {
            const bool is_new = before == ~Settings{0} && link.settings != graph_.settings_of(cell);
            if (is_new) {
                cells_.push_back(cell);
            }
            demanded_[cell] = is_new || before != ~Settings{0} ? before & link.settings : before;
            is_on_path_[link.to] = true;
            is_complete = follow(link.to);
            is_on_path_[link.to] = false;
            demanded_[cell] = before;
            cells_.resize(cells_.size() - (is_new ? 1 : 0));
        }
        sketch_.restore(mark);
        return is_complete;
    }

    /// True if whatever suits the path on `cell` would have sent it along the link when it first came there.
    [[nodiscard]] bool has_shortcut(CellIndex cell, const LightGraph::Link& link) const {
        const Settings settings = demanded_[cell] & link.settings;
        const auto leads_there = [&](const LightGraph::Link& earlier) {
            return earlier.to == link.to && (settings & ~earlier.settings) == 0;
        };
        return std::any_of(path_.begin(), path_.end() - 1, [&](RayIndex ray) {
            return graph_.cell_entered_by(ray) == cell && std::ranges::any_of(graph_.links(ray), leads_there);
        });
    }

    void record(CellIndex receiver, Color primary) {
        if (includes(served_[receiver], primary)) {
            return;
        }
        served_[receiver] |= primary;
        ++routes_;
        budget_.charge(price::route_recorded);
        found_[{receiver, primary}].emplace_back(mapped(cells_,
                                                        [this](CellIndex cell) {
                                                            return CellDemand{demanded_[cell], cell};
                                                        }),
                                                 path_);
    }

    /// This bounds the depth of the recursion.
    static constexpr std::size_t most_rays_in_route = 400;

    Sketch sketch_;
    const LightGraph& graph_;
    ListingLimits limits_;
    Budget& budget_;
    Found found_;
    std::int64_t steps_ = 0;
    std::size_t routes_ = 0;

    std::vector<RayIndex> path_;
    std::vector<bool> is_on_path_;
    /// For each cell: how often the path enters it, which colors the path has brought to it, and what the
    /// path demands of it.
    std::vector<int> entries_;
    std::vector<Color> served_;
    std::vector<Settings> demanded_;
    /// The cells of which the path demands anything, in its order.
    std::vector<CellIndex> cells_;
};

/// True if the two are the same but for their colors.
bool has_same_shape(std::span<const RayIndex> a, std::span<const RayIndex> b) {
    return std::ranges::equal(a, b, [](RayIndex first, RayIndex second) {
        return LightGraph::cell_left_by(first) == LightGraph::cell_left_by(second) &&
               LightGraph::heading_of(first) == LightGraph::heading_of(second);
    });
}

/// Appends `need` unless an earlier one for the same receiver has the same routes. That one then takes on its
/// color, since whichever route serves one color serves both.
void add_or_merge(std::vector<ListedNeed>& needs, ListedNeed need) {
    const auto is_same_route = [](const Route& a, const Route& b) {
        return a.demands == b.demands && has_same_shape(a.rays, b.rays);
    };
    const auto is_same_ray = [](Ray a, Ray b) { return a.from == b.from && a.heading == b.heading; };
    for (ListedNeed& earlier : needs) {
        if (earlier.need.cell == need.need.cell &&
            std::ranges::equal(earlier.routes, need.routes, is_same_route) &&
            std::ranges::equal(earlier.need.leak, need.need.leak, is_same_ray)) {
            earlier.need.color |= need.need.color;
            for (std::size_t index = 0; index < need.need.leak.size(); ++index) {
                earlier.need.leak[index].color |= need.need.leak[index].color;
            }
            return;
        }
    }
    needs.push_back(std::move(need));
}

/// Appends a route of one piece for each of `settings` that the tray can supply on `cell`.
void add_single_pieces(Sketch& sketch, CellIndex cell, Settings settings, std::vector<Route>& routes) {
    for_each_setting(settings & sketch.possible(cell), [&](Settings setting) {
        const Sketch::Mark mark = sketch.mark();
        if (sketch.add(CellDemand{setting, cell})) {
            routes.emplace_back(std::vector{CellDemand{setting, cell}}, std::vector<RayIndex>{});
        }
        sketch.restore(mark);
    });
}

/// Follows the light along every path that it is sure to take unless a further piece is put in its way.
class LeakFinder {
public:
    LeakFinder(Sketch sketch, Budget& budget)
        : sketch_(std::move(sketch)), graph_(sketch_.graph()), budget_(budget),
          is_on_path_(graph_.count_rays()) {}

    std::vector<ListedNeed> run() {
        for (const RayIndex source : graph_.sources()) {
            follow(source);
        }
        return std::move(guards_);
    }

private:
    void follow(RayIndex ray) {
        if (is_on_path_[ray] || !budget_.spend(price::route_followed)) {
            return;
        }
        is_on_path_[ray] = true;
        path_.push_back(ray);
        if (const std::optional<CellIndex> receiver = graph_.receiver_spoiled_by(ray)) {
            record(*receiver);
        } else {
            const CellIndex cell = graph_.cell_entered_by(ray);
            const Settings settings = sketch_.possible(cell);
            for (const LightGraph::Link& link : graph_.links(ray)) {
                const bool is_straight_on =
                    (link.settings & empty_setting) != 0 && (link.settings & settings) != 0;
                if (is_straight_on || (settings & ~link.settings) == 0) {
                    passed_.push_back({link.settings, cell});
                    follow(link.to);
                    passed_.pop_back();
                }
            }
        }
        path_.pop_back();
        is_on_path_[ray] = false;
    }

    void record(CellIndex receiver) {
        const Color color = graph_.ray(path_.back()).color;
        ListedNeed guard{{Need::Kind::Guard, graph_.cell(receiver), color, graph_.light_along(path_, color)},
                         {}};
        std::map<CellIndex, Settings> offered;
        for (const auto [settings, cell] : passed_) {
            add_single_pieces(sketch_, cell, ~settings & ~offered[cell], guard.routes);
            offered[cell] |= ~settings;
        }
        budget_.charge(price::route_recorded * static_cast<Work>(guard.routes.size() + guards_.size()));
        add_or_merge(guards_, std::move(guard));
    }

    Sketch sketch_;
    const LightGraph& graph_;
    Budget& budget_;
    std::vector<ListedNeed> guards_;
    std::vector<RayIndex> path_;
    std::vector<bool> is_on_path_;
    /// The settings with which each cell on the path lets the light go on.
    std::vector<CellDemand> passed_;
};

} // namespace

std::optional<std::vector<ListedNeed>> list_light_needs(Sketch sketch, ListingLimits limits, Budget& budget) {
    const LightGraph& graph = sketch.graph();
    std::optional<RouteLister::Found> found = RouteLister{std::move(sketch), limits, budget}.run();
    if (!found) {
        return std::nullopt;
    }
    std::vector<ListedNeed> needs;
    for (const Cell cell : cells_holding<Receiver>(graph.level().board)) {
        for (const Color primary : primaries) {
            if (includes(graph.level().board[cell].get<Receiver>()->color, primary)) {
                ListedNeed listed{{Need::Kind::Light, cell, primary}, {}};
                listed.routes = std::move((*found)[{graph.index_of(cell), primary}]);
                add_or_merge(needs, std::move(listed));
            }
        }
    }
    for (ListedNeed& need : needs) {
        std::ranges::stable_sort(need.routes, {}, [](const Route& route) {
            return std::pair{route.pieces, route.rays.size()};
        });
    }
    return needs;
}

std::vector<ListedNeed> list_guards(Sketch sketch, Budget& budget) {
    return LeakFinder{std::move(sketch), budget}.run();
}

ListedNeed list_settings(Sketch sketch, CellIndex cell) {
    ListedNeed listed{{Need::Kind::Piece, sketch.graph().cell(cell)}, {}};
    add_single_pieces(sketch, cell, ~Settings{0}, listed.routes);
    return listed;
}

} // namespace refract::routes
