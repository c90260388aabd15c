#pragma once

#include "refract/generate/puzzles.hpp"

#include <chrono>
#include <string>
#include <variant>

/// Says which puzzle is meant, and so where it came from. Records do not hang on this, but on a level's
/// fingerprint: the id only lets the game name a record, and open its puzzle again.
namespace refract {

/// A level that a player made or was sent, outside any pack.
struct CustomLevel {
    /// The level's name, by which a record or a recent game shows it. It is empty in a `Puzzle`, whose level
    /// has the name.
    std::string name{};

    friend auto operator<=>(const CustomLevel&, const CustomLevel&) = default;
};

/// A level of one of the game's campaigns.
struct CampaignLevel {
    /// The campaign's id, such as "lighthouse".
    std::string campaign;
    /// Counted from 1.
    int number = 1;

    friend bool operator==(const CampaignLevel&, const CampaignLevel&) = default;
};

/// How the id of every pack starts. No campaign of the game has such an id.
inline constexpr std::string_view pack_prefix = "pack/";

/// A level of a pack, which is a campaign that a player has made.
struct PackLevel {
    /// The pack's id, with its prefix.
    std::string pack;
    /// Counted from 1.
    int number = 1;

    friend bool operator==(const PackLevel&, const PackLevel&) = default;
};

/// The Endless puzzles of one kind and one grade.
struct Series {
    PuzzleKind kind;
    Difficulty grade;

    friend auto operator<=>(Series, Series) = default;
};

[[nodiscard]] std::vector<Series> all_series();
/// The series as the save spells it for one version of its generator, such as "hard" or "tray-2/hard".
[[nodiscard]] std::string series_key(Series series, int version);

inline constexpr int largest_endless_seed = 999'999'999;

struct EndlessPuzzle {
    Series series;
    int seed = 0;
    int version = 1;

    [[nodiscard]] Generator generator() const { return {series.kind, version}; }
    /// The seed as a player reads and types it, such as "12345" or "T2-12345".
    [[nodiscard]] std::string seed_shown() const {
        return generator().seed_text(static_cast<std::uint64_t>(seed));
    }
    [[nodiscard]] Level generate(const std::atomic<bool>* is_cancelled = nullptr) const {
        return generator().generate(series.grade, static_cast<std::uint64_t>(seed), is_cancelled);
    }

    friend auto operator<=>(EndlessPuzzle, EndlessPuzzle) = default;
};

/// A day of the calendar, in no time zone.
using Date = std::chrono::sys_days;

/// Spells a date like "2026-12-25".
[[nodiscard]] std::string date_text(Date date);
/// Reads what `date_text` writes, for the years 1 to 9999. Throws `InputError`.
[[nodiscard]] Date parse_date(std::string_view text);

/// Each date has one puzzle of each kind.
struct DailyPuzzle {
    Date date;
    PuzzleKind kind = PuzzleKind::WithSockets;

    friend auto operator<=>(DailyPuzzle, DailyPuzzle) = default;
};

/// An id in the save that this release cannot read, perhaps from a later one. It is kept as it is.
struct UnknownPuzzle {
    std::string text;

    friend bool operator==(const UnknownPuzzle&, const UnknownPuzzle&) = default;
};

using PuzzleId =
    std::variant<CustomLevel, CampaignLevel, PackLevel, EndlessPuzzle, DailyPuzzle, UnknownPuzzle>;

/// Spells an id as the save does: "custom/My level", "refract/07", "pack/0123456789abcdef/7",
/// "endless/hard/12345", "daily/2026-01-31" or "daily/tray/2026-01-31". These spellings are a released
/// format.
[[nodiscard]] std::string id_text(const PuzzleId& id);
/// Reads any text, in such a way that `id_text` gives that same text back.
[[nodiscard]] PuzzleId parse_puzzle_id(std::string_view text);

} // namespace refract
