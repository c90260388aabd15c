#include "knowledge.hpp"

#include "refract/core/goals.hpp"

#include <algorithm>
#include <bit>

namespace refract::routes {

std::optional<Knowledge> Knowledge::from(const Sketch& sketch, ListingLimits limits, Budget& budget) {
    std::optional<std::vector<ListedNeed>> needs = list_light_needs(sketch, limits, budget);
    if (!needs) {
        return std::nullopt;
    }
    Knowledge knowledge{sketch};
    for (ListedNeed& need : *needs) {
        knowledge.open(std::move(need));
    }
    knowledge.follow_sketch(budget);
    return knowledge;
}

void Knowledge::open(ListedNeed listed) {
    opened_.push_back(std::make_shared<const ListedNeed>(std::move(listed)));
    needs_.push_back(
        {opened_.back(), mapped(opened_.back()->routes, [](const Route& route) { return &route; })});
}

const OpenNeed* Knowledge::find(const Need& need) const {
    const auto found = std::ranges::find(needs_, need, &OpenNeed::need);
    return found == needs_.end() ? nullptr : &*found;
}

const OpenNeed* Knowledge::contradiction() const {
    const auto found = std::ranges::find_if(needs_, [](const OpenNeed& need) { return need.routes.empty(); });
    return found == needs_.end() ? nullptr : &*found;
}

std::vector<CellDemand> Knowledge::common_demands(std::span<const Route* const> routes) const {
    std::vector<CellDemand> common = routes.empty() ? std::vector<CellDemand>{} : routes.front()->demands;
    for (const Route* const route : routes) {
        for (CellDemand& demand : common) {
            const Settings wanted = route->demand_on(demand.cell);
            // If one route crosses the cell and another turns there, they have nothing in common worth
            // saying.
            demand.settings |= takes_piece(wanted) == takes_piece(demand.settings) ? wanted : ~Settings{0};
        }
        std::erase_if(common, [this](CellDemand demand) {
            return (sketch_.open(demand.cell) & ~demand.settings) == 0;
        });
        if (common.empty()) {
            break;
        }
    }
    for (CellDemand& demand : common) {
        demand.settings &= sketch_.possible(demand.cell);
    }
    return common;
}

std::vector<ListedNeed> Knowledge::new_guards(Budget& budget) const {
    std::vector<ListedNeed> guards = list_guards(sketch_, budget);
    std::erase_if(guards, [this](const ListedNeed& guard) {
        return std::ranges::any_of(opened_,
                                   [&guard](const auto& known) { return known->need == guard.need; });
    });
    return guards;
}

void Knowledge::keep(const Need& need, Routes routes) {
    std::ranges::find(needs_, need, &OpenNeed::need)->routes = std::move(routes);
}

void Knowledge::add_guard(ListedNeed guard) {
    open(std::move(guard));
}

void Knowledge::narrow(std::span<const CellDemand> demands, Budget& budget) {
    for (const CellDemand demand : demands) {
        [[maybe_unused]] const bool fits = sketch_.add(demand);
        assert(fits);
    }
    follow_sketch(budget);
}

bool Knowledge::is_met(const OpenNeed& need) const {
    if (need.need().kind == Need::Kind::Light) {
        const auto is_certain = [this](CellDemand demand) {
            return (sketch_.open(demand.cell) & ~demand.settings) == 0;
        };
        return std::ranges::any_of(
            need.routes, [&](const Route* route) { return std::ranges::all_of(route->demands, is_certain); });
    }
    // These routes are single settings, of which a cell may have several.
    return std::ranges::any_of(need.routes, [&](const Route* route) {
        const CellIndex cell = route->demands.front().cell;
        Settings offered = 0;
        for (const Route* const other : need.routes) {
            offered |= other->demands.front().cell == cell ? other->demands.front().settings : 0;
        }
        const Settings settings = sketch_.open(cell);
        return need.need().kind == Need::Kind::Piece ? std::has_single_bit(settings)
                                                     : (settings & ~offered) == 0;
    });
}

void Knowledge::follow_sketch(Budget& budget) {
    for (CellIndex cell = 0; cell < graph().count_cells(); ++cell) {
        const Settings settings = sketch_.open(cell);
        const Need piece{Need::Kind::Piece, graph().cell(cell)};
        if ((settings & empty_setting) == 0 && !std::has_single_bit(settings) && find(piece) == nullptr) {
            open(list_settings(sketch_, cell));
        }
    }
    const Sketch::Mark mark = sketch_.mark();
    for (OpenNeed& need : needs_) {
        budget.charge(price::route_tried * static_cast<Work>(need.routes.size()));
        std::erase_if(need.routes, [&](const Route* route) {
            const bool fits = sketch_.may_afford(*route) && sketch_.add(*route);
            sketch_.restore(mark);
            return !fits;
        });
    }
    std::erase_if(needs_, [this](const OpenNeed& need) { return is_met(need); });
}

Board decided_board(const Sketch& sketch) {
    const LightGraph& graph = sketch.graph();
    Board board = graph.level().board;
    for (CellIndex cell = 0; cell < graph.count_cells(); ++cell) {
        if (std::has_single_bit(sketch.open(cell))) {
            board[graph.cell(cell)].optic = graph.piece(cell, sketch.open(cell));
        }
    }
    return board;
}

bool is_won(const Sketch& sketch) {
    return is_solved(sketch.graph().level(), State{decided_board(sketch)});
}

} // namespace refract::routes
