#pragma once

#include "ui/page.hpp"

#include <deque>

namespace refract::app {

/// Messages shown over any screen, one at a time. Each stays until there is input after it has had time
/// to be read, so none is missed by a player who was away.
class Notices {
public:
    void post(std::string message) { waiting_.push_back(std::move(message)); }

    /// Shown at once and briefly, in front of any message.
    void toast(std::string text);

    /// Returns whether a frame is needed.
    bool advance(float seconds);
    void note_input();

    [[nodiscard]] const std::optional<std::string>& shown() const { return toast_ ? toast_ : shown_; }
    void compose(Page& page) const;

private:
    std::deque<std::string> waiting_;
    std::optional<std::string> shown_;
    float age_ = 0;
    std::optional<std::string> toast_;
    float toast_age_ = 0;
};

} // namespace refract::app
