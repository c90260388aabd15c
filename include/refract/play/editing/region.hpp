#pragma once

#include "refract/core/level.hpp"

#include <functional>

/// Moves, turns, flips and cuts whole parts of a level. Slopes, facings, links and the character follow. A
/// link is a portal's way to its exit, or a plate's wire to a cell that it swaps.
namespace refract {

/// A rectangle of cells, which may reach off the board.
struct Region {
    Cell corner{0, 0};
    Size size{1, 1};

    /// The smallest region that holds both cells.
    [[nodiscard]] static Region between(Cell a, Cell b);
    [[nodiscard]] bool contains(Cell cell) const { return size.contains(inside(cell)); }
    /// Converts a cell of the board to one that is counted from the region's corner.
    [[nodiscard]] Cell inside(Cell cell) const { return {cell.x - corner.x, cell.y - corner.y}; }
    /// Converts it back.
    [[nodiscard]] Cell outside(Cell place) const { return {place.x + corner.x, place.y + corner.y}; }
    /// Returns the bottom right cell, in the board's coordinates. It may lie off the board.
    [[nodiscard]] Cell last() const { return outside({size.width - 1, size.height - 1}); }

    friend bool operator==(const Region&, const Region&) = default;
};

/// Drops each link that has lost its portal or plate, or whose other end is off the board or cannot be
/// swapped.
void drop_broken_links(Level& level);

/// Takes both ends of each link, and the character, to where `moved` says. Those that leave the board are
/// dropped. The tiles must have been moved already, because this ends with `drop_broken_links`.
void relink(Level& level, const std::function<Cell(Cell)>& moved);

/// Returns the level cropped, or extended with bare floor, so that `frame` is its board. What falls outside
/// is dropped, with its links. So is the stored solution, unless `frame` is the board as it is.
[[nodiscard]] Level reframed(Level level, Region frame);

/// The cells outside `frame` that hold something, or to which a portal leads.
[[nodiscard]] std::vector<Cell> cells_cut_off(const Level& level, Region frame);

/// True if some link has one end inside the region and the other outside.
[[nodiscard]] bool has_link_across(const Level& level, Region region);

/// Returns the level with bare floor all over the region, which must lie on the board. The links that touched
/// it are dropped, and so is a character that stood in it.
[[nodiscard]] Level cleared(Level level, Region region);

enum class Reflection : std::uint8_t { LeftToRight, TopToBottom };

/// A part of a level that floats over the rest. It hides what lies under it only in `level`, so that comes
/// back when the part moves on. Pasting a copy and `turn` throw `InputError`, and change nothing, if the part
/// would not fit on the board.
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

    /// The level without the part.
    [[nodiscard]] const Level& ground() const { return ground_; }

    /// Moves the part's top left cell as near to `corner` as the board allows.
    void move_to(Cell corner);
    /// Mirrors the part. A prism always sends red to its left, so light through one does not come out
    /// mirrored.
    void flip(Reflection reflection);
    /// Turns the part a quarter clockwise. If it is the whole board, the board's width and height swap too.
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

    /// The rest of the level, without the links that touch the part.
    Level ground_;
    Board part_;
    Cell corner_;
    std::optional<Cell> character_;
    /// The links that touch the part. The first end of each is the portal or the plate.
    std::vector<std::pair<End, End>> links_;
};

} // namespace refract
