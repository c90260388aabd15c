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

/// Brings each tool in when a newcomer first has a use for it, during one visit to a level. It only decides
/// which buttons are shown. Their keys work all along.
class ToolTutor {
public:
    using Seconds = PlaySession::Seconds;

    /// Which tools the player has met is kept in `preferences`. All three arguments must outlive this object.
    ToolTutor(const PlaySession& session, const Progress& progress, Preferences& preferences)
        : session_(session), progress_(progress), preferences_(preferences) {}

    [[nodiscard]] bool shows(PlayTool tool) const;
    /// The tool that has just come in, and is to be explained until it is used or another comes.
    [[nodiscard]] std::optional<PlayTool> being_taught() const { return taught_; }

    /// Call this for each change of the board.
    void note_change() { ++changes_; }
    /// A tool that the player has found needs no explaining. Returns whether the preferences have changed.
    bool note_use(PlayTool tool);
    /// Lets time pass, and brings in a tool that has become useful. Returns whether one came.
    bool advance(Seconds elapsed);
    /// The time until a tool comes even if the player does nothing.
    [[nodiscard]] std::optional<Seconds> until_next() const;

private:
    [[nodiscard]] bool is_useful(PlayTool tool) const;

    const PlaySession& session_;
    const Progress& progress_;
    Preferences& preferences_;
    std::optional<PlayTool> taught_;
    int changes_ = 0;
    /// The value of `changes_` when `taught_` came in.
    int taught_at_ = 0;
    Seconds elapsed_{};
};

} // namespace refract
