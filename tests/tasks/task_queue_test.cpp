#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/play/help/search_task.hpp"
#include "refract/solve/solver.hpp"

#include <future>

namespace refract::test {
namespace {

TEST_CASE("Without threads, tasks run only when asked, the most urgent first, and a dropped one never",
          "[threads]") {
    TaskQueue tasks;
    std::string order;
    const auto noting = [&order](char letter) {
        return [&order, letter](const CancelFlag&) { return order += letter; };
    };
    auto spare = tasks.start(Priority::Spare, noting('s'));
    const auto first = tasks.start(Priority::Awaited, noting('a'));
    static_cast<void>(tasks.start(Priority::Saving, noting('x')));
    const auto second = tasks.start(Priority::Awaited, noting('b'));
    const auto saving = tasks.start(Priority::Saving, noting('w'));
    CHECK_FALSE(spare.take());

    CHECK(second.get() == "b");
    tasks.run_waiting();
    CHECK(order == "bwas");
    CHECK(spare.take() == "bwas");
    CHECK_FALSE(spare);
}

TEST_CASE("A task's failure reaches whoever asks for its result", "[threads]") {
    TaskQueue tasks{TaskQueue::default_workers};
    const auto task =
        tasks.start(Priority::Awaited, [](const CancelFlag&) -> int { throw std::range_error("no"); });
    CHECK_THROWS_AS(task.get(), std::range_error);
    const auto starved =
        start_search(tasks, Priority::Spare, [](SearchLimits) -> Solution { throw std::bad_alloc{}; });
    CHECK(starved.get().status == SolveStatus::Unknown);
}

TEST_CASE("A background search answers on another thread", "[threads]") {
    const Level level = shipped("refract", 30);
    std::promise<std::thread::id> searcher;
    TaskQueue tasks{TaskQueue::default_workers};
    auto solver = start_search(tasks, Priority::Awaited, [level, &searcher](SearchLimits limits) {
        searcher.set_value(std::this_thread::get_id());
        return solve(level, limits);
    });
    while (tasks.poll_activity()) {
        std::this_thread::yield();
    }
    CHECK(searcher.get_future().get() != std::this_thread::get_id());
    CHECK(solver.take().value_or(Solution{}).moves == level.solution);
}

TEST_CASE("Tasks that never finish hold up no more urgent task, and end once they are dropped", "[threads]") {
    std::atomic<int> begun{0};
    std::atomic<int> ended{0};
    const auto endless = [&](const CancelFlag& cancelled) {
        for (++begun; !cancelled;) {
            std::this_thread::yield();
        }
        return ++ended;
    };
    {
        TaskQueue tasks{TaskQueue::default_workers};
        std::vector<Task<int>> hogs;
        for (const auto& [hogging, urgent] : {std::pair{Priority::Spare, Priority::Awaited},
                                              std::pair{Priority::Awaited, Priority::Saving}}) {
            const int before = begun;
            for (int count = 0; count < 20; ++count) {
                hogs.push_back(tasks.start(hogging, endless));
            }
            while (begun == before) {
                std::this_thread::yield();
            }
            const auto task =
                tasks.start(urgent, [](const CancelFlag&) { return std::this_thread::get_id(); });
            while (!task.is_ready()) {
                std::this_thread::yield();
            }
            CHECK(task.get() != std::this_thread::get_id());
        }
        CHECK(ended == 0);
    }
    CHECK(ended == begun);
}

} // namespace
} // namespace refract::test
