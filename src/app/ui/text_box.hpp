#pragma once

#include "ui/page.hpp"
#include "ui/text_field.hpp"

namespace refract::app {

/// A `TextField` on the screen: wrapped, scrolled to its caret, and worked with keys and the pointer.
class TextBox {
public:
    TextBox(const std::string& text, std::size_t most_bytes) : field_(text, most_bytes) {}

    [[nodiscard]] const std::string& typed() const { return field_.text(); }

    /// Wraps the text, and returns the height that it needs. All below go by the last call.
    float lay_out(const Page& page, float width);
    /// Sets where the box is on the page. `box` has the size that `lay_out` was given and returned.
    void place(Rect box) { box_ = box; }
    void compose(Page& page, Rgba edge) const;

    /// These are false if some text had no room.
    [[nodiscard]] bool on_text(const Typed& typed) {
        on_composing({});
        return field_.type(typed.text);
    }
    [[nodiscard]] bool on_command(TextCommand command);
    /// It is shown underlined in place of the selection, and is no part of the text.
    void on_composing(const Composing& composing);
    /// True if the press began in the box.
    bool on_pointer(const Pointer& pointer);

private:
    struct Line {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    /// With what is being composed.
    [[nodiscard]] const TextField& seen() const { return composed_ ? *composed_ : field_; }
    [[nodiscard]] const std::string& text() const { return seen().text(); }
    [[nodiscard]] std::size_t caret_line() const;
    [[nodiscard]] std::string shown(Line line) const;
    /// From the box's left edge.
    [[nodiscard]] float x_of(std::size_t place, Line line) const;
    [[nodiscard]] std::size_t place_at(float x, std::size_t line) const;
    /// The places that the caret can have on a line, in order.
    [[nodiscard]] std::vector<std::size_t> places_on(std::size_t line) const;
    [[nodiscard]] std::size_t reach_of(TextCommand command) const;

    TextField field_;
    std::optional<TextField> composed_;
    Line underlined_;
    Canvas* canvas_ = nullptr;
    TextStyle style_;
    /// What the lines were made from: the text, and its size in pixels.
    std::pair<std::string, float> wrapped_;
    std::vector<Line> lines_;
    bool is_right_to_left_ = false;
    std::size_t top_line_ = 0;
    Rect box_;
};

} // namespace refract::app
