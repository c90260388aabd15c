#pragma once

#include "board/ambience.hpp"
#include "input/translator.hpp"
#include "sdl/audio.hpp"

#include "refract/io/save_file.hpp"
#include "refract/io/user_levels.hpp"
#include "refract/play/daily.hpp"

namespace refract::app {

class Screen;

/// What a screen may ask of the program around it.
class Context {
public:
    Context() = default;
    virtual ~Context() = default;
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    [[nodiscard]] virtual const std::filesystem::path& resources() const = 0;
    [[nodiscard]] virtual const std::vector<Campaign>& campaigns() const = 0;
    [[nodiscard]] virtual const Ambience& ambience() const = 0;
    [[nodiscard]] virtual UserLevels& shelf() = 0;
    /// By the player's own clock and time zone.
    [[nodiscard]] virtual Date today() const = 0;
    /// False while the window is minimized or another has the focus.
    [[nodiscard]] virtual bool is_in_front() const = 0;
    [[nodiscard]] virtual Audio& audio() = 0;
    [[nodiscard]] virtual Translator& input() = 0;

    /// After changing either, call `save_soon` or `save_now`.
    [[nodiscard]] virtual Progress& progress() = 0;
    [[nodiscard]] virtual Preferences& preferences() = 0;
    virtual void save_soon() = 0;
    virtual void save_now() = 0;

    /// Changes of screen take effect in order, once the present input has been handled.
    virtual void push(std::unique_ptr<Screen> screen) = 0;
    virtual void pop() = 0;
    virtual void quit() = 0;

    /// Asks for frames for this long, though no input comes.
    virtual void keep_drawing(float seconds) = 0;
    /// Shows a message over whatever screen is up.
    virtual void notify(std::string message) = 0;
    /// The same for a passing remark, which goes away by itself.
    virtual void confirm(std::string remark) = 0;
};

} // namespace refract::app
