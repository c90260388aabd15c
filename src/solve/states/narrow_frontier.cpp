#include "narrow_frontier.hpp"

#include <bit>

namespace refract {

void NarrowFrontier::add_state(const State& state) {
    std::uint32_t group = state.charged ? 1 : 0;
    for (const Tile& tile : state.board) {
        group = group * 1'000'003 + static_cast<std::uint32_t>(tile.terrain) * 8 +
                static_cast<std::uint32_t>(tile.item);
    }
    budget_.charge(price::tile_grouped * count_tiles(state.board));
    states_.push_back({estimate_.moves_to_win(state), group});
}

std::optional<NarrowFrontier::Id> NarrowFrontier::take(const SearchTree& tree, Cost to_beat) {
    while (chosen_.empty() && !by_cost_.empty()) {
        auto layer = by_cost_.extract(by_cost_.begin());
        const Cost cost = layer.key();
        queued_ -= layer.mapped().size();
        std::erase_if(layer.mapped(), [&](Id id) {
            return tree.edge_to(id).cost != cost || cost.plus(states_[id].estimate) >= to_beat;
        });
        choose_from(std::move(layer.mapped()));
    }
    if (chosen_.empty()) {
        return std::nullopt;
    }
    const Id id = chosen_.back();
    chosen_.pop_back();
    return id;
}

void NarrowFrontier::choose_from(std::vector<Id> ids) {
    budget_.charge(price::state_ranked * std::ssize(ids));
    std::ranges::stable_sort(ids, {}, [this](Id id) { return states_[id].estimate; });
    std::map<std::uint32_t, std::uint64_t> group_sizes;
    std::vector<std::pair<int, Id>> ranked;
    for (const Id id : ids) {
        // The penalty is about 3 * log2(place): three moves for each doubling of the place within the group.
        const std::uint64_t place = ++group_sizes[states_[id].group];
        ranked.emplace_back(states_[id].estimate + static_cast<int>(std::bit_width(place * place * place)),
                            id);
    }
    std::ranges::sort(ranked);
    for (std::size_t rank = std::min(ranked.size(), width_); rank > 0; --rank) {
        chosen_.push_back(ranked[rank - 1].second);
    }
}

} // namespace refract
