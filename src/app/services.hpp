#pragma once

#include "notices.hpp"
#include "pacer.hpp"
#include "profile.hpp"
#include "screen_stack.hpp"
#include "sdl/audio.hpp"
#include "sdl/platform.hpp"
#include "sharing.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/play/daily.hpp"

namespace refract::app {

/// Everything that some screen uses. Only `App`, which owns it, and `Navigator`, which hands it out, see it
/// whole.
struct Services {
    std::filesystem::path resources;
    std::filesystem::path data_dir;
    /// By the player's own clock and time zone.
    std::function<Date()> today;
    Profile profile;
    Keyboard::Layout layout;

    std::vector<Campaign> campaigns = load_campaigns(resources);
    TaskQueue tasks{wake_main_thread};
    Notices notices{};
    Autosaver autosaver{tasks, [this](std::string message) { notices.post(std::move(message)); }};
    UserLevels levels{data_dir, autosaver, tasks};
    Audio audio{};
    InputMapper input{profile.preferences.keys, layout};
    Pacer pacer{};
    Navigator navigator{*this};
    Sharing sharing{navigator, notices, levels, campaigns};
    bool is_running = true;
    /// Last, so that screens go before all they refer to.
    ScreenStack screens{};
};

} // namespace refract::app
