#pragma once

#include "navigator.hpp"

#include "refract/io/autosaver.hpp"

namespace refract::app {

/// Carries out a request to quit. It waits until everything is saved, and if saving fails, it can ask the
/// player what to do.
class Quitting {
public:
    /// What happens if saving fails.
    enum class OnFailure : std::uint8_t {
        /// A dialog lets the player keep playing, try again, or quit anyway.
        AskPlayer,
        /// The game quits anyway. This is for a signal from the system, when nobody may be there to answer.
        QuitAnyway,
    };

    /// `save_all` must start to write everything that is not saved yet.
    Quitting(Navigator& screens, Autosaver& saver, std::function<void()> save_all)
        : screens_(screens), saver_(saver), save_all_(std::move(save_all)) {}

    /// Starts to save and quit. While a request with `QuitAnyway` is waiting, a later one does not weaken it.
    void begin(OnFailure on_failure);
    /// Checks on the save, and must be called after the saver has advanced. Returns true if it has just
    /// opened the dialog about a failed save.
    bool advance();

    /// Whether the game is waiting for the save in order to quit.
    [[nodiscard]] bool is_waiting() const { return waiting_.has_value(); }
    /// Whether the game should exit now.
    [[nodiscard]] bool is_over() const { return is_over_; }

private:
    Navigator& screens_;
    Autosaver& saver_;
    std::function<void()> save_all_;
    std::optional<OnFailure> waiting_;
    bool is_over_ = false;
};

} // namespace refract::app
