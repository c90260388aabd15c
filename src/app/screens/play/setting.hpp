#pragma once

#include "scenery/scenery.hpp"
#include "screens/play/stage.hpp"

namespace refract::app {

/// What lies behind the play screen: the landscape, and its landmark where the board and the panels leave
/// room.
class Setting {
public:
    /// The parts that the play screen is divided into.
    struct Areas {
        Rect header;
        Rect stage;
        Rect side;
    };

    /// Call it after `stage` has been arranged.
    void arrange(const Page& blank, const Areas& areas, const Stage& stage, const Level& level);
    /// See `PlayOptions` for `is_lamp_lit`.
    void compose(Page& page, const PlayScene& scene, std::optional<bool> is_lamp_lit) const;

    /// Returns where the landmark has its lamp, if the landmark is in view.
    [[nodiscard]] std::optional<Point> lamp() const {
        return landmark_ ? std::optional{landmark_->lamp_center()} : std::nullopt;
    }

private:
    float horizon_ = 0;
    std::optional<Landmark> landmark_;
};

} // namespace refract::app
