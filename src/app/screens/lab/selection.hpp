#pragma once

#include "screens/lab/editing.hpp"

namespace refract::app {

/// The Lab's Select tool: a region of the board, and what is done to it.
class Selection {
public:
    Selection(Editing& editing, Sharing& sharing) : editing_(editing), sharing_(sharing) {}

    [[nodiscard]] const std::optional<Region>& region() const { return region_; }
    /// A corner, or the region itself, follows the cursor.
    [[nodiscard]] bool is_held() const { return anchor_ || grip_; }
    [[nodiscard]] Phrase instruction() const;

    /// Inside the region it takes hold of that, and elsewhere it starts another.
    void take_hold(Cell cell);
    void drag_to(Cell cell);
    /// A region that was held and not moved is deselected.
    void release();
    void deselect();

    void select_all();
    /// The level on the clipboard comes in at the region, or else at `cursor`.
    void paste(Cell cursor);

    /// These need a region.
    void copy();
    void clear();
    void fill(const Brush& brush);
    void flip(Reflection reflection);
    void turn();

private:
    [[nodiscard]] bool is_floating() const { return floating_ && floating_->second == editing_.level(); }
    void change(const std::function<void(FloatingPart&)>& change);
    void show(const FloatingPart& part);

    Editing& editing_;
    Sharing& sharing_;
    std::optional<Region> region_;
    /// With the level that it gave. It floats for as long as nothing else changes that.
    std::optional<std::pair<FloatingPart, Level>> floating_;
    std::optional<Cell> anchor_;
    /// The place in the region by which it is held.
    std::optional<Cell> grip_;
    bool has_moved_ = false;
};

} // namespace refract::app
