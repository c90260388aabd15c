#include "refract/reason/shortage.hpp"

#include "refract/core/tracer.hpp"
#include "refract/solve/tray_solver.hpp"

#include <algorithm>

namespace refract {
namespace {

using Part = Shortage::Part;
using Subject = decltype(Part::subject);

/// A `TooFew` hint with more parts than this would be too long to read.
constexpr std::size_t most_parts = 4;

/// Returns the level's demands, reduced to those that `subject` covers.
std::vector<Demand> demands_for(const Level& level, const Subject& subject) {
    return mapped(demands_of(level.board), [&subject](const Demand& all) {
        return std::visit(Overloaded{
                              [&](Color color) {
                                  return Demand{all.cell, all.wanted & color, all.forbidden & color};
                              },
                              [&](Cell receiver) { return receiver == all.cell ? all : Demand{all.cell}; },
                              [&](std::monostate) {
                                  return Demand{all.cell, all.wanted};
                              },
                          },
                          subject);
    });
}

/// Returns the colors to solve for separately. These are the primaries, except that primaries which always
/// occur together, in every source and every receiver, count as one mixed color.
std::vector<Subject> colors_of(const Level& level) {
    std::vector<Color> named = mapped(light_sources(level.board), &Ray::color);
    std::ranges::transform(demands_of(level.board), std::back_inserter(named), &Demand::wanted);
    std::vector<Subject> colors;
    for (const Color primary : primaries) {
        Color together = Color::White;
        for (const Color color : named) {
            together = includes(color, primary) ? together & color : without(together, color);
        }
        if (std::ranges::count(colors, Subject{together}) == 0) {
            colors.emplace_back(together);
        }
    }
    return colors;
}

/// Solves for each subject, and returns the parts that take a move or more, the largest first. A win at par
/// meets every subject, so a search can fail only by running out of budget. The list is then empty.
std::vector<Part> parts_for(const Level& level, const std::vector<Subject>& subjects, int par,
                            Budget& budget) {
    std::vector<Part> parts;
    for (const Subject& subject : subjects) {
        const std::optional<int> moves = fewest_moves(level, demands_for(level, subject), par, budget);
        if (!moves) {
            return {};
        }
        if (*moves > 0) {
            parts.push_back({subject, *moves});
        }
    }
    std::ranges::stable_sort(parts, std::greater{}, &Part::moves);
    return parts;
}

/// Returns a `TooFew` shortage with the fewest leading `parts` that add up to more than par, or nothing if
/// the first `most_parts` do not.
std::optional<Shortage> too_few_for(std::vector<Part> parts, int par) {
    int moves = 0;
    for (std::size_t count = 1; count <= std::min(parts.size(), most_parts); ++count) {
        moves += parts[count - 1].moves;
        if (moves > par) {
            parts.resize(count);
            return Shortage{Shortage::Kind::TooFew, std::move(parts), par};
        }
    }
    return std::nullopt;
}

int sum_of(const std::vector<Part>& parts) {
    int moves = 0;
    for (const Part& part : parts) {
        moves += part.moves;
    }
    return moves;
}

} // namespace

std::optional<Shortage> find_shortage(const Level& level, int par, Budget& budget) {
    const std::vector<Part> colors = parts_for(level, colors_of(level), par, budget);
    if (auto shortage = too_few_for(colors, par)) {
        return shortage;
    }
    if (const auto wanted = parts_for(level, {std::monostate{}}, par, budget);
        !wanted.empty() && sum_of(wanted) < par) {
        return Shortage{Shortage::Kind::Stray, wanted, par};
    }
    if (!colors.empty() && sum_of(colors) < par) {
        Color together = Color::None;
        for (const Part& part : colors) {
            together |= std::get<Color>(part.subject);
        }
        const bool go_together =
            fewest_moves(level, demands_for(level, together), sum_of(colors), budget).has_value();
        if (budget.is_spent()) {
            return std::nullopt;
        }
        return Shortage{go_together ? Shortage::Kind::Upset : Shortage::Kind::Clash, colors, par};
    }
    const std::vector<Cell> receivers = cells_holding<Receiver>(level.board);
    return too_few_for(parts_for(level, {receivers.begin(), receivers.end()}, par, budget), par);
}

} // namespace refract
