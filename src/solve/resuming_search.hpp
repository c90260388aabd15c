#pragma once

#include "light_search.hpp"

namespace refract {

/// `LightSearch` for receivers, on a board where light has no memory and meets no cap. There light only adds
/// up, so a beam can wait at an undecided cell and go on from it, and nothing is traced twice.
class ResumingSearch {
public:
    ResumingSearch(const Level& level, const Board& start, Budget& budget);

    /// What it visits means nothing unless `is_exact` afterwards.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] Pace pace() const {
        return pace_for(level_, std::ranges::count_if(spots_, &Spot::is_open));
    }

    /// False if the board turns out to need the real tracer.
    [[nodiscard]] bool is_exact() const { return is_exact_; }

private:
    struct Beam {
        Ray ray;
        /// No fewer than the straight runs that brought it here from its source.
        std::uint8_t runs;
    };
    struct Spot {
        /// Which of `options_` are this cell's.
        std::uint16_t list = 0;
        bool is_open = false;
        /// Light crosses it, and nothing need be noted.
        bool is_dull = true;
        Receiver receiver{Color::White};
    };
    /// What light has done in a cell.
    struct Marks {
        Color light = Color::None;
        /// A bit for each heading and color that has come in.
        std::uint32_t arrivals = 0;
    };

    [[nodiscard]] bool could_satisfy(std::size_t next) const;
    void explore(std::size_t next, int cost);
    void branch(std::size_t next, int cost);
    /// These return false if a receiver is spoiled.
    bool send(Beam beam);
    bool pass(Beam beam);
    bool light(Cell cell, Color color);

    const Level& level_;
    Budget& budget_;
    Board board_;
    Grid<Spot> spots_;
    std::vector<CellOptions> options_;
    Grid<Marks> marks_;
    /// Earlier marks, to be put back when the search turns round.
    std::vector<std::pair<Cell, Marks>> trail_;
    /// Beams that have entered an undecided cell.
    std::vector<Beam> waiting_;
    std::vector<Cell> goals_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    bool limit_cut_in_ = false;
    bool is_exact_;
    bool makes_colors_ = false;
    bool starts_spoiled_ = false;
};

} // namespace refract
