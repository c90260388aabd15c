#pragma once

#include "refract/core/level.hpp"

#include <algorithm>

namespace refract {

/// How the id of a pack starts, and so those of its levels.
inline constexpr std::string_view pack_prefix = "pack/";

/// A level, and what its records are kept under.
struct Puzzle {
    /// Like "refract/07" or "daily/2026-01-31". Empty for a single level from outside the game.
    std::string id;
    /// Changes whenever anything that affects play does.
    std::string fingerprint;
    Level level;
    /// A search has shown that the stored solution is a shortest one.
    bool is_proven = false;

    /// The game neither made nor shipped it.
    [[nodiscard]] bool is_custom() const { return id.empty() || id.starts_with(pack_prefix); }

    /// The game's own levels are taken at their word.
    [[nodiscard]] std::optional<int> par() const {
        const bool is_known = is_custom() ? is_proven : !level.solution.empty();
        return is_known ? std::optional{cost(level.solution)} : std::nullopt;
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What one of a campaign's levels is called.
enum class LevelNoun : std::uint8_t { Level, Sector, Room };

/// A run of levels under a title.
struct Chapter {
    std::string title;
    /// Its first level's place in the campaign.
    std::size_t first = 0;
    std::size_t levels = 0;

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

/// Levels in order, and how they are presented. The rules never hear of it. A pack is one from outside the
/// game.
struct Campaign {
    std::string id{};
    std::string title{};
    std::string author{};
    std::string tagline{};
    LevelNoun unit = LevelNoun::Level;
    /// Empty if each level has its own.
    std::string theme{};
    std::string ending{};
    /// The id of the campaign that its last level points to.
    std::string leads_to{};
    std::vector<Puzzle> puzzles{};
    /// None, or enough to hold every level.
    std::vector<Chapter> chapters{};
    /// Likewise, by what the levels teach.
    std::vector<Chapter> groups{};
    /// So many levels of a chapter open the next.
    std::size_t wins_to_open_next = 0;

    [[nodiscard]] bool is_pack() const { return id.starts_with(pack_prefix); }

    [[nodiscard]] std::span<const Puzzle> puzzles_of(const Chapter& chapter) const {
        return std::span{puzzles}.subspan(chapter.first, chapter.levels);
    }

    [[nodiscard]] std::optional<std::size_t> chapter_of(std::size_t level) const {
        const auto after = std::ranges::upper_bound(chapters, level, {}, &Chapter::first);
        return chapters.empty() ? std::nullopt
                                : std::optional{static_cast<std::size_t>(after - chapters.begin()) - 1};
    }

    friend bool operator==(const Campaign&, const Campaign&) = default;
};

struct CampaignPosition {
    const Campaign* campaign = nullptr;
    std::size_t index = 0;

    [[nodiscard]] const Puzzle& puzzle() const { return campaign->puzzles.at(index); }
};

} // namespace refract
