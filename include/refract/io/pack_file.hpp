#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/level_file.hpp"
#include "refract/play/editing/pack.hpp"

/// Writes packs, and holds the result of reading one. A pack is a list of levels that a player has put
/// together, and is represented as a `Campaign`. The functions that read packs are in parcel.hpp.
namespace refract {

inline constexpr int newest_pack_format = 1;
inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20U;

/// A level of a pack that could not be read.
struct LeftOut {
    /// The level's position in the pack file, counted from 1.
    std::size_t number = 0;
    /// The level's name, or an empty string if it has none that can be read.
    std::string name;
    Phrase cause;

    /// Returns a message such as `level 3, "Corner", is left out: ...`.
    [[nodiscard]] Phrase message() const;
};

/// A pack with its readable levels, which may be none, and what went wrong in reading it.
struct LoadedPack {
    Campaign pack;
    std::vector<LeftOut> left_out;
    std::vector<Phrase> warnings;

    /// Returns the levels in the order of the file, those that were left out among them.
    [[nodiscard]] std::vector<std::variant<const Puzzle*, const LeftOut*>> in_order() const;
    /// Returns a message for each level that was left out, followed by `warnings`.
    [[nodiscard]] std::vector<Phrase> all_warnings() const;
};

/// Returns the pack file, from which `parse_parcel` gives the same pack back. Throws `InputError` if the file
/// would be larger than `max_pack_bytes`.
[[nodiscard]] std::string write_pack(const Campaign& pack);
/// Returns the whole pack as one word of letters and digits, for chat and mail. The format is in
/// docs/share-codes.md. Throws `InputError` if the code would be larger than `max_pack_bytes`.
[[nodiscard]] std::string pack_code(const Campaign& pack);

/// Makes a puzzle of a level that belongs to no shipped campaign, and computes its fingerprint.
[[nodiscard]] inline Puzzle custom_puzzle(Level level) {
    std::string content = fingerprint(level);
    return {CustomLevel{}, std::move(content), std::move(level)};
}

} // namespace refract
