#pragma once

#include "screens/screens.hpp"

#include "refract/words/making.hpp"

// The form fields that a level's details and the pack editor share.

namespace refract::app {

/// Adds a row that shows the prompt's title and its present text. A click on the row opens the prompt.
inline void compose_text_field(Page& page, Rect box, Navigator& screens, const char* id,
                               const Prompt& prompt) {
    widgets::surface(page, {id, prompt.title, box, [&screens, prompt] { screens.ask(prompt); },
                            ControlRole::TextField, prompt.text});
    Rect row = box.inset(16, 0);
    const TextStyle caption = page.plain(type_size::body);
    page.label(row.cut_left(page.width(prompt.title, caption), 16), prompt.title, caption);
    page.label(row, prompt.text.empty() ? tr("None yet") : prompt.text,
               page.muted(type_size::body, Align::Right));
}

/// Adds a button that cycles through the looks, and after the last one to no look, which is shown as
/// `without`.
inline void compose_look_field(Page& page, Rect box, std::optional<Look> look, const Phrase& without,
                               const std::function<void(std::optional<Look>)>& change) {
    const std::size_t next = look ? static_cast<std::size_t>(*look) + 1 : 0;
    const auto go_on = [=] {
        change(next < keywords<Look>.size() ? std::optional{static_cast<Look>(next)} : std::nullopt);
    };
    widgets::button(page, box, {"look", tr_in("visual theme", "Look"), go_on},
                    {.detail = look ? capitalized(words::label(*look)) : without});
}

/// Makes `author` the default author of new levels and packs, unless it is empty.
inline void remember_author(Profile& profile, const std::string& author) {
    if (!author.empty()) {
        profile.preferences.author = author;
        profile.save_soon();
    }
}

} // namespace refract::app
