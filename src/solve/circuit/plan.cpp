#include "plan.hpp"

namespace refract::circuit {

Plan::Plan(const Level& level, Budget& budget, int most_pieces)
    : board_(level, budget), cells_(level.size().area()), counts_left_(counts_of(level.tray)),
      kinds_(level.tray.size()), pieces_left_(std::min(most_pieces, count_pieces(level.tray))),
      most_changes_(pieces_left_) {
    for (const Cell cell : level.board.cells()) {
        const Index index = level.size().index(cell);
        const Tile& tile = level.board[cell];
        if (tile.holds<Shutter>()) {
            shutters_.push_back(index);
        }
        if (!has_options(level, tile)) {
            continue;
        }
        if (tile.is_free() && free_list_ == nullptr) {
            free_list_ = &lists_.emplace_back(level, cell, budget);
        }
        const ChangeList* const list =
            tile.is_free() ? free_list_ : &lists_.emplace_back(level, cell, budget);
        cells_[index] = {list, list->all()};
        changeable_.push_back(index);
        most_changes_ += tile.is_free() ? 0 : 1;
    }
    take(0, 0);
}

void Plan::take(std::size_t stock, int number) {
    counts_left_[stock] -= number;
    pieces_left_ -= number;
    in_stock_ = 0;
    for (std::size_t kind = 1; kind <= kinds_ && pieces_left_ > 0 && free_list_ != nullptr; ++kind) {
        in_stock_ |= counts_left_[kind] > 0 ? free_list_->taking(kind) : 0;
    }
}

void Plan::make(Index cell, const Change& change) {
    edit(cell).allowed = 0;
    board_.put(cell, &change.table);
    made_.emplace_back(cell, &change);
    if (change.option.stock > 0) {
        take(change.option.stock, 1);
        if (change.table.has_shutter()) {
            shutters_.push_back(cell);
        }
    }
}

void Plan::undo_to(Mark mark) {
    for (; made_.size() > mark.changes; made_.pop_back()) {
        const auto [cell, change] = made_.back();
        board_.put(cell, nullptr);
        if (change->option.stock > 0) {
            take(change->option.stock, -1);
            if (change->table.has_shutter()) {
                shutters_.pop_back();
            }
        }
    }
    for (; trail_.size() > mark.cells; trail_.pop_back()) {
        const auto& [cell, plan, shut] = trail_.back();
        cells_[cell] = plan;
        board_.set_shut(cell, shut);
    }
    subgoals_.resize(mark.subgoals);
}

void Plan::allow_only(Index cell, ChangeSet changes) {
    if ((cells_[cell].allowed & ~changes) != 0) {
        edit(cell).allowed &= changes;
    }
}

void Plan::let_pass(Arrival light, Direction leaving) {
    if (meets_undecided_shutter(light)) {
        open(light.cell, light.lanes);
    } else if (cells_[light.cell].allowed != 0) {
        allow_only(light.cell, list_at(light.cell).keeping(light.heading, leaving, light.lanes));
    }
}

void Plan::open(Index shutter, Lanes lanes) {
    edit(shutter).open |= whole_cases(lanes);
}

void Plan::shut(Index shutter, Lanes lanes) {
    edit(shutter);
    board_.set_shut(shutter, board_.shut_at(shutter) | whole_cases(lanes));
    Subgoal& crossing = subgoals_.emplace_back(Subgoal{shutter, {}, whole_cases(lanes)});
    for (const Direction heading : all_directions) {
        if (!board_.table_at(shutter).can_shut(heading)) {
            crossing.headings.push_back(heading);
        }
    }
}

void Plan::add_subgoal(Arrival light) {
    subgoals_.push_back({light.cell, {}, light.lanes});
    subgoals_.back().headings.push_back(light.heading);
}

} // namespace refract::circuit
