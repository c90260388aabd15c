#include "tray_search.hpp"

#include "sized_search.hpp"

namespace refract {
namespace tray_search {

using Small = CellSet<1>;
using Medium = CellSet<2>;
using Large = CellSet<(max_board_cells + 63) / 64>;
using AnySearch = std::variant<SizedSearch<Small>, SizedSearch<Medium>, SizedSearch<Large>>;

namespace {

AnySearch narrowest_search(const Level& level, std::span<const Demand> demands, int most_pieces,
                           Budget& budget) {
    if (level.size().area() <= Small::capacity) {
        return AnySearch{std::in_place_type<SizedSearch<Small>>, level, demands, most_pieces, budget};
    }
    if (level.size().area() <= Medium::capacity) {
        return AnySearch{std::in_place_type<SizedSearch<Medium>>, level, demands, most_pieces, budget};
    }
    return AnySearch{std::in_place_type<SizedSearch<Large>>, level, demands, most_pieces, budget};
}

} // namespace
} // namespace tray_search

/// The search is compiled for three sizes of set, so that most boards need only one or two words for each.
struct TraySearch::Sized {
    Sized(const Level& level, std::span<const Demand> demands, int most_pieces, Budget& budget)
        : search(tray_search::narrowest_search(level, demands, most_pieces, budget)) {}

    tray_search::AnySearch search;
};

TraySearch::TraySearch(const Level& level, std::span<const Demand> demands, Budget& budget, int most_pieces)
    : sized_(std::make_unique<Sized>(level, demands, most_pieces, budget)) {}

TraySearch::~TraySearch() = default;

bool TraySearch::visit_all(int limit, const BoardVisitor& visitor) {
    return std::visit([&](auto& search) { return search.visit_all(limit, visitor); }, sized_->search);
}

bool suits_tray_search(const Level& level) {
    return !exceeds_beam_cap(most_beams_on(level.board));
}

} // namespace refract
