#include "screens/lab/editing.hpp"

#include "refract/play/search_task.hpp"
#include "refract/words/reasons.hpp"

namespace refract::app {

Editing::Editing(LabUses uses, const UserLevels::Entry& entry)
    : uses_(uses), id_(entry.id), editor_(entry.level), shown_(entry.level), saved_(entry.level),
      view_(entry.level) {
    start_judging();
}

void Editing::start_judging() {
    is_truncated_ = trace(level(), level().board).truncated();
    verdict_.reset();
    judging_ = start_search(uses_.tasks, Priority::Awaited,
                            [judged = level()](SearchLimits limits) { return judge(judged, limits); });
}

void Editing::refresh(bool is_mid_stroke) {
    if (const auto made = level() == shown_ ? making_.take() : std::nullopt) {
        take(*made);
    }
    if (level() != shown_) {
        making_ = {};
        shown_ = level();
        view_ = BoardView{shown_};
        start_judging();
    }
    if (const auto answer = judging_.take()) {
        verdict_ = answer;
        uses_.pacer.keep_drawing(0);
    }
    if (!is_mid_stroke && level() != saved_) {
        saved_ = level();
        uses_.levels.store(id_, saved_);
    }
}

void Editing::make_it_a_puzzle() {
    making_ = start_search(uses_.tasks, Priority::Awaited,
                           [layout = level(), seed = ++puzzles_made_](SearchLimits limits) {
                               return make_puzzle(layout, seed, limits);
                           });
}

void Editing::take(const MadePuzzle& made) {
    if (const Level* const puzzle = std::get_if<Level>(&made)) {
        editor_.begin_step();
        editor_.replace(*puzzle);
        uses_.audio.play(Effect::Hint);
        uses_.notices.toast("Mirrors are hidden. Undo and try again for another puzzle.");
    } else {
        uses_.audio.play(Effect::Refuse);
        uses_.notices.toast(words::sentence_for(std::get<Objection>(made)));
    }
}

} // namespace refract::app
