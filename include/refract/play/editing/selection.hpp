#pragma once

#include "refract/play/editing/editor.hpp"
#include "refract/play/editing/region.hpp"

namespace refract {

/// The Lab's Select tool: a rectangular region of the board, and the commands that act on it.
///
/// A region that is moved, flipped, turned or pasted floats over the board: what it covers is remembered, and
/// comes back when the region moves on. Any other change to the level ends the floating.
///
/// A command throws `InputError` if the result would not fit, or would be no valid level.
class Selection {
public:
    /// `editor` must outlive the selection.
    explicit Selection(Editor& editor) : editor_(editor) {}

    [[nodiscard]] const std::optional<Region>& region() const { return region_; }
    /// Whether the player is dragging a corner of the region, or the whole region.
    [[nodiscard]] bool is_held() const { return anchor_ || grip_; }
    /// Whether the drag is that of a corner, which sets the size of a new region.
    [[nodiscard]] bool is_growing() const { return anchor_.has_value(); }

    /// Starts a drag. Inside the region the drag moves it, and anywhere else the drag selects a new region.
    void start_drag(Cell cell);
    void drag_to(Cell cell);
    /// Ends the drag. A click in the region that did not move it deselects it.
    void release();
    void deselect();

    void select_all();
    /// Pastes the board of `copy` at the region's corner, or at `cursor` if nothing is selected.
    void paste(const Level& copy, Cell cursor);

    /// Returns the region as a level of its own. This and the next four require that a region is selected.
    [[nodiscard]] Level copy() const;
    /// Leaves bare floor in the region. If the region is floating, what it covers comes back instead.
    void erase();
    void fill(const Brush& brush);
    void flip(Reflection reflection);
    void turn();

private:
    [[nodiscard]] bool is_floating() const { return floating_ && floating_->second == editor_.level(); }
    /// Lifts the region off the board unless it is floating already, and applies `change` to it.
    void change(const std::function<void(FloatingPart&)>& change);
    /// Makes `part` the floating region, and commits the level that results.
    void show(const FloatingPart& part);

    Editor& editor_;
    std::optional<Region> region_;
    /// The floating region, and the level that it produced. It floats only while the editor still has that
    /// level.
    std::optional<std::pair<FloatingPart, Level>> floating_;
    /// While a new region is being dragged out, this is the corner where the drag began.
    std::optional<Cell> anchor_;
    /// While the region is being moved, this is the cell by which it is held, counted from the region's
    /// corner.
    std::optional<Cell> grip_;
    bool has_moved_ = false;
};

} // namespace refract
