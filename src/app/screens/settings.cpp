#include "screens/screens.hpp"
#include "ui/widgets.hpp"

namespace refract::app {
namespace {

class Settings final : public Screen {
public:
    explicit Settings(Context& context) : Screen(context) { attention().focused = "Music"; }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(720, 720).inset(0, 20);
        widgets::header(page, area.cut_top(58, 14), "Settings", [this] { context().pop(); });
        const auto next_row = [&area] { return area.cut_top(52, widgets::gap); };
        const auto slider = [&](const char* caption, int Preferences::*setting, int low, int high, int step) {
            widgets::slider(page, next_row(),
                            {caption, context().preferences().*setting, low, high, step,
                             [this, setting](int value) { change(setting, value); }});
        };
        const auto toggle = [&](const char* caption, bool Preferences::*setting) {
            const bool is_on = context().preferences().*setting;
            widgets::toggle(page, next_row(), caption, is_on,
                            [this, setting, is_on] { change(setting, !is_on); });
        };
        slider("Music", &Preferences::music_volume, 0, 100, 10);
        slider("Effects", &Preferences::effects_volume, 0, 100, 10);
        toggle("Mute", &Preferences::muted);
        slider("Text size", &Preferences::text_size, Preferences::smallest_text, Preferences::largest_text,
               15);
        toggle("High contrast", &Preferences::high_contrast);
        toggle("Reduced motion", &Preferences::reduced_motion);
        toggle("Full screen", &Preferences::full_screen);
        toggle("Drift timer (off: drift comes only on Wait)", &Preferences::drift_timer);

        area.cut_top(14);
        const Rect row = next_row();
        widgets::button(page, row.column(0, 2, widgets::gap),
                        {"Change keys", [this] { context().push(make_key_settings(context())); }});
        widgets::button(page, row.column(1, 2, widgets::gap),
                        {"Reset progress", [this] { confirm_reset(); }});
    }

private:
    template <class Value>
    void change(Value Preferences::*setting, Value value) {
        context().preferences().*setting = value;
        context().audio().set_volumes(context().preferences());
        context().audio().play(Effect::Place);
        context().save_soon();
    }

    void confirm_reset() {
        const auto reset = [this] {
            context().progress().reset();
            context().save_now();
            context().notify("Progress was reset. The old records are kept in the save folder.");
        };
        context().push(make_dialog(
            context(), "Reset all progress?",
            "Every record and unfinished game is cleared. Settings stay, and a copy of the old save is kept.",
            {{"Keep my progress", [] {}}, {"Reset", reset}}));
    }
};

} // namespace

std::unique_ptr<Screen> make_settings(Context& context) {
    return std::make_unique<Settings>(context);
}

} // namespace refract::app
