#pragma once

#include "light_search.hpp"

namespace refract {

/// A faster `LightSearch` for receivers, which never traces the same light twice. It only makes edits, and so
/// cannot solve a level with a tray.
///
/// It applies when no mirror is flipped or switchable and no cap is reached. What a cell does to light then
/// depends only on the heading and color that enter it, so beams are independent, and deciding a cell can
/// only add light. A beam that enters an undecided cell therefore waits there, and goes on from that cell
/// once it is decided. Every change to the light is logged, and is undone when the search backtracks.
///
/// The search branches as `LightSearch` does, and finds the same boards. It cuts a branch when a receiver is
/// spoiled, and also when a receiver lacks a primary that no waiting beam has.
///
/// The constructor checks for such mirrors and for the cap on beams, but the cap on segments shows only
/// during the search. So the caller must check `is_exact` afterwards, and fall back on `LightSearch` if it is
/// false.
class ResumingSearch {
public:
    ResumingSearch(const Level& level, const Board& start, Budget& budget);

    /// See deepening.hpp for the contract. The results are valid only if `is_exact` is true afterwards.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] Pace pace() const {
        return pace_for(level_, std::ranges::count_if(cells_, &CellInfo::is_open));
    }

    /// False if the board has turned out to need the real tracer.
    [[nodiscard]] bool is_exact() const { return is_exact_; }

private:
    /// Light on its way across the board.
    struct Beam {
        Ray ray;
        /// An upper bound on the segments between the source and here. It is not reset at a branching piece,
        /// so no real beam on the way has had more.
        std::uint8_t runs;
    };
    /// What the search knows about one cell.
    struct CellInfo {
        /// The index in `options_` of the cell's options.
        std::uint16_t option_list = 0;
        /// The cell is editable and not yet decided.
        bool is_open = false;
        /// The cell never affects light and is no goal, so beams cross it without a record.
        bool is_transparent = true;
        /// The cell's receiver. A cell without one has a white receiver here, which no light can spoil.
        Receiver receiver{Color::White};
    };
    /// The light that has reached a cell.
    struct CellLight {
        Color light = Color::None;
        /// One bit for each combination of heading and color that has entered.
        std::uint32_t arrivals = 0;
    };

    /// Returns false if a receiver lacks a primary that the beams in `waiting_`, from index `next` on, cannot
    /// bring.
    [[nodiscard]] bool could_satisfy(std::size_t next) const;
    /// Lets the waiting beams from index `next` on go through their cells until one needs a decision, and
    /// branches there. Restores the light before it returns.
    void explore(std::size_t next, int cost);
    /// Explores each option of the cell at which beam `next` waits.
    void branch(std::size_t next, int cost);
    /// Carries a beam that leaves a cell to the next cell that is not transparent, and on from there if that
    /// cell is decided. Returns false if the branch must be given up: a receiver is spoiled, or the search is
    /// not exact.
    bool send(Beam beam);
    /// Takes a beam through the decided cell that it has entered, and sends on what leaves. Returns false as
    /// `send` does.
    bool pass(Beam beam);
    /// Adds light to a portal's exit. Returns false if that spoils a receiver.
    bool light(Cell cell, Color color);

    const Level& level_;
    Budget& budget_;
    Board board_;
    Grid<CellInfo> cells_;
    std::vector<CellOptions> options_;
    Grid<CellLight> light_;
    /// The undo log: earlier values of `light_`, which are restored on backtracking.
    std::vector<std::pair<Cell, CellLight>> trail_;
    /// The beams that entered a cell while it was undecided. Each one's `ray.from` is that cell.
    std::vector<Beam> waiting_;
    std::vector<Cell> goals_;
    const BoardVisitor* visitor_ = nullptr;
    int limit_ = 0;
    /// True if the limit has cut off a branch in this call of `visit_all`.
    bool hit_limit_ = false;
    bool is_exact_;
    /// True if the board has glass, which can turn one primary into another.
    bool makes_colors_ = false;
    /// True if there is nothing to search: light spoils a receiver before any decision, or the search is not
    /// exact.
    bool starts_spoiled_ = false;
};

} // namespace refract
