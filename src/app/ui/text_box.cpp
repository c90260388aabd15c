#include "ui/text_box.hpp"

#include "gfx/text_runs.hpp"
#include "sdl/clipboard.hpp"
#include "ui/widgets.hpp"

#include "refract/core/unicode.hpp"

namespace refract::app {
namespace {

constexpr std::size_t max_visible_lines = 6;
constexpr Point text_margin{16, 14};
/// Room at the end of each line for a trailing space and the caret after it.
constexpr float overhang = 16;

} // namespace

float TextBox::lay_out(const Page& page, float width) {
    canvas_ = &page.canvas();
    style_ = page.plain(18);
    if (std::pair now{text(), style_.size * page.pixels_per_unit()}; now != wrapped_for_) {
        wrapped_for_ = std::move(now);
        is_right_to_left_ = reads_right_to_left(text());
        lines_.clear();
        for (const std::size_t end :
             canvas_->line_ends(text(), width - 2 * text_margin.x - overhang, style_)) {
            lines_.push_back({lines_.empty() ? 0 : lines_.back().last, end});
        }
        lines_.resize(std::max<std::size_t>(lines_.size(), 1));
    }
    const std::size_t count = std::min(lines_.size(), max_visible_lines);
    // Scroll no further than is needed to keep the caret's line in view.
    top_line_ = std::clamp(std::min(top_line_, lines_.size() - count),
                           std::max(caret_line() + 1, count) - count, caret_line());
    return static_cast<float>(count) * style_.line_height() + 2 * text_margin.y;
}

void TextBox::compose(Page& page, const Phrase& name, Rgba edge) const {
    // Typing reaches the box wherever the focus is, so the box need not take it.
    page.add({.id = "text",
              .name = name,
              .box = box_,
              .role = ControlRole::TextField,
              .value = typed(),
              .focusable = false});
    widgets::panel(page, box_, page.theme().ink, edge);
    Rect rest = box_.inset(text_margin.x, text_margin.y);
    for (std::size_t index = top_line_; index < std::min(lines_.size(), top_line_ + max_visible_lines);
         ++index) {
        const TextRange line = lines_[index];
        const Rect row = rest.cut_top(style_.line_height());
        // Fills `strip` over the width of those bytes of `range` that are on this line.
        const auto mark = [&](TextRange range, Rect strip, Rgba color) {
            const TextRange part{std::max(range.first, line.first), std::min(range.last, line.last)};
            if (part.first < part.last) {
                const auto [left, right] = std::minmax({x_of(part.first, line), x_of(part.last, line)});
                page.fill({strip.x + left, strip.y, right - left, strip.h}, color);
            }
        };
        mark({displayed().selection().first, displayed().selection().second}, row,
             page.theme().accent.faded(0.4F));
        page.label(row, line_text(line), style_);
        if (index == caret_line()) {
            page.fill({row.x + x_of(displayed().caret(), line) - 1, row.y, 2, row.h}, page.theme().text);
            const std::size_t start =
                composition_ ? std::max(underlined_.first, line.first) : displayed().caret();
            page.set_caret({row.x + x_of(start, line), row.y, 2, row.h});
        }
        mark(underlined_, Rect{row}.cut_bottom(2), page.theme().accent);
    }
}

std::size_t TextBox::caret_line() const {
    const auto found = std::ranges::upper_bound(lines_, displayed().caret(), {}, &TextRange::last);
    return std::min(static_cast<std::size_t>(found - lines_.begin()), lines_.size() - 1);
}

std::string TextBox::line_text(TextRange line) const {
    return line_of_paragraph(std::string_view{text()}.substr(line.first, line.last - line.first),
                             is_right_to_left_);
}

float TextBox::x_of(std::size_t offset, TextRange line) const {
    const float before = canvas_->text_width(line_text({line.first, offset}), style_);
    return is_right_to_left_ ? canvas_->text_width(line_text(line), style_) - before : before;
}

std::vector<std::size_t> TextBox::caret_offsets(std::size_t line) const {
    const auto [first, last] = lines_[line];
    std::vector<std::size_t> offsets{first};
    for (const std::size_t end : grapheme_ends(std::string_view{text()}.substr(first, last - first))) {
        offsets.push_back(first + end);
    }
    // The end of a wrapped line is the same offset as the start of the next line, and belongs to that one.
    offsets.resize(offsets.size() - (line + 1 < lines_.size() ? 1 : 0));
    return offsets;
}

std::size_t TextBox::offset_at(float x, std::size_t line) const {
    return std::ranges::min(caret_offsets(line), {},
                            [&](std::size_t offset) { return std::abs(x_of(offset, lines_[line]) - x); });
}

std::size_t TextBox::destination_of(TextCommand command) const {
    const std::size_t line = caret_line();
    const bool is_forward = command.is_forward;
    // The arrow keys move the way that they point, so in right-to-left text, Right moves back.
    const bool moves_later = is_forward != (is_right_to_left_ && command.kind != TextCommand::Kind::Erase);
    switch (command.reach) {
    case TextCommand::Reach::Letter:
        if (command.kind == TextCommand::Kind::Move && field_.has_selection()) {
            return moves_later ? field_.selection().second : field_.selection().first;
        }
        return field_.next_letter(moves_later);
    case TextCommand::Reach::Word: return field_.next_word(moves_later);
    case TextCommand::Reach::EndOfLine: return is_forward ? caret_offsets(line).back() : lines_[line].first;
    case TextCommand::Reach::NextLine:
        if (const std::size_t next = is_forward ? line + 1 : line - 1; next < lines_.size()) {
            return offset_at(x_of(field_.caret(), lines_[line]), next);
        }
        break;
    case TextCommand::Reach::EndOfText: break;
    }
    return is_forward ? text().size() : 0;
}

void TextBox::on_composing(const Composing& composing) {
    composition_.reset();
    underlined_ = {};
    if (composing.text.empty()) {
        return;
    }
    const auto [first, last] = field_.selection();
    const std::string letters = printable(composing.text);
    const std::string whole = typed().substr(0, first) + letters + typed().substr(last);
    composition_.emplace(whole, whole.size());
    composition_->move_to(first + from_code_points(code_points(letters).substr(0, composing.caret)).size());
    underlined_ = {first, first + letters.size()};
}

bool TextBox::on_command(TextCommand command) {
    if (composition_) {
        return true;
    }
    using enum TextCommand::Kind;
    if ((command.kind == Cut || command.kind == Copy) && field_.has_selection()) {
        SDL_SetClipboardText(field_.selected().c_str());
    }
    switch (command.kind) {
    case Move: field_.move_to(destination_of(command)); break;
    case Select: field_.select_to(destination_of(command)); break;
    case Erase: field_.erase_to(destination_of(command)); break;
    case SelectAll:
        field_.move_to(0);
        field_.select_to(text().size());
        break;
    case Cut: field_.paste(""); break;
    case Copy: break;
    case Paste: return field_.paste(clipboard_text());
    case Undo: field_.undo(); break;
    case Redo: field_.redo(); break;
    }
    return true;
}

bool TextBox::on_pointer(const Pointer& pointer) {
    const bool is_press = pointer.phase == Pointer::Phase::Down || pointer.phase == Pointer::Phase::Drag;
    if (!is_press || composition_ || !box_.contains(pointer.origin)) {
        return false;
    }
    const Point at = pointer.at - (Point{box_.x, box_.y} + text_margin);
    const float row = static_cast<float>(top_line_) + std::floor(at.y / style_.line_height());
    const std::size_t offset =
        offset_at(at.x, std::min(static_cast<std::size_t>(std::max(row, 0.F)), lines_.size() - 1));
    if (pointer.phase == Pointer::Phase::Down && pointer.button == Pointer::Button::Primary) {
        field_.move_to(offset);
    } else {
        field_.select_to(offset);
    }
    return true;
}

} // namespace refract::app
