#pragma once

#include "ui/page.hpp"

#include <memory>
#include <string>
#include <vector>

/// The one interface through which the game speaks. Each system has a file that implements it twice: for the
/// player's screen reader, and for the system's own voice.
namespace refract::app {

/// A control as a screen reader is told of it. Its texts are in the player's language.
struct SpokenControl {
    std::string id;
    /// The control's name, followed by its value unless it is a switch.
    std::string name;
    ControlRole role = ControlRole::Button;
    /// Whether a switch is on, or any other control is selected.
    bool is_on = false;

    friend bool operator==(const SpokenControl&, const SpokenControl&) = default;
};

/// What has changed in the window since the last speech, in two forms. `text` is the whole of it, for a voice
/// that only speaks text. A screen reader that explores the controls by itself gets the same in parts, from
/// `new_screen` on.
struct Speech {
    std::string text{};
    /// The code of the text's language, such as "de".
    std::string language{};
    /// False if the player did nothing to cause it, so that it should wait for whatever is being said.
    bool interrupts = true;

    bool is_window_active = true;
    /// The title and the text of a screen that has just come up. It is empty if the screen is the same.
    std::string new_screen{};
    std::vector<SpokenControl> controls{};
    /// The id of one of `controls`.
    std::string focused{};
    /// Whatever else is to be said.
    std::string news{};
};

/// Something that speaks to the player: a screen reader, or the system's own speech synthesizer.
class Voice {
public:
    Voice() = default;
    virtual ~Voice() = default;
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    /// False while nobody would hear it, as when no screen reader runs. It is asked on every frame.
    [[nodiscard]] virtual bool is_listening() = 0;
    /// Returns at once, without waiting for the speech to end.
    virtual void say(const Speech& speech) = 0;
};

/// Returns a voice that speaks through whichever screen reader runs, now or later. `window` must outlive it.
[[nodiscard]] std::unique_ptr<Voice> connect_screen_reader(SDL_Window* window);

/// Returns the system's own voice, or null if there is none.
[[nodiscard]] std::unique_ptr<Voice> open_system_voice();

} // namespace refract::app
