#include "ui/page.hpp"

#include "input/input_mapper.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/unicode.hpp"

namespace refract::app {

Page::Page(Canvas& canvas, const InputMapper& input, const Catalog& language, FocusState focus,
           float text_scale)
    : canvas_(canvas), input_(input), language_(language), focus_(std::move(focus)), text_scale_(text_scale) {
}

Device Page::device() const {
    return input_.device();
}

Phrase Page::prompt(Action action) const {
    return input_.prompt(action);
}

TextStyle Page::style(float size, Rgba color, bool is_bold, Align align) const {
    // Headings are large already, so the setting scales them only half as much.
    return {size * (size > type_size::lead ? (1 + text_scale_) / 2 : text_scale_), color, is_bold, align};
}

float Page::height(const Phrase& text, float width, const TextStyle& style) const {
    return static_cast<float>(wrap(text, width, style).size()) * style.line_height();
}

float Page::smallest_size(const TextStyle& style) const {
    return std::max(type_size::small, style.size * 2 / 3 / std::max(1.F, text_scale_));
}

TextStyle Page::fitted(const Phrase& text, float width, TextStyle style) const {
    const float smallest = smallest_size(style);
    const std::string translated = printable(say(text));
    while (style.size > smallest && canvas_.text_width(translated, style) > width + slack) {
        style.size = std::max(smallest, style.size - 1);
    }
    return style;
}

void Page::note_text(Text text) {
    if (!is_silent_ && !text.phrase.empty()) {
        texts_.push_back(std::move(text));
    }
}

void Page::label(Rect box, const Phrase& text, const TextStyle& style) {
    note_text({text, box});
    add_line(box, text, style);
}

void Page::add_line(Rect box, const Phrase& text, const TextStyle& style) {
    const TextStyle fit = text.is_verbatim() ? style : fitted(text, box.w, style);
    const std::string translated = printable(say(text));
    const bool is_cut = canvas_.text_width(translated, fit) > box.w + slack;
    if (!translated.empty()) {
        layers_.emplace_back(
            Label{box, is_cut ? canvas_.shortened(translated, box.w, fit) : translated, fit, is_cut});
    }
}

void Page::caption(Rect box, const Phrase& text, TextStyle style) {
    note_text({text, box});
    const TextStyle single = fitted(text, box.w, style);
    const bool is_cut = width(text, single) > box.w + slack;
    // Two lines stand closer together than a paragraph's.
    constexpr float leading = 1.14F;
    const float least = is_cut ? type_size::small : single.size + 2;
    const float most = std::min(style.size, (box.h - 2) / 2 / leading);
    const int last_step = most >= least ? static_cast<int>(std::ceil(most - least)) : -1;
    for (int step = 0; step <= last_step; ++step) {
        style.size = std::max(least, most - static_cast<float>(step));
        const std::vector<std::string> lines = wrap(text, box.w, style);
        // Two lines are used only if the break falls between words.
        const std::string translated = say(text);
        const std::vector<std::size_t> starts = line_starts(translated);
        if (lines.size() == 2 && std::ranges::count(starts, translated.rfind(lines.back())) > 0) {
            Rect rows = box.limited(box.w, 2 * leading * style.size);
            add_line(rows.cut_top(rows.h / 2), lines.front(), style);
            add_line(rows, lines.back(), style);
            return;
        }
    }
    add_line(box, text, single);
}

void Page::paragraph(Rect box, const Phrase& text, TextStyle style) {
    note_text({text, box});
    const float smallest = text.is_verbatim() ? style.size : smallest_size(style);
    while (style.size > smallest && height(text, box.w, style) > box.h + slack) {
        style.size = std::max(smallest, style.size - 1);
    }
    std::vector<std::string> lines = wrap(text, box.w, style);
    const auto room = static_cast<std::size_t>(std::max(1.F, (box.h + slack) / style.line_height()));
    if (lines.size() > room) {
        // Appending the next line makes the last visible line too long, so that it ends in an ellipsis.
        lines[room - 1] += " " + lines[room];
        lines.resize(room);
    }
    for (const std::string& line : lines) {
        add_line(box.cut_top(style.line_height()), line, style);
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
