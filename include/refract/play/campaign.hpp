#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// A level, and what its records are kept under.
struct Puzzle {
    /// Like "refract/07" or "daily/2026-01-31". Empty for a level that the game did not make or ship.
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
    /// A second hint says why.
    bool explains = false;
    std::vector<Puzzle> puzzles;
};

} // namespace refract
