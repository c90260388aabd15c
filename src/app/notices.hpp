#pragma once

#include "ui/page.hpp"

#include <deque>
#include <mutex>

namespace refract::app {

/// Messages shown over any screen, one at a time. Each stays until there is input after it has had time
/// to be read, so none is missed by a player who was away.
class Notices {
public:
    static constexpr float remark_seconds = 3;

    /// Safe on any thread.
    void post(std::string message);

    /// Shown at once and briefly, in front of any message.
    void remark(std::string text);

    /// Returns whether a new message has come up.
    bool advance(float seconds);
    void note_input();

    [[nodiscard]] const std::optional<std::string>& shown() const { return remark_ ? remark_ : shown_; }
    void compose(Page& page) const;

private:
    std::mutex mutex_;
    std::deque<std::string> waiting_;
    std::optional<std::string> shown_;
    float age_ = 0;
    std::optional<std::string> remark_;
    float remark_age_ = 0;
};

} // namespace refract::app
