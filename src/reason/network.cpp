#include "network.hpp"

namespace refract::reasoning {
namespace {

/// A network treats every arrival alike, and has light leave a handle from the handle's own cell.
bool fits_network(const Tile& tile) {
    return !conduct_of(tile.optic).remembers && (tile.terrain != Terrain::Portal || !tile.is_editable());
}

template <class T>
std::size_t index_of(const std::vector<T>& list, const T& value) {
    return static_cast<std::size_t>(std::ranges::find(list, value) - list.begin());
}

/// Finds the stretches of a network that has its handles and receivers.
class Surveyor {
public:
    Surveyor(const Level& level, const Board& board, Network& network)
        : level_(level), board_(board), network_(network), starts_(light_sources(board)) {}

    /// False if the network is too large.
    bool survey() {
        std::size_t parts = 0;
        // NOLINTNEXTLINE(modernize-loop-convert): following a stretch may find more.
        for (std::size_t index = 0; index < starts_.size() && parts <= most_network_parts; ++index) {
            const Stretch& stretch = network_.stretches.emplace_back(follow({starts_[index]}));
            parts += stretch.runs.size() + stretch.links.size();
        }
        return parts <= most_network_parts;
    }

private:
    Stretch follow(std::vector<Ray> rays) {
        Stretch stretch;
        for (std::size_t index = 0; index < rays.size(); ++index) {
            Ray ray = rays[index];
            // A portal lights its exit, where a receiver may stand.
            deliver(ray, stretch);
            do {
                ray.from = stepped(ray.from, ray.heading);
            } while (board_.contains(ray.from) && is_clear(board_[ray.from]) &&
                     !board_[ray.from].is_editable());
            const int length = distance(rays[index].from, ray.from);
            if (!board_.contains(ray.from)) {
                stretch.runs.push_back({rays[index], length - 1, Ending::Border, Segment::no_parent});
                continue;
            }
            stretch.runs.push_back({rays[index], length, Ending::Continues, Segment::no_parent});
            deliver(ray, stretch);
            if (board_[ray.from].is_editable()) {
                link(ray, stretch);
            } else {
                for (const Ray leaving : rays_leaving(level_, board_[ray.from], ray, false)) {
                    if (std::ranges::find(rays, leaving) == rays.end()) {
                        rays.push_back(leaving);
                    }
                }
            }
        }
        return stretch;
    }

    void deliver(Ray ray, Stretch& stretch) const {
        if (board_[ray.from].holds<Receiver>()) {
            stretch.delivered |= shade(index_of(network_.receivers, ray.from), ray.color);
        }
    }

    void link(Ray arrival, Stretch& stretch) {
        const std::size_t handle = index_of(network_.handles, arrival.from);
        Tile tile = board_[arrival.from];
        for (std::size_t index = 0; index < network_.options[handle].size(); ++index) {
            tile.optic = network_.options[handle][index].optic;
            for (const Ray leaving : rays_leaving(level_, tile, arrival, false)) {
                stretch.links.push_back({choice_of(handle, index), stretch_from(leaving, handle)});
            }
        }
    }

    /// The number of the stretch that starts with `ray`, which is queued if it is new.
    std::size_t stretch_from(Ray ray, std::size_t handle) {
        std::uint16_t& number = numbers_.at(handle)
                                    .at(static_cast<std::size_t>(ray.heading))
                                    .at(static_cast<std::size_t>(ray.color));
        if (number == 0) {
            number = static_cast<std::uint16_t>(starts_.size());
            starts_.push_back(ray);
        }
        return number;
    }

    const Level& level_;
    const Board& board_;
    Network& network_;
    /// The ray that starts each stretch.
    std::vector<Ray> starts_;
    /// By handle, heading and color; 0 until there is such a stretch.
    std::array<std::array<std::array<std::uint16_t, 8>, all_directions.size()>, most_handles> numbers_{};
};

} // namespace

std::optional<Network> network_of(const Level& level, const Board& board) {
    Network network;
    network.handles = editable_cells(board);
    network.receivers = cells_holding<Receiver>(board);
    network.sources = light_sources(board).size();
    if (why_order_matters(level) || level.has_tray() || !std::ranges::all_of(board, fits_network) ||
        network.handles.size() > most_handles || network.receivers.size() > most_receivers ||
        network.sources > most_sources) {
        return std::nullopt;
    }
    for (std::size_t handle = 0; handle < network.handles.size(); ++handle) {
        network.options.push_back(options_of(board, network.handles[handle]));
        for (std::size_t option = 0; option < network.options.back().size(); ++option) {
            network.choices |= choice_of(handle, option);
        }
    }
    for (std::size_t index = 0; index < network.receivers.size(); ++index) {
        const Shades color = shade(index, std::get<Receiver>(board[network.receivers[index]].optic).color);
        network.demands.needed |= color;
        network.demands.unwanted |= shade(index, Color::White) & ~color;
    }
    return Surveyor{level, board, network}.survey() ? std::optional{std::move(network)} : std::nullopt;
}

} // namespace refract::reasoning
