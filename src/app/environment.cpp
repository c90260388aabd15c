#include "environment.hpp"

#include "refract/io/files.hpp"
#include "refract/io/system.hpp"

#include <random>

namespace refract::app {
namespace {

/// Reads the shipped levels while the window opens, which takes longer and leaves all cores but one idle.
struct ReadAhead {
    std::filesystem::path folder = find_resources();
    TaskQueue queue{TaskQueue::default_workers};
    Task<std::vector<Campaign>> campaigns =
        queue.start(Priority::Awaited, [from = folder](const CancelFlag&) { return load_campaigns(from); });

    /// Hands over what was read, if that is what is asked for and it has not been taken already.
    std::vector<Campaign> take(const std::filesystem::path& resources) {
        return campaigns && resources == folder ? std::move(std::exchange(campaigns, {}).get())
                                                : load_campaigns(resources);
    }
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
            .read_campaigns = std::bind_front(&ReadAhead::take, std::make_shared<ReadAhead>()),
            .open_folder = open_in_file_manager};
}

} // namespace refract::app
