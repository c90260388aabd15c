#pragma once

#include "ui/widgets.hpp"

#include "refract/core/phrase.hpp"

#include <deque>

namespace refract::app {

/// Messages shown over any screen, one at a time. Each stays until there is input after it has had time
/// to be read, so none is missed by a player who was away.
class Notices {
public:
    void post(Phrase message) { waiting_.push_back(std::move(message)); }

    /// Shown at once and briefly, in front of any message.
    void toast(Phrase text) {
        toast_ = std::move(text);
        toast_age_ = 0;
    }

    /// Returns whether a frame is needed.
    bool advance(float seconds) {
        float& visible_age = toast_ ? toast_age_ : age_;
        visible_age += seconds;
        const bool had_toast = toast_.has_value();
        if (toast_age_ >= toast_seconds) {
            toast_.reset();
        }
        if (shown_ || waiting_.empty()) {
            return had_toast;
        }
        shown_ = std::move(waiting_.front());
        waiting_.pop_front();
        age_ = 0;
        return true;
    }

    void note_input() {
        if (age_ >= reading_seconds) {
            shown_.reset();
        }
    }

    /// What belongs to the screen that is going goes with it. What has only just come is about the new one.
    void note_new_screen() {
        if (toast_age_ > 0) {
            toast_.reset();
        }
        if (age_ >= glimpsing_seconds) {
            shown_.reset();
        }
    }

    [[nodiscard]] const std::optional<Phrase>& shown() const { return toast_ ? toast_ : shown_; }
    /// Where it goes over `screen`, if there is one: clear of the controls, and low if there is a choice.
    [[nodiscard]] std::optional<Rect> place_over(const Page& screen) const;
    void compose(Page& overlay, Rect box) const;

private:
    static constexpr float reading_seconds = 5;
    static constexpr float glimpsing_seconds = 2;
    static constexpr float toast_seconds = 3;

    std::deque<Phrase> waiting_;
    std::optional<Phrase> shown_;
    float age_ = 0;
    std::optional<Phrase> toast_;
    float toast_age_ = 0;
};

} // namespace refract::app
