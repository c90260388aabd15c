#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace refract {

/// A game as text, from which it can be replayed with all its history.
struct Journal {
    /// Moves, "restart", and "drift" for each drift that the timer brought.
    std::vector<std::string> steps;
    /// How many of the last moves and restarts are undone.
    std::size_t undone = 0;

    friend bool operator==(const Journal&, const Journal&) = default;
};

} // namespace refract
