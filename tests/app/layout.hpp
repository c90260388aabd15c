#pragma once

#include "app/rig.hpp"

namespace refract::test {

/// Returns a line for each fault of the top screen. Text is at fault if it is cut, under 12 pixels, off the
/// window, across a control's edge or over other text. A control is at fault if it is off the window, has no
/// name, shares its id, or has an id that the player can read.
[[nodiscard]] std::string layout_faults(Rig& rig);

[[nodiscard]] std::vector<std::string> control_ids(Rig& rig);

/// The largest text, for the smallest window.
[[nodiscard]] Preferences cramped();

/// A small window, a netbook's, a Steam Deck's and an upright tablet's.
inline constexpr std::array<app::PixelSize, 4> window_sizes{
    {small_window, {1024, 600}, {1280, 800}, {768, 1366}}};

[[nodiscard]] inline app::Launch sized(app::Launch launch, app::PixelSize size) {
    launch.size = size;
    return launch;
}

} // namespace refract::test
