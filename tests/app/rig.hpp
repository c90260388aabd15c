#pragma once

#include "app.hpp"
#include "sdl/platform.hpp"
#include "support/scratch.hpp"

namespace refract::test {

inline constexpr app::PixelSize small_window{800, 600};

/// The whole game without a display, driven through SDL's event queue and read through what it shows.
///
/// It does the same on every run and under any load. Unless the launch asks for workers there are no threads:
/// background work is done only while the test waits, and a search's time is counted by its steps.
class Rig {
public:
    /// Unless `preferences` are a newcomer's, the player sees every tool and has been asked every question.
    explicit Rig(app::Launch launch = {}, const Preferences& preferences = {},
                 app::Display display = app::Display::None);

    /// Quits, and starts again on the same save.
    void restart();

    [[nodiscard]] app::App& game() { return *game_; }
    [[nodiscard]] app::Services& services() { return game().services(); }
    [[nodiscard]] Progress& progress() { return services().profile.progress; }
    [[nodiscard]] const Scratch& folder() const { return folder_; }
    /// Those that the game has asked the file manager to show.
    [[nodiscard]] const std::vector<std::filesystem::path>& opened_folders() const { return opened_folders_; }

    /// Those of the one unfinished game, if there is one.
    [[nodiscard]] std::vector<std::string> steps();
    /// The newest of My Levels.
    [[nodiscard]] Level draft() { return *services().levels.find(services().levels.loaded_ids().at(0)); }

    void send(SDL_Event event);
    [[nodiscard]] int events_sent() const { return events_sent_; }
    /// Does the background work that is waiting, and lets the game take in the results.
    void work();
    /// Lets time pass, in steps as short as frames. Background work is done meanwhile.
    void wait(float seconds);
    /// For the result of background work. Fails the test if it never comes.
    void wait_until(const std::function<bool()>& is_there);
    void wait_for_text(std::string_view part);
    /// Until all that is being written or read has been. No time passes.
    void wait_for_storage();
    /// The same, once all that has changed is due to be written.
    void wait_for_disk();

    /// Long enough that the next press is not the second half of a double one. `key` and `click` begin with
    /// it.
    void pause();

    void key(SDL_Keycode code, int modifiers = KMOD_NONE);
    void key_event(SDL_EventType type, SDL_Scancode place, SDL_Keycode code, int modifiers = KMOD_NONE);
    void type(const std::string& text);
    /// Types a text, and presses Enter.
    void answer(const std::string& text) {
        type(text);
        key(SDLK_RETURN);
    }
    void paste(const std::string& text);
    /// Drops it on the window as SDL does, a line at a time.
    void drop_text(std::string_view text);
    void drop_file(const std::filesystem::path& path);
    void hover(app::Point at);
    void mouse_button(SDL_EventType type, app::Point at, Uint8 button = SDL_BUTTON_LEFT);
    void click(app::Point at, Uint8 button = SDL_BUTTON_LEFT);
    void wheel(int steps);
    void finger(SDL_EventType type, app::Point at, SDL_FingerID id = 0);
    void window_event(SDL_WindowEventID what);

    /// Every line of text on the top screen, joined by spaces.
    [[nodiscard]] std::string text();
    [[nodiscard]] bool shows(std::string_view part);
    /// The number under a caption such as "Moves".
    [[nodiscard]] std::string figure(std::string_view caption);
    [[nodiscard]] bool has_control(std::string_view id);
    [[nodiscard]] app::Rect control(std::string_view id);
    /// A point in a cell, found from the coordinates printed beside the board. `offset` is in cells.
    [[nodiscard]] app::Point cell(Cell cell, app::Point offset = {});
    [[nodiscard]] app::Surface picture();

private:
    [[nodiscard]] SDL_Point to_window(app::Point at);
    void send_drop(SDL_EventType type, const std::string& text);

    Scratch folder_;
    app::Platform platform_;
    app::Launch launch_;
    std::vector<std::filesystem::path> opened_folders_;
    std::optional<app::App> game_;
    bool is_newcomer_;
    int events_sent_ = 0;
    SDL_Point mouse_{-100, -100};
};

/// Of a player who has seen the Lab's welcome.
[[nodiscard]] inline Preferences returning() {
    return {.has_seen_lab = true};
}

/// Every line of text on the page, joined by spaces.
[[nodiscard]] std::string text_of(const app::Page& page);

/// A launch straight onto a level.
[[nodiscard]] app::Launch on(const Level& level);
[[nodiscard]] app::Launch on_level(std::string_view campaign, int number);

[[nodiscard]] app::Rgba pixel_at(const app::Surface& picture, int x, int y);
[[nodiscard]] bool same_pixels(const app::Surface& a, const app::Surface& b);

} // namespace refract::test
