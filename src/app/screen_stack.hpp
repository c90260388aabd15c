#pragma once

#include "screens/screen.hpp"

#include <span>
#include <utility>

namespace refract::app {

/// The open screens. Changes wait for `apply`, so that a screen is never destroyed while it runs.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.push_back(std::move(screen)); }
    /// The bottom screen is never popped.
    void back() { changes_.emplace_back(); }

    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }

    void apply() {
        const bool ends_in_pop = has_changes() && !changes_.back();
        for (std::unique_ptr<Screen>& change : std::exchange(changes_, {})) {
            if (change) {
                screens_.push_back(std::move(change));
            } else if (screens_.size() > 1) {
                screens_.pop_back();
            }
        }
        if (ends_in_pop) {
            top().on_return();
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
        return topmost;
    }

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    /// A null is a pop.
    std::vector<std::unique_ptr<Screen>> changes_;
};

} // namespace refract::app
