#include "refract/play/editing/text_field.hpp"

#include "refract/core/unicode.hpp"

namespace refract {
namespace {

/// Returns the nearest of the sorted offsets `ends` after or before `offset`. If there is none, it returns
/// `offset` going forward, and 0 going back.
std::size_t next_boundary(const std::vector<std::size_t>& ends, std::size_t offset, bool is_forward) {
    if (is_forward) {
        const auto after = std::ranges::upper_bound(ends, offset);
        return after == ends.end() ? offset : *after;
    }
    const auto here = std::ranges::lower_bound(ends, offset);
    return here == ends.begin() ? 0 : *(here - 1);
}

} // namespace

std::string TextField::selected() const {
    const auto [first, last] = selection();
    return text().substr(first, last - first);
}

std::size_t TextField::next_letter(bool is_forward) const {
    return next_boundary(grapheme_ends(text()), caret(), is_forward);
}

std::size_t TextField::next_word(bool is_forward) const {
    const std::vector<std::size_t> ends = word_ends(text());
    for (std::size_t offset = caret();;) {
        const std::size_t next = next_boundary(ends, offset, is_forward);
        const auto [first, last] = std::minmax(offset, next);
        if (next == offset ||
            !std::ranges::all_of(code_points(text().substr(first, last - first)), is_blank)) {
            return next;
        }
        offset = next;
    }
}

void TextField::move_to(std::size_t offset) {
    select_to(offset);
    state_.anchor = offset;
}

void TextField::select_to(std::size_t offset) {
    state_.caret = offset;
    last_edit_kind_ = EditKind::None;
}

void TextField::erase_to(std::size_t offset) {
    if (!has_selection()) {
        state_.anchor = offset;
    }
    replace("", EditKind::Erasing);
}

bool TextField::replace(std::string_view letters, EditKind kind) {
    const auto [first, last] = selection();
    const std::string clean = printable(letters.substr(0, 2 * most_bytes_));
    const std::size_t room = most_bytes_ - std::min(most_bytes_, text().size() - (last - first));
    const std::size_t size = truncated_to_bytes(clean, room).size();
    if (size == 0 && first == last) {
        return clean.empty();
    }
    if (kind != last_edit_kind_ || kind == EditKind::None) {
        last_edit_kind_ = kind;
        // Undo must restore the caret and the selection as they were just before this edit.
        history_.amend() = state_;
        history_.amend().anchor = kind == EditKind::Erasing ? state_.caret : state_.anchor;
        history_.push(state_);
    }
    state_.text.replace(first, last - first, clean, 0, size);
    state_.caret = state_.anchor = first + size;
    history_.amend() = state_;
    return size == clean.size();
}

void TextField::undo() {
    if (history_.can_undo()) {
        history_.undo();
        state_ = history_.present();
        last_edit_kind_ = EditKind::None;
    }
}

void TextField::redo() {
    if (history_.can_redo()) {
        history_.redo();
        state_ = history_.present();
    }
}

} // namespace refract
