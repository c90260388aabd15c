#include "light_search.hpp"

#include "beam_cap.hpp"

#include <bitset>

namespace refract {

/// A trace observer that lets light go as far as the decided cells allow. It finds the first undecided cell
/// that a beam reaches, and whether a receiver is spoiled.
struct LightSearch::Probe {
    const LightSearch& search;
    Light colors;
    /// The half-open cells that a beam has entered. A second arrival, by any beam, needs the rest of the
    /// decision.
    std::bitset<max_board_cells> arrived{};
    std::optional<Cell> undecided{};
    bool spoiled = false;
    TraceMeter meter{};

    void light(Cell cell, Color color) {
        // Deciding the cell may start new beams, which could push the beams traced after it past the cap.
        // Their light is not certain to exist, so it must not count as spoiling a receiver.
        if (undecided && search.may_reach_beam_cap_) {
            return;
        }
        colors.add(cell, color);
        spoiled = spoiled || is_spoiled(search.cells_[cell].receiver, color);
    }

    bool halts(Cell cell) {
        const Decision decision = search.cells_[cell].decision;
        if (decision == Decision::Decided) {
            return spoiled;
        }
        if (const std::size_t index = search.cells_.size().index(cell);
            decision == Decision::HalfOpen && !arrived[index]) {
            arrived[index] = true;
            return spoiled;
        }
        if (!undecided) {
            undecided = cell;
        }
        return true;
    }

    void segment(const Segment& segment) { meter.add(segment); }
};

LightSearch::LightSearch(const Level& level, const Board& start, Aim aim, Budget& budget)
    : level_(level), aim_(aim), budget_(budget), chosen_(start), traced_(start), cells_(start.size()),
      counts_left_(counts_of(level.tray)), all_sources_(light_sources(start)),
      may_reach_beam_cap_(aim == Aim::SatisfyReceivers &&
                          exceeds_beam_cap(most_beams_on(start) + most_beams_from(level.tray))) {
    budget_.charge(price::cell_set_up * count_tiles(start));
    for (const Cell cell : start.cells()) {
        const Tile& tile = start[cell];
        if (tile.terrain == Terrain::Collector && aim == Aim::LightCollector) {
            goals_.push_back(cell);
        }
        if (has_options(level, tile)) {
            cells_[cell].decision = Decision::Open;
            cells_[cell].option_list = static_cast<std::uint16_t>(options_.size());
            options_.push_back(options_of(level, start, cell));
            budget_.charge(price::option_listed * std::ssize(options_.back()));
        }
        if (const auto* receiver = tile.get<Receiver>();
            receiver != nullptr && aim == Aim::SatisfyReceivers) {
            cells_[cell].receiver = *receiver;
            goals_.push_back(cell);
        }
    }
}

bool LightSearch::visit_all(int limit, const BoardVisitor& visitor) {
    visitor_ = &visitor;
    limit_ = limit;
    hit_limit_ = false;
    // Light from one source is enough to charge the collector, so each source is searched alone and the cells
    // on the other beams do not multiply the choices. For every win, that finds a board which costs no more
    // and on which that source alone lights the collector. Such a board wins too, unless the other sources
    // push its beam past the cap on beams. Once that has been seen, an edit in their light may be what makes
    // room.
    if (aim_ == Aim::LightCollector && !is_cap_in_way_) {
        for (const Ray& source : all_sources_) {
            sources_ = {&source, 1};
            explore(0);
        }
    }
    if (aim_ != Aim::LightCollector || is_cap_in_way_) {
        sources_ = all_sources_;
        explore(0);
    }
    return hit_limit_ && !budget_.is_spent();
}

void LightSearch::explore(int cost) {
    // Later decisions can only add to the cost, so no board below this branch is within the limit.
    if (cost > limit_) {
        hit_limit_ = true;
        return;
    }
    if (!budget_.spend(price::source_added * std::ssize(sources_))) {
        limit_ = stop_search;
        return;
    }
    if (const std::optional<Cell> undecided = follow_light(cost)) {
        branch(*undecided, cost);
    }
}

std::optional<Cell> LightSearch::follow_light(int cost) {
    Probe probe{*this, Light{traced_.size()}};
    {
        Tracer<Probe> tracer{level_, traced_, probe};
        for (const Ray source : sources_) {
            tracer.add_source(source);
        }
        tracer.run();
    }
    budget_.charge(probe.meter.work());
    // The light so far has crossed only decided cells, so every completion of this branch has it too. More
    // light cannot take a wrong primary away from a receiver, so none of them wins.
    if (probe.spoiled) {
        return std::nullopt;
    }
    // Once the collector is lit, the cells that are still undecided can stay as they are. But only a part of
    // the light has been traced, and with the rest a cap might drop that beam, so the whole board must
    // confirm it.
    if (aim_ == Aim::LightCollector && probe.colors.is_lit(goals_.front())) {
        if (charged_trace(level_, chosen_, budget_).is_lit(goals_.front())) {
            report(probe.colors, cost);
            return std::nullopt;
        }
        is_cap_in_way_ = true;
        return probe.undecided;
    }
    if (!probe.undecided) {
        report(probe.colors, cost);
    }
    return probe.undecided;
}

void LightSearch::branch(Cell cell, int cost) {
    const CellInfo before = cells_[cell];
    const Optic traced_before = traced_[cell].optic;
    const CellOptions& options = options_[before.option_list];
    const CellOption& present = options[before.choice];
    budget_.charge(price::options_compared * std::ssize(options) * std::ssize(options));

    for (auto option = options.begin(); option != options.end(); ++option) {
        const auto is_alike = [&](const CellOption& other) {
            return acts_alike_at_first(other.optic, option->optic);
        };
        // Options that treat a first arrival alike form a group. An open cell tries only the first of each
        // group, which is the cheapest. If light comes back, the half-open cell tries the whole of its group.
        // If none does, the others would give the same light for no fewer moves.
        const bool is_open = before.decision == Decision::Open;
        if (is_open ? std::any_of(options.begin(), option, is_alike) : !is_alike(present)) {
            continue;
        }
        int& left = counts_left_[option->stock];
        if (left == 0) {
            continue;
        }
        const bool has_variants = is_open && std::any_of(option + 1, options.end(), is_alike);
        cells_[cell].decision = has_variants ? Decision::HalfOpen : Decision::Decided;
        cells_[cell].choice = static_cast<std::uint8_t>(option - options.begin());
        chosen_[cell].optic = traced_[cell].optic = option->optic;
        if (has_variants) {
            std::get<Mirror>(traced_[cell].optic).flipped = true;
        }
        --left;
        explore(cost - present.cost + option->cost);
        ++left;
    }
    cells_[cell] = before;
    chosen_[cell].optic = present.optic;
    traced_[cell].optic = traced_before;
}

void LightSearch::report(const Light& light, int cost) {
    const auto is_met = [&](Cell goal) {
        budget_.charge(price::entry_scanned);
        return aim_ == Aim::LightCollector ? light.is_lit(goal)
                                           : is_satisfied(cells_[goal].receiver, light[goal]);
    };
    if (std::ranges::all_of(goals_, is_met)) {
        budget_.charge(work_to_scan(chosen_));
        limit_ = (*visitor_)(chosen_, cost);
    }
}

} // namespace refract
