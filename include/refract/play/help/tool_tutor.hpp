#pragma once

#include "refract/play/game/play_session.hpp"
#include "refract/play/progress/preferences.hpp"

namespace refract {

/// The play screen's buttons that a newcomer does not see at first, in the order in which they take
/// precedence when two become useful at once.
enum class PlayTool : std::uint8_t { Undo, Redo, Restart, Hint, Guide, Notes, Checkpoints };
template <>
inline constexpr auto keywords<PlayTool> =
    word_list("undo", "redo", "restart", "hint", "guide", "notes", "checkpoints");

/// Reveals each tool's button when a newcomer first has a use for it. One tutor lasts for one visit to a
/// level. It only decides which buttons are shown. Their keys work all along.
class ToolTutor {
public:
    using Seconds = PlaySession::Seconds;

    /// Which tools the player has met is kept in `preferences`. All three arguments must outlive this object.
    ToolTutor(const PlaySession& session, const Progress& progress, Preferences& preferences)
        : session_(session), progress_(progress), preferences_(preferences) {}

    [[nodiscard]] bool shows(PlayTool tool) const;
    /// The tool that has just been revealed. It is to be explained until it is used or another is revealed.
    [[nodiscard]] std::optional<PlayTool> being_taught() const { return taught_; }

    /// Call this for each change of the board.
    void note_change() { ++changes_; }
    /// Call this when the player uses a tool. Its button is shown from then on, without an explanation.
    /// Returns whether the preferences have changed.
    bool note_use(PlayTool tool);
    /// Lets time pass, and reveals a tool that has become useful. Returns whether it did, which changes the
    /// preferences.
    bool advance(Seconds elapsed);
    /// Returns the time until a tool is revealed even if the player does nothing, or nothing if none will be.
    [[nodiscard]] std::optional<Seconds> until_next() const;

private:
    [[nodiscard]] bool is_useful(PlayTool tool) const;

    const PlaySession& session_;
    const Progress& progress_;
    Preferences& preferences_;
    std::optional<PlayTool> taught_;
    int changes_ = 0;
    /// The value of `changes_` when `taught_` was revealed.
    int taught_at_ = 0;
    Seconds elapsed_{};
};

} // namespace refract
