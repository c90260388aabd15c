#pragma once

#include "listing.hpp"

#include <memory>

namespace refract::routes {

using Routes = std::vector<const Route*>;

/// A need with the routes that have not been ruled out.
struct OpenNeed {
    /// The need with its full list of routes, into which `routes` points. All copies share it.
    std::shared_ptr<const ListedNeed> listed;
    Routes routes;

    [[nodiscard]] const Need& need() const { return listed->need; }
};

/// What has been shown about a level so far. It is cheap to copy, which is how a supposition is tried.
///
/// All the reasoning rests on one invariant: every winning board has an open setting on each cell, and meets
/// all the demands of at least one remaining route of each need. The lists start out complete (see
/// listing.cpp). A route is removed only if no winning board can meet its demands, and a cell is narrowed
/// only to what all the routes of some need demand of it. So a need that has no route left is a
/// contradiction.
///
/// The tracer's caps on the length and the number of beams are ignored, so "winning" means a win in which no
/// light is cut short.
class Knowledge {
public:
    /// Starts from the sketch, with all the routes that fit it. Returns nothing if the routes cannot be
    /// listed (see `list_light_needs`).
    [[nodiscard]] static std::optional<Knowledge> from(const Sketch& sketch, ListingLimits limits,
                                                       Budget& budget);

    [[nodiscard]] const Sketch& sketch() const { return sketch_; }
    [[nodiscard]] const LightGraph& graph() const { return sketch_.graph(); }
    /// The needs that the sketch does not yet meet for certain.
    [[nodiscard]] std::span<const OpenNeed> needs() const { return needs_; }
    /// Returns null if that need is not open. The pointer is valid until the next change.
    [[nodiscard]] const OpenNeed* find(const Need& need) const;
    /// Returns a need that has no route left, or null.
    [[nodiscard]] const OpenNeed* contradiction() const;

    /// Returns, for each cell that the routes agree about, the settings that at least one of them allows
    /// there. They agree if all of them take a piece from the tray on the cell, or if all make a demand of it
    /// and none does. A cell is left out if this would not narrow it.
    [[nodiscard]] std::vector<CellDemand> common_demands(std::span<const Route* const> routes) const;
    /// Lists the guards that are not known yet.
    [[nodiscard]] std::vector<ListedNeed> new_guards(Budget& budget) const;

    /// Leaves an open need only these routes.
    void keep(const Need& need, Routes routes);
    void add_guard(ListedNeed guard);
    /// Narrows cells. The demands must fit the sketch, and the tray must be able to supply them. Routes that
    /// no longer fit are dropped, and a cell that now must hold a piece becomes a need.
    void narrow(std::span<const CellDemand> demands, Budget& budget);

private:
    explicit Knowledge(Sketch sketch) : sketch_(std::move(sketch)) {}

    void open(ListedNeed listed);
    /// Brings the needs up to date with the sketch.
    void follow_sketch(Budget& budget);
    [[nodiscard]] bool is_met(const OpenNeed& need) const;

    Sketch sketch_;
    std::vector<OpenNeed> needs_;
    /// Every need that has ever been opened. It keeps a guard that has been met from coming back.
    std::vector<std::shared_ptr<const ListedNeed>> opened_;
};

/// Returns the level's board with the pieces that the sketch has decided.
[[nodiscard]] Board decided_board(const Sketch& sketch);

/// True if that board wins.
[[nodiscard]] bool is_won(const Sketch& sketch);

} // namespace refract::routes
