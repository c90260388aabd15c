#pragma once

#include "light_graph.hpp"

namespace refract::routes {

/// What a route asks of one cell: that it has one of these settings.
struct CellDemand {
    Settings settings;
    CellIndex cell;

    friend bool operator==(CellDemand, CellDemand) = default;
};

/// One way to meet a need (see route_argument.hpp), stored as demands on cells so that it is quick to compare
/// with others.
struct Route {
    /// The demands that take a piece from the tray come first, in the order in which the light meets them.
    std::vector<CellDemand> demands;
    /// The number of demands that take a piece from the tray.
    std::size_t pieces = 0;
    /// A bit for each cell on which the route takes a piece, at the cell's index modulo 64. Cells may share a
    /// bit, so counting bits never gives too many pieces.
    std::uint64_t summary = 0;
    /// The light's path from its source to the receiver. It is empty for the way of a guard or a piece.
    std::vector<RayIndex> rays{};

    Route(std::vector<CellDemand> wanted, std::vector<RayIndex> path);

    [[nodiscard]] std::span<const CellDemand> piece_demands() const {
        return std::span{demands}.first(pieces);
    }
    /// Returns all settings if the route asks nothing of the cell.
    [[nodiscard]] Settings demand_on(CellIndex cell) const;
};

/// A board that is only partly decided: each cell has a set of settings that are still open. Changes can be
/// taken back, so that routes can be tried on it.
class Sketch {
public:
    /// A state to return to.
    struct Mark {
        std::size_t changes;
        std::size_t taken;
        std::uint64_t summary;
    };

    /// Leaves every cell open. `graph` must outlive the sketch.
    explicit Sketch(const LightGraph& graph);

    [[nodiscard]] const LightGraph& graph() const { return *graph_; }
    /// The settings that no demand has excluded. The tray may be unable to supply some of them.
    [[nodiscard]] Settings open(CellIndex cell) const { return open_[cell]; }
    /// The settings that are open, less the pieces of which the tray has run out.
    [[nodiscard]] Settings possible(CellIndex cell) const { return possible(cell, in_stock()); }
    /// The number of pieces that no cell has a claim on.
    [[nodiscard]] int pieces_left() const { return tray_size_ - static_cast<int>(taken_.size()); }

    /// Counts the route's pieces that it cannot share with the sketch.
    [[nodiscard]] int count_new_pieces(const Route& route) const;
    /// A quick test. False proves that the route needs more than `pieces_left() + credit` new pieces, and
    /// true proves nothing. It counts the bits of the route's summary that the sketch's summary lacks, each
    /// of which stands for at least one new piece.
    [[nodiscard]] bool may_afford(const Route& route, int credit = 0) const {
        std::uint64_t unshared = route.summary & ~summary_;
        for (int left = pieces_left() + credit; left > 0 && unshared != 0; --left) {
            unshared &= unshared - 1;
        }
        return unshared == 0;
    }
    /// Returns a cell on which the route wants what the sketch excludes, if there is one.
    [[nodiscard]] std::optional<CellIndex> find_clash(const Route& route) const;

    /// These narrow the sketch, and return false if a cell is left with no setting or the tray cannot supply
    /// the pieces. In the second case the sketch is narrowed all the same, and holds more pieces than the
    /// tray has until `restore` takes them back.
    [[nodiscard]] bool add(CellDemand demand);
    [[nodiscard]] bool add(const Route& route);
    /// A weaker `add`, which returns false only if the tray has too few pieces, whatever their kinds. It
    /// ignores the demands that take no piece. A piece that does not fit its cell is no clash here, but
    /// counts as one more piece.
    [[nodiscard]] bool add_pieces_only(const Route& route);

    [[nodiscard]] Mark mark() const { return {changes_.size(), taken_.size(), summary_}; }
    void restore(Mark mark);

    /// Looks for light that reaches a receiver which does not want it, whatever is placed on the open cells.
    /// Returns its rays, or none. It reports one of `preferred` if it can. It follows light through a cell
    /// only where every possible setting sends it the same way, so no board that fits the sketch can win if
    /// there is such a leak.
    [[nodiscard]] std::vector<RayIndex> find_certain_leak(std::span<const Spoiling> preferred = {}) const;

private:
    /// All the settings but the poses of the kinds that are used up.
    [[nodiscard]] Settings in_stock() const;
    [[nodiscard]] Settings possible(CellIndex cell, Settings stocked) const;
    void narrow(CellDemand demand);
    /// True if each cell that takes a piece can be given one of a kind that suits it.
    [[nodiscard]] bool can_supply() const;

    const LightGraph* graph_;
    int tray_size_;
    std::vector<Settings> open_;
    /// The cells that must hold a piece from the tray, and their summary as in `Route`.
    std::vector<CellIndex> taken_;
    std::uint64_t summary_ = 0;
    /// Each change, with the settings that its cell had before.
    std::vector<CellDemand> changes_;
};

} // namespace refract::routes
