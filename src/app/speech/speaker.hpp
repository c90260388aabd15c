#pragma once

#include "notices.hpp"
#include "speech/voice.hpp"

#include <functional>
#include <set>
#include <string>

namespace refract::app {

/// Makes the window speak. It reads the same `Page` that is drawn, and says what is new on it: a screen's
/// texts when it comes up, the control that has the focus, and any text that has appeared since. A screen
/// adds what no page can show through `Notices::say`.
class Speaker {
public:
    /// Where the two voices come from. Either may give null.
    struct Sources {
        std::function<std::unique_ptr<Voice>(SDL_Window*)> screen_reader = [](SDL_Window*) {
            return nullptr;
        };
        std::function<std::unique_ptr<Voice>()> system_voice = [] { return nullptr; };
    };

    Speaker(Sources sources, Notices& notices) : sources_(std::move(sources)), notices_(notices) {}

    /// Connects the window to the screen reader, if the system has a way to. Call it before `choose_voice`.
    void connect(SDL_Window* window) { reader_ = sources_.screen_reader(window); }

    /// Chooses the voice: a screen reader if one runs, or else the system's if that is wanted. Returns false
    /// if it is wanted, and there is none.
    bool choose_voice(bool wants_system_voice);
    [[nodiscard]] bool is_on() const { return voice_ != nullptr; }

    /// Call this when the player gives any input. The next speech then interrupts whatever is being said.
    void note_input() { has_input_ = true; }
    /// Call this when another screen comes up. One that the player returns to gives only its title, since the
    /// rest has been heard.
    void note_screen(bool is_return) { reading_ = is_return ? Reading::Title : Reading::Whole; }
    /// True if the next `speak` will read the whole screen.
    [[nodiscard]] bool reads_whole_screen() const { return reading_ == Reading::Whole; }

    /// Says what is new. `introduction` follows the texts of a screen that is read whole. Requires `is_on`.
    void speak(const Page& page, const Phrase& introduction, const std::string& language,
               bool is_window_active);

private:
    /// How much of the screen's own text is due.
    enum class Reading : std::uint8_t { Changes, Title, Whole };

    /// Returns the texts that the last page lacked, and remembers `texts` for the next call. Unless the
    /// player has given input, a text that differs only in its digits is not new, or a running counter would
    /// drown out all else.
    [[nodiscard]] std::vector<std::string> take_new_texts(const std::vector<std::string>& texts);

    Sources sources_;
    Notices& notices_;
    std::unique_ptr<Voice> reader_;
    std::unique_ptr<Voice> system_voice_;
    /// One of those two, or null.
    Voice* voice_ = nullptr;
    Reading reading_ = Reading::Whole;
    bool has_input_ = false;
    Speech last_;
    std::set<std::string> texts_;
};

} // namespace refract::app
