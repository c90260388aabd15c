#pragma once

#include "ui/widgets.hpp"

#include <deque>

namespace refract::app {

/// Messages shown over any screen, one at a time. Each stays until there is input after it has had time
/// to be read, so none is missed by a player who was away.
class Notices {
public:
    void post(std::string message) { waiting_.push_back(std::move(message)); }

    /// Shown at once and briefly, in front of any message.
    void toast(std::string text) {
        toast_ = std::move(text);
        toast_age_ = 0;
    }

    /// Returns whether a frame is needed.
    bool advance(float seconds) {
        (toast_ ? toast_age_ : age_) += seconds;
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

    [[nodiscard]] const std::optional<std::string>& shown() const { return toast_ ? toast_ : shown_; }
    void compose(Page& page) const {
        const std::optional<std::string>& message = shown();
        if (!message) {
            return;
        }
        const TextStyle style = page.style(type_size::body, page.theme().text, false, Align::Center);
        const float width = std::min(720.F, page.width(*message, style) + 2);
        const float height = std::min(page.height(*message, width, style), 6 * style.line_height());
        const Rect text{page.bounds().center().x - width / 2, 28, width, height};
        widgets::panel(page, text.inset(-22, -14), page.theme().button_hot, page.theme().gold);
        page.paragraph(text, *message, style);
    }

private:
    static constexpr float reading_seconds = 5;
    static constexpr float toast_seconds = 3;

    std::deque<std::string> waiting_;
    std::optional<std::string> shown_;
    float age_ = 0;
    std::optional<std::string> toast_;
    float toast_age_ = 0;
};

} // namespace refract::app
