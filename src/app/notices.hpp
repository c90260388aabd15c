#pragma once

#include "ui/widgets.hpp"

#include "refract/core/phrase.hpp"

#include <algorithm>
#include <deque>

namespace refract::app {

/// Short texts that are shown over any screen, one at a time. They are of two kinds.
///
/// A message waits in a queue. Once shown, it stays until there is input after it has had time to be read, so
/// a player who was away misses none. A toast is shown at once, hides any message, and goes after a few
/// seconds.
class Notices {
public:
    /// Adds a message to the queue.
    void post(Phrase message) {
        say(message);
        queue_.push_back(std::move(message));
    }

    /// Shows a toast, in place of any earlier one.
    void toast(Phrase text) {
        say(text);
        toast_ = std::move(text);
        toast_age_ = 0;
    }

    /// Has a text spoken, if anyone listens, and does not show it. Messages and toasts are spoken too.
    void say(const Phrase& text) {
        if (is_spoken_ && !text.empty()) {
            speech_.push_back(text);
        }
    }
    [[nodiscard]] std::vector<Phrase> take_speech() { return std::exchange(speech_, {}); }
    /// Whether the game speaks, through a screen reader or by itself.
    [[nodiscard]] bool is_spoken() const { return is_spoken_; }
    void set_spoken(bool is_spoken) {
        // A message from before, such as one about a damaged save, must be heard too.
        if (!std::exchange(is_spoken_, is_spoken)) {
            speech_.clear();
            say(message_.value_or(""));
            std::ranges::for_each(queue_, [this](const Phrase& message) { say(message); });
        }
    }

    /// Lets time pass, and shows the next message if none is shown. Returns whether a frame must be drawn.
    bool advance(float seconds) {
        float& visible_age = toast_ ? toast_age_ : message_age_;
        visible_age += seconds;
        const bool had_toast = toast_.has_value();
        if (toast_age_ >= toast_seconds) {
            toast_.reset();
        }
        if (message_ || queue_.empty()) {
            return had_toast;
        }
        message_ = std::move(queue_.front());
        queue_.pop_front();
        message_age_ = 0;
        return true;
    }

    /// Dismisses the message if it has been shown for long enough to be read.
    void note_input() {
        if (message_age_ >= reading_seconds) {
            message_.reset();
        }
    }

    /// Dismisses what was about the screen that is being left. A toast or a message that has only just
    /// appeared stays, because it is probably about the new screen.
    void note_new_screen() {
        if (toast_age_ > 0) {
            toast_.reset();
        }
        if (message_age_ >= glance_seconds) {
            message_.reset();
        }
    }

    /// Returns the toast or the message that is on the screen, if there is one.
    [[nodiscard]] const std::optional<Phrase>& shown() const { return toast_ ? toast_ : message_; }
    /// Returns the box for the notice over `screen`, or nothing if no notice is shown. The box avoids the
    /// controls, and is as low and as central as it can be.
    [[nodiscard]] std::optional<Rect> place_over(const Page& screen) const;
    /// Adds the notice to `overlay`, in a box that `place_over` returned.
    void compose(Page& overlay, Rect box) const;

private:
    static constexpr float reading_seconds = 5;
    static constexpr float glance_seconds = 2;
    static constexpr float toast_seconds = 3;

    std::deque<Phrase> queue_;
    std::optional<Phrase> message_;
    float message_age_ = 0;
    std::optional<Phrase> toast_;
    float toast_age_ = 0;
    bool is_spoken_ = false;
    std::vector<Phrase> speech_;
};

} // namespace refract::app
