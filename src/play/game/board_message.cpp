#include "refract/play/game/board_message.hpp"

namespace refract {

DeductionMarks marks_of(const Deduction& step, const Board& board) {
    DeductionMarks marks{.known = {}, .conditional = {}, .tried = step.suppositions, .open = {}};
    if (step.kind != Deduction::Kind::Recalls) {
        marks.tried.push_back(step.tried);
    }
    const auto has = [](const std::vector<CellSettings>& list, Cell cell) {
        return std::ranges::count(list, cell, &CellSettings::cell) > 0;
    };
    for (const CellSettings& premise : step.premises) {
        if (!has(marks.tried, premise.cell)) {
            (premise.is_conditional ? marks.conditional : marks.known).push_back(premise);
        }
    }
    for (const Segment& run : step.flaw ? std::span{step.flaw->light} : std::span<const Segment>{}) {
        for (const Cell end : {run.start.from, run.last()}) {
            if (board[end].is_editable() && !has(step.premises, end) && !has(marks.tried, end)) {
                marks.open.insert(end);
            }
        }
    }
    return marks;
}

bool is_refusal(const BoardMessage& message) {
    return std::holds_alternative<RefusalReason>(message) ||
           std::holds_alternative<CommandRefusal>(message) || std::holds_alternative<Obstacle>(message) ||
           std::holds_alternative<CertainPiece>(message);
}

bool is_help(const BoardMessage& message) {
    if (const auto* hint = std::get_if<CellHint>(&message)) {
        return hint->kind != CellHint::Kind::Unknown && hint->kind != CellHint::Kind::AlreadyWon;
    }
    return !is_refusal(message) && !std::holds_alternative<Thinking>(message);
}

bool is_offer(const BoardMessage& message) {
    return std::holds_alternative<Instruction>(message) || std::holds_alternative<DeadEnd>(message);
}

std::optional<std::size_t> case_in(const BoardMessage& message) {
    return std::visit(Overloaded{[](const ShutterNeed& need) { return std::optional{need.brighter}; },
                                 []([[maybe_unused]] const auto& other) -> std::optional<std::size_t> {
                                     if constexpr (requires { other.in_case; }) {
                                         return other.in_case;
                                     } else {
                                         return std::nullopt;
                                     }
                                 }},
                      message);
}

std::vector<Cell> cells_in(const BoardMessage& message) {
    using Cells = std::vector<Cell>;
    const auto any = [](std::optional<Cell> cell) { return cell ? Cells{*cell} : Cells{}; };
    return std::visit(Overloaded{
                          [](const Deduction& step) { return step.cells(); },
                          [](const Milestone& goal) {
                              return goal.from == goal.cell ? Cells{goal.cell} : Cells{goal.from, goal.cell};
                          },
                          [&](const PlacementCheck& placement) { return any(placement.misplaced); },
                          [](const WhereToLook& look) { return Cells{look.need.cell}; },
                          [](const RouteStep& step) { return step.cells(); },
                          [](const PieceJob& job) { return Cells{job.source}; },
                          [&]([[maybe_unused]] const auto& other) {
                              if constexpr (requires { other.cell; }) {
                                  return any(other.cell);
                              } else {
                                  return Cells{};
                              }
                          },
                      },
                      message);
}

} // namespace refract
