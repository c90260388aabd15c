#pragma once

#include "pacer.hpp"
#include "sdl/audio.hpp"
#include "ui/page.hpp"

namespace refract::app {

/// The console that types out a level's story, and reports its locks and drifts.
class StoryConsole {
public:
    explicit StoryConsole(const std::string& story);

    [[nodiscard]] bool has_story() const { return !story_.empty(); }
    [[nodiscard]] bool is_typing() const { return typed_ < static_cast<float>(story_.size()); }

    void advance(float seconds, Audio& audio, Pacer& pacer);
    void skip() { typed_ = static_cast<float>(story_.size()); }
    /// Shows `line` under the story, in place of the last.
    void report(std::string line) { report_ = std::move(line); }

    /// The lines the story takes at this width, up to `most`.
    [[nodiscard]] std::size_t count_lines(const Page& page, float width, std::size_t most) const;
    [[nodiscard]] static float height_for(const Page& page, std::size_t lines);
    void compose(Page& page, Rect box) const;

private:
    std::string story_;
    /// In bytes of the story, which are shown only up to a whole letter.
    float typed_ = 0;
    std::string report_;
};

} // namespace refract::app
