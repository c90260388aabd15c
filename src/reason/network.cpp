#include "network.hpp"

namespace refract::reasoning {
namespace {

/// Returns false for a tile that breaks one of the network's assumptions: that a beam is treated the same
/// however often it has been there before, and that light leaves a variable from the variable's own cell.
bool fits_network(const Tile& tile) {
    return !traits_of(tile.optic).has_memory && (tile.terrain != Terrain::Portal || !tile.is_editable());
}

template <class T>
std::size_t index_of(const std::vector<T>& list, const T& value) {
    return static_cast<std::size_t>(std::ranges::find(list, value) - list.begin());
}

/// Fills in the stretches of a network whose variables, options and receivers are already set.
class NetworkBuilder {
public:
    NetworkBuilder(const Level& level, const Board& board, Network& network)
        : level_(level), board_(board), network_(network), starts_(light_sources(board)) {}

    /// Returns false if the network exceeds `most_network_parts`.
    bool build() {
        std::size_t parts = 0;
        // NOLINTNEXTLINE(modernize-loop-convert): following a stretch may find more.
        for (std::size_t index = 0; index < starts_.size() && parts <= most_network_parts; ++index) {
            const Stretch& stretch = network_.stretches.emplace_back(follow({starts_[index]}));
            parts += stretch.runs.size() + stretch.links.size();
        }
        return parts <= most_network_parts;
    }

private:
    /// Traces `rays`, and every ray that fixed pieces make of them, up to the variables that they meet.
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

    /// Records the ray's color if there is a receiver on its cell.
    void deliver(Ray ray, Stretch& stretch) const {
        if (board_[ray.from].holds<Receiver>()) {
            stretch.delivered |= color_at(index_of(network_.receivers, ray.from), ray.color);
        }
    }

    /// Adds a link for each ray that leaves the variable, in each of the variable's settings.
    void link(Ray arrival, Stretch& stretch) {
        const std::size_t variable = index_of(network_.variables, arrival.from);
        Tile tile = board_[arrival.from];
        for (std::size_t index = 0; index < network_.options[variable].size(); ++index) {
            tile.optic = network_.options[variable][index].optic;
            for (const Ray leaving : rays_leaving(level_, tile, arrival, false)) {
                stretch.links.push_back({choice_of(variable, index), stretch_from(leaving, variable)});
            }
        }
    }

    /// Returns the index of the stretch that starts with `ray`. A new stretch is queued to be followed.
    std::size_t stretch_from(Ray ray, std::size_t variable) {
        std::uint16_t& number = numbers_.at(variable)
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
    /// The index of the stretch that leaves each variable with each heading and color, or 0 if there is none
    /// yet. Stretch 0 starts at a source, so it never leaves a variable.
    std::array<std::array<std::array<std::uint16_t, 8>, all_directions.size()>, most_variables> numbers_{};
};

} // namespace

std::optional<Network> network_of(const Level& level, const Board& board) {
    Network network;
    network.variables = editable_cells(board);
    network.receivers = cells_holding<Receiver>(board);
    network.sources = light_sources(board).size();
    if (why_order_matters(level) || level.is_scored_by_layout() ||
        !std::ranges::all_of(board, fits_network) || network.variables.size() > most_variables ||
        network.receivers.size() > most_receivers || network.sources > most_sources) {
        return std::nullopt;
    }
    for (std::size_t variable = 0; variable < network.variables.size(); ++variable) {
        network.options.push_back(options_of(board, network.variables[variable]));
        for (std::size_t option = 0; option < network.options.back().size(); ++option) {
            network.choices |= choice_of(variable, option);
        }
    }
    for (std::size_t index = 0; index < network.receivers.size(); ++index) {
        const ReceiverColors color =
            color_at(index, std::get<Receiver>(board[network.receivers[index]].optic).color);
        network.demands.needed |= color;
        network.demands.unwanted |= color_at(index, Color::White) & ~color;
    }
    return NetworkBuilder{level, board, network}.build() ? std::optional{std::move(network)} : std::nullopt;
}

} // namespace refract::reasoning
