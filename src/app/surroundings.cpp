#include "surroundings.hpp"

#include "refract/io/system.hpp"

#include <random>

namespace refract::app {

Surroundings real_surroundings() {
    return {.today = local_date,
            .seed = std::random_device{}(),
            .workers = TaskQueue::usual_workers,
            .language = {.of_the_system = preferred_languages()},
            .home = system::home_folder(),
            .open_folder = open_in_file_manager};
}

} // namespace refract::app
