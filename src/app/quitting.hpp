#pragma once

#include "navigator.hpp"

#include "refract/io/autosaver.hpp"

namespace refract::app {

/// The way out of the game. It waits until all is saved, and if that fails lets the player choose.
class Quitting {
public:
    enum class Manner : std::uint8_t {
        Asking,
        /// The system wants the game gone, and nobody may be there to answer.
        Regardless,
    };

    /// `save_all` starts to write whatever is held back.
    Quitting(Navigator& screens, Autosaver& saver, std::function<void()> save_all)
        : screens_(screens), saver_(saver), save_all_(std::move(save_all)) {}

    void begin(Manner manner);
    /// Must be called after the saver has advanced. True if it has just asked the player.
    bool advance();

    [[nodiscard]] bool is_waiting() const { return waiting_.has_value(); }
    [[nodiscard]] bool is_over() const { return is_over_; }

private:
    Navigator& screens_;
    Autosaver& saver_;
    std::function<void()> save_all_;
    std::optional<Manner> waiting_;
    bool is_over_ = false;
};

} // namespace refract::app
