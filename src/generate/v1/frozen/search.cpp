#include "search.hpp"

namespace refract::v1 {
namespace {

/// The state of one call of `follow_light`.
class Search {
public:
    Search(const Level& level, Keep keep, int most_moves,
           const std::function<bool(const Board&, const Light&)>& visit)
        : level_(level), most_moves_(most_moves), visit_(visit), board_(level.board), cells_(level.size()),
          sources_(light_sources(level.board)) {
        for (const Cell cell : board_.cells()) {
            cells_[cell].is_undecided = board_[cell].is_editable();
            if (const auto* receiver = board_[cell].get<Receiver>();
                receiver != nullptr && keep == Keep::Wins) {
                cells_[cell].wanted = receiver->color;
                receivers_.push_back(cell);
            }
        }
    }

    /// Searches on from the present board, which took `moves`. Returns the number of positions that it
    /// traced.
    int explore(int moves) {
        if (moves > most_moves_) {
            return 0;
        }
        const Probe probe = trace_to_undecided_cells();
        if (probe.spoiled) {
            return 1;
        }
        if (probe.undecided) {
            return 1 + branch(*probe.undecided, moves);
        }
        const auto is_met = [&](Cell cell) { return probe.colors[cell] == cells_[cell].wanted; };
        if (std::ranges::all_of(receivers_, is_met) && !visit_(board_, probe.colors)) {
            // This makes every pending call of `explore` return at once.
            most_moves_ = -1;
        }
        return 1;
    }

private:
    /// What the search knows of one cell. `wanted` is white where any light is acceptable.
    struct CellState {
        bool is_undecided = false;
        Color wanted = Color::White;
    };

    /// The tracer's observer, which halts each beam at an undecided cell and notices an unwanted color.
    struct Probe {
        const Grid<CellState>& cells;
        Light colors;
        /// The first undecided cell that light reached.
        std::optional<Cell> undecided{};
        bool spoiled = false;

        void light(Cell cell, Color color) {
            colors.add(cell, color);
            spoiled = spoiled || !includes(cells[cell].wanted, color);
        }
        bool halts(Cell cell) {
            if (cells[cell].is_undecided) {
                undecided = undecided.value_or(cell);
            }
            return spoiled || cells[cell].is_undecided;
        }
        static void segment(const Segment& /*segment*/) {}
    };

    [[nodiscard]] Probe trace_to_undecided_cells() const {
        Probe probe{cells_, Light{board_.size()}};
        Tracer<Probe> tracer{level_, board_, probe};
        for (const Ray source : sources_) {
            tracer.add_source(source);
        }
        tracer.run();
        return probe;
    }

    int branch(Cell cell, int moves) {
        const Optic before = board_[cell].optic;
        int positions = 0;
        cells_[cell].is_undecided = false;
        for (const Optic& setting : settings_of(board_[cell])) {
            board_[cell].optic = setting;
            positions += explore(moves + (setting == before ? 0 : 1));
        }
        board_[cell].optic = before;
        cells_[cell].is_undecided = true;
        return positions;
    }

    const Level& level_;
    int most_moves_;
    const std::function<bool(const Board&, const Light&)>& visit_;
    Board board_;
    Grid<CellState> cells_;
    std::vector<Ray> sources_;
    std::vector<Cell> receivers_;
};

} // namespace

BoundedList<Optic, 3> settings_of(const Tile& tile) {
    BoundedList<Optic, 3> settings;
    settings.push_back(tile.optic);
    if (!tile.has_optic()) {
        settings.push_back(Mirror{.slope = Slope::Slash, .turnable = true});
    }
    settings.push_back(turned(settings[settings.size() - 1], 90));
    return settings;
}

int follow_light(const Level& level, Keep keep, int most_moves,
                 const std::function<bool(const Board&, const Light&)>& visit) {
    return Search{level, keep, most_moves, visit}.explore(0);
}

} // namespace refract::v1
