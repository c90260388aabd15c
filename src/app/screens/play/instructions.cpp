#include "screens/play/parts.hpp"

#include "refract/core/edits.hpp"
#include "refract/words/labels.hpp"

namespace refract::app {

std::string how_to_change(const Board& board, Cell cell, const InputMapper& input) {
    const bool is_mouse = input.device() == Device::Mouse;
    const auto say = [&](const char* mouse, const char* touch, const char* keys,
                         Action other) -> std::string {
        return input.is_pointing()
                   ? (is_mouse ? mouse : touch)
                   : fmt::format(fmt::runtime(keys), input.prompt(Action::Primary), input.prompt(other));
    };
    if (accepts(board[cell], Place{cell})) {
        return say("Click places “/”, and right click places “\\”.", "Tap places “/”, and hold places “\\”.",
                   "{} places “/”, and {} places “\\”.", Action::Secondary);
    }
    if (accepts(board[cell], Remove{cell})) {
        return say("Click to turn it; its × removes it.", "Tap to turn it; its × removes it.",
                   "{} to turn it; {} removes it.", Action::Remove);
    }
    return accepts(board[cell], Turn{cell})
               ? say("Click to turn it, right click to turn back.", "Tap to turn it, hold to turn back.",
                     "{} to turn it, {} to turn back.", Action::Secondary)
               : "";
}

std::string how_to_begin(const State& state, const InputMapper& input) {
    // In the order of `Device`.
    const auto say = [&input](auto... texts) {
        return std::array{texts...}.at(static_cast<std::size_t>(input.device()));
    };
    if (!state.character) {
        return say("Bright tiles can be changed. Point at anything to see what it does.",
                   "Arrows move the cursor. Bright tiles can be changed.",
                   "Bright tiles can be changed. Tap anything else to see what it does.",
                   "D-pad and stick move the cursor. Bright tiles can be changed.");
    }
    if (const Tile& underfoot = state.board[*state.character];
        underfoot.carrier == Carrier::Lift && underfoot.is_drivable()) {
        return "You are on a lift. Walk toward the void to ride it.";
    }
    if (std::ranges::none_of(state.board, &Tile::takes_commands)) {
        return say("Click a cell to walk there.", "Arrows walk.", "Tap a cell to walk there.",
                   "D-pad and stick walk.");
    }
    return fmt::format(fmt::runtime(say("Click a cell to walk there, or a mirror, cart or lift to use it.",
                                        "Arrows walk. {} selects a mirror, cart or lift.",
                                        "Tap a cell to walk there, or a mirror, cart or lift to use it.",
                                        "D-pad and stick walk. {} selects a mirror, cart or lift.")),
                       input.prompt(Action::Next));
}

} // namespace refract::app
