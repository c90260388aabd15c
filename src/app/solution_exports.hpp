#pragma once

#include "redraw_scheduler.hpp"
#include "sharing.hpp"
#include "solution_camera.hpp"

#include <deque>

namespace refract::app {

/// Lets the player show a win to others: as a picture, a GIF or a code. Files are encoded and written in the
/// background, and a dialog then says where they went.
class SolutionExports {
public:
    struct Uses {
        Navigator& screens;
        Notices& notices;
        Folders& folders;
        Sharing& sharing;
        const Language& language;
        ThemeLibrary& themes;
        TaskQueue& tasks;
        RedrawScheduler& redraw;
        const std::filesystem::path& resources;
        const std::filesystem::path& data_dir;
    };

    /// Chat programs and forums commonly refuse larger files.
    static constexpr std::size_t most_gif_bytes = 5'000'000;

    explicit SolutionExports(const Uses& uses) : uses_(uses) {}

    /// Opens the dialog with the ways to show `game`, which must be won, in the theme of that name.
    void offer(const Puzzle& puzzle, const Game& game, const std::string& theme);
    /// Draws one more frame of a film, and reports the files that are written. Call it once for each frame of
    /// the window.
    void advance();

private:
    [[nodiscard]] SolutionCamera::Uses camera_uses() const {
        return {uses_.resources, uses_.themes, uses_.tasks, uses_.language.code()};
    }
    void save_picture(const ShownWin& win);
    /// Writes what `encode` returns to a new file, on another thread.
    void write_later(const std::string& name, const char* extension, std::function<std::string()> encode);

    Uses uses_;
    /// The films that are being drawn, one after the other.
    std::deque<SolutionCamera> cameras_;
    std::vector<Task<std::filesystem::path>> writing_;
};

} // namespace refract::app
