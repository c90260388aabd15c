#include "screens/screens.hpp"

namespace refract::app {
namespace {

constexpr std::size_t most_lines = 6;
constexpr std::array<std::string_view, 4> key_rows{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.!"};
constexpr float keys_height = 250;

class TextPrompt final : public Screen {
public:
    TextPrompt(Navigator& screens, TextPromptUses uses, Prompt prompt)
        : Screen(screens), uses_(uses), prompt_(std::move(prompt)), before_(prompt_.text) {}

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] KeyMode key_mode() const override { return KeyMode::Typing; }

    void on_text(const Typed& typed) override {
        const std::string text = printable(typed.text.substr(0, 2 * prompt_.most_bytes));
        const std::vector<std::size_t> ends = letter_ends(text);
        const auto beyond = std::ranges::upper_bound(
            ends, prompt_.most_bytes - std::min(prompt_.most_bytes, before_.size() + after_.size()));
        before_ += text.substr(0, beyond == ends.begin() ? 0 : *(beyond - 1));
        if (beyond != ends.end()) {
            uses_.notices.toast("That is as long as it can be.");
        }
    }

    bool on_action(Action action) override {
        if (shows_keys() && direction_of(action)) {
            return false;
        }
        if (action == Action::Paste) {
            on_text({clipboard_text().value_or("")});
        } else if ((action == Action::Remove || action == Action::Left) && !before_.empty()) {
            const std::vector<std::size_t> ends = letter_ends(before_);
            const std::size_t last = ends.size() > 1 ? ends[ends.size() - 2] : 0;
            after_.insert(0, action == Action::Left ? before_.substr(last) : "");
            before_.resize(last);
        } else if (action == Action::Right && !after_.empty()) {
            const std::size_t first = letter_ends(after_).front();
            before_ += after_.substr(0, first);
            after_.erase(0, first);
        }
        return action == Action::Paste || action == Action::Left || action == Action::Right;
    }

    void compose(Page& page) override {
        constexpr float width = 560;
        const Theme& theme = page.theme();
        const TextStyle style = page.style(18, theme.text);
        const float field_width = width - 32;
        const std::string before = before_ + "|";
        std::vector<std::string> lines = page.wrap(before + after_, field_width, style);
        // Scrolled so that the caret's line is in view.
        const std::size_t caret_line = std::min(lines.size(), page.wrap(before, field_width, style).size());
        lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(
                                                       caret_line - std::min(caret_line, most_lines)));
        lines.resize(std::min(lines.size(), most_lines));

        const float field_height = static_cast<float>(lines.size()) * style.line_height() + 28;
        Rect inside = widgets::dialog_frame(page, prompt_.title, width,
                                            field_height + 18 + widgets::button_height +
                                                (shows_keys() ? keys_height + 18 : 0));
        const Rect field = inside.cut_top(field_height, 18);
        widgets::panel(page, field, theme.ink, theme.accent);
        Rect text = field.inset(16, 14);
        for (const std::string& line : lines) {
            page.label(text.cut_top(style.line_height()), line, style);
        }
        const auto accept = [this] {
            screens().back();
            prompt_.accept(std::string{trimmed(before_ + after_)});
        };
        const Rect keys = shows_keys() ? inside.cut_top(keys_height, 18) : Rect{};
        widgets::button(page, inside.column(1, 2, widgets::gap), {"ok", "OK", accept},
                        {.emphasis = widgets::Primary});
        widgets::button(page, inside.column(0, 2, widgets::gap), {"cancel", "Cancel", screens().going_back()},
                        {Action::Back});
        if (shows_keys()) {
            compose_keys(page, keys);
        }
    }

private:
    /// For a player who may have no keyboard.
    [[nodiscard]] bool shows_keys() const {
        return uses_.input.device() == Device::Touch || uses_.input.device() == Device::Controller;
    }

    void compose_keys(Page& page, Rect area) {
        constexpr int rows = key_rows.size() + 1;
        int row = 0;
        for (const std::string_view letters : key_rows) {
            int column = 0;
            for (const char letter : letters) {
                const std::string plain{letter};
                const std::string text = is_shifted_ ? capitalized(plain) : plain;
                const auto type = [this, text] {
                    on_text({text});
                    is_shifted_ = false;
                };
                widgets::button(page,
                                area.row(row, rows, 4).column(column++, static_cast<int>(letters.size()), 4),
                                {"key " + plain, text, type});
            }
            ++row;
        }
        const Rect last = area.row(row, rows, 4);
        widgets::button(page, last.column(0, 3, 4),
                        {"shift", "Shift", [this] { is_shifted_ = !is_shifted_; }},
                        {.emphasis = widgets::selected_if(is_shifted_)});
        widgets::button(page, last.column(1, 3, 4), {"space", "Space", [this] { on_text({" "}); }});
        widgets::button(page, last.column(2, 3, 4), acting("delete", "Delete", Action::Remove),
                        {Action::Remove});
    }

    TextPromptUses uses_;
    Prompt prompt_;
    /// The text on each side of the caret.
    std::string before_;
    std::string after_;
    bool is_shifted_ = false;
};

} // namespace

ScreenPtr make_text_prompt(Navigator& screens, TextPromptUses uses, Prompt prompt) {
    return std::make_unique<TextPrompt>(screens, uses, std::move(prompt));
}

} // namespace refract::app
