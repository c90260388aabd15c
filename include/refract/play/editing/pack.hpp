#pragma once

#include "refract/play/progress/campaign.hpp"

#include <memory>

namespace refract {

inline constexpr std::size_t max_pack_levels = 1000;

/// A pack while it is being edited: one list of levels and chapter titles, which is easy to rearrange and
/// cheap to copy. A finished pack is a `Campaign`.
struct PackDraft {
    /// A level, or the title of a chapter that starts here.
    using Row = std::variant<std::shared_ptr<const Puzzle>, std::string>;

    std::string name{};
    std::string author{};
    std::string description{};
    std::string ending{};
    std::optional<Look> look{};
    std::vector<Row> rows{};
    /// These three are as in `Campaign`.
    Edition edition{};
    bool is_in_making = false;
    std::string exported_hash{};

    PackDraft() = default;
    explicit PackDraft(const Campaign& pack);

    /// The row's level, or null if the row is a chapter's title.
    [[nodiscard]] static const Puzzle* puzzle_in(const Row& row);
    [[nodiscard]] std::size_t count_levels() const { return number_at(rows.size()) - 1; }
    /// The number of the level in that row, counted from 1. For a title, it is that of the next level.
    [[nodiscard]] std::size_t number_at(std::size_t row) const;
    /// The first row whose level has that identity.
    [[nodiscard]] std::optional<std::size_t> row_of(const std::string& identity) const;

    /// Adds the level at the end. Throws `InputError` if the pack is full.
    void add(Puzzle puzzle);
    void remove(std::size_t row) { rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row)); }
    /// Takes a row out and puts it back so that its index is `to`.
    void move(std::size_t from, std::size_t to);

    /// Builds the pack, in which no level's par counts as proven. Its chapters become `Campaign::groups`, so
    /// none is ever locked. A chapter without levels is left out, and levels before the first chapter get one
    /// without a title, unless that would be the only one. Throws `InputError` if a text is too long.
    [[nodiscard]] Campaign finished() const;
};

/// Editions of one pack have one id, which comes from its name and author.
[[nodiscard]] std::string pack_id(std::string_view name, std::string_view author);

/// The same pack under another title, and so with another id.
[[nodiscard]] Campaign renamed(const Campaign& pack, const std::string& title);

} // namespace refract
