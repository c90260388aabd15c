#pragma once

#include "board/board_camera.hpp"
#include "screens/play/parts.hpp"

namespace refract::app {

/// The board, with the story, the tray, the instructions and the toolbar around it.
class Stage {
public:
    void compose(Page& page, Rect area, const BoardScene& scene, StoryConsole& console,
                 const std::function<void(Action)>& act);

    [[nodiscard]] BoardCamera& camera() { return camera_; }
    /// Where the board and the tray were last composed, which is where the pointer finds them.
    [[nodiscard]] const BoardLayout& board() const { return board_; }
    [[nodiscard]] const TrayLayout& tray() const { return tray_; }

private:
    BoardCamera camera_{BoardCamera::Use::Playing};
    BoardLayout board_;
    TrayLayout tray_;
};

} // namespace refract::app
