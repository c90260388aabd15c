#pragma once

#include "board/board_camera.hpp"
#include "screens/play/parts.hpp"

namespace refract::app {

/// The larger part of the play screen: the board, with the story, the tray, the prompt and a room's toolbar.
class Stage {
public:
    /// Divides `area` among them. The layout holds until the next call, for `compose` and for the pointer.
    void arrange(const Page& blank, Rect area, const PlayScene& scene);
    void compose(Page& page, const PlayScene& scene, const std::function<void()>& skip_story,
                 const std::function<void(int)>& zoom) const;

    [[nodiscard]] BoardCamera& camera() { return camera_; }
    [[nodiscard]] const BoardCamera& camera() const { return camera_; }
    [[nodiscard]] const PlayLayout& layout() const { return layout_; }
    /// The y coordinate of the horizon, if the board is an island and so must lie below it.
    [[nodiscard]] std::optional<float> horizon() const { return horizon_; }

private:
    BoardCamera camera_{BoardCamera::Use::Playing};
    PlayLayout layout_;
    /// Empty in a level with neither a story nor drift.
    std::optional<Rect> console_;
    std::optional<float> horizon_;
    Rect prompt_;
    Rect toolbar_;
};

} // namespace refract::app
