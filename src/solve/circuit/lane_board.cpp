#include "lane_board.hpp"

namespace refract::circuit {

LaneBoard::LaneBoard(const Level& level, Budget& budget)
    : budget_(budget), clear_(level, {0, 0}, Tile{}), cells_(level.size().area()), light_(cells_.size()),
      walked_(cells_.size()) {
    const Size size = level.size();
    const std::size_t cases = level.count_cases();
    for (const Cell cell : level.board.cells()) {
        const Tile& tile = level.board[cell];
        CellInfo& info = cells_[size.index(cell)];
        info.table = info.own = refract::is_clear(tile) ? &clear_ : &tables_.emplace_back(level, cell, tile);
        budget_.charge(price::lines_drawn + (info.own == &clear_ ? 0 : price::passages_tabled));
        info.exit = size.index(level.exit_of(cell).value_or(cell));
        cells_[info.exit].feeders.push_back(size.index(cell));
        const auto* const emitter = tile.get<Emitter>();
        for (const Direction heading : all_directions) {
            const auto side = static_cast<std::size_t>(heading);
            const Cell next = stepped(cell, heading);
            info.neighbors.at(side) = size.contains(next) ? size.index(next) : nowhere;
            if (tile.terrain == Terrain::Generator || (emitter != nullptr && emitter->facing == heading)) {
                info.emitted.at(side) =
                    lanes_of(emitter != nullptr ? tile.optic : Emitter{Color::White}, cases);
                sources_.push_back({size.index(cell), heading, info.emitted.at(side)});
            }
        }
    }
    for (const Cell cell : level.board.cells()) {
        const CellInfo& info = cells_[size.index(cell)];
        for (const Direction heading : all_directions) {
            if (const Index next = neighbor(info.exit, heading);
                next != nowhere && (level.board[cell].is_editable() || !info.own->left(heading).empty())) {
                cells_[next].is_enterable.at(static_cast<std::size_t>(heading)) = true;
            }
        }
    }
}

void LaneBoard::trace(Lanes shuttable) {
    std::ranges::fill(light_, LanesByHeading{});
    Work passed = std::ssize(light_) / 4;
    for (pending_ = sources_; !pending_.empty();) {
        auto [cell, heading, lanes] = pending_.back();
        pending_.pop_back();
        while ((cell = neighbor(cell, heading)) != nowhere) {
            ++passed;
            Lanes& known = light_[cell][static_cast<std::size_t>(heading)];
            lanes &= ~known;
            if (lanes == 0) {
                break;
            }
            known |= lanes;
            const CellInfo& info = cells_[cell];
            if (info.table == &clear_) {
                continue;
            }
            if (info.table->can_shut(heading)) {
                lanes &= ~(info.shut & shuttable);
            }
            for (const Passage& passage : info.table->entered(heading)) {
                pending_.push_back({info.exit, passage.leaving, passage.onward(lanes)});
            }
            break;
        }
    }
    budget_.charge(price::lanes_passed * passed);
}

bool LaneBoard::add_steps_before(std::vector<Step>& steps, std::size_t index, bool must_be_lit) {
    const auto [cell, heading, lanes] = steps[index].arrival;
    bool is_all_new = true;
    for (const Index feeder : feeders_of(cell, heading)) {
        const CellInfo& info = cells_[feeder];
        const Lanes passing = info.table->can_shut(heading) ? lanes & ~info.shut : lanes;
        budget_.charge(price::arrival_listed);
        for (const Passage& passage : info.table->left(heading)) {
            const Lanes entering =
                passage.backward(passing) & (must_be_lit ? light_at(feeder, passage.entering) : all_lanes);
            Lanes& walked = walked_[feeder][static_cast<std::size_t>(passage.entering)];
            is_all_new = is_all_new && (entering & walked) == 0;
            if ((entering & ~walked) != 0) {
                steps.push_back({{feeder, passage.entering, entering & ~walked}, index});
                walked |= entering;
            }
        }
    }
    return is_all_new;
}

void LaneBoard::end_walk(std::span<const Step> steps) {
    for (const Step& step : steps) {
        walked_[step.arrival.cell] = {};
    }
}

bool LaneBoard::add_ways_back(std::vector<Step>& steps, std::size_t first) {
    bool is_tree = true;
    for (std::size_t index = first; index < steps.size(); ++index) {
        is_tree = add_steps_before(steps, index, false) && is_tree;
    }
    end_walk(std::span{steps}.subspan(first));
    return is_tree;
}

std::size_t LaneBoard::add_way_from_source(std::vector<Step>& steps, Arrival goal) {
    const auto is_emitted = [this](Arrival arrival) {
        const Index behind = neighbor(arrival.cell, opposite(arrival.heading));
        return (cells_[behind].emitted[static_cast<std::size_t>(arrival.heading)] & arrival.lanes) != 0;
    };
    const std::size_t first = steps.size();
    steps.push_back({goal, Step::no_step});
    // All light comes from a source, so the walk cannot run out of steps.
    std::size_t index = first;
    for (; !is_emitted(steps[index].arrival); ++index) {
        add_steps_before(steps, index, true);
    }
    end_walk(std::span{steps}.subspan(first));
    return index;
}

} // namespace refract::circuit
