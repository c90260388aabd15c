#include "screens/lab/editing.hpp"

#include "sdl/platform.hpp"

#include "refract/words/reasons.hpp"

namespace refract::app {

Editing::Editing(Context& context, const UserLevels::Entry& entry)
    : context_(context), id_(entry.id), editor_(entry.level), shown_(entry.level), saved_(entry.level),
      view_(entry.level) {
    start_judging();
}

void Editing::start_judging() {
    is_truncated_ = trace(level(), level().board).truncated();
    verdict_.reset();
    judging_.reset();
    judging_ = std::make_unique<BackgroundSearch<Verdict>>(
        [judged = level()](SearchLimits limits) { return judge(judged, limits); }, wake_main_thread);
}

void Editing::refresh(bool is_mid_stroke) {
    if (const auto made = making_ && level() == shown_ ? making_->result() : std::nullopt) {
        making_.reset();
        take(*made);
    }
    if (level() != shown_) {
        making_.reset();
        shown_ = level();
        view_ = BoardView{shown_};
        start_judging();
    }
    if (const auto answer = judging_ ? judging_->result() : std::nullopt) {
        verdict_ = answer;
        judging_.reset();
        context_.keep_drawing(0);
    }
    if (!is_mid_stroke && level() != saved_) {
        saved_ = level();
        context_.shelf().store(id_, saved_);
    }
}

void Editing::make_it_a_puzzle() {
    making_ = std::make_unique<BackgroundSearch<Made>>(
        [layout = level(), seed = ++puzzles_made_](SearchLimits limits) {
            return make_puzzle(layout, seed, limits);
        },
        wake_main_thread);
}

void Editing::take(const Made& made) {
    if (const Level* const puzzle = std::get_if<Level>(&made)) {
        editor_.begin_step();
        editor_.replace(*puzzle);
        context_.audio().play(Effect::Hint);
        context_.confirm("Mirrors are hidden. Undo and try again for another puzzle.");
    } else {
        context_.audio().play(Effect::Refuse);
        context_.confirm(words::sentence_for(std::get<Objection>(made)));
    }
}

} // namespace refract::app
