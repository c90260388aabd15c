#pragma once

#include "refract/core/move.hpp"
#include "refract/core/phrase.hpp"
#include "refract/core/tile.hpp"

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// A level, which is fixed, and the state of a game on it, which moves change.
namespace refract {

/// One kind of piece in a tray, and how many of it there are.
struct Stock {
    /// The piece in its canonical form, which `as_stocked` returns.
    Optic piece;
    int count = 1;

    friend bool operator==(const Stock&, const Stock&) = default;
};

/// The pieces that the player may place on any free cell. A valid level's tray is in the order that
/// `normalized_tray` gives. The rules of the tray are in tray.hpp.
using Tray = std::vector<Stock>;

/// The colors, typeface and music that a level is shown with.
enum class Look : std::uint8_t { Night, Terminal, Dungeon, Sea, Circuit };

/// A puzzle as its author made it: the starting position, and everything that no move changes. Every function
/// that takes a level expects one that has passed `validate`.
struct Level {
    std::string name;
    std::string author;
    std::string story;
    /// One line that explains the idea this level brings.
    std::string lesson;
    /// The author's hint, which gives the key step of the reasoning that solves the level.
    std::string hint;
    /// A text that stays the same while the level is revised or renamed. Packs refer to a level by it, and
    /// tell its editions by it. It is empty until the level is put into a pack.
    std::string identity;
    /// The look that the author chose. If it is empty, `default_look` picks one.
    std::optional<Look> look;

    /// The board at the start.
    Board board;
    /// The cell where the character starts, if the level has a character.
    std::optional<Cell> character;
    /// Where each portal leads. A portal that is not listed ends light.
    std::map<Cell, Cell> exits;
    /// The gates and traps that each plate swaps.
    std::map<Cell, std::vector<Cell>> wires;
    /// The time between drifts, if the level has drift. At each drift, every drifting piece that is not lit
    /// turns.
    std::optional<std::chrono::milliseconds> drift_period;
    Tray tray;
    /// A build is a level with a tray and many wins, whose aim is the fewest pieces. Its stored solution is
    /// the mark to beat, and is never taken for par.
    bool is_build = false;
    /// The stored solution, which may be empty. Its cost is par for a campaign's level. For any other level
    /// it is not trusted, and the solver finds par.
    std::vector<Move> solution;

    [[nodiscard]] Size size() const { return board.size(); }

    [[nodiscard]] bool has_tray() const { return !tray.empty(); }
    /// The number of cases in which the level is lit, which is 1 unless its pieces have lists of colors.
    [[nodiscard]] std::size_t count_cases() const;
    /// True if the level has several cases, or a shutter on its board or in its tray.
    [[nodiscard]] bool is_circuit() const;
    /// True if trying things is free, and only the moves from the start to the final board count.
    [[nodiscard]] bool is_scored_by_layout() const { return has_tray() || is_circuit(); }

    /// Returns the cell that a portal leads to, or nothing if it leads nowhere or the cell is no portal.
    [[nodiscard]] std::optional<Cell> exit_of(Cell portal) const {
        const auto found = exits.find(portal);
        return found == exits.end() ? std::nullopt : std::optional{found->second};
    }

    friend bool operator==(const Level&, const Level&) = default;
};

/// Everything that a move can change. The light is not stored, since `trace` derives it from the board. The
/// move count is kept by `Game`.
struct State {
    Board board;
    std::optional<Cell> character{};
    /// The number of keys that the character holds for lock 1 and for lock 2.
    std::array<std::uint16_t, 2> keys{};
    /// True once the collector has been lit. A level that has a collector cannot be won before that.
    bool charged = false;

    friend bool operator==(const State&, const State&) = default;
};

/// Returns the state before the first move. A collector that is lit from the start is already charged.
[[nodiscard]] State start_state(const Level& level);

/// Returns the look that suits the level's contents. It ignores `Level::look`.
[[nodiscard]] Look default_look(const Level& level);

/// Something in a level that makes the order of moves matter.
struct OrderCause {
    /// The kinds of cause. A cart or a lift counts only if it can be driven.
    enum class Kind : std::uint8_t { Drift, Character, Cart, Lift, Collector, Finish };

    Kind kind;
    /// Where the cause is. Drift has no cell, and leaves this at its default.
    Cell cell{0, 0};
};

/// Returns one reason why the order of moves matters in this level. Returns nothing if the order is free,
/// which means that a position is fully described by the optic on each cell.
[[nodiscard]] std::optional<OrderCause> why_order_matters(const Level& level);

inline constexpr std::chrono::milliseconds min_drift_period{100};
inline constexpr std::chrono::milliseconds max_drift_period = std::chrono::hours{1};
/// The limit on a level's name, and on its author's.
inline constexpr std::size_t max_name_bytes = 200;
/// The limit on each of a level's story, lesson and hint.
inline constexpr std::size_t max_story_bytes = 4000;
/// The most pieces of one kind that a tray can hold.
inline constexpr int max_per_kind = 99;

/// Returns the name with a number appended, as in "Maze (2)". The name is shortened to fit `max_name_bytes`.
[[nodiscard]] std::string numbered_name(const std::string& name, int number);

/// Throws `InputError` if `text` is longer than `limit` bytes. The message calls the text `what`.
void validate_length(const std::string& text, const Phrase& what, std::size_t limit);

/// Throws `InputError` unless each side is between 1 and `max_board_side`.
void validate(Size size);

/// Throws `InputError` if the level breaks a rule, such as a barrel on a wall. The message names the cell,
/// where there is one. A level that cannot be won, or is won already, is still valid.
void validate(const Level& level);

} // namespace refract
