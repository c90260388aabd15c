#include "environment.hpp"

#include "refract/io/files.hpp"
#include "refract/io/system.hpp"

#include <random>

namespace refract::app {
namespace {

/// Reads the shipped levels while the window opens, which takes longer and leaves all cores but one idle.
struct ReadAhead {
    TaskQueue queue{TaskQueue::default_workers};
    Task<std::vector<Campaign>> campaigns =
        queue.start(Priority::Awaited, [](const CancelFlag&) { return load_campaigns(find_resources()); });
};

} // namespace

Environment host_environment() {
    return {.today = system::local_date,
            .seed = std::random_device{}(),
            .workers = TaskQueue::default_workers,
            .language = {.system_locales = preferred_languages()},
            .home = system::home_folder(),
            .voices = {connect_screen_reader, open_system_voice},
            .has_sound = true,
            .read_campaigns = [ahead = std::make_shared<ReadAhead>()](
                                  const std::filesystem::path&) { return std::move(ahead->campaigns.get()); },
            .open_folder = open_in_file_manager};
}

} // namespace refract::app
