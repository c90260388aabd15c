#pragma once

#include "environment.hpp"
#include "screens/screens.hpp"

#include "refract/core/random.hpp"
#include "refract/io/language.hpp"

namespace refract::app {

/// The long-lived objects that screens depend on. `App` owns them, and `Navigator` passes each screen only
/// those that it uses. Members are initialized in order, and many refer to earlier ones.
struct Services {
    /// The folder of the shipped levels, art, fonts and translations.
    std::filesystem::path resources;
    /// The folder of the player's save, levels and packs.
    std::filesystem::path data_dir;
    Environment environment;
    TaskQueue tasks{environment.workers};
    Random random{environment.seed};
    std::vector<Campaign> campaigns{};
    Notices notices{};
    Autosaver autosaver{tasks, [this](Phrase message) { notices.post(std::move(message)); }};
    Profile profile{SaveFolder{data_dir}, autosaver};
    Language language{resources, profile, environment.language};
    UserLevels levels{LevelFolder{data_dir}, autosaver, tasks};
    UserPacks packs{PackFolder{data_dir}, autosaver, tasks};
    PacksInMaking making{levels, packs};
    ParCache pars{tasks};
    Editors editors{};
    /// The folder that the file chooser showed last.
    std::filesystem::path browsed{};
    ThemeLibrary themes{resources / "assets" / "themes"};
    Audio audio{};
    InputMapper input{profile.preferences.keys, environment.layout};
    RedrawScheduler redraw{};
    Folders folders{screens, notices, environment.open_folder};
    ProgressFiles progress_files{screens, notices, folders, profile, data_dir};
    Sharing sharing{screens, notices, folders, progress_files, levels, packs, profile, campaigns, language};
    SolutionExports exports{
        {screens, notices, folders, sharing, language, themes, tasks, redraw, resources, data_dir}};
    /// The screens are declared last, so that they are destroyed before everything that they refer to.
    Navigator screens{*this};
};

} // namespace refract::app
