#pragma once

#include "ui/page.hpp"

#include "refract/play/editing/text_field.hpp"

namespace refract::app {

/// Shows a `TextField`, wrapped and scrolled to its caret, and edits it with keys, the pointer and the
/// system's input method. Offsets are byte offsets, as in `TextField`.
class TextBox {
public:
    TextBox(const std::string& text, std::size_t most_bytes) : field_(text, most_bytes) {}

    /// Returns the text, without what an input method is still composing.
    [[nodiscard]] const std::string& typed() const { return field_.text(); }

    [[nodiscard]] std::size_t caret() const { return field_.caret(); }

    /// Wraps the text for a box of `width`, and returns the height that the box needs. This and then
    /// `set_box` must be called before `compose`, `on_command` and `on_pointer`.
    float lay_out(const Page& page, float width);
    /// Sets where the box is on the page. `box` has the size that `lay_out` was given and returned.
    void set_box(Rect box) { box_ = box; }
    /// `name` says what the text is for.
    void compose(Page& page, const Phrase& name, Rgba edge) const;

    /// These two return false if typed or pasted text did not fit within the field's limit.
    [[nodiscard]] bool on_text(const Typed& typed) {
        on_composing({});
        return field_.type(typed.text);
    }
    [[nodiscard]] bool on_command(TextCommand command);
    /// Shows an input method's unfinished text, underlined, in place of the selection. Empty text ends that.
    void on_composing(const Composing& composing);
    /// Places the caret or selects. Returns true if it did, which needs a press that began in the box.
    bool on_pointer(const Pointer& pointer);

private:
    /// A range of the text, such as one wrapped line. `last` is the offset after its end.
    struct TextRange {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    /// Returns the field that is drawn, which includes an input method's unfinished text.
    [[nodiscard]] const TextField& displayed() const { return composition_ ? *composition_ : field_; }
    [[nodiscard]] const std::string& text() const { return displayed().text(); }
    [[nodiscard]] std::size_t caret_line() const;
    /// Returns the text of a line, ready to be drawn in the direction of the whole paragraph.
    [[nodiscard]] std::string line_text(TextRange line) const;
    /// Returns how far right of the line's left end the caret is drawn when it is at that offset.
    [[nodiscard]] float x_of(std::size_t offset, TextRange line) const;
    /// Returns the caret offset that is nearest to `x` on the line with this index.
    [[nodiscard]] std::size_t offset_at(float x, std::size_t line) const;
    /// Returns the offsets that the caret can have on the line with this index, in order.
    [[nodiscard]] std::vector<std::size_t> caret_offsets(std::size_t line) const;
    /// Returns the offset that a command moves, selects or erases to.
    [[nodiscard]] std::size_t destination_of(TextCommand command) const;

    TextField field_;
    /// While an input method is composing, this is a copy of the field with the unfinished text in it.
    std::optional<TextField> composition_;
    TextRange underlined_;
    Canvas* canvas_ = nullptr;
    TextStyle style_;
    /// The text and the font size in pixels that `lines_` was wrapped for.
    std::pair<std::string, float> wrapped_for_;
    std::vector<TextRange> lines_;
    bool is_right_to_left_ = false;
    std::size_t top_line_ = 0;
    Rect box_;
};

} // namespace refract::app
