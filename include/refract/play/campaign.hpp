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

    /// Known without a search only for the game's own levels, whose stored solution is a shortest one.
    [[nodiscard]] std::optional<int> par() const {
        return id.empty() || level.solution.empty() ? std::nullopt : std::optional{cost(level.solution)};
    }
};

/// What one of a campaign's levels is called.
enum class Unit : std::uint8_t { Level, Sector, Room };

/// Levels in order, and how they are presented. The rules never hear of it.
struct Campaign {
    std::string id;
    std::string title;
    std::string tagline;
    Unit unit = Unit::Level;
    std::string theme;
    std::string ending;
    /// A second hint says why.
    bool explains = false;
    std::vector<Puzzle> puzzles;
};

struct CampaignPosition {
    const Campaign* campaign = nullptr;
    std::size_t index = 0;

    [[nodiscard]] const Puzzle& puzzle() const { return campaign->puzzles.at(index); }
};

} // namespace refract
