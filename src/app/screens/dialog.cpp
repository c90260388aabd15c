#include "screens/screens.hpp"
#include "ui/widgets.hpp"

namespace refract::app {
namespace {

class Dialog final : public Screen {
public:
    Dialog(Context& context, std::string title, std::string text, std::vector<Choice> choices)
        : Screen(context), title_(std::move(title)), text_(std::move(text)), choices_(std::move(choices)) {}

    [[nodiscard]] bool is_overlay() const override { return true; }

    void compose(Page& page) override {
        constexpr float width = 440;
        constexpr float margin = 28;
        const Theme& theme = page.theme();
        const TextStyle heading = page.style(type_size::figure, theme.text, true, Align::Center);
        const TextStyle body = page.style(type_size::body, theme.muted, false, Align::Center);
        const float text_height = page.height(text_, width - 2 * margin, body);
        const float buttons = static_cast<float>(choices_.size()) * (widgets::button_height + widgets::gap);
        box_ = Rect::around(page.bounds().center(), width,
                            2 * margin + heading.line_height() + text_height + buttons + 18);

        page.paint([](Canvas& canvas) { canvas.fill(canvas.bounds(), canvas.theme().ink.faded(0.78F)); });
        widgets::panel(page, box_, theme.panel, theme.edge);
        Rect inside = box_.inset(margin);
        page.label(inside.cut_top(heading.line_height(), 8), title_, page.fitted(title_, inside.w, heading));
        page.paragraph(inside.cut_top(text_height, 18), text_, body);
        for (const Choice& choice : choices_) {
            const auto choose = [this, &choice] {
                context().pop();
                choice.act();
            };
            widgets::button(page, inside.cut_top(widgets::button_height, widgets::gap),
                            {.caption = choice.caption,
                             .activate = choose,
                             .emphasis = &choice == &choices_.front() ? widgets::Emphasis::Primary
                                                                      : widgets::Emphasis::Normal});
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Menu) {
            context().pop();
        }
        return action == Action::Menu;
    }

    bool on_pointer(const Pointer& pointer) override {
        const bool is_dismissed = pointer.phase == Pointer::Phase::Up && !box_.contains(pointer.origin);
        if (is_dismissed) {
            context().pop();
        }
        return is_dismissed;
    }

private:
    std::string title_;
    std::string text_;
    std::vector<Choice> choices_;
    Rect box_;
};

} // namespace

std::unique_ptr<Screen> make_dialog(Context& context, std::string title, std::string text,
                                    std::vector<Choice> choices) {
    return std::make_unique<Dialog>(context, std::move(title), std::move(text), std::move(choices));
}

} // namespace refract::app
