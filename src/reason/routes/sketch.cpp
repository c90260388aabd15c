#include "sketch.hpp"

#include "refract/core/tray.hpp"

#include <algorithm>
#include <bitset>

namespace refract::routes {
namespace {

/// Cells share bits, so a count of bits is never too high.
std::uint64_t summary_bit(CellIndex cell) {
    return std::uint64_t{1} << cell % 64U;
}

/// Gives each cell a kind of piece that suits it, by the usual search for augmenting paths: a cell that finds
/// its kinds used up asks one of their holders to take another.
class Matching {
public:
    explicit Matching(std::span<const LightGraph::Kind> kinds) : kinds_(kinds) {}

    [[nodiscard]] bool add(Settings wanted) {
        cells_.push_back(wanted);
        visited_.reset();
        return assign(cells_.size() - 1);
    }

private:
    bool assign(std::size_t cell) {
        for (const bool may_displace : {false, true}) {
            for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
                const bool suits = (kinds_[kind].poses & cells_[cell]) != 0 && !visited_[kind];
                if (suits && (may_displace ? make_room(kind) : used_.at(kind) < kinds_[kind].count)) {
                    ++used_.at(kind);
                    kind_of_[cell] = static_cast<std::uint8_t>(kind);
                    return true;
                }
            }
        }
        return false;
    }

    bool make_room(std::size_t kind) {
        visited_.set(kind);

        // The last cell is the one that is being added, and holds nothing yet.
        for (std::size_t holder = 0; holder + 1 < cells_.size(); ++holder) {
            if (kind_of_[holder] == kind && assign(holder)) {
                --used_.at(kind);
                return true;
            }
        }
        return false;
    }

    std::span<const LightGraph::Kind> kinds_;
    BoundedList<Settings, max_board_cells> cells_;
    std::array<std::uint8_t, max_board_cells> kind_of_;
    std::array<int, max_tray_kinds> used_{};
    std::bitset<max_tray_kinds> visited_;
};

} // namespace

Route::Route(std::vector<CellDemand> wanted, std::vector<RayIndex> path)
    : demands(std::move(wanted)), rays(std::move(path)) {
    // The pieces keep the order in which the light meets them.
    for (CellDemand& demand : demands) {
        if (takes_piece(demand.settings)) {
            summary |= summary_bit(demand.cell);
            std::swap(demand, demands[pieces++]);
        }
    }
}

Settings Route::demand_on(CellIndex cell) const {
    const auto found = std::ranges::find(demands, cell, &CellDemand::cell);
    return found == demands.end() ? ~Settings{0} : found->settings;
}

Sketch::Sketch(const LightGraph& graph) : graph_(&graph), tray_size_(count_pieces(graph.level().tray)) {
    for (CellIndex cell = 0; cell < graph.count_cells(); ++cell) {
        open_.push_back(graph.settings_of(cell));
    }
}

Settings Sketch::in_stock() const {
    Settings stocked = ~Settings{0};
    for (const LightGraph::Kind& kind : graph_->kinds()) {
        const auto is_of_kind = [&](CellIndex cell) { return (open_[cell] & ~kind.poses) == 0; };
        if (std::ranges::count_if(taken_, is_of_kind) >= kind.count) {
            stocked &= ~kind.poses;
        }
    }
    return stocked;
}

Settings Sketch::possible(CellIndex cell, Settings stocked) const {
    const Settings settings = open_[cell];
    if ((settings & empty_setting) != 0 && pieces_left() == 0) {
        return empty_setting;
    }
    // If nothing would be left, this is one of the cells that have used the kind up.
    return (settings & stocked) != 0 ? settings & stocked : settings;
}

int Sketch::count_new_pieces(const Route& route) const {
    return static_cast<int>(std::ranges::count_if(route.piece_demands(), [this](CellDemand demand) {
        return !takes_piece(open_[demand.cell]) || (open_[demand.cell] & demand.settings) == 0;
    }));
}

std::optional<CellIndex> Sketch::find_clash(const Route& route) const {
    for (const CellDemand demand : route.demands) {
        if ((open_[demand.cell] & demand.settings) == 0) {
            return demand.cell;
        }
    }
    return std::nullopt;
}

