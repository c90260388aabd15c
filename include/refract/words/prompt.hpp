#pragma once

#include "refract/play/controls/interpret.hpp"

/// The line under the board. What it says that a click or a key does is read from that input's `Intent`.
namespace refract::words {

/// The device in use, and what is written on those of its keys or buttons that the line may name.
struct DeviceCaptions {
    Device device = Device::Mouse;
    Phrase primary{};
    Phrase secondary{};
    Phrase remove{};
    Phrase next{};
    Phrase back{};
    /// The four keys that move the cursor or the character.
    Phrase steering{};
};

/// Names what the player is looking at, and says what the device would do to it. Empty once the level is won,
/// and while a solution is being watched.
[[nodiscard]] Phrase prompt_for(const PlaySession& session, const ControlState& controls,
                                const DeviceCaptions& captions);

/// Gives only the second half of that, for a cell and an empty hand.
[[nodiscard]] Phrase keys_for_cell(const PlaySession& session, const ControlState& controls, Cell cell,
                                   const DeviceCaptions& captions);

} // namespace refract::words
