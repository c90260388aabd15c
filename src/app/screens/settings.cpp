#include "screens/screens.hpp"

namespace refract::app {
namespace {

/// The screen for the player's preferences. Each change takes effect at once, and is saved.
class SettingsScreen final : public Screen {
public:
    SettingsScreen(Navigator& screens, SettingsUses uses) : Screen(screens, "music"), uses_(uses) {}

    void compose(Page& page) const override {
        Rect area = page.bounds().limited(860, 680).inset(0, 20);
        widgets::header(page, area.cut_top(58, 14), tr("Settings"), screens().going_back());
        const auto next_row = [&area] { return area.cut_top(50, widgets::gap); };
        const auto slider = [&](const char* id, const Phrase& caption, int Preferences::*setting, int low,
                                int high, int step) {
            widgets::slider(page, next_row(),
                            {id, caption, uses_.profile.preferences.*setting, low, high, step,
                             [this, setting](int value) { change(setting, value); }});
        };
        Rect pair{};
        const auto toggle = [&](const char* id, const Phrase& caption, bool Preferences::*setting) {
            const bool is_on = uses_.profile.preferences.*setting;
            // Switches stand two to a row.
            pair = pair.w > 0 ? pair : next_row();
            widgets::toggle(page, pair.cut_left((area.w - widgets::gap) / 2, widgets::gap),
                            {id, caption, [this, setting, is_on] { change(setting, !is_on); }}, is_on);
        };
        slider("music", tr("Music"), &Preferences::music_volume, 0, 100, 10);
        slider("effects", tr("Effects"), &Preferences::effects_volume, 0, 100, 10);

        slider("text-size", tr("Text size"), &Preferences::text_size, Preferences::smallest_text,
               Preferences::largest_text, 15);
        toggle("mute", tr("Mute"), &Preferences::muted);
        toggle("full-screen", tr("Full screen"), &Preferences::full_screen);
        toggle("high-contrast", tr("High contrast"), &Preferences::high_contrast);
        toggle("reduced-motion", tr("Reduced motion"), &Preferences::reduced_motion);
        toggle("ghost-beam", tr("Preview a move's light"), &Preferences::ghost_beam);
        toggle("drift-timer", tr("Drift against the clock"), &Preferences::drift_timer);
        toggle("open-chapters", tr("Open all chapters"), &Preferences::opens_all_chapters);

        toggle("coordinates", tr("Always show coordinates"), &Preferences::shows_coordinates);
        toggle("speak", tr("Speak aloud"), &Preferences::speaks);
        area.cut_top(14);
        Rect row = next_row();
        widgets::button(page, row.cut_left(270, widgets::gap),
                        {"language", tr("Language"), [this] { ask_for_language(); }},
                        {.detail = Language::own_name()});
        widgets::button(page, row.column(0, 2, widgets::gap),
                        {"change-keys", tr("Change keys"), screens().going_to(Destination::KeySettings)});
        widgets::button(page, row.column(1, 2, widgets::gap),
                        {"progress", tr("Progress"), [this] { uses_.progress_files.open_menu(); }});
    }

private:
    template <class Value>
    void change(Value Preferences::*setting, Value value) const {
        uses_.profile.preferences.*setting = value;
        uses_.audio.set_volumes(uses_.profile.preferences);
        uses_.audio.play(Effect::Place);
        uses_.profile.save_soon();
    }

    void ask_for_language() const {
        const auto choosing = [this](const std::string& code) {
            return [this, code] { uses_.language.choose(code); };
        };
        const bool is_chosen = uses_.language.is_chosen();
        std::vector<Choice> choices{
            {"language of the system", tr("Same as my computer"), choosing(""), !is_chosen}};
        for (const auto& [code, name] : uses_.language.offered()) {
            choices.push_back(
                {"language " + code, name, choosing(code), is_chosen && code == uses_.language.code()});
        }
        screens().choose(tr("Language"), "", std::move(choices));
    }

    SettingsUses uses_;
};

} // namespace

ScreenPtr make_settings(Navigator& screens, SettingsUses uses) {
    return std::make_unique<SettingsScreen>(screens, uses);
}

} // namespace refract::app
