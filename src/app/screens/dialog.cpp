#include "screens/screens.hpp"

namespace refract::app {
namespace {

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

    void compose(Page& page) override {
        // A long list goes two abreast, under its first choice.
        const int columns = choices_.size() > 4 ? 2 : 1;
        const int rows = 1 + (static_cast<int>(choices_.size()) - 2 + columns) / columns;
        const float width = columns == 2 || page.say(text_).size() > 150 ? 520 : 400;
        const TextStyle body = page.style(type_size::body, page.theme().muted, false, Align::Center);
        const float text_height = page.height(text_, width, body);
        Rect inside = widgets::dialog_frame(
            page, title_, width,
            text_height + 6 + static_cast<float>(rows) * (widgets::button_height + widgets::gap));
        box_ = inside.inset(-28, -84);
        page.paragraph(inside.cut_top(text_height, 14), text_, body);
        const bool has_current = std::ranges::any_of(choices_, &Choice::is_current);
        int place = columns - 1;
        for (const Choice& choice : choices_) {
            const auto choose = [this, &choice] {
                screens().back();
                choice.act();
            };
            const Rect row = inside.row(place / columns, rows, widgets::gap);
            const Rect box =
                &choice == &choices_.front() ? row : row.column(place % columns, columns, widgets::gap);
            ++place;
            widgets::button(page, box, {choice.id, choice.caption, choose},
                            {.emphasis = &choice == &choices_.front() && !has_current
                                             ? widgets::Primary
                                             : widgets::selected_if(choice.is_current)});
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Menu) {
            screens().back();
        }
        return action == Action::Menu;
    }

    bool on_pointer(const Pointer& pointer) override {
        const bool is_dismissed = pointer.phase == Pointer::Phase::Up && !box_.contains(pointer.origin);
        if (is_dismissed) {
            screens().back();
        }
        return is_dismissed;
    }

private:
    Phrase title_;
    Phrase text_;
    std::vector<Choice> choices_;
    Role role_;
    Rect box_;
};

} // namespace

ScreenPtr make_dialog(Navigator& screens, Phrase title, Phrase text, std::vector<Choice> choices,
                      Screen::Role role) {
    return std::make_unique<Dialog>(screens, std::move(title), std::move(text), std::move(choices), role);
}

} // namespace refract::app
