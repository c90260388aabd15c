#include "plain_search.hpp"

#include <utility>

namespace refract {

PlainSearch::PlainSearch(const Level& level, const Board& start, Budget& budget)
    : level_(level), budget_(budget), board_(start), spots_(start.size()), marks_(start.size()),
      is_plain_(!may_reach_beam_cap(start)) {
    for (const Cell cell : start.cells()) {
        const Tile& tile = start[cell];
        Spot& spot = spots_[cell];
        spot.is_open = tile.is_editable();
        spot.is_dull = !spot.is_open && is_clear(tile);
        has_glass_ = has_glass_ || tile.holds<Glass>();
        if (spot.is_open) {
            spot.settings = settings_of(tile);
        }
        if (const auto* receiver = tile.get<Receiver>()) {
            spot.is_goal = true;
            spot.wanted = receiver->color;
            goals_.push_back(cell);
        }
        const auto* mirror = tile.get<Mirror>();
        is_plain_ = is_plain_ && (mirror == nullptr || (!mirror->flipped && !mirror->switchable));
    }
    for_each_source(start, [this](Ray ray) {
        starts_spoiled_ = starts_spoiled_ || !is_plain_ || !send({ray, 1});
    });
}

std::optional<BeamSearch::Cheapest> PlainSearch::find_cheapest(int limit) {
    for (int depth = receiver_stride; !starts_spoiled_; depth += receiver_stride) {
        limit_ = std::min(depth, limit);
        limit_cut_in_ = false;
        explore(0, 0);
        if (cheapest_ || depth >= limit || !limit_cut_in_ || budget_.is_spent() || !is_plain_) {
            break;
        }
    }
    return std::exchange(cheapest_, std::nullopt);
}

/// Lets the waiting beams from `next` on through, until one needs a decision.
void PlainSearch::explore(std::size_t next, int cost) {
    const std::size_t trail_size = trail_.size();
    const std::size_t waiting_size = waiting_.size();
    bool is_sound = is_plain_ && budget_.spend();
    for (; is_sound && next < waiting_.size() && !spots_[waiting_[next].ray.from].is_open; ++next) {
        is_sound = pass(waiting_[next]);
    }
    if (is_sound && could_satisfy(next)) {
        next < waiting_.size() ? branch(next, cost) : report(cost);
    }
    for (; trail_.size() > trail_size; trail_.pop_back()) {
        marks_[trail_.back().first] = trail_.back().second;
    }
    waiting_.resize(waiting_size);
}

void PlainSearch::branch(std::size_t next, int cost) {
    const Cell cell = waiting_[next].ray.from;
    Spot& spot = spots_[cell];
    spot.is_open = false;
    for (const Setting& setting : spot.settings) {
        if (cost + setting.cost > limit_) {
            limit_cut_in_ = true;
            break;
        }
        board_[cell].optic = setting.optic;
        explore(next, cost + setting.cost);
    }
    board_[cell].optic = spot.settings.front().optic;
    spot.is_open = true;
}

/// False if a receiver lacks a color that the beams waiting from `next` on cannot bring.
bool PlainSearch::could_satisfy(std::size_t next) const {
    if (has_glass_ && next < waiting_.size()) {
        return true;
    }
    Color left = Color::None;
    for (const Beam& beam : std::span{waiting_}.subspan(next)) {
        left |= beam.ray.color;
    }
    return std::ranges::all_of(
        goals_, [&](Cell goal) { return includes(marks_[goal].light | left, spots_[goal].wanted); });
}

void PlainSearch::report(int cost) {
    if (cheapest_ && cost == limit_) {
        ++cheapest_->ways;
    } else {
        cheapest_ = {board_};
        limit_ = cost;
    }
}

/// Takes a beam that leaves a cell to the next one that matters.
bool PlainSearch::send(Beam beam) {
    Ray& ray = beam.ray;
    const Cell step = stepped({0, 0}, ray.heading);
    do {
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
    marks.arrivals |= arrival;
    if (spots_[ray.from].is_open) {
        waiting_.push_back(beam);
        return true;
    }
    return light(ray.from, ray.color) && pass(beam);
}

/// Takes a beam that has entered a decided cell through it, and on.
bool PlainSearch::pass(Beam beam) {
    if (beam.runs == max_segments_per_beam) {
        is_plain_ = false;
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

bool PlainSearch::light(Cell cell, Color color) {
    if (spots_[cell].is_goal) {
        trail_.emplace_back(cell, marks_[cell]);
        marks_[cell].light |= color;
    }
    return includes(spots_[cell].wanted, color);
}

} // namespace refract
