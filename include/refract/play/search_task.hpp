#pragma once

#include "refract/solve/budget.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract {

/// Starts `search`, which takes its limits. If memory runs out the answer is a default one: "unknown".
template <class Search>
[[nodiscard]] auto start_search(TaskQueue& tasks, Priority priority, Search search) {
    return tasks.start(priority, [search](const Cancelled& cancelled) -> decltype(search({})) {
        try {
            return search({.cancelled = &cancelled});
        } catch (const std::bad_alloc&) {
            return {};
        }
    });
}

} // namespace refract
