#include "ui/text_field.hpp"

#include "refract/core/unicode.hpp"

namespace refract::app {
namespace {

/// The nearest of `ends` beyond `place`, or the text's own end.
std::size_t next_among(const std::vector<std::size_t>& ends, std::size_t place, bool is_forward) {
    if (is_forward) {
        const auto after = std::ranges::upper_bound(ends, place);
        return after == ends.end() ? place : *after;
    }
    const auto here = std::ranges::lower_bound(ends, place);
    return here == ends.begin() ? 0 : *(here - 1);
}

} // namespace

std::string TextField::selected() const {
    const auto [first, last] = selection();
    return text().substr(first, last - first);
}

std::size_t TextField::next_letter(bool is_forward) const {
    return next_among(letter_ends(text()), caret(), is_forward);
}

std::size_t TextField::next_word(bool is_forward) const {
    const std::vector<std::size_t> ends = word_ends(text());
    for (std::size_t place = caret();;) {
        const std::size_t next = next_among(ends, place, is_forward);
        const auto [first, last] = std::minmax(place, next);
        if (next == place ||
            !std::ranges::all_of(code_points(text().substr(first, last - first)), is_blank)) {
            return next;
        }
        place = next;
    }
}

void TextField::move_to(std::size_t place) {
    select_to(place);
    now_.anchor = place;
}

void TextField::select_to(std::size_t place) {
    now_.caret = place;
    run_ = Run::None;
}

void TextField::erase_to(std::size_t place) {
    if (!has_selection()) {
        now_.anchor = place;
    }
    replace("", Run::Erasing);
}

bool TextField::replace(std::string_view letters, Run run) {
    const auto [first, last] = selection();
    const std::string clean = printable(letters.substr(0, 2 * most_bytes_));
    const std::size_t room = most_bytes_ - std::min(most_bytes_, text().size() - (last - first));
    const std::size_t size = within_bytes(clean, room).size();
    if (size == 0 && first == last) {
        return clean.empty();
    }
    if (run != run_ || run == Run::None) {
        run_ = run;
        // Undo comes back to where the caret was before the change.
        history_.amend() = now_;
        history_.amend().anchor = run == Run::Erasing ? now_.caret : now_.anchor;
        history_.push(now_);
    }
    now_.text.replace(first, last - first, clean, 0, size);
    now_.caret = now_.anchor = first + size;
    history_.amend() = now_;
    return size == clean.size();
}

void TextField::undo() {
    if (history_.can_undo()) {
        history_.undo();
        now_ = history_.present();
        run_ = Run::None;
    }
}

void TextField::redo() {
    if (history_.can_redo()) {
        history_.redo();
        now_ = history_.present();
    }
}

} // namespace refract::app
