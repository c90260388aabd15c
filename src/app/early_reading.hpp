#pragma once

#include "refract/io/level_loading.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract::app {

/// Reads the shipped levels in the background. Made before the `Platform`, it is done while SDL starts.
class EarlyReading {
public:
    explicit EarlyReading(const std::filesystem::path& resources)
        : campaigns_(tasks_.start(Priority::Awaited,
                                  [resources](const Cancelled&) { return load_campaigns(resources); })) {}

    /// Only once. Waits if need be, and throws what the reading threw.
    [[nodiscard]] std::vector<Campaign> take() { return std::move(campaigns_.get()); }

private:
    TaskQueue tasks_{TaskQueue::usual_workers};
    Task<std::vector<Campaign>> campaigns_;
};

} // namespace refract::app
