#include "screens/screens.hpp"

namespace refract::app {
namespace {

/// The screen on which the player binds actions to other keys.
class KeySettings final : public Screen {
public:
    KeySettings(Navigator& screens, KeySettingsUses uses) : Screen(screens, "shortcut up"), uses_(uses) {}

    [[nodiscard]] KeyMode key_mode() const override {
        return choosing_ != nullptr ? KeyMode::Choosing : KeyMode::Menu;
    }

    void compose(Page& page) const override {
        constexpr int rows = static_cast<int>(shortcuts.size() + 1) / 2;
        Rect area = page.bounds().limited(860, 720).inset(0, 20);
        Rect top = widgets::header(page, area.cut_top(58, 14), tr("Keys"), screens().going_back());
        widgets::button(page, top.cut_right(220).limited(220, 46),
                        {"restore-defaults", tr("Restore defaults"), [this] {
                             uses_.profile.preferences.keys.clear();
                             uses_.profile.save_soon();
                         }});
        page.paragraph(area.cut_bottom(64, 20),
                       choosing_ != nullptr
                           ? tr("Press the new key. If another action has it, the two swap. Esc cancels.")
                           : tr("Choose an action to give it another key. Enter, Esc, Tab, F1, {full_screen} "
                                "and {undo} always keep their meaning.",
                                uses_.input.keyboard().label(Action::FullScreen, KeyMode::Menu),
                                uses_.input.keyboard().with_command(untranslated("Z"))),
                       page.muted(type_size::body));
        int index = 0;
        for (const Shortcut& shortcut : shortcuts) {
            const bool is_chosen = choosing_ == &shortcut;
            const Phrase key = uses_.input.keyboard().label(shortcut.action, KeyMode::Board);
            widgets::button(
                page, area.column(index / rows, 2, 16).row(index % rows, rows, widgets::gap),
                {"shortcut " + std::string{shortcut.id}, Phrase::entry("action", shortcut.title),
                 callback(this, [&shortcut](KeySettings& self) { self.choosing_ = &shortcut; })},
                {.emphasis = widgets::selected_if(is_chosen), .detail = is_chosen ? tr("Press a key") : key});
            ++index;
        }
    }

    void on_key_chosen(const KeyChoice& key) override {
        if (const Shortcut* const shortcut = std::exchange(choosing_, nullptr)) {
            uses_.input.keyboard().bind(*shortcut, key.name);
            uses_.profile.save_soon();
        }
    }

    /// While a new key is awaited, keys arrive at `on_key`. Any action that arrives here cancels the wait.
    bool on_action(Action /*action*/) override { return std::exchange(choosing_, nullptr) != nullptr; }

    bool on_pointer(const Pointer& pointer) override {
        if (pointer.phase == Pointer::Phase::Down) {
            choosing_ = nullptr;
        }
        return false;
    }

private:
    KeySettingsUses uses_;
    /// The shortcut that is waiting for its new key, or null.
    const Shortcut* choosing_ = nullptr;
};

} // namespace

ScreenPtr make_key_settings(Navigator& screens, KeySettingsUses uses) {
    return std::make_unique<KeySettings>(screens, uses);
}

} // namespace refract::app
