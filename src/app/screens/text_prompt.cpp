#include "screens/screens.hpp"
#include "ui/text_box.hpp"

#include "refract/core/unicode.hpp"

namespace refract::app {
namespace {

constexpr std::array<std::string_view, 4> key_rows{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.!"};
constexpr float keys_height = 250;

/// The dialog that asks for a text (see `Prompt`). It has keys of its own for touch and controllers, where
/// the system shows no keyboard.
class TextPrompt final : public Screen {
public:
    TextPrompt(Navigator& screens, TextPromptUses uses, Prompt prompt)
        : Screen(screens), uses_(uses), prompt_(std::move(prompt)), box_(prompt_.text, prompt_.most_bytes) {}

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] KeyMode key_mode() const override { return KeyMode::Typing; }

    [[nodiscard]] Phrase introduction() const override {
        return box_.typed().empty() ? tr("Type the text.") : tr("Its text is: {text}", box_.typed());
    }

    void on_text(const Typed& typed) override {
        uses_.notices.say(spelled(typed.text));
        note_edit(box_.on_text(typed));
    }
    void on_composing(const Composing& composing) override { box_.on_composing(composing); }

    /// An edit says what it has put in or taken out, and a move of the caret says the letter after it.
    void on_text_command(TextCommand command) override {
        const std::string before = box_.typed();
        note_edit(box_.on_command(command));
        const std::string& now = box_.typed();
        if (now.size() < before.size() && command.kind == TextCommand::Kind::Erase) {
            uses_.notices.say(
                tr("Deleted: {text}", spelled(before.substr(box_.caret(), before.size() - now.size()))));
        } else if (now != before || command.kind == TextCommand::Kind::SelectAll) {
            uses_.notices.say(introduction());
        } else if (const std::string rest = now.substr(box_.caret()); rest.empty()) {
            uses_.notices.say(tr("End of the text."));
        } else {
            const bool is_by_letter = command.reach == TextCommand::Reach::Letter;
            uses_.notices.say(is_by_letter ? spelled(rest.substr(0, grapheme_ends(rest).front())) : rest);
        }
    }
    bool on_pointer(const Pointer& pointer) override { return box_.on_pointer(pointer); }

    void store_typed_text() override {
        if (prompt_.purpose == Prompt::Purpose::Editing && !is_answered_ && answer() != prompt_.text &&
            check_answer()) {
            submit_answer();
            was_stored_unconfirmed_ = true;
        }
    }

    void advance(float /*seconds*/) override {
        // The answer was stored because the game was about to quit. It did not quit after all, so the dialog
        // closes.
        if (std::exchange(was_stored_unconfirmed_, false)) {
            screens().back();
        }
    }

    bool on_action(Action action) override {
        if (action == Action::Remove) {
            on_text_command({TextCommand::Kind::Erase});
        }
        return action == Action::Remove;
    }

    void arrange(const Page& blank) override {
        constexpr float width = 560;
        const float box_height = box_.lay_out(blank, width);
        error_height_ = error_.empty() ? 0 : blank.height(error_, width, error_style(blank)) + 12;
        layout_ = widgets::lay_out_dialog(
            blank, width,
            box_height + 18 + error_height_ + widgets::button_height + (shows_keys() ? keys_height + 18 : 0),
            uses_.input.has_keyboard_on_screen ? widgets::DialogPlace::Top : widgets::DialogPlace::Middle);
        box_.set_box(layout_.content.cut_top(box_height, 18));
    }

    void compose(Page& page) const override {
        Rect inside = widgets::dialog_frame(page, prompt_.title, layout_);
        box_.compose(page, prompt_.title, error_.empty() ? page.theme().accent : page.theme().warning);
        page.paragraph(inside.cut_top(error_height_), error_, error_style(page));
        const Rect keys = shows_keys() ? inside.cut_top(keys_height, 18) : Rect{};
        const int columns = uses_.input.has_keyboard_on_screen ? 3 : 2;
        widgets::button(page, inside.column(columns - 1, columns, widgets::gap),
                        {"ok", tr("OK"), callback(this, &TextPrompt::accept)},
                        {.emphasis = widgets::Primary});
        widgets::button(page, inside.column(0, columns, widgets::gap),
                        {"cancel", tr("Cancel"), screens().going_back()}, {Action::Back});
        if (uses_.input.has_keyboard_on_screen) {
            widgets::button(page, inside.column(1, columns, widgets::gap),
                            {"keyboard", tr("Keyboard"), InputMapper::bring_back_keyboard});
        }
        if (shows_keys()) {
            compose_keys(page, keys);
        }
    }

private:
    static Phrase spelled(const std::string& text) { return text == " " ? tr_in("key", "Space") : text; }

    static TextStyle error_style(const Page& page) { return page.style(15, page.theme().warning); }

    /// Follows every edit. `had_room` is false if the text has reached its limit.
    void note_edit(bool had_room) {
        if (!had_room) {
            uses_.notices.toast(tr("That is as long as it can be."));
        }
        // Enter must accept what has been typed, wherever a click or Tab has left the focus.
        if (!shows_keys()) {
            focus().focused = "ok";
        }
    }

    [[nodiscard]] std::string answer() const { return std::string{trimmed(box_.typed())}; }

    /// Returns whether the prompt accepts the answer. If it does not, the reason is kept for display.
    bool check_answer() {
        try {
            prompt_.check(answer());
            return true;
        } catch (const InputError& error) {
            error_ = as_sentence(error.message());
            return false;
        }
    }

    void submit_answer() {
        is_answered_ = true;
        prompt_.accept(answer());
    }

    void accept() {
        if (check_answer()) {
            screens().back();
            submit_answer();
        }
    }

    /// Whether the dialog shows its own keys, for a player who may have no keyboard.
    [[nodiscard]] bool shows_keys() const {
        return !uses_.input.has_keyboard_on_screen &&
               (uses_.input.device() == Device::Touch || uses_.input.device() == Device::Controller);
    }

    void compose_keys(Page& page, Rect area) const {
        constexpr int rows = key_rows.size() + 1;
        for (int row = 0; const std::string_view letters : key_rows) {
            for (int column = 0; const char letter : letters) {
                const std::string plain{letter};
                const std::string text = is_shifted_ ? capitalized(plain) : plain;
                const auto type = callback(this, [text](TextPrompt& self) {
                    self.on_text({text});
                    self.is_shifted_ = false;
                });
                widgets::button(page,
                                area.row(row, rows, 4).column(column++, static_cast<int>(letters.size()), 4),
                                {"key " + plain, text, type});
            }
            ++row;
        }
        const Rect last = area.row(rows - 1, rows, 4);
        const auto shift = callback(this, [](TextPrompt& self) { self.is_shifted_ = !self.is_shifted_; });
        widgets::button(page, last.column(0, 3, 4), {"shift", tr_in("key", "Shift"), shift},
                        {.emphasis = widgets::selected_if(is_shifted_), .role = ControlRole::Switch});
        widgets::button(page, last.column(1, 3, 4),
                        {"space", tr_in("key", "Space"), callback(this, &TextPrompt::on_text, Typed{" "})});
        widgets::button(page, last.column(2, 3, 4), acting("delete", tr_in("key", "Delete"), Action::Remove),
                        {Action::Remove});
    }

    TextPromptUses uses_;
    Prompt prompt_;
    TextBox box_;
    /// Why the last answer was refused. It is empty if none was.
    Phrase error_;
    float error_height_ = 0;
    /// The layout's `content` is what remains under the text box.
    widgets::DialogLayout layout_;
    bool is_shifted_ = false;
    bool is_answered_ = false;
    /// Whether `store_typed_text` has handed the answer over without the player pressing OK.
    bool was_stored_unconfirmed_ = false;
};

} // namespace

ScreenPtr make_text_prompt(Navigator& screens, TextPromptUses uses, Prompt prompt) {
    return std::make_unique<TextPrompt>(screens, uses, std::move(prompt));
}

} // namespace refract::app
