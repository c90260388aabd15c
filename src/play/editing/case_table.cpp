#include "refract/play/editing/case_table.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"

#include <bit>

namespace refract {
namespace {

using Colors = std::vector<Color>;

Colors column_of(const Level& level, Cell cell) {
    Colors colors;
    for (std::size_t index = 0; index < level.count_cases(); ++index) {
        colors.push_back(color_in_case(level.board[cell].optic, index));
    }
    return colors;
}

/// Returns the first color that the emitter has in any case, or red if it is always off.
Color color_when_on(const Colors& colors) {
    const auto lit = std::ranges::find_if(colors, [](Color color) { return color != Color::None; });
    return lit != colors.end() ? *lit : Color::Red;
}

/// Calls `change` with each column's cell and colors, and stores what it makes of them.
template <class Change>
Level with_columns_changed(const Level& level, const Change& change) {
    Level changed = level;
    for (const Cell cell : table_columns(level.board)) {
        Colors colors = column_of(level, cell);
        const Color when_on = color_when_on(colors);
        change(cell, colors);
        if (colors == Colors{Color::None} && level.board[cell].holds<Emitter>()) {
            colors = {when_on};
        }
        changed.board[cell].optic = with_case_colors(level.board[cell].optic, colors);
    }
    return changed;
}

} // namespace

std::vector<Cell> table_columns(const Board& board) {
    std::vector<Cell> cells = cells_holding<Emitter>(board);
    std::ranges::copy(cells_holding<Receiver>(board), std::back_inserter(cells));
    return cells;
}

Level with_case_repeated(const Level& level, std::size_t index) {
    return with_columns_changed(level, [index](Cell /*cell*/, Colors& colors) {
        colors.insert(colors.begin() + static_cast<std::ptrdiff_t>(index), Color{colors[index]});
    });
}

Level without_case(const Level& level, std::size_t index) {
    return with_columns_changed(level, [index](Cell /*cell*/, Colors& colors) {
        colors.erase(colors.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

Level with_color_in_case(Level level, Cell cell, std::size_t index, Color color) {
    Colors colors = column_of(level, cell);
    colors.at(index) = color;
    level.board[cell].optic = with_case_colors(level.board[cell].optic, colors);
    return level;
}

Level with_receivers_as_lit(const Level& level) {
    Board board = level.board;
    try {
        board = replay(level, start_state(level), level.solution).board;
    } catch (const IllegalMove&) {
        // The solution is of an earlier design, and the board as it stands is all there is.
    }
    const std::vector<CaseLight> cases = light_cases(level, board);
    return with_columns_changed(level, [&](Cell cell, Colors& colors) {
        if (level.board[cell].holds<Receiver>()) {
            colors = mapped(cases, [cell](const CaseLight& one) { return one.beams.light[cell]; });
        }
    });
}

std::vector<Cell> switched_emitters(const Level& level) {
    const std::vector<Cell> all = cells_holding<Emitter>(level.board);
    std::vector<Cell> switched = all;
    std::erase_if(switched, [&level](Cell cell) {
        return std::ranges::count(column_of(level, cell), Color::None) == 0;
    });
    switched = switched.empty() ? all : switched;
    return std::cmp_less(switched.size(), std::bit_width(max_cases)) ? switched : std::vector<Cell>{};
}

Level with_every_combination(const Level& level) {
    const std::vector<Cell> switched = switched_emitters(level);
    return with_columns_changed(level, [&switched](Cell cell, Colors& colors) {
        const auto bit = static_cast<std::size_t>(std::ranges::find(switched, cell) - switched.begin());
        const Color when_on = color_when_on(colors);
        colors.resize(std::size_t{1} << switched.size(), colors.back());
        for (std::size_t index = 0; index < colors.size() && bit < switched.size(); ++index) {
            colors[index] = (index >> bit & 1U) != 0 ? when_on : Color::None;
        }
    });
}

} // namespace refract
