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
    [[nodiscard]] std::vector<Phrase> remarks() const;
};

/// Throws `InputError`, with the cause, if there is nothing in it to play.
void require_levels(const LoadedPack& loaded);

/// Nothing if the text holds no pack, which like a level may have a message around it. No level is solved.
/// Throws `InputError` for a fault that is not in just one level.
[[nodiscard]] std::optional<LoadedPack> parse_pack(std::string_view bytes);

/// `parse_pack` gives the same pack back. Throws `InputError` if that would be past its limit.
[[nodiscard]] std::string write_pack(const Campaign& pack);

/// A level from outside the game, with its fingerprint.
[[nodiscard]] inline Puzzle custom_puzzle(Level level) {
    std::string content = fingerprint(level);
    return {"", std::move(content), std::move(level)};
}

/// What a file or a text may hold: a pack, or at least one level.
using Parcel = std::variant<std::vector<LoadedLevel>, LoadedPack>;

/// Throws `InputError`.
[[nodiscard]] Parcel parse_parcel(std::string_view bytes);

} // namespace refract
