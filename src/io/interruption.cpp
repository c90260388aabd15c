#include "refract/io/system.hpp"

#include <csignal>

namespace refract::system {
namespace {

/// The flag is global because a signal handler takes no context argument.
std::atomic<bool>& interruption_flag() {
    static constinit std::atomic<bool> flag{false};
    return flag;
}

void note_interruption(int /*signal*/) {
    interruption_flag() = true; // NOLINT(bugprone-signal-handler): it is free of locks.
}

} // namespace

Interruption::Interruption()
    : flag_(&interruption_flag()), old_handler_(std::signal(SIGINT, note_interruption)) {}

Interruption::~Interruption() {
    // A parent process may forward the same Ctrl+C a second time. After an interruption the handler therefore
    // stays installed, so that the repeat cannot cut off the command's output.
    const bool was_interrupted = flag_->exchange(false);
    if (!was_interrupted) {
        static_cast<void>(std::signal(SIGINT, old_handler_));
    }
}

} // namespace refract::system
