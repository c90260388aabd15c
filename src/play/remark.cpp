#include "refract/play/remark.hpp"

namespace refract {

bool is_complaint(const Remark& remark) {
    return std::holds_alternative<Refusal>(remark) || std::holds_alternative<Denial>(remark) ||
           std::holds_alternative<Obstacle>(remark) || std::holds_alternative<Guarded>(remark);
}

bool is_help(const Remark& remark) {
    if (const auto* hint = std::get_if<Hint>(&remark)) {
        return hint->kind != Hint::Kind::Unknown && hint->kind != Hint::Kind::AlreadyWon;
    }
    return !is_complaint(remark) && !std::holds_alternative<Thinking>(remark);
}

bool is_offer(const Remark& remark) {
    return std::holds_alternative<Instruction>(remark) || std::holds_alternative<NextPiece>(remark) ||
           std::holds_alternative<Lost>(remark);
}

std::vector<Cell> cells_in(const Remark& remark) {
    using Cells = std::vector<Cell>;
    const auto any = [](std::optional<Cell> cell) { return cell ? Cells{*cell} : Cells{}; };
    return std::visit(Overloaded{
                          [](const Deduction& step) { return step.cells(); },
                          [](const Milestone& goal) {
                              return goal.from == goal.cell ? Cells{goal.cell} : Cells{goal.from, goal.cell};
                          },
                          [&](const Standing& standing) { return any(standing.astray); },
                          [](const Shortage& shortage) {
                              Cells receivers;
                              for (const Shortage::Part& part : shortage.parts) {
                                  if (const auto* cell = std::get_if<Cell>(&part.subject)) {
                                      receivers.push_back(*cell);
                                  }
                              }
                              return receivers;
                          },
                          [&]([[maybe_unused]] const auto& other) {
                              if constexpr (requires { other.cell; }) {
                                  return any(other.cell);
                              } else {
                                  return Cells{};
                              }
                          },
                      },
                      remark);
}

} // namespace refract
