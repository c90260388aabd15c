#include "quitting.hpp"

namespace refract::app {

void Quitting::begin(OnFailure on_failure) {
    waiting_ = std::max(on_failure, waiting_.value_or(on_failure));
    save_all_();
    saver_.try_again();
}

bool Quitting::advance() {
    if (!waiting_ || (!saver_.is_idle() && !saver_.failure())) {
        return false;
    }
    is_over_ = waiting_ == OnFailure::QuitAnyway || saver_.is_idle();
    waiting_.reset();
    if (!is_over_) {
        screens_.close(Screen::Role::QuitQuestion);
        screens_.choose(tr("Not everything is saved"),
                        tr("The game could not save: {cause}. If you quit now, what you have done since the "
                           "last save is lost.",
                           saver_.failure().value_or("")),
                        {{"keep-playing", tr("Keep playing")},
                         {"try-again", tr("Try again"), [this] { begin(OnFailure::AskPlayer); }},
                         {"quit-anyway", tr("Quit anyway"), [this] { is_over_ = true; }}},
                        Screen::Role::QuitQuestion);
    }
    return !is_over_;
}

} // namespace refract::app
