#pragma once

#include "refract/core/tracer.hpp"
#include "refract/solve/cell_options.hpp"

#include <bit>

/// A board as a constraint problem, which is the form that the reasoner works on.
///
/// A *variable* is a cell that the player can change, and a *choice* is one setting of one variable.
/// Everything else on the board is fixed, so the light between variables is traced once, in advance. A
/// *stretch* is all that one ray does until it ends or meets variables, and a *link* says which stretch the
/// light goes on along if a given choice is made. The stretches and links form a graph, the *network*, in
/// which light can be followed without looking at cells again.
namespace refract::reasoning {

/// These limits let a set of choices or of receiver colors fit in 64 bits, and keep a hint within one frame.
inline constexpr std::size_t most_variables = 16;
inline constexpr std::size_t most_receivers = 21;
inline constexpr std::size_t most_sources = 32;
/// There is a stretch for each source, and at most one for each of seven colors leaving each variable in each
/// direction.
inline constexpr std::size_t most_stretches = most_sources + 7 * most_variables * all_directions.size();
/// The limit on the runs and links of all stretches together. An argument that has begun is finished even on
/// a spent budget, and this limit bounds how long that takes among hundreds of splitters.
inline constexpr std::size_t most_network_parts = 20'000;

/// A set of choices, with four bits for each variable.
using Choices = std::uint64_t;

/// Returns the set that holds just this choice. Setting 0 is the one that the variable has on the board.
constexpr Choices choice_of(std::size_t variable, std::size_t setting) {
    return Choices{1} << (4 * variable + setting);
}

/// Returns all four bits of the variable, even if it has fewer settings.
constexpr Choices choices_of(std::size_t variable) {
    return Choices{0xF} << (4 * variable);
}

constexpr Choices lowest_choice(Choices choices) {
    return choices & (~choices + 1);
}

/// Returns the index of the variable that the lowest set bit belongs to. `choices` must not be empty.
constexpr std::size_t variable_of(Choices choices) {
    return static_cast<std::size_t>(std::countr_zero(choices)) / 4;
}

/// Returns all four bits of the variable that `choices` belong to.
constexpr Choices siblings_of(Choices choices) {
    return choices_of(variable_of(choices));
}

/// Splits a set into its single choices, lowest first.
inline std::vector<Choices> each_of(Choices choices) {
    std::vector<Choices> each;
    for (; choices != 0; choices &= choices - 1) {
        each.push_back(lowest_choice(choices));
    }
    return each;
}

/// Returns the choices of the variables that have more than one left.
inline Choices open_choices(Choices possible) {
    Choices open = 0;
    for (const Choices choice : each_of(possible)) {
        if ((possible & siblings_of(choice)) != choice) {
            open |= choice;
        }
    }
    return open;
}

/// A color for each receiver, with three bits for each.
using ReceiverColors = std::uint64_t;

/// Returns the value in which the receiver with this index has `color`, and every other has none.
constexpr ReceiverColors color_at(std::size_t receiver, Color color) {
    return static_cast<ReceiverColors>(color) << (3 * receiver);
}

/// The primaries that each receiver must get, and those that it must not.
struct Demands {
    ReceiverColors needed = 0;
    ReceiverColors unwanted = 0;
};

/// An edge of the network: if `choice` is made, light goes on along the stretch with the index `stretch`.
struct Link {
    Choices choice;
    std::size_t stretch;
};

/// All that one ray and its branches do until they end or meet a variable. No move changes a stretch.
struct Stretch {
    /// The colors that the stretch brings to receivers.
    ReceiverColors delivered = 0;
    std::vector<Link> links{};
    /// The straight runs of light, for drawing.
    std::vector<Segment> runs{};
};

/// The variables of a board, and the graph of the light between them.
struct Network {
    /// The variables and the receivers are both in reading order.
    std::vector<Cell> variables;
    std::vector<Cell> receivers;
    /// The settings of each variable.
    std::vector<CellOptions> options;
    /// Every setting of every variable.
    Choices choices = 0;
    Demands demands;
    /// The first `sources` stretches are those that start at the board's light sources.
    std::vector<Stretch> stretches;
    std::size_t sources = 0;
};

/// Builds the network of `board`. Returns nothing if the board exceeds the limits above, or has something
/// that a network cannot describe: a tray, moves whose order matters, a flipped or switchable mirror, or a
/// variable on a portal. A network ignores the tracer's caps on beams and segments, so the caller must check
/// those.
[[nodiscard]] std::optional<Network> network_of(const Level& level, const Board& board);

} // namespace refract::reasoning
