#include "refract/core/level.hpp"

namespace refract {

std::optional<OrderCause> why_order_matters(const Level& level) {
    using Kind = OrderCause::Kind;
    if (level.drift_period) {
        return OrderCause{Kind::Drift};
    }
    if (level.character) {
        return OrderCause{Kind::Character, *level.character};
    }
    for (const Cell cell : level.board.cells()) {
        const Tile& tile = level.board[cell];
        if (tile.is_drivable()) {
            return OrderCause{tile.carrier == Carrier::Cart ? Kind::Cart : Kind::Lift, cell};
        }
        if (tile.terrain == Terrain::Collector || tile.terrain == Terrain::Finish) {
            return OrderCause{tile.terrain == Terrain::Collector ? Kind::Collector : Kind::Finish, cell};
        }
    }
    return std::nullopt;
}

} // namespace refract
