#pragma once

#include "screens/screen.hpp"

#include "refract/core/functional.hpp"

#include <limits>
#include <span>
#include <utility>

namespace refract::app {

/// The open screens. Changes wait for `apply`, so that a screen is never destroyed while it runs.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.emplace_back(std::move(screen)); }
    /// The bottom screen is never popped.
    void back() { changes_.emplace_back(Back{1}); }
    void go_home() { changes_.emplace_back(Back{std::numeric_limits<std::size_t>::max()}); }
    /// Closes the lowest screen in that role, if there is one, and all above it.
    void close(Screen::Role role) {
        for (const std::unique_ptr<Screen>& screen : std::span{screens_}.subspan(count_below(role))) {
            screen->keep_typed_text();
        }
        // At once, as the screen that comes in its place may read what this one holds back.
        if (!screens_.empty()) {
            top().put_away();
        }
        changes_.emplace_back(role);
    }

    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }

    void apply() {
        bool has_returned = false;
        for (Change& change : std::exchange(changes_, {})) {
            const std::size_t count = screens_.size();
            std::visit(
                Overloaded{[this](std::unique_ptr<Screen>& screen) { screens_.push_back(std::move(screen)); },
                           [&](Back back) { keep(count - std::min(back.screens, count - 1)); },
                           [this](Screen::Role role) { keep(count_below(role)); }},
                change);
            if (screens_.size() != count) {
                has_returned = screens_.size() < count;
            }
        }
        if (has_returned) {
            top().on_return();
        }
    }

    void tell_all(void (Screen::*handler)()) {
        for (const std::unique_ptr<Screen>& screen : screens_) {
            std::invoke(handler, *screen);
        }
    }

    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    [[nodiscard]] bool can_pop() const { return screens_.size() > 1; }

    /// The top screen and any that show through it, lowest first.
    [[nodiscard]] std::span<const std::unique_ptr<Screen>> visible() const {
        std::size_t first = screens_.size() - 1;
        while (first > 0 && screens_[first]->is_overlay()) {
            --first;
        }
        return std::span{screens_}.subspan(first);
    }

    [[nodiscard]] std::string theme() const {
        std::string topmost{default_theme};
        for (const std::unique_ptr<Screen>& screen : screens_) {
            topmost = screen->theme().value_or(topmost);
        }
        // A pack may have none.
        return topmost.empty() ? std::string{default_theme} : topmost;
    }

private:
    struct Back {
        std::size_t screens;
    };
    using Change = std::variant<std::unique_ptr<Screen>, Back, Screen::Role>;

    [[nodiscard]] std::size_t count_below(Screen::Role role) const {
        return static_cast<std::size_t>(std::ranges::find(screens_, role, &Screen::role) - screens_.begin());
    }

    /// From the top down, since a screen may refer to one below it.
    void keep(std::size_t count) {
        while (screens_.size() > count) {
            screens_.pop_back();
        }
    }

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
};

} // namespace refract::app
