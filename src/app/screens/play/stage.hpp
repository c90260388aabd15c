#pragma once

#include "board/board_camera.hpp"
#include "screens/play/parts.hpp"

namespace refract::app {

/// The larger part of the play screen: the board, with the tray, the prompt and a room's toolbar.
class Stage {
public:
    /// Divides `area` among them. The layout holds until the next call, for `compose` and for the pointer.
    void arrange(const Page& blank, Rect area, const PlayScene& scene);
    /// `lamp` is where the landmark has its lamp, if the landmark is in view.
    void compose(Page& page, const PlayScene& scene, std::optional<Point> lamp,
                 const std::function<void(int)>& zoom) const;

    [[nodiscard]] BoardCamera& camera() { return camera_; }
    [[nodiscard]] const BoardCamera& camera() const { return camera_; }
    [[nodiscard]] const PlayLayout& layout() const { return layout_; }
    /// The x coordinate at which the board's ground, or the tray beside it, begins.
    [[nodiscard]] float left_edge() const { return left_edge_; }
    /// The y coordinate of the horizon, if the board is an island and so must lie below it.
    [[nodiscard]] std::optional<float> horizon() const { return horizon_; }

private:
    BoardCamera camera_{BoardCamera::Use::Playing};
    PlayLayout layout_;

    std::optional<float> horizon_;
    float left_edge_ = 0;
    Rect prompt_;
    Rect toolbar_;
};

} // namespace refract::app
