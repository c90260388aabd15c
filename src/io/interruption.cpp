#include "refract/io/system.hpp"

#include <csignal>

namespace refract::system {
namespace {

/// A signal's handler is given nothing of its own to write to.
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
    // One Ctrl+C may arrive twice, by way of a parent, and the second must not cut off the answer.
    if (!flag_->exchange(false)) {
        static_cast<void>(std::signal(SIGINT, old_handler_));
    }
}

} // namespace refract::system
