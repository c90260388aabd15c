#include "notices.hpp"

#include "ui/widgets.hpp"

namespace refract::app {
namespace {

constexpr float reading_seconds = 5;
constexpr float toast_seconds = 3;

} // namespace

void Notices::toast(std::string text) {
    toast_ = std::move(text);
    toast_age_ = 0;
}

bool Notices::advance(float seconds) {
    (toast_ ? toast_age_ : age_) += seconds;
    const bool had_toast = toast_.has_value();
    if (toast_age_ >= toast_seconds) {
        toast_.reset();
    }
    if (shown_ || waiting_.empty()) {
        return had_toast;
    }
    shown_ = std::move(waiting_.front());
    waiting_.pop_front();
    age_ = 0;
    return true;
}

void Notices::note_input() {
    if (age_ >= reading_seconds) {
        shown_.reset();
    }
}

void Notices::compose(Page& page) const {
    const std::optional<std::string>& message = shown();
    if (!message) {
        return;
    }
    const TextStyle style = page.style(type_size::body, page.theme().text, false, Align::Center);
    const float width = std::min(720.F, page.width(*message, style) + 2);
    const float height = std::min(page.height(*message, width, style), 6 * style.line_height());
    const Rect text{page.bounds().center().x - width / 2, 28, width, height};
    widgets::panel(page, text.inset(-22, -14), page.theme().button_hot, page.theme().gold);
    page.paragraph(text, *message, style);
}

} // namespace refract::app
