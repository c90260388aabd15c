#pragma once

#include "gfx/cross_fade.hpp"
#include "input/echo_guard.hpp"
#include "quitting.hpp"
#include "sdl/screen_saver_guard.hpp"
#include "services.hpp"

#include "refract/io/files.hpp"

namespace refract::app {

struct Launch {
    std::filesystem::path data_dir;
    /// Opened over the title screen.
    std::optional<Level> level{};
    /// Packs and levels to keep, of which the first is opened.
    Parcel parcel{};
    /// A file to take as if it were dropped on the window, so that a fault in it is shown there.
    std::filesystem::path file{};
    std::optional<PixelSize> size{};
    /// Only for a picture: writes no save.
    bool is_still = false;
    Surroundings surroundings{};
    std::filesystem::path resources = find_resources();
};

/// The game: a window, a stack of screens and the save. It needs a `Platform` alive, and is told the time.
class App {
public:
    explicit App(const Launch& launch);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Does what the first frame need not wait for: reads the shipped levels, starts sound and controllers,
    /// and sets the icon. Until then the title shows only its menu, and no event may be handled.
    void finish_starting();

    /// Lets `seconds` pass, and then handles the events that are waiting.
    void update(float seconds);
    void handle(const SDL_Event& event);
    /// Draws and presents a frame, unless nothing has changed or the window is hidden. Says which.
    bool present();
    /// Draws a frame and leaves it to be read back.
    void draw();

    [[nodiscard]] bool is_running() const { return !quitting_.is_over(); }
    /// It has been told to quit, and waits for the disk.
    [[nodiscard]] bool is_quitting() const { return quitting_.is_waiting(); }
    /// The same press again would be taken for the second half of a double one.
    [[nodiscard]] bool expects_echo() const { return echoes_.is_expecting(); }
    /// How long nothing needs doing if no event comes; nothing if that is for ever.
    [[nodiscard]] std::optional<float> may_sleep_for() const;

    /// The top screen as it is now.
    [[nodiscard]] Page page();
    /// Under a menu, that of the board behind.
    [[nodiscard]] const Level* level_in_view() const {
        return services_.screens.visible().front()->level_in_view();
    }
    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] std::optional<std::string> notice() const {
        const std::optional<Phrase>& shown = services_.notices.shown();
        return shown ? std::optional{services_.language.say(*shown)} : std::nullopt;
    }

    [[nodiscard]] Services& services() { return services_; }

    /// Starts to write the save, with all that the top screen has held back.
    void save();

private:
    [[nodiscard]] Preferences& preferences() { return services_.profile.preferences; }
    [[nodiscard]] Screen& top() const { return services_.screens.top(); }
    void start_devices();
    void save_if_changed();
    void advance_storage(float seconds);
    void handle_drop(const SDL_DropEvent& event);
    void handle_window(const SDL_WindowEvent& event);
    void dispatch(const Input& input);
    bool dispatch_action(const Page& page, Action action);
    /// Brings the canvas, the input and the window in line with the screens and the preferences.
    void synchronize();
    [[nodiscard]] Page blank_page(const FocusState& focus);
    [[nodiscard]] Page page_of(Screen& screen, const FocusState& focus);
    void draw_screens();

    bool is_still_;
    bool has_levels_;
    Services services_;
    Quitting quitting_;
    Themes themes_;
    Window window_;
    Canvas canvas_;
    CrossFade fade_;
    EchoGuard echoes_;
    ScreenSaverGuard screen_saver_;
    /// The lines of a dropped text that have arrived so far.
    std::string dropped_text_;
    std::pair<std::string, bool> theme_in_use_;
    bool was_window_closed_ = false;
};

/// Runs the game by the real clock until it quits, sleeping whenever it can.
void run_until_quit(App& app);

/// Lets everything come to rest, and saves that frame as a PNG.
void save_settled_frame(App& app, const std::filesystem::path& path);

} // namespace refract::app
