#include "refract/play/background_solver.hpp"

#include <new>

namespace refract {

BackgroundSolver::BackgroundSolver(Level level, State from, std::function<void()> on_done)
    : thread_([this, level = std::move(level), from = std::move(from), on_done = std::move(on_done)] {
          try {
              promise_.set_value(solve(level, from, {.cancelled = &cancelled_}));
          } catch (const std::bad_alloc&) {
              promise_.set_value({SolveStatus::Unknown});
          }
          on_done();
      }) {}

BackgroundSolver::~BackgroundSolver() {
    cancelled_ = true;
    thread_.join();
}

std::optional<Solution> BackgroundSolver::result() const {
    const bool is_ready = answer_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    return is_ready ? std::optional{answer_.get()} : std::nullopt;
}

} // namespace refract
