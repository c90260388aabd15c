#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// A level, and what its records are kept under.
struct Puzzle {
    /// Like "refract/07". Empty for a level from outside the campaigns.
    std::string id;
    /// Changes whenever anything that affects play does.
    std::string fingerprint;
    Level level;
};

/// Levels in order, and how they are presented. The rules never hear of it.
struct Campaign {
    std::string id;
    std::string title;
    std::string tagline;
    /// What one of its levels is called: "level", "sector", "room".
    std::string unit;
    std::string theme;
    std::string ending;
    std::vector<Puzzle> puzzles;
};

} // namespace refract
