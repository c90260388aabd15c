#include "speech/speaker.hpp"

#include "speech/page_reader.hpp"

#include "refract/core/functional.hpp"

#include <algorithm>

namespace refract::app {
namespace {

std::string without_digits(std::string text) {
    std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    return text;
}

const SpokenControl* focused_in(const Speech& speech) {
    const auto found = std::ranges::find(speech.controls, speech.focused, &SpokenControl::id);
    return found != speech.controls.end() ? &*found : nullptr;
}

} // namespace

bool Speaker::choose_voice(bool wants_system_voice) {
    const bool has_reader = reader_ && reader_->is_listening();
    if (has_reader || !wants_system_voice) {
        system_voice_.reset();
    } else if (!system_voice_) {
        system_voice_ = sources_.system_voice();
    }
    Voice* const chosen = has_reader ? reader_.get() : system_voice_.get();
    if (std::exchange(voice_, chosen) != chosen) {
        reading_ = Reading::Whole;
    }
    notices_.set_spoken(is_on());
    return is_on() || !wants_system_voice;
}

std::vector<std::string> Speaker::take_new_texts(const std::vector<std::string>& texts) {
    const std::set<std::string> old = std::exchange(texts_, {texts.begin(), texts.end()});
    std::vector<std::string> fresh;
    for (const std::string& text : texts) {
        // A text that counts by itself, like a search's seconds, would never let the player hear anything
        // else.
        const auto is_alike = [&](const std::string& other) {
            return has_input_ ? other == text : without_digits(other) == without_digits(text);
        };
        if (!old.contains(text) && std::ranges::none_of(old, is_alike)) {
            fresh.push_back(text);
        }
    }
    return fresh;
}

void Speaker::speak(const Page& page, const Phrase& introduction, const std::string& language,
                    bool is_window_active) {
    if (!is_window_active) {
        if (std::exchange(last_.is_window_active, false)) {
            voice_->say({.language = language, .is_window_active = false});
        }
        reading_ = std::max(reading_, Reading::Title);
        return;
    }
    const PageReader reader{page};
    Speech speech{.language = language,
                  .interrupts = has_input_ || reading_ != Reading::Changes,
                  .focused = page.focus().focused};
    for (const Control& control : page.controls()) {
        speech.controls.push_back(reader.spoken(control));
    }
    // While a level is played no button has the focus, since the keys act on the board.
    if (focused_in(speech) == nullptr) {
        speech.focused = "board";
        speech.controls.push_back({speech.focused, reader.spoken_text(tr("Board")), ControlRole::Board});
    }
    const SpokenControl& focused = *focused_in(speech);

    std::vector<std::string> texts = reader.loose_texts();
    std::vector<std::string> news = take_new_texts(texts);
    const auto drop_repeats = [&focused](std::vector<std::string>& list) {
        std::erase_if(list, [&focused](const std::string& text) {
            return focused.name.find(text) != std::string::npos;
        });
    };
    drop_repeats(news);
    if (reading_ != Reading::Changes) {
        const std::string title = texts.empty() ? "Refract" : texts.front();
        texts.erase(texts.begin(), texts.begin() + (texts.empty() ? 0 : 1));
        drop_repeats(texts);
        speech.new_screen = reading_ == Reading::Whole
                                ? join_spoken({title, join_spoken(texts), reader.spoken_text(introduction)})
                                : title;
        news.clear();
    }
    // What an input did comes before the texts that it brought up.
    const std::vector<std::string> told =
        mapped(notices_.take_speech(), [&reader](const Phrase& text) { return reader.spoken_text(text); });
    speech.news = join_spoken({join_spoken(told), join_spoken(news)});

    const SpokenControl* const before = focused_in(last_);
    const bool has_new_focus = !speech.new_screen.empty() || before == nullptr || *before != focused;
    const std::string focus = has_new_focus ? reader.sentence_for(focused) : "";
    // A winning move is told before the button that the win brings up.
    speech.text = told.empty() ? join_spoken({speech.new_screen, focus, speech.news})
                               : join_spoken({speech.new_screen, speech.news, focus});
    if (!speech.text.empty() || speech.controls != last_.controls) {
        voice_->say(speech);
    }
    last_ = std::move(speech);
    reading_ = Reading::Changes;
    has_input_ = false;
}

} // namespace refract::app
