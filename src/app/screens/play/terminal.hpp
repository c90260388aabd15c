#pragma once

#include "context.hpp"
#include "ui/page.hpp"

namespace refract::app {

/// The console that types out a level's story, and reports its locks and drifts.
class Terminal {
public:
    explicit Terminal(const std::string& story);

    [[nodiscard]] bool has_story() const { return !story_.empty(); }
    [[nodiscard]] bool is_typing() const { return typed_ < static_cast<float>(story_.size()); }

    void advance(float seconds, Context& context);
    void skip() { typed_ = static_cast<float>(story_.size()); }
    void report(std::string line);

    /// The height it wants at this width.
    [[nodiscard]] float height(const Page& page, float width) const;
    void compose(Page& page, Rect box) const;

private:
    std::string story_;
    /// In bytes of the story, which are shown only up to a whole letter.
    float typed_ = 0;
    /// The latest last.
    std::vector<std::string> reports_;
};

} // namespace refract::app
