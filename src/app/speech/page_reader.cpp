#include "speech/page_reader.hpp"

#include "refract/words/board_reading.hpp"

namespace refract::app {
namespace {

Phrase name_of(ControlRole role) {
    switch (role) {
    case ControlRole::Button: return tr_in("role of a control", "button");
    case ControlRole::Switch: return tr_in("role of a control", "switch");
    case ControlRole::Slider: return tr_in("role of a control", "slider");
    case ControlRole::Option: return tr_in("role of a control", "option");
    case ControlRole::TextField: return tr_in("role of a control", "text field");
    default: return "";
    }
}

bool is_written_on(const Page::Text& text, const Rect& box) {
    return text.box && box.contains(text.box->center());
}

} // namespace

std::string join_spoken(const std::vector<std::string>& texts) {
    constexpr std::array stops{".", "!", "?", "…", "。", "！", "？"};
    std::string all;
    for (const std::string& text : texts) {
        if (!all.empty() && !text.empty()) {
            all += std::ranges::any_of(stops, [&all](const char* stop) { return all.ends_with(stop); })
                       ? " "
                       : ". ";
        }
        all += text;
    }
    return all;
}

std::string PageReader::spoken_text(const Phrase& text) const {
    return std::string{trimmed(words::as_spoken(printable(page_.say(text)), page_.language()))};
}

std::vector<std::string> PageReader::loose_texts() const {
    std::vector<std::string> texts;
    for (const Page::Text& text : page_.texts()) {
        const auto holds_it = [&text](const Rect& box) { return is_written_on(text, box); };
        if (std::ranges::none_of(page_.controls(), holds_it, &Control::box) &&
            std::ranges::none_of(page_.reserved(), holds_it)) {
            texts.push_back(spoken_text(text.phrase));
        }
    }
    return texts;
}

SpokenControl PageReader::spoken(const Control& control) const {
    // A board is read again at each step of its cursor, so only its value is said, which is the cell.
    std::vector<std::string> parts{control.role == ControlRole::Board ? "" : spoken_text(control.name)};
    const auto add = [&parts](const std::string& text) {
        const auto holds_it = [&text](const std::string& part) {
            return part.find(text) != std::string::npos;
        };
        if (std::ranges::none_of(parts, holds_it)) {
            parts.push_back(text);
        }
    };
    if (control.role != ControlRole::Switch) {
        add(spoken_text(control.value));
    }
    for (const Page::Text& text : page_.texts()) {
        if (control.role == ControlRole::ListItem && is_written_on(text, control.box)) {
            add(spoken_text(text.phrase));
        }
    }
    return {control.id, join_spoken(parts), control.role, control.is_selected};
}

std::string PageReader::sentence_for(const SpokenControl& control) const {
    const Phrase switched = control.is_on ? tr_in("switch", "On") : tr_in("switch", "Off");
    const Phrase selected = control.is_on ? tr_in("state of a control", "selected") : "";
    return join_spoken({control.name, spoken_text(name_of(control.role)),
                        spoken_text(control.role == ControlRole::Switch ? switched : selected)});
}

} // namespace refract::app
