#include "refract/reason/useful_light.hpp"

#include "refract/core/tracer.hpp"

#include <bit>

namespace refract {

UsefulLight::UsefulLight(const Level& level, const Board& board) : by_cell_(board.size()) {
    follow_sources(level, board);
    keep_useful(board);
}

void UsefulLight::follow_sources(const Level& level, const Board& board) {
    // For each cell, primary and heading, this holds the arrival's id plus one, or 0 if there is none yet.
    Grid<std::array<std::uint16_t, 12>> known{board.size()};
    const auto arrive = [&](Ray ray, auto& ids) {
        const Cell cell = stepped(ray.from, ray.heading);
        if (!board.contains(cell) || ray.color == Color::None) {
            return;
        }
        const auto primary = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(ray.color)));
        std::uint16_t& slot = known[cell][4 * primary + static_cast<std::size_t>(ray.heading)];
        if (slot == 0) {
            arrivals_.push_back({cell, ray.heading, ray.color});
            slot = static_cast<std::uint16_t>(arrivals_.size());
        }
        ids.push_back(Id{slot} - 1);
    };
    for_each_source(board, [&](Ray ray) {
        if (sources_.empty() || sources_.back().cell != ray.from) {
            sources_.push_back({ray.from, {}});
        }
        for (const Color primary : primaries) {
            arrive({ray.from, ray.heading, ray.color & primary}, sources_.back().first);
        }
    });
    while (next_.size() < arrivals_.size()) {
        const auto [cell, heading, primary] = arrivals_[next_.size()];
        next_.emplace_back();
        for (const Ray ray : rays_leaving(level, board[cell], {cell, heading, primary}, false)) {
            arrive(ray, next_.back());
        }
    }
}

void UsefulLight::keep_useful(const Board& board) {
    std::vector<std::vector<Id>> before(arrivals_.size());
    std::vector<Id> pending;
    for (Id id = 0; id < arrivals_.size(); ++id) {
        for (const Id later : next_[id]) {
            before[later].push_back(id);
        }
        if (board[arrivals_[id].cell].holds<Receiver>()) {
            pending.push_back(id);
        }
    }
    std::vector<bool> is_useful(arrivals_.size());
    while (!pending.empty()) {
        const Id id = pending.back();
        pending.pop_back();
        if (!is_useful[id]) {
            is_useful[id] = true;
            by_cell_[arrivals_[id].cell].push_back(id);
            pending.insert(pending.end(), before[id].begin(), before[id].end());
        }
    }
    for (auto& links : next_) {
        for (const Id later : std::exchange(links, {})) {
            if (is_useful[later]) {
                links.push_back(later);
            }
        }
    }
    for (Source& source : sources_) {
        std::erase_if(source.first, [&is_useful](Id id) { return !is_useful[id]; });
    }
}

std::vector<bool> UsefulLight::reachable_from(std::span<const Id> start) const {
    std::vector<bool> is_reached(arrivals_.size());
    std::vector<Id> pending{start.begin(), start.end()};
    while (!pending.empty()) {
        const Id id = pending.back();
        pending.pop_back();
        if (!is_reached[id]) {
            is_reached[id] = true;
            pending.insert(pending.end(), next_[id].begin(), next_[id].end());
        }
    }
    return is_reached;
}

} // namespace refract
