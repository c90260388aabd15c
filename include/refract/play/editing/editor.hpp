#pragma once

#include "refract/core/level.hpp"
#include "refract/play/editing/region.hpp"
#include "refract/play/game/history.hpp"

namespace refract {

/// Something to put on a cell: one layer of `tile`, or the character.
struct Brush {
    enum class Layer : std::uint8_t { Character, Piece, Carrier, Item, Terrain };

    Layer layer = Layer::Piece;
    Tile tile{};

    friend bool operator==(const Brush&, const Brush&) = default;
};

/// The Lab does not shrink a board's width or height below this. `Editor` itself accepts smaller boards.
inline constexpr int min_editor_side = 3;

/// Returns the brushes that would paint what is on a cell, topmost layer first. Bare floor has none.
[[nodiscard]] std::vector<Brush> layers_at(const Level& level, Cell cell);

/// A level being designed. It is valid after every change, and every change can be undone.
/// A change that would make it invalid, such as a socket beside a tray, throws `InputError` and changes
/// nothing.
class Editor {
public:
    explicit Editor(Level level) : history_(std::move(level)) {}

    [[nodiscard]] const Level& level() const { return history_.present(); }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    /// These two require `can_undo` and `can_redo`.
    void undo() {
        history_.undo();
        begin_step();
    }
    void redo() {
        history_.redo();
        begin_step();
    }

    /// Starts a new undo step. All changes until the next call are undone as one.
    void begin_step() { is_step_open_ = false; }

    /// Adds the brush's layer to what is there if the two can share a cell, and otherwise empties the whole
    /// cell first. A new portal is paired with one that leads nowhere yet, and a new collector replaces the
    /// old one.
    void paint(Cell cell, const Brush& brush);
    /// Takes away the topmost layer.
    void erase(Cell cell);
    /// Swaps two cells, with their links.
    void move(Cell from, Cell to);
    /// If `from` is a portal, it then leads to `to`, or nowhere if that is itself. A portal on `to` that led
    /// nowhere then leads back. If `from` is a plate, its wire to `to` is added or removed. Returns false,
    /// and changes nothing, if the two cannot be linked.
    bool link(Cell from, Cell to);
    /// `piece` must be of a kind that a tray holds.
    void add_to_tray(const Optic& piece);
    /// Takes out one such piece, or does nothing if the tray has none.
    void take_from_tray(const Optic& piece);
    /// Makes `level` the present one exactly as it is. Use it for changes that do not affect play, such as a
    /// name.
    void replace(Level level);
    /// Does the same for a change that affects play. It drops the stored solution, which may no longer win,
    /// unless the level is a build that it still wins. It also removes the hint when the tray becomes empty,
    /// and puts it back when the tray gets a piece again.
    void replace_for_play(Level level);

private:
    History<Level> history_;
    bool is_step_open_ = false;
};

} // namespace refract
