#include "resuming_search.hpp"

#include "beam_cap.hpp"

namespace refract {

ResumingSearch::ResumingSearch(const Level& level, const Board& start, Budget& budget)
    : level_(level), budget_(budget), board_(start), cells_(start.size()), light_(start.size()),
      is_exact_(!exceeds_beam_cap(most_beams_on(start))) {
    trail_.reserve(start.size().area());
    waiting_.reserve(start.size().area());
    budget_.charge(price::cell_set_up * count_tiles(start));
    std::vector<Tile> distinct_tiles;
    for (const Cell cell : start.cells()) {
        const Tile& tile = start[cell];
        CellInfo& info = cells_[cell];
        info.is_open = tile.is_editable();
        info.is_transparent = !info.is_open && is_clear(tile);
        if (info.is_transparent) {
            continue;
        }
        if (info.is_open) {
            // Equal tiles share one list of options, because making the lists is a fifth of a small search.
            info.option_list =
                static_cast<std::uint16_t>(std::ranges::find(distinct_tiles, tile) - distinct_tiles.begin());
            if (info.option_list == distinct_tiles.size()) {
                distinct_tiles.push_back(tile);
                options_.push_back(options_of(start, cell));
            }
        }
        if (const auto* receiver = tile.get<Receiver>()) {
            info.receiver = *receiver;
            goals_.push_back(cell);
        }
        const OpticTraits traits = tile.has_optic() ? traits_of(tile.optic) : OpticTraits{};
        makes_colors_ = makes_colors_ || traits.makes_color;
        is_exact_ = is_exact_ && !traits.has_memory;
    }
    for_each_source(start, [this](Ray ray) {
        if (!starts_spoiled_) {
            starts_spoiled_ = !is_exact_ || !send({ray, 1});
        }
    });
}

bool ResumingSearch::visit_all(int limit, const BoardVisitor& visitor) {
    visitor_ = &visitor;
    limit_ = limit;
    hit_limit_ = false;
    if (!starts_spoiled_) {
        explore(0, 0);
    }
    return hit_limit_ && is_exact_ && !budget_.is_spent();
}

void ResumingSearch::explore(std::size_t next, int cost) {
    const std::size_t trail_size = trail_.size();
    const std::size_t waiting_size = waiting_.size();
    bool is_viable = is_exact_ && budget_.spend(price::resumption);
    for (; is_viable && next < waiting_.size() && !cells_[waiting_[next].ray.from].is_open; ++next) {
        is_viable = pass(waiting_[next]);
    }
    if (is_viable && could_satisfy(next)) {
        if (next < waiting_.size()) {
            branch(next, cost);
        } else {
            budget_.charge(work_to_scan(board_));
            limit_ = (*visitor_)(board_, cost);
        }
    }
    for (; trail_.size() > trail_size; trail_.pop_back()) {
        light_[trail_.back().first] = trail_.back().second;
    }
    waiting_.resize(waiting_size);
}

void ResumingSearch::branch(std::size_t next, int cost) {
    const Cell cell = waiting_[next].ray.from;
    CellInfo& info = cells_[cell];
    info.is_open = false;
    for (const CellOption& option : options_[info.option_list]) {
        // The options come cheapest first, so the remaining ones are over the limit too.
        if (cost + option.cost > limit_) {
            hit_limit_ = true;
            break;
        }
        board_[cell].optic = option.optic;
        explore(next, cost + option.cost);
    }
    board_[cell].optic = options_[info.option_list].front().optic;
    info.is_open = true;
}

bool ResumingSearch::could_satisfy(std::size_t next) const {
    // All light that is still to come descends from the waiting beams. Without glass it has only their
    // primaries, so a receiver that lacks any other can never be satisfied. With glass, any waiting beam
    // might supply any primary. When no beam waits, this function is the final test that every receiver has
    // its whole color.
    if (makes_colors_ && next < waiting_.size()) {
        return true;
    }
    budget_.charge(price::entry_scanned * static_cast<Work>(waiting_.size() - next));
    Color available = Color::None;
    for (const Beam& beam : std::span{waiting_}.subspan(next)) {
        available |= beam.ray.color;
    }
    const auto starved = std::ranges::find_if_not(goals_, [&](Cell goal) {
        return includes(light_[goal].light | available, cells_[goal].receiver.color);
    });
    budget_.charge(price::entry_scanned * (starved - goals_.begin()));
    return starved == goals_.end();
}

bool ResumingSearch::send(Beam beam) {
    Ray& ray = beam.ray;
    const Cell step = stepped({0, 0}, ray.heading);
    budget_.charge(price::beam_sent);
    do {
        budget_.charge(price::cell_crossed);
        ray.from = {ray.from.x + step.x, ray.from.y + step.y};
        if (!board_.contains(ray.from)) {
            return true;
        }
    } while (cells_[ray.from].is_transparent);

    CellLight& seen = light_[ray.from];
    const std::uint32_t arrival =
        1U << (4U * static_cast<unsigned>(ray.color) + static_cast<unsigned>(ray.heading));
    // The same light has entered here before, so it can add nothing. This also ends loops.
    if ((seen.arrivals & arrival) != 0) {
        return true;
    }
    trail_.emplace_back(ray.from, seen);
    seen = {seen.light | ray.color, seen.arrivals | arrival};
    if (cells_[ray.from].is_open) {
        waiting_.push_back(beam);
        return true;
    }
    // Later decisions only add light, so a spoiled receiver stays spoiled in every completion of this branch.
    return !is_spoiled(cells_[ray.from].receiver, ray.color) && pass(beam);
}

bool ResumingSearch::pass(Beam beam) {
    // The cap on segments might end the real beam here, and only the real tracer can tell.
    if (beam.runs == max_segments_per_beam) {
        is_exact_ = false;
        return false;
    }
    const auto runs = static_cast<std::uint8_t>(beam.runs + 1);
    const Cell cell = beam.ray.from;
    bool is_viable = true;
    const Ray onward = pass_through(level_, board_[cell], beam.ray, false, [&](Ray branch) {
        is_viable = is_viable && send({branch, runs});
    });
    if (!is_viable || onward.color == Color::None) {
        return is_viable;
    }
    // A portal lights the cell that it leads to.
    if (onward.from != cell && !light(onward.from, onward.color)) {
        return false;
    }
    return send({onward, runs});
}

bool ResumingSearch::light(Cell cell, Color color) {
    trail_.emplace_back(cell, light_[cell]);
    light_[cell].light |= color;
    return !is_spoiled(cells_[cell].receiver, color);
}

} // namespace refract