void Sketch::narrow(CellDemand demand) {
    Settings& settings = open_[demand.cell];
    if ((settings & ~demand.settings) == 0) {
        return;
    }
    changes_.push_back({settings, demand.cell});
    if (!takes_piece(settings) && takes_piece(settings & demand.settings)) {
        taken_.push_back(demand.cell);
        summary_ |= summary_bit(demand.cell);
    }
    settings &= demand.settings;
}

bool Sketch::add(CellDemand demand) {
    if ((open_[demand.cell] & demand.settings) == 0) {
        return false;
    }
    const Settings before = open_[demand.cell];
    narrow(demand);
    return open_[demand.cell] == before || !takes_piece(open_[demand.cell]) || can_supply();
}

bool Sketch::add(const Route& route) {
    if (find_clash(route)) {
        return false;
    }
    for (const CellDemand demand : route.demands) {
        narrow(demand);
    }
    return can_supply();
}

bool Sketch::add_pieces_only(const Route& route) {
    for (const CellDemand demand : route.piece_demands()) {
        if ((open_[demand.cell] & demand.settings) != 0) {
            narrow(demand);
        } else {
            taken_.push_back(demand.cell);
        }
    }
    return pieces_left() >= 0;
}

bool Sketch::can_supply() const {
    if (pieces_left() < 0 || graph_->kinds().size() <= 1) {
        return pieces_left() >= 0;
    }
    // It is usually enough to give the first kind, which is the mirror, to every cell that it suits.
    const LightGraph::Kind& first = graph_->kinds().front();
    if (std::ssize(taken_) <= first.count &&
        std::ranges::all_of(taken_, [&](CellIndex cell) { return (open_[cell] & first.poses) != 0; })) {
        return true;
    }
    Matching matching{graph_->kinds()};
    return std::ranges::all_of(taken_, [&](CellIndex cell) { return matching.add(open_[cell]); });
}

void Sketch::restore(Mark mark) {
    for (; changes_.size() > mark.changes; changes_.pop_back()) {
        open_[changes_.back().cell] = changes_.back().settings;
    }
    taken_.resize(mark.taken);
    summary_ = mark.summary;
}

std::vector<RayIndex> Sketch::find_certain_leak(std::span<const Spoiling> preferred) const {
    struct Reached {
        RayIndex ray;
        /// The place in the list of the ray before it. A source has its own.
        std::uint16_t parent;
    };
    constexpr std::size_t most_rays = max_board_cells * all_directions.size() * primaries.size();
    BoundedList<Reached, most_rays> reached;
    std::bitset<most_rays> is_reached;
    for (const RayIndex source : graph_->sources()) {
        reached.push_back({source, static_cast<std::uint16_t>(reached.size())});
        is_reached.set(source);
    }
    const Settings stocked = in_stock();
    std::optional<std::size_t> leak;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const RayIndex ray = reached[next].ray;
        if (const std::optional<CellIndex> receiver = graph_->receiver_spoiled_by(ray)) {
            const auto is_it = [&](Spoiling known) {
                return known.receiver == graph_->cell(*receiver) &&
                       includes(known.color, graph_->ray(ray).color);
            };
            if (preferred.empty() || std::ranges::any_of(preferred, is_it)) {
                leak = next;
                break;
            }
            leak = leak.value_or(next);
        }
        const Settings settings = possible(graph_->cell_entered_by(ray), stocked);
        for (const LightGraph::Link& link : graph_->links(ray)) {
            if ((settings & ~link.settings) == 0 && !is_reached[link.to]) {
                is_reached.set(link.to);
                reached.push_back({link.to, static_cast<std::uint16_t>(next)});
            }
        }
    }
    std::vector<RayIndex> rays;
    for (; leak; leak = reached[*leak].parent == *leak ? std::nullopt
                                                       : std::optional<std::size_t>{reached[*leak].parent}) {
        rays.insert(rays.begin(), reached[*leak].ray);
    }
    return rays;
}

} // namespace refract::routes
