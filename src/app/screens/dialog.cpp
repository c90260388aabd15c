#include "screens/screens.hpp"

namespace refract::app {
namespace {

/// A dialog with a title, a text and a button for each choice. It closes when a choice is made, and on Back,
/// Menu or a click outside it.
class Dialog final : public Screen {
public:
    Dialog(Navigator& screens, Phrase title, Phrase text, std::vector<Choice> choices, Role role)
        : Screen(screens), title_(std::move(title)), text_(std::move(text)), choices_(std::move(choices)),
          role_(role) {
        const auto current = std::ranges::find(choices_, true, &Choice::is_current);
        focus().focused = current != choices_.end() ? current->id : "";
    }

    [[nodiscard]] Role role() const override { return role_; }
    [[nodiscard]] bool is_overlay() const override { return true; }

    void arrange(const Page& blank) override {
        const float width = columns() == 2 || blank.say(text_).size() > 150 ? 520 : 400;
        text_height_ = blank.height(text_, width, blank.muted(type_size::body));
        const float buttons_height = static_cast<float>(rows()) * (widgets::button_height + widgets::gap);
        layout_ =
            widgets::lay_out_dialog(blank, width, text_height_ + text_gap() + buttons_height - widgets::gap);
    }

    void compose(Page& page) const override {
        Rect inside = widgets::dialog_frame(page, title_, layout_);
        page.paragraph(inside.cut_top(text_height_, text_gap()), text_,
                       page.muted(type_size::body, Align::Center));
        const bool has_current = std::ranges::any_of(choices_, &Choice::is_current);
        int slot = columns() - 1;
        for (const Choice& choice : choices_) {
            const auto choose = [this, &choice] {
                screens().back();
                choice.act();
            };
            const bool is_first = &choice == &choices_.front();
            const Rect box = is_first ? inside.row(0, rows(), widgets::gap)
                                      : inside.part(slot, columns(), rows(), widgets::gap);
            ++slot;
            if (has_current) {
                widgets::option(page, box, {choice.id, choice.caption, choose}, choice.is_current);
            } else {
                widgets::button(page, box, {choice.id, choice.caption, choose},
                                {.emphasis = is_first ? widgets::Primary : widgets::Normal});
            }
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Menu) {
            screens().back();
        }
        return action == Action::Menu;
    }

    bool on_pointer(const Pointer& pointer) override {
        const bool is_dismissed =
            pointer.phase == Pointer::Phase::Up && !layout_.content.inset(-28, -84).contains(pointer.origin);
        if (is_dismissed) {
            screens().back();
        }
        return is_dismissed;
    }

private:
    [[nodiscard]] float text_gap() const { return text_.empty() ? 8 : 22; }
    /// The first choice has a row to itself. In a long list, the other choices stand in two columns under it.
    [[nodiscard]] int columns() const { return choices_.size() > 4 ? 2 : 1; }
    [[nodiscard]] int rows() const {
        return 1 + (static_cast<int>(choices_.size()) - 2 + columns()) / columns();
    }

    Phrase title_;
    Phrase text_;
    std::vector<Choice> choices_;
    Role role_;
    widgets::DialogLayout layout_;
    float text_height_ = 0;
};

} // namespace

ScreenPtr make_dialog(Navigator& screens, Phrase title, Phrase text, std::vector<Choice> choices,
                      Screen::Role role) {
    return std::make_unique<Dialog>(screens, std::move(title), std::move(text), std::move(choices), role);
}

} // namespace refract::app
