#pragma once

#include "refract/core/phrase.hpp"
#include "refract/io/level_file.hpp"
#include "refract/play/pack.hpp"

namespace refract {

inline constexpr int newest_pack_format = 1;
inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20U;

/// A level of a pack that could not be read.
struct LeftOut {
    /// Its place in the file, from 1.
    std::size_t number = 0;
    /// Empty if not even that could be read.
    std::string name;
    Phrase cause;

    /// Like `level 3, "Corner", is left out: ...`.
    [[nodiscard]] Phrase message() const;
};

struct LoadedPack {
    Campaign pack;
    std::vector<LeftOut> left_out;
    std::vector<Phrase> warnings;

    /// Both, in words.
    [[nodiscard]] std::vector<Phrase> all_warnings() const;
};

/// `parse_parcel` gives the same pack back from either. Both throw `InputError` if it would be past its
/// limit.
[[nodiscard]] std::string write_pack(const Campaign& pack);
/// The pack as one word of letters and digits, for chat and mail. The format is in docs/share-codes.md.
[[nodiscard]] std::string pack_code(const Campaign& pack);

/// A level from outside the game, with its fingerprint.
[[nodiscard]] inline Puzzle custom_puzzle(Level level) {
    std::string content = fingerprint(level);
    return {"", std::move(content), std::move(level)};
}

} // namespace refract
