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

namespace refract {

/// Pieces of one kind in a tray.
struct Stock {
    /// As `as_stocked` gives it.
    Optic piece;
    int count = 1;

    friend bool operator==(const Stock&, const Stock&) = default;
};

/// Pieces that the player may place on any free cell. `tidied` gives its order.
using Tray = std::vector<Stock>;

/// The colors, typeface and music that a level is shown with.
enum class Look : std::uint8_t { Night, Terminal, Dungeon, Sea };

/// A puzzle as its author left it. Everything that takes a level expects one that passed `validate`.
struct Level {
    std::string name;
    std::string author;
    std::string story;
    /// One line that explains the idea this level brings.
    std::string lesson;
    /// For a level with a tray: the key step of the argument that solves it.
    std::string hint;
    /// Without one, `look_suiting` decides.
    std::optional<Look> look;

    Board board;
    std::optional<Cell> character;
    /// Where each portal leads. A portal that is not listed ends light.
    std::map<Cell, Cell> exits;
    /// The gates and traps that each plate swaps.
    std::map<Cell, std::vector<Cell>> wires;
    std::optional<std::chrono::milliseconds> drift_period;
    Tray tray;

    /// A way to win. A campaign takes it for par; of any other level, the solver has the last word.
    std::vector<Move> solution;

    [[nodiscard]] Size size() const { return board.size(); }

    [[nodiscard]] bool has_tray() const { return !tray.empty(); }

    [[nodiscard]] std::optional<Cell> exit_of(Cell portal) const {
        const auto found = exits.find(portal);
        return found == exits.end() ? std::nullopt : std::optional{found->second};
    }

    friend bool operator==(const Level&, const Level&) = default;
};

/// Everything a move can change. Light is derived from it, and the move count is the game's.
struct State {
    Board board;
    std::optional<Cell> character{};
    /// Keys in hand, for locks 1 and 2.
    std::array<std::uint16_t, 2> keys{};
    /// The collector has been lit.
    bool charged = false;

    friend bool operator==(const State&, const State&) = default;
};

[[nodiscard]] State start_state(const Level& level);

/// By what the level holds, whichever look it asks for.
[[nodiscard]] Look look_suiting(const Level& level);

/// Something in a level that makes the order of moves matter.
struct OrderCause {
    enum class Kind : std::uint8_t { Drift, Character, Cart, Lift, Collector, Finish };

    Kind kind;
    /// Means nothing for drift.
    Cell cell{0, 0};
};

/// Nothing if a position is no more than the setting of each editable cell.
[[nodiscard]] std::optional<OrderCause> why_order_matters(const Level& level);

inline constexpr std::chrono::milliseconds min_drift_period{100};
inline constexpr std::chrono::milliseconds max_drift_period = std::chrono::hours{1};
inline constexpr std::size_t max_name_bytes = 200;
inline constexpr std::size_t max_story_bytes = 4000;
inline constexpr int max_stock = 99;

/// With the number after it, and shortened if need be.
[[nodiscard]] std::string numbered_name(const std::string& name, int number);

/// Throws `InputError`, calling the text `what`, if it has more bytes than that.
void validate_length(const std::string& text, const Phrase& what, std::size_t limit);

/// Throws `InputError` unless a board may have this size.
void validate(Size size);

/// Throws `InputError`, naming the cell, unless the rules make sense of this level.
/// A level that cannot be won, or is won already, is still valid.
void validate(const Level& level);

} // namespace refract
