#pragma once

#include "screens/screen.hpp"

#include "refract/core/functional.hpp"

#include <limits>
#include <span>
#include <utility>

namespace refract::app {

/// The open screens, from the bottom up. Requests to open and close screens are queued until `apply`, so that
/// a screen is never destroyed while its own code is running.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.emplace_back(std::move(screen)); }
    /// Closes the top screen. Neither this nor `go_home` ever closes the bottom screen.
    void back() { changes_.emplace_back(Back{1}); }
    void go_home() { changes_.emplace_back(Back{std::numeric_limits<std::size_t>::max()}); }
    /// Closes the lowest screen that has `role`, and all screens above it. If no screen has the role, none
    /// closes. The screens that will close store their typed text at once.
    void close(Screen::Role role) {
        for (const std::unique_ptr<Screen>& screen : std::span{screens_}.subspan(index_of_lowest(role))) {
            screen->store_typed_text();
        }
        // This cannot wait for `apply`, because the next screen is made before then, and may read what the
        // top screen has held back.
        if (!screens_.empty()) {
            top().store_pending_changes();
        }
        changes_.emplace_back(role);
    }

    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }

    /// Carries out the queued requests in order. If the last one that changed the stack closed screens, the
    /// screen that is now on top gets `on_return`.
    /// Returns whether it did.
    bool apply() {
        bool has_returned = false;
        for (Change& change : std::exchange(changes_, {})) {
            const std::size_t count = screens_.size();
            std::visit(
                Overloaded{[this](std::unique_ptr<Screen>& screen) { screens_.push_back(std::move(screen)); },
                           [&](Back back) { truncate(count - std::min(back.screens, count - 1)); },
                           [this](Screen::Role role) { truncate(index_of_lowest(role)); }},
                change);
            if (screens_.size() != count) {
                has_returned = screens_.size() < count;
            }
        }
        if (has_returned) {
            top().on_return();
        }
        return has_returned;
    }

    /// Calls `handler` on every screen, from the bottom up.
    void broadcast(void (Screen::*handler)()) {
        for (const std::unique_ptr<Screen>& screen : screens_) {
            std::invoke(handler, *screen);
        }
    }

    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    [[nodiscard]] bool can_pop() const { return screens_.size() > 1; }

    /// Returns the top screen and the screens that show through it, lowest first.
    [[nodiscard]] std::span<const std::unique_ptr<Screen>> visible() const {
        std::size_t first = screens_.size() - 1;
        while (first > 0 && screens_[first]->is_overlay()) {
            --first;
        }
        return std::span{screens_}.subspan(first);
    }

    /// Returns the theme of the highest screen that names one. An empty name stands for the default theme.
    [[nodiscard]] std::string theme() const {
        std::string topmost;
        for (const std::unique_ptr<Screen>& screen : screens_) {
            topmost = screen->theme().value_or(topmost);
        }
        return topmost;
    }

private:
    /// A request to close this many screens.
    struct Back {
        std::size_t screens;
    };
    /// A queued request: to open a screen, to go back, or to close the screen that has a role.
    using Change = std::variant<std::unique_ptr<Screen>, Back, Screen::Role>;

    /// Returns the number of screens under the lowest one that has `role`, or of all screens if none has it.
    [[nodiscard]] std::size_t index_of_lowest(Screen::Role role) const {
        return static_cast<std::size_t>(std::ranges::find(screens_, role, &Screen::role) - screens_.begin());
    }

    /// Closes all but the lowest `count` screens. It works from the top down, because a screen may refer to
    /// one below it.
    void truncate(std::size_t count) {
        while (screens_.size() > count) {
            screens_.pop_back();
        }
    }

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
};

} // namespace refract::app
