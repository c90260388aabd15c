#pragma once

#include "screens/lab/level_document.hpp"

namespace refract::app {

/// The Lab's Select tool: a rectangular region of the board, and the commands that act on it.
///
/// A region that is moved, flipped, turned or pasted floats over the board: what it covers is remembered, and
/// comes back when the region moves on. Any other change to the level ends the floating.
class Selection {
public:
    Selection(LevelDocument& document, Sharing& sharing) : document_(document), sharing_(sharing) {}

    [[nodiscard]] const std::optional<Region>& region() const { return region_; }
    /// Whether the player is dragging a corner of the region, or the whole region.
    [[nodiscard]] bool is_held() const { return anchor_ || grip_; }
    [[nodiscard]] Phrase instruction() const;

    /// Starts a drag. Inside the region the drag moves it, and anywhere else the drag selects a new region.
    void start_drag(Cell cell);
    void drag_to(Cell cell);
    /// Ends the drag. A click in the region that did not move it deselects it.
    void release();
    void deselect();

    void select_all();
    /// Pastes the level on the clipboard at the region's corner, or at `cursor` if nothing is selected.
    void paste(Cell cursor);

    /// This and the next four require that a region is selected.
    void copy();
    /// Leaves bare floor in the region. If the region is floating, what it covers comes back instead.
    void clear();
    void fill(const Brush& brush);
    void flip(Reflection reflection);
    void turn();

private:
    [[nodiscard]] bool is_floating() const { return floating_ && floating_->second == document_.level(); }
    /// Lifts the region off the board unless it is floating already, and applies `change` to it.
    void change(const std::function<void(FloatingPart&)>& change);
    /// Makes `part` the floating region, and commits the level that results.
    void show(const FloatingPart& part);

    LevelDocument& document_;
    Sharing& sharing_;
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

} // namespace refract::app
