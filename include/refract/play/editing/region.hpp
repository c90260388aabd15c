#pragma once

#include "refract/core/level.hpp"

#include <functional>

/// Rearranges whole parts of a level. Slopes, facings, links and the character follow.
namespace refract {

/// A rectangle of cells, which may reach off the board.
struct Region {
    Cell corner{0, 0};
    Size size{1, 1};

    [[nodiscard]] static Region between(Cell a, Cell b);
    [[nodiscard]] bool contains(Cell cell) const { return size.contains(inside(cell)); }
    /// From a cell of the board to its place in the region, and back.
    [[nodiscard]] Cell inside(Cell cell) const { return {cell.x - corner.x, cell.y - corner.y}; }
    [[nodiscard]] Cell outside(Cell place) const { return {place.x + corner.x, place.y + corner.y}; }
    [[nodiscard]] Cell last() const { return outside({size.width - 1, size.height - 1}); }

    friend bool operator==(const Region&, const Region&) = default;
};

/// Drops the links whose ends are not what they must be.
void drop_broken_links(Level& level);

/// Takes both ends of each link, and the character, to where `moved` says. Those that leave the board are
/// dropped.
void relink(Level& level, const std::function<Cell(Cell)>& moved);

/// The level with `frame` for its board. What falls outside is dropped, with its links.
[[nodiscard]] Level reframed(Level level, Region frame);

/// The cells outside `frame` that hold something, or to which a portal leads.
[[nodiscard]] std::vector<Cell> cells_cut_off(const Level& level, Region frame);

/// True if a link or a wire has just one of its ends there.
[[nodiscard]] bool has_link_across(const Level& level, Region region);

/// With bare floor there. What was linked to it is linked no more.
[[nodiscard]] Level cleared(Level level, Region region);

enum class Reflection : std::uint8_t { LeftToRight, TopToBottom };

/// A part of a level that floats over the rest. It covers what lies under it, but destroys nothing until it
/// is let go. Each function throws `InputError`, and changes nothing, if the part would not fit on the board.
class FloatingPart {
public:
    /// Lifts `region` out of the level.
    FloatingPart(const Level& level, Region region);
    /// Lays the board of `copy` over the level, as near to `corner` as it fits. A level has one character and
    /// one collector, so those of the copy win.
    FloatingPart(Level level, const Level& copy, Cell corner);

    [[nodiscard]] Region region() const { return {corner_, part_.size()}; }
    /// The level as it is with the part where it now floats.
    [[nodiscard]] Level level() const;

    /// The level without it.
    [[nodiscard]] const Level& ground() const { return ground_; }

    /// As far as the board allows.
    void move_to(Cell corner);
    /// A prism keeps sending red to its left, so it alone does not act as its mirror image.
    void flip(Reflection reflection);
    /// A quarter, clockwise. A part that is the whole board takes the board's shape along.
    void turn();

private:
    /// One end of a link: a place in the part, or a cell of the board under it.
    struct End {
        Cell cell;
        bool floats;
    };

    void take_links(const Level& source, Region region);
    void rearrange(Size size, const std::function<Cell(Cell)>& moved,
                   const std::function<Tile(Tile)>& changed);

    /// Without the links that touch the part.
    Level ground_;
    Board part_;
    Cell corner_;
    std::optional<Cell> character_;
    /// From a portal or a plate.
    std::vector<std::pair<End, End>> links_;
};

} // namespace refract
