#include "ui/page.hpp"

#include "input/input_mapper.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/unicode.hpp"

namespace refract::app {

Page::Page(Canvas& canvas, const InputMapper& input, FocusState focus, float text_scale)
    : canvas_(canvas), input_(input), focus_(std::move(focus)), text_scale_(text_scale) {}

std::string Page::prompt(Action action) const {
    return input_.prompt(action);
}

TextStyle Page::style(float size, Rgba color, bool bold, Align align) const {
    // Headings are large already, and grow less.
    return {size * (size > type_size::lead ? (1 + text_scale_) / 2 : text_scale_), color, bold, align};
}

float Page::height(std::string_view text, float width, const TextStyle& style) const {
    return static_cast<float>(wrap(text, width, style).size()) * style.line_height();
}

TextStyle Page::fitted(const std::string& text, float width, TextStyle style) const {
    const float smallest = style.size * 2 / 3;
    while (style.size - 1 >= smallest && this->width(text, style) > width) {
        style.size -= 1;
    }
    return style;
}

void Page::label(Rect box, std::string text, const TextStyle& style) {
    text = printable(text);
    const bool is_cut = width(text, style) > box.w + slack;
    text = is_cut ? canvas_.shortened(text, box.w, style) : text;
    if (!text.empty()) {
        layers_.emplace_back(Label{box, std::move(text), style, is_cut});
    }
}

void Page::paragraph(Rect box, std::string_view text, const TextStyle& style) {
    std::vector<std::string> lines = wrap(text, box.w, style);
    const auto room = static_cast<std::size_t>(std::max(1.F, (box.h + slack) / style.line_height()));
    if (lines.size() > room) {
        // The next line's words did not fit on this one, so it is sure to be cut.
        lines[room - 1] += " " + lines[room];
        lines.resize(room);
    }
    for (std::string& line : lines) {
        label(box.cut_top(style.line_height()), std::move(line), style);
    }
}

const Control* Page::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Page::control_at(Point point) const {
    const auto found = std::find_if(controls_.rbegin(), controls_.rend(),
                                    [point](const Control& control) { return control.box.contains(point); });
    return found == controls_.rend() ? nullptr : &*found;
}

std::vector<Label> Page::labels() const {
    std::vector<Label> labels;
    for (const auto& layer : layers_) {
        if (const auto* label = std::get_if<Label>(&layer)) {
            labels.push_back(*label);
        }
    }
    return labels;
}

void Page::draw() const {
    for (const auto& layer : layers_) {
        std::visit(
            Overloaded{[this](const Painter& painter) { painter(canvas_); },
                       [this](const Label& label) { canvas_.text(label.text, label.box, label.style); }},
            layer);
    }
}

} // namespace refract::app
