#include "refract/play/help/tool_tutor.hpp"

namespace refract {
namespace {

/// A player with this many wins, perhaps brought from another machine, is no newcomer.
constexpr std::size_t wins_of_a_veteran = 40;
/// After this long on one level, a hint is welcome.
constexpr ToolTutor::Seconds time_until_stuck{45};

std::string topic_of(PlayTool tool) {
    return "tool " + std::string{keyword(tool)};
}

} // namespace

bool ToolTutor::shows(PlayTool tool) const {
    return !preferences_.is_newcomer || progress_.records.size() >= wins_of_a_veteran ||
           preferences_.told.contains(topic_of(tool));
}

bool ToolTutor::is_useful(PlayTool tool) const {
    const int par = session_.par().value_or(0);
    const std::size_t wins = progress_.records.size();
    switch (tool) {
    case PlayTool::Undo: return session_.game().can_undo();
    case PlayTool::Redo: return session_.game().can_redo();
    case PlayTool::Restart: return changes_ >= par + 3 && session_.game().can_restart();
    case PlayTool::Hint: return changes_ >= par + 7 || elapsed_ >= time_until_stuck;
    case PlayTool::Guide: return wins >= 4 && changes_ == 0;
    case PlayTool::Notes: return wins >= 6 && par >= 4 && changes_ == 0;
    case PlayTool::Checkpoints: return wins >= 6 && par >= 4 && changes_ >= 2 && !taught_;
    }
    return false;
}

bool ToolTutor::note_use(PlayTool tool) {
    if (taught_ == tool) {
        taught_.reset();
    }
    return !shows(tool) && preferences_.tell_once(topic_of(tool));
}

bool ToolTutor::advance(Seconds elapsed) {
    elapsed_ += elapsed;
    if (session_.win() || session_.mode() == PlayMode::Watch) {
        return false;
    }
    // An explanation stays for a move at least, so that it can be read. Only a stuck player is not kept
    // waiting.
    const bool is_busy = taught_ && changes_ == taught_at_;
    for (std::size_t index = 0; index < keywords<PlayTool>.size(); ++index) {
        const auto tool = static_cast<PlayTool>(index);
        if (!shows(tool) && is_useful(tool) &&
            (!is_busy || (tool == PlayTool::Hint && elapsed_ >= time_until_stuck))) {
            taught_ = tool;
            taught_at_ = changes_;
            return preferences_.tell_once(topic_of(tool));
        }
    }
    return false;
}

std::optional<ToolTutor::Seconds> ToolTutor::until_next() const {
    return !shows(PlayTool::Hint) && elapsed_ < time_until_stuck ? std::optional{time_until_stuck - elapsed_}
                                                                 : std::nullopt;
}

} // namespace refract
