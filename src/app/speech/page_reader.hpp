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

    [[nodiscard]] std::string say(const Phrase& text) const;
    /// Returns the texts that belong to no control.
    [[nodiscard]] std::vector<std::string> loose_texts() const;
    /// A list item's name takes in whatever else is written on it, such as a poster's line.
    [[nodiscard]] SpokenControl spoken(const Control& control) const;
    /// Says a control whole, for a voice that knows nothing of roles.
    [[nodiscard]] std::string sentence_for(const SpokenControl& control) const;

private:
    const Page& page_;
};

} // namespace refract::app
