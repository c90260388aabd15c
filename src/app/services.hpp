#pragma once

#include "language.hpp"
#include "screens/screens.hpp"
#include "surroundings.hpp"

#include "refract/core/random.hpp"

namespace refract::app {

/// Everything that some screen uses. Only `App`, which owns it, and `Navigator`, which hands it out, see it
/// whole.
struct Services {
    std::filesystem::path resources;
    std::filesystem::path data_dir;
    Surroundings surroundings;
    TaskQueue tasks{surroundings.workers};
    Random random{surroundings.seed};
    std::vector<Campaign> campaigns{};
    Notices notices{};
    Autosaver autosaver{tasks, [this](Phrase message) { notices.post(std::move(message)); }};
    Profile profile{SaveFolder{data_dir}, autosaver};
    Language language{resources, profile, surroundings.language};
    UserLevels levels{LevelFolder{data_dir}, autosaver, tasks};
    UserPacks packs{PackFolder{data_dir}, autosaver, tasks};
    ParBook pars{tasks};
    Editors editors{};
    /// Where the file chooser was last.
    std::filesystem::path browsed{};
    Audio audio{};
    InputMapper input{profile.preferences.keys, surroundings.layout};
    Pacer pacer{};
    Folders folders{screens, notices, surroundings.open_folder};
    ProgressFiles progress_files{screens, notices, folders, profile, data_dir};
    Sharing sharing{screens, notices, folders, progress_files, levels, packs, pars, campaigns, language};
    /// Last, so that screens go before all they refer to.
    Navigator screens{*this};
};

} // namespace refract::app
