#include "refract/play/help/playback.hpp"

#include "refract/play/help/walkthrough.hpp"

namespace refract {
namespace {

/// How long a step stays on show, which is long enough to read it.
Playback::Seconds time_for(const BoardMessage& step) {
    if (const auto* const reason = std::get_if<RouteStep>(&step)) {
        const auto ways = static_cast<float>(reason->ways.size());
        return std::max(Playback::Seconds{reason->goes_on ? 3.F : 7.F}, ways * Playback::time_per_way);
    }
    if (const std::optional<Move> move = move_in(step)) {
        return Playback::Seconds{std::holds_alternative<Walk>(*move) ? 0.4F : 1.4F};
    }
    return Playback::Seconds{std::holds_alternative<Milestone>(step) ? 2.5F : 6.F};
}

} // namespace

Playback::Playback(PlaySession& session, TaskQueue& tasks)
    : session_(session),
      plan_(start_search(tasks, Priority::Awaited,
                         [level = session.game().level(), solution = session.shortest().value()](
                             SearchLimits limits) { return walk_through(level, solution, limits.watch); })) {}

const Milestone* Playback::goal() const {
    const auto reason = std::find_if(steps_.rend() - static_cast<std::ptrdiff_t>(shown_), steps_.rend(),
                                     [](const BoardMessage& step) { return !move_in(step); });
    return reason != steps_.rend() && move_in(steps_[shown_ - 1]) ? std::get_if<Milestone>(&*reason)
                                                                  : nullptr;
}

std::optional<Playback::Seconds> Playback::until_next_step() const {
    return is_paused_ || shown_ == steps_.size() ? std::nullopt : std::optional{std::max(wait_, Seconds{})};
}

void Playback::show_next() {
    const BoardMessage& step = steps_[shown_++];
    if (const std::optional<Move> move = move_in(step)) {
        session_.play_together({&*move, 1});
    }
    session_.say(step);
    wait_ = time_for(step);
}

void Playback::step_on() {
    is_paused_ = true;
    if (shown_ < steps_.size()) {
        show_next();
    }
}

void Playback::step_back() {
    is_paused_ = true;
    if (shown_ == 0) {
        return;
    }
    if (move_in(steps_[--shown_])) {
        session_.undo();
    }
    if (shown_ > 0) {
        session_.say(steps_[shown_ - 1]);
    } else {
        session_.dismiss_message();
    }
}

void Playback::rewind() {
    session_.restart();
    session_.dismiss_message();
    shown_ = 0;
    wait_ = Seconds{1};
}

void Playback::toggle_pause() {
    const bool was_over = is_over();
    is_paused_ = !is_paused_ && !was_over;
    wait_ = Seconds{0.3F};
    if (was_over) {
        rewind();
    }
}

void Playback::advance(Seconds elapsed) {
    if (std::optional<std::vector<BoardMessage>> planned = plan_.take()) {
        steps_ = *std::move(planned);
    }
    wait_ -= is_paused_ ? Seconds{} : elapsed;
    if (until_next_step() == Seconds{}) {
        show_next();
    }
}

} // namespace refract
