#include "environment.hpp"

#include "refract/io/system.hpp"

#include <random>

namespace refract::app {

Environment host_environment() {
    return {.today = system::local_date,
            .seed = std::random_device{}(),
            .workers = TaskQueue::default_workers,
            .language = {.system_locales = preferred_languages()},
            .home = system::home_folder(),
            .voices = {connect_screen_reader, open_system_voice},
            .has_sound = true,
            .open_folder = open_in_file_manager};
}

} // namespace refract::app
