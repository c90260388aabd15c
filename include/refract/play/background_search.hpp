#pragma once

#include "refract/solve/budget.hpp"

#include <chrono>
#include <functional>
#include <future>
#include <new>
#include <optional>
#include <thread>

namespace refract {

/// One search on a thread of its own. Destroying it cancels the search.
template <class Answer>
class BackgroundSearch {
public:
    /// `on_done` is called on that thread, once `result` has an answer.
    /// If memory runs out the answer is a default one, which must mean "unknown".
    BackgroundSearch(std::function<Answer(SearchLimits)> search, std::function<void()> on_done)
        : thread_([this, search = std::move(search), on_done = std::move(on_done)] {
              try {
                  promise_.set_value(search({.cancelled = &cancelled_}));
              } catch (const std::bad_alloc&) {
                  promise_.set_value({});
              }
              on_done();
          }) {}

    ~BackgroundSearch() {
        cancelled_ = true;
        thread_.join();
    }

    BackgroundSearch(const BackgroundSearch&) = delete;
    BackgroundSearch& operator=(const BackgroundSearch&) = delete;

    /// Never blocks.
    [[nodiscard]] std::optional<Answer> result() const {
        const bool is_ready = answer_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        return is_ready ? std::optional<Answer>{answer_.get()} : std::nullopt;
    }

private:
    std::atomic<bool> cancelled_{false};
    std::promise<Answer> promise_;
    std::shared_future<Answer> answer_{promise_.get_future()};
    std::thread thread_;
};

} // namespace refract
