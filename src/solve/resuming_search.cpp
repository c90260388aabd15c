#include "resuming_search.hpp"

#include "beam_cap.hpp"

namespace refract {

ResumingSearch::ResumingSearch(const Level& level, const Board& start, Budget& budget)
    : level_(level), budget_(budget), board_(start), spots_(start.size()), marks_(start.size()),
      is_exact_(!exceeds_beam_cap(most_beams_on(start))) {
    trail_.reserve(start.size().area());
    waiting_.reserve(start.size().area());
    budget_.charge(price::cell_set_up * count_tiles(start));
    std::vector<Tile> listed;
    for (const Cell cell : start.cells()) {
        const Tile& tile = start[cell];
        Spot& spot = spots_[cell];
        spot.is_open = tile.is_editable();
        spot.is_dull = !spot.is_open && is_clear(tile);
        if (spot.is_dull) {
            continue;
        }
        if (spot.is_open) {
            // Equal tiles share a list, as making them is a fifth of a small search.
            spot.list = static_cast<std::uint16_t>(std::ranges::find(listed, tile) - listed.begin());
            if (spot.list == listed.size()) {
                listed.push_back(tile);
                options_.push_back(options_of(start, cell));
            }
        }
        if (const auto* receiver = tile.get<Receiver>()) {
            spot.receiver = *receiver;
            goals_.push_back(cell);
        }
        const Conduct conduct = tile.has_optic() ? conduct_of(tile.optic) : Conduct{};
        makes_colors_ = makes_colors_ || conduct.makes_color;
        is_exact_ = is_exact_ && !conduct.remembers;
    }
    for_each_source(start, [this](Ray ray) {
        starts_spoiled_ = starts_spoiled_ || !is_exact_ || !send({ray, 1});
    });
}

bool ResumingSearch::visit_all(int limit, const BoardVisitor& visitor) {
    visitor_ = &visitor;
    limit_ = limit;
    limit_cut_in_ = false;
    if (!starts_spoiled_) {
        explore(0, 0);
    }
    return limit_cut_in_ && is_exact_ && !budget_.is_spent();
}

/// Lets the waiting beams from `next` on through, until one needs a decision.
void ResumingSearch::explore(std::size_t next, int cost) {
    const std::size_t trail_size = trail_.size();
    const std::size_t waiting_size = waiting_.size();
    bool is_sound = is_exact_ && budget_.spend(price::resumption);
    for (; is_sound && next < waiting_.size() && !spots_[waiting_[next].ray.from].is_open; ++next) {
        is_sound = pass(waiting_[next]);
    }
    if (is_sound && could_satisfy(next)) {
        if (next < waiting_.size()) {
            branch(next, cost);
        } else {
            budget_.charge(work_to_scan(board_));
            limit_ = (*visitor_)(board_, cost);
        }
    }
    for (; trail_.size() > trail_size; trail_.pop_back()) {
        marks_[trail_.back().first] = trail_.back().second;
    }
    waiting_.resize(waiting_size);
}

void ResumingSearch::branch(std::size_t next, int cost) {
    const Cell cell = waiting_[next].ray.from;
    Spot& spot = spots_[cell];
    spot.is_open = false;
    for (const CellOption& option : options_[spot.list]) {
        if (cost + option.cost > limit_) {
            limit_cut_in_ = true;
            break;
        }
        board_[cell].optic = option.optic;
        explore(next, cost + option.cost);
    }
    board_[cell].optic = options_[spot.list].front().optic;
    spot.is_open = true;
}

/// False if a receiver lacks a color that the beams waiting from `next` on cannot bring.
bool ResumingSearch::could_satisfy(std::size_t next) const {
    if (makes_colors_ && next < waiting_.size()) {
        return true;
    }
    budget_.charge(price::entry_scanned * static_cast<Work>(waiting_.size() - next));
    Color left = Color::None;
    for (const Beam& beam : std::span{waiting_}.subspan(next)) {
        left |= beam.ray.color;
    }
    const auto starved = std::ranges::find_if_not(
        goals_, [&](Cell goal) { return includes(marks_[goal].light | left, spots_[goal].receiver.color); });
    budget_.charge(price::entry_scanned * (starved - goals_.begin()));
    return starved == goals_.end();
}

/// Takes a beam that leaves a cell to the next one that matters.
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
    } while (spots_[ray.from].is_dull);

    Marks& marks = marks_[ray.from];
    const std::uint32_t arrival =
        1U << (4U * static_cast<unsigned>(ray.color) + static_cast<unsigned>(ray.heading));
    if ((marks.arrivals & arrival) != 0) {
        return true;
    }
    trail_.emplace_back(ray.from, marks);
    marks = {marks.light | ray.color, marks.arrivals | arrival};
    if (spots_[ray.from].is_open) {
        waiting_.push_back(beam);
        return true;
    }
    return !is_spoiled(spots_[ray.from].receiver, ray.color) && pass(beam);
}

/// Takes a beam that has entered a decided cell through it, and on.
bool ResumingSearch::pass(Beam beam) {
    if (beam.runs == max_segments_per_beam) {
        is_exact_ = false;
        return false;
    }
    const auto runs = static_cast<std::uint8_t>(beam.runs + 1);
    const Cell cell = beam.ray.from;
    bool is_sound = true;
    const Ray onward = pass_through(level_, board_[cell], beam.ray, false, [&](Ray branch) {
        is_sound = is_sound && send({branch, runs});
    });
    // A portal lights the cell it leads to.
    return is_sound && (onward.color == Color::None ||
                        ((onward.from == cell || light(onward.from, onward.color)) && send({onward, runs})));
}

bool ResumingSearch::light(Cell cell, Color color) {
    trail_.emplace_back(cell, marks_[cell]);
    marks_[cell].light |= color;
    return !is_spoiled(spots_[cell].receiver, color);
}

} // namespace refract
