#include "screens/play/play_speech.hpp"

#include "refract/words/sentences.hpp"

namespace refract::app {

void PlaySpeech::follow(std::span<const SessionEvent> events) {
    if (!notices_.is_spoken()) {
        narrator_.reset();
        return;
    }
    if (!narrator_) {
        narrator_.emplace(session_);
        events = {};
        // Steps that come by the clock would cut each other short.
        if (controls_.playback() && !controls_.playback()->is_paused()) {
            controls_.perform(Command::PauseOrPlay);
        }
    }
    notices_.say(narrator_->follow(events));
    const Cell before = narrator_->guide().place();
    const Phrase hands = narrator_->follow(controls_.state(), input_.captions(), !events.empty());
    notices_.say(hands);
    if (!hands.empty() && narrator_->guide().place() != before) {
        sound_place();
    }
}

void PlaySpeech::answer(words::Question question) {
    follow({});
    words::BoardGuide& guide = narrator_.value().guide();
    const Cell before = guide.place();
    notices_.say(guide.answer(question, words::position_of(session_)));
    if (guide.place() != before) {
        sound_place();
        // In a room the cursor selects, so there the player listens to cells without it.
        controls_.perform(PointAt{guide.place()});
    }
    if (question == words::Question::Cell) {
        const ControlState& state = controls_.state();
        const auto* const holding = state.in_mode<Holding>();
        notices_.say(holding != nullptr ? words::explain_piece(holding->held.piece)
                                        : words::explain_cell(session_.game(), guide.place()));
        if (state.in_mode<Moving>() == nullptr) {
            notices_.say(words::prompt_for(session_, state, input_.captions()));
        } else if (state.cursor == guide.place() && !session_.win()) {
            notices_.say(words::keys_for_cell(session_, state, guide.place(), input_.captions()));
        }
    }
}

Phrase PlaySpeech::introduction() const {
    if (session_.mode() == PlayMode::Watch) {
        return tr("{key} goes to the next step.", input_.prompt(Action::Right));
    }
    const std::optional<Cell> cursor = controls_.state().cursor;
    return join_sentences(
        {words::Narrator{session_}.introduction(),
         cursor ? tr("The cursor is on {cell}.", name_of(*cursor)) : "",
         tr("To listen to the board, open the menu with {key}.", input_.prompt(Action::Menu))});
}

void PlaySpeech::sound_place() {
    audio_.play(Effect::Select, narrator_.value().guide().place(), session_.game().level().size());
}

} // namespace refract::app
