#include "light_search.hpp"

#include "beam_cap.hpp"

#include <bitset>

namespace refract {

/// Traces as far as the decided cells allow.
struct LightSearch::Probe {
    const LightSearch& search;
    Light colors;
    std::bitset<max_board_cells> arrived{};
    std::optional<Cell> undecided{};
    bool spoiled = false;
    TraceMeter meter{};

    void light(Cell cell, Color color) {
        // Under the beam cap, deciding a cell may crowd out the beams after it, so they prove nothing yet.
        if (undecided && search.may_reach_beam_cap_) {
            return;
        }
        colors.add(cell, color);
        spoiled = spoiled || is_spoiled(search.spots_[cell].receiver, color);
    }

    bool halts(Cell cell) {
        const Stage stage = search.spots_[cell].stage;
        if (stage == Stage::Decided) {
            return spoiled;
        }
        if (const std::size_t index = search.spots_.size().index(cell);
            stage == Stage::HalfOpen && !arrived[index]) {
            arrived[index] = true;
            return spoiled;
        }
        undecided = undecided.value_or(cell);
        return true;
    }

    void segment(const Segment& segment) { meter.add(segment); }
};

LightSearch::LightSearch(const Level& level, const Board& start, Aim aim, Budget& budget)
    : level_(level), aim_(aim), budget_(budget), chosen_(start), traced_(start), spots_(start.size()),
      supply_(supply_of(level.tray)), all_sources_(light_sources(start)),
      may_reach_beam_cap_(aim == Aim::SatisfyReceivers &&
                          exceeds_beam_cap(most_beams_on(start) + most_beams_from(level.tray))) {
    budget_.charge(price::cell_set_up * count_tiles(start));
    for (const Cell cell : start.cells()) {
        const Tile& tile = start[cell];
        if (tile.terrain == Terrain::Collector && aim == Aim::LightCollector) {
            goals_.push_back(cell);
        }
        if (has_options(level, tile)) {
            spots_[cell].stage = Stage::Open;
            spots_[cell].list = static_cast<std::uint16_t>(options_.size());
            options_.push_back(options_of(level, start, cell));
            budget_.charge(price::option_listed * std::ssize(options_.back()));
        }
        if (const auto* receiver = tile.get<Receiver>();
            receiver != nullptr && aim == Aim::SatisfyReceivers) {
            spots_[cell].receiver = *receiver;
            goals_.push_back(cell);
        }
    }
}

bool LightSearch::visit_all(int limit, const BoardVisitor& visitor) {
    visitor_ = &visitor;
    limit_ = limit;
    limit_cut_in_ = false;
    // One beam is enough for the collector, so the others need not multiply its choices.
    const std::size_t together = aim_ == Aim::LightCollector ? 1 : all_sources_.size();
    std::size_t first = 0;
    do {
        sources_ = std::span{all_sources_}.subspan(first, std::min(together, all_sources_.size()));
        explore(0);
        first += together;
    } while (first < all_sources_.size());
    return limit_cut_in_ && !budget_.is_spent();
}

void LightSearch::explore(int cost) {
    if (cost > limit_) {
        limit_cut_in_ = true;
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
    if (probe.spoiled) {
        return std::nullopt;
    }
    const bool lights_collector = aim_ == Aim::LightCollector && probe.colors.is_lit(goals_.front());
    if (probe.undecided && !lights_collector) {
        return probe.undecided;
    }
    report(probe.colors, cost);
    return std::nullopt;
}

void LightSearch::branch(Cell cell, int cost) {
    const Spot before = spots_[cell];
    const Optic traced_before = traced_[cell].optic;
    const CellOptions& options = options_[before.list];
    const CellOption& present = options[before.choice];
    budget_.charge(price::options_compared * std::ssize(options) * std::ssize(options));

    for (auto option = options.begin(); option != options.end(); ++option) {
        const auto is_alike = [&](const CellOption& other) {
            return acts_alike_at_first(other.optic, option->optic);
        };
        // A first visit tries the cheapest for each kind of first arrival, and a second the rest.
        const bool is_open = before.stage == Stage::Open;
        if (is_open ? std::any_of(options.begin(), option, is_alike) : !is_alike(present)) {
            continue;
        }
        int& left = supply_[option->stock];
        if (left == 0) {
            continue;
        }
        const bool has_variants = is_open && std::any_of(option + 1, options.end(), is_alike);
        spots_[cell].stage = has_variants ? Stage::HalfOpen : Stage::Decided;
        spots_[cell].choice = static_cast<std::uint8_t>(option - options.begin());
        chosen_[cell].optic = traced_[cell].optic = option->optic;
        if (has_variants) {
            std::get<Mirror>(traced_[cell].optic).flipped = true;
        }
        --left;
        explore(cost - present.cost + option->cost);
        ++left;
    }
    spots_[cell] = before;
    chosen_[cell].optic = present.optic;
    traced_[cell].optic = traced_before;
}

void LightSearch::report(const Light& light, int cost) {
    const auto is_met = [&](Cell goal) {
        budget_.charge(price::entry_scanned);
        // The other beams were left out, and with them the caps might bite: only a whole trace is proof.
        return aim_ == Aim::LightCollector
                   ? light.is_lit(goal) && charged_trace(level_, chosen_, budget_).is_lit(goal)
                   : is_satisfied(spots_[goal].receiver, light[goal]);
    };
    if (std::ranges::all_of(goals_, is_met)) {
        budget_.charge(work_to_scan(chosen_));
        limit_ = (*visitor_)(chosen_, cost);
    }
}

} // namespace refract
