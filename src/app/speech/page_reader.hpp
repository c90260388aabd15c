#pragma once

#include "speech/voice.hpp"

namespace refract::app {

/// Joins texts so that a voice pauses between them. Empty ones are left out.
[[nodiscard]] std::string join_spoken(const std::vector<std::string>& texts);

/// Puts a page's texts and controls into the words that are spoken, in the page's language.
class PageReader {
public:
    /// `page` must outlive this object.
    explicit PageReader(const Page& page) : page_(page) {}

    /// Returns the text translated, and with words in place of icons. It makes no sound.
    [[nodiscard]] std::string spoken_text(const Phrase& text) const;
    /// Returns the texts that belong to no control.
    [[nodiscard]] std::vector<std::string> loose_texts() const;
    /// Describes a control for a screen reader. A list item's name includes every other text that is drawn
    /// within its box.
    [[nodiscard]] SpokenControl spoken(const Control& control) const;
    /// Returns a control's name, role and state as one text, for a voice that can only speak plain text.
    [[nodiscard]] std::string sentence_for(const SpokenControl& control) const;

private:
    const Page& page_;
};

} // namespace refract::app
