#pragma once

#include "gfx/cross_fade.hpp"
#include "notices.hpp"
#include "pacer.hpp"
#include "screen_stack.hpp"
#include "sdl/platform.hpp"

#include "refract/io/save_folder.hpp"

namespace refract::app {

struct Launch {
    std::filesystem::path data_dir;
    /// Opened over the title screen.
    std::optional<Level> level{};
    std::optional<PixelSize> size{};
    /// Only for a picture: writes no save.
    bool is_still = false;
    Keyboard::Layout layout = SDL_GetKeyFromScancode;
    std::function<Date()> today = local_date;
};

/// The game: a window, a stack of screens and the save. It needs a `Platform` alive, and is told the time.
class App final : public Context {
public:
    explicit App(const Launch& launch);
    ~App() override;
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Starts sound and controllers. They can be slow to answer, so the first frame does not wait for them.
    void start_devices();

    /// Lets `seconds` pass, and then handles the events that are waiting.
    void update(float seconds);
    void handle(const SDL_Event& event);
    /// Draws and presents a frame, unless nothing has changed or the window is hidden. Says which.
    bool present();
    /// Draws a frame and leaves it to be read back.
    void draw();

    [[nodiscard]] bool is_running() const { return is_running_; }
    /// How long nothing needs doing if no event comes; nothing if that is for ever.
    [[nodiscard]] std::optional<float> may_sleep_for() const;

    /// The top screen as it is now.
    [[nodiscard]] Page page();
    /// Under a menu, that of the board behind.
    [[nodiscard]] const Level* level_in_view() const { return screens_.visible().front()->level_in_view(); }
    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const std::optional<std::string>& notice() const { return notices_.shown(); }

    [[nodiscard]] const std::filesystem::path& resources() const override { return resources_; }
    [[nodiscard]] const std::vector<Campaign>& campaigns() const override { return campaigns_; }
    [[nodiscard]] const Ambience& ambience() const override { return pacer_.ambience(); }
    [[nodiscard]] UserLevels& shelf() override { return shelf_; }
    [[nodiscard]] Date today() const override { return today_(); }
    [[nodiscard]] bool is_in_front() const override { return has_focus_ && !is_hidden_; }
    [[nodiscard]] Audio& audio() override { return audio_; }
    [[nodiscard]] Translator& input() override { return input_; }
    [[nodiscard]] Progress& progress() override { return saved_.data.progress; }
    [[nodiscard]] Preferences& preferences() override { return saved_.data.preferences; }
    void save_soon() override;
    void save_now() override;
    void push(std::unique_ptr<Screen> screen) override { screens_.push(std::move(screen)); }
    void pop() override { screens_.pop(); }
    void quit() override { is_running_ = false; }
    void keep_drawing(float seconds) override { pacer_.keep_drawing(seconds); }
    void notify(std::string message) override { notices_.post(std::move(message)); }
    void confirm(std::string remark) override;

private:
    void open_dropped(const SDL_DropEvent& event);
    void copy_level_in_view();
    void handle_window(const SDL_WindowEvent& event);
    void dispatch(const Input& input);
    bool dispatch_action(const Page& page, Action action);
    /// Brings the canvas, the input and the window in line with the screens and the preferences.
    void synchronize();
    [[nodiscard]] Page blank_page(const Attention& attention);
    void draw_screens();

    std::filesystem::path resources_;
    std::vector<Campaign> campaigns_;
    Themes themes_;
    SaveFolder save_folder_;
    SaveFolder::Loaded saved_;
    bool is_still_;
    std::function<Date()> today_;
    Notices notices_;
    Autosaver autosaver_;
    UserLevels shelf_;
    std::optional<float> until_save_;

    Window window_;
    Canvas canvas_;
    CrossFade fade_;
    Audio audio_;
    Translator input_;
    Pacer pacer_;
    std::pair<std::string, bool> theme_in_use_;
    bool is_full_screen_ = false;
    bool has_focus_ = true;
    bool is_hidden_ = false;
    bool is_running_ = true;
    /// Last, so that screens go before all they refer to.
    ScreenStack screens_;
};

} // namespace refract::app
