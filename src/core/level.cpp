#include "refract/core/level.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/unicode.hpp"

#include <algorithm>

namespace refract {

std::string numbered_name(const std::string& name, int number) {
    const std::string suffix = " (" + std::to_string(number) + ")";
    return std::string{truncated_to_bytes(name, max_name_bytes - suffix.size())} + suffix;
}

std::size_t Level::count_cases() const {
    const auto listed =
        std::ranges::find_if(board, [](const Tile& tile) { return !case_colors_of(tile.optic).empty(); });
    return listed == board.end() ? 1 : case_colors_of(listed->optic).size();
}

bool Level::is_circuit() const {
    const auto is_shutter = [](const Optic& optic) { return std::holds_alternative<Shutter>(optic); };
    return count_cases() > 1 || std::ranges::any_of(board, is_shutter, &Tile::optic) ||
           std::ranges::any_of(tray, is_shutter, &Stock::piece);
}

std::optional<OrderCause> why_order_matters(const Level& level) {
    using Kind = OrderCause::Kind;
    if (level.drift_period) {
        return OrderCause{Kind::Drift};
    }
    if (level.character) {
        return OrderCause{Kind::Character, *level.character};
    }
    const auto tile = std::ranges::find_if(level.board, [](const Tile& any) {
        return any.is_drivable() || any.terrain == Terrain::Collector || any.terrain == Terrain::Finish;
    });
    if (tile == level.board.end()) {
        return std::nullopt;
    }
    const Cell cell = level.size().cell(tile - level.board.begin());
    if (tile->is_drivable()) {
        return OrderCause{tile->carrier == Carrier::Cart ? Kind::Cart : Kind::Lift, cell};
    }
    return OrderCause{tile->terrain == Terrain::Collector ? Kind::Collector : Kind::Finish, cell};
}

Look default_look(const Level& level) {
    if (level.is_circuit()) {
        return Look::Circuit;
    }
    if (level.has_tray()) {
        return Look::Sea;
    }
    if (level.character || collector_of(level.board)) {
        return Look::Dungeon;
    }
    return level.drift_period || !level.story.empty() ? Look::Terminal : Look::Night;
}

} // namespace refract
