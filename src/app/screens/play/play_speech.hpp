#pragma once

#include "input/input_mapper.hpp"
#include "notices.hpp"
#include "sdl/audio.hpp"

#include "refract/play/controls/controls.hpp"
#include "refract/words/narrator.hpp"

#include <optional>
#include <span>

namespace refract::app {

/// The play screen's voice. It passes what the `Narrator` tells on to the speaker, and answers the keys that
/// ask about the board. It does no work while nobody listens.
class PlaySpeech {
public:
    /// Every argument must outlive this object.
    PlaySpeech(const PlaySession& session, Controls& controls, const InputMapper& input, Notices& notices,
               Audio& audio)
        : session_(session), controls_(controls), input_(input), notices_(notices), audio_(audio) {}

    /// Tells what has happened since the last call. `events` must be all the session's events since then.
    void follow(std::span<const SessionEvent> events);

    /// Answers the question, and takes the cursor to the cell that the answer is about. Call it only while
    /// `Notices::is_spoken` is true.
    void answer(words::Question question);

    /// Returns what is said of the level when the screen comes up.
    [[nodiscard]] Phrase introduction() const;

private:
    /// Plays a sound whose direction and pitch tell where the cell is that the player is listening to.
    void sound_place();

    const PlaySession& session_;
    Controls& controls_;
    const InputMapper& input_;
    Notices& notices_;
    Audio& audio_;
    std::optional<words::Narrator> narrator_;
};

} // namespace refract::app
