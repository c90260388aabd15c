#pragma once

#include "input/double_press_guard.hpp"
#include "presenter.hpp"
#include "quitting.hpp"
#include "sdl/screen_saver_guard.hpp"
#include "services.hpp"

#include "refract/io/files.hpp"

// The application object, which connects the window, the input devices, the screens and the save.

namespace refract::app {

/// What the game is started with. Only one of `level`, `file` and `parcel` is used: the first that is given,
/// in that order.
struct Launch {
    std::filesystem::path data_dir;
    /// A level to open over the title screen.
    std::optional<Level> level{};
    /// Packs and levels to add to the player's own. The first of them is opened.
    Parcel parcel{};
    /// A file to import as if it were dropped on the window, so that an error in it is shown in the game.
    std::filesystem::path file{};
    /// The window's size. Without one, the saved or the default size is used.
    std::optional<PixelSize> size{};
    /// Whether the game runs only to take a screenshot. It then writes no save.
    bool is_screenshot = false;
    /// What the game takes from the host, such as the date and the number of threads. The defaults suit
    /// tests.
    Environment environment{};
    std::filesystem::path resources = find_resources();
};

/// The whole game: a window, a stack of screens and the save. A `Platform` must be alive for as long as the
/// App is. The App reads no clock; its caller tells it how much time has passed.
class App {
public:
    explicit App(const Launch& launch);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Does what the first frame need not wait for: it takes the shipped levels from the environment, starts
    /// sound and controllers, and sets the window's icon. Before this call the title shows only its menu, and
    /// no event may be handled.
    void finish_starting();

    /// Lets `seconds` pass, and then handles the events that are waiting.
    void update(float seconds);
    void handle(const SDL_Event& event);
    /// Draws and presents a frame, unless nothing has changed or the window is hidden. Returns whether it
    /// drew.
    bool present();
    /// Draws a frame without presenting it, so that its pixels can be read back.
    void draw() { presenter_.draw(); }

    [[nodiscard]] bool is_running() const { return !quitting_.is_over(); }
    /// Whether the game has been told to quit, and is waiting for the save to be written.
    [[nodiscard]] bool is_quitting() const { return quitting_.is_waiting(); }
    /// Whether repeating the last click or press now would be ignored as the second half of a double one.
    [[nodiscard]] bool is_double_press_guard_armed() const { return double_press_guard_.is_armed(); }
    /// Returns the seconds for which the main loop may sleep if no event comes, or nothing if there is no
    /// limit.
    [[nodiscard]] std::optional<float> may_sleep_for() const;

    /// Composes the top screen as it is now. If the focus is on no control, this moves it to one.
    [[nodiscard]] Page page() { return presenter_.page(); }
    /// Returns the level that Copy would copy, or null. Under a dialog, that is the level of the screen
    /// behind.
    [[nodiscard]] const Level* level_in_view() const {
        return services_.screens.visible().front()->level_in_view();
    }
    [[nodiscard]] const Window& window() const { return window_; }
    /// The window in layout units.
    [[nodiscard]] Rect bounds() const { return presenter_.canvas().bounds(); }
    /// Returns the text of the notice that is shown, if there is one.
    [[nodiscard]] std::optional<std::string> notice() const {
        const std::optional<Phrase>& shown = services_.notices.shown();
        return shown ? std::optional{services_.language.say(*shown)} : std::nullopt;
    }

    [[nodiscard]] Services& services() { return services_; }

    /// Starts to write the save, including the changes that the top screen has held back.
    void save();

private:
    [[nodiscard]] Preferences& preferences() { return services_.profile.preferences; }
    [[nodiscard]] Screen& top() const { return services_.screens.top(); }
    void start_devices();
    void save_if_changed();
    /// Starts saves that are due, tells the screens about changes on disk, and continues a request to quit.
    void advance_storage(float seconds);
    void handle_drop(const SDL_DropEvent& event);
    void handle_window(const SDL_WindowEvent& event);
    void dispatch(const Input& input);
    /// Hands an input to the top screen and its page. Returns whether a control was activated.
    bool route(const Page& page, const Input& input);
    /// Offers `action` to the top screen, the application's own shortcuts and the page's controls. Returns
    /// whether a control was activated.
    bool dispatch_action(const Page& page, Action action);
    /// Applies pending changes to the screen stack. Then brings the canvas, the input, the sound and the
    /// window in line with the top screen and the preferences.
    void synchronize();
    /// Chooses the voice, and has it say whatever is new.
    void speak();

    bool is_screenshot_;
    /// Whether the campaigns' levels have been read, and not just their headings.
    bool has_levels_;
    Services services_;
    Quitting quitting_;

    Window window_;
    Presenter presenter_;
    Speaker speaker_;
    DoublePressGuard double_press_guard_;
    ScreenSaverGuard screen_saver_;
    /// The lines of a dropped text that have arrived so far.
    std::string dropped_text_;

    /// Whether the next SDL_QUIT comes from the window's close button.
    bool was_window_closed_ = false;
};

/// Runs the game by the real clock until it quits, sleeping whenever it can.
void run_until_quit(App& app);

/// Runs the game until its animations have come to rest, and saves that frame as a PNG file.
void save_settled_frame(App& app, const std::filesystem::path& path);

} // namespace refract::app
