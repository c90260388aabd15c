#pragma once

#include "refract/core/level.hpp"
#include "refract/core/tray.hpp"
#include "refract/play/progress/puzzle_id.hpp"

#include <algorithm>
#include <span>

namespace refract {

/// A level, together with what is needed to keep records of it.
struct Puzzle {
    PuzzleId id;
    /// A hash of all that affects play. Records, saved games and notes are kept under it.
    std::string fingerprint;
    Level level;
    /// For a custom level: a search has shown that its stored solution is a shortest one.
    bool is_proven = false;
    /// For a pack's level without a record: the player has won it as it was before a revision.
    bool was_cleared_in_earlier_edition = false;

    /// True if the game neither shipped nor generated the level.
    [[nodiscard]] bool is_custom() const {
        return std::holds_alternative<CustomLevel>(id) || std::holds_alternative<PackLevel>(id);
    }

    /// The cost of the stored solution, if that is known to be a shortest one. The game's own levels are
    /// trusted, except for builds.
    [[nodiscard]] std::optional<int> par() const {
        const bool is_known = is_custom() ? is_proven : !level.solution.empty();
        return is_known && !level.is_build ? std::optional{cost(level.solution)} : std::nullopt;
    }

    /// The count that earns a star: par, or for a build the pieces of its stored solution, which is the best
    /// known.
    [[nodiscard]] std::optional<int> mark_to_beat() const {
        return level.is_build && !level.solution.empty() ? std::optional{cost(level.solution)} : par();
    }

    /// False if every win takes as many moves as any other, as when a win needs the whole tray. Par and the
    /// fewest moves then say nothing.
    [[nodiscard]] bool counts_moves() const { return !level.has_tray() || par() != count_pieces(level.tray); }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What one of a campaign's levels is called.
enum class LevelNoun : std::uint8_t { Level, Sector, Room };

/// A run of consecutive levels under a title.
struct Chapter {
    std::string title;
    /// The index of its first level in the campaign.
    std::size_t first = 0;
    /// How many levels it has.
    std::size_t levels = 0;
    /// The theme that it is drawn in, or nothing for the campaign's own.
    std::string theme{};
    /// The text that is shown when its last level has been cleared.
    std::string ending{};

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

/// Which version of a pack this is. A later one compares as greater.
struct Edition {
    static constexpr int highest_number = 1'000'000;

    /// It counts from 1, and is 0 for a pack that does not say.
    int number = 0;
    std::optional<Date> date{};

    friend auto operator<=>(const Edition&, const Edition&) = default;
};

/// Levels in order, and how they are presented. It has no effect on the rules. A pack is a campaign that a
/// player has made.
struct Campaign {
    /// The name of its folder, such as "lighthouse", or for a pack what `pack_id` gives.
    std::string id{};
    std::string title{};
    std::string author{};
    /// A line that describes it, under its title.
    std::string tagline{};
    LevelNoun unit = LevelNoun::Level;
    /// The name of the theme that its levels are drawn in. It is empty if each level has its own.
    std::string theme{};
    /// The text that is shown once every level is cleared.
    std::string ending{};
    /// The id of the campaign that is offered after its last level, if any.
    std::string leads_to{};
    /// If this is not 0, `leads_to` is already offered once so many chapters are finished.
    std::size_t leads_on_after = 0;
    std::vector<Puzzle> puzzles{};
    /// Chapters are shown on a map, and open one after another. There are none, or they hold every level.
    std::vector<Chapter> chapters{};
    /// Groups only put headings over the list of levels. There are none, or they hold every level.
    std::vector<Chapter> groups{};
    /// How many levels of a chapter must be cleared to open the next.
    std::size_t wins_to_open_next = 0;

    // These three are for packs only. io/pack_making.hpp explains the last two.
    Edition edition{};
    bool is_in_making = false;
    /// The `contents_hash` of a pack in the making when it was last exported.
    std::string exported_hash{};

    [[nodiscard]] bool is_pack() const { return id.starts_with(pack_prefix); }

    [[nodiscard]] std::span<const Puzzle> puzzles_of(const Chapter& chapter) const {
        return std::span{puzzles}.subspan(chapter.first, chapter.levels);
    }

    /// The index of the chapter that holds the level with this index, unless there are no chapters.
    [[nodiscard]] std::optional<std::size_t> chapter_of(std::size_t level) const {
        const auto after = std::ranges::upper_bound(chapters, level, {}, &Chapter::first);
        return chapters.empty() ? std::nullopt
                                : std::optional{static_cast<std::size_t>(after - chapters.begin()) - 1};
    }

    /// The name of the theme of the chapter with this index, or of the campaign if there is no such chapter.
    [[nodiscard]] const std::string& theme_of(std::optional<std::size_t> chapter) const {
        return chapter && !chapters.at(*chapter).theme.empty() ? chapters[*chapter].theme : theme;
    }

    friend bool operator==(const Campaign&, const Campaign&) = default;
};

/// One level of a campaign, by its index. The campaign must outlive it.
struct CampaignPosition {
    const Campaign* campaign = nullptr;
    std::size_t index = 0;

    [[nodiscard]] const Puzzle& puzzle() const { return campaign->puzzles.at(index); }
};

} // namespace refract
