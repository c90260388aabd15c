#include "screens/lab/editing.hpp"

#include "sdl/platform.hpp"

#include "refract/io/files.hpp"
#include "refract/search/puzzle_maker.hpp"

namespace refract::app {

Editing::Editing(Context& context, const LevelShelf::Entry& entry)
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
    if (level() != shown_) {
        shown_ = level();
        view_ = BoardView{shown_};
        start_judging();
    }
    if (const auto answer = judging_ ? judging_->result() : std::nullopt) {
        verdict_ = answer;
        judging_.reset();
        context_.keep_drawing(0);
    }
    if (is_mid_stroke || level() == saved_) {
        return;
    }
    // A failed write is tried again with the next change, and reported once.
    saved_ = level();
    try {
        context_.shelf().store(id_, saved_);
        has_save_failed_ = false;
    } catch (const FileError& error) {
        if (!std::exchange(has_save_failed_, true)) {
            context_.notify(std::string{"This draft is not being saved: "} + error.what() +
                            ". Copy its share code to keep it.");
        }
    }
}

void Editing::make_it_a_puzzle() {
    auto made = make_puzzle(level(), ++puzzles_made_);
    if (auto* puzzle = std::get_if<Level>(&made)) {
        editor_.begin_step();
        editor_.replace(std::move(*puzzle));
        context_.audio().play(Effect::Hint);
        context_.confirm("Mirrors are hidden. Undo and try again for another puzzle.");
    } else {
        context_.audio().play(Effect::Refuse);
        context_.confirm(std::get<std::string>(made));
    }
}

} // namespace refract::app
