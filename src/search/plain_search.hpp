#pragma once

#include "beam_search.hpp"

namespace refract {

/// `BeamSearch` for receivers, on a board where light has no memory and meets no cap. There light only adds
/// up, so a beam can wait at an undecided cell and go on from it, and nothing is traced twice.
class PlainSearch {
public:
    PlainSearch(const Level& level, const Board& start, Budget& budget);

    /// As `BeamSearch::find_cheapest`. What it returns means nothing unless `is_plain` afterwards.
    [[nodiscard]] std::optional<BeamSearch::Cheapest> find_cheapest(int limit = BeamSearch::no_limit);

    /// False if the board turns out to need the real tracer.
    [[nodiscard]] bool is_plain() const { return is_plain_; }

private:
    struct Beam {
        Ray ray;
        /// No fewer than the straight runs that brought it here from its source.
        std::uint8_t runs;
    };
    struct Spot {
        /// Empty unless the cell is editable.
        Settings settings;
        bool is_open = false;
        bool is_goal = false;
        /// Light crosses it, and nothing need be noted.
        bool is_dull = true;
        Color wanted = Color::White;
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
    void report(int cost);
    /// These return false if a receiver is spoiled.
    bool send(Beam beam);
    bool pass(Beam beam);
    bool light(Cell cell, Color color);

    const Level& level_;
    Budget& budget_;
    Board board_;
    Grid<Spot> spots_;
    Grid<Marks> marks_;
    /// Earlier marks, to be put back when the search turns round.
    std::vector<std::pair<Cell, Marks>> trail_;
    /// Beams that have entered an undecided cell.
    std::vector<Beam> waiting_;
    std::vector<Cell> goals_;
    std::optional<BeamSearch::Cheapest> cheapest_;
    int limit_ = 0;
    bool limit_cut_in_ = false;
    bool is_plain_;
    bool has_glass_ = false;
    bool starts_spoiled_ = false;
};

} // namespace refract
