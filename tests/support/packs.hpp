#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/io/parcel.hpp"

/// Shortcuts for making and reading level packs in tests.
namespace refract::test {

/// Returns the first pack in `text`, or nothing if it holds only levels. Throws `InputError` if it is
/// invalid.
inline std::optional<LoadedPack> parse_pack(std::string_view text) {
    const Parcel parcel = parse_parcel(text);
    return parcel.packs.empty() ? std::nullopt : std::optional{parcel.packs.front()};
}

/// Returns a pack of the Easy Endless puzzles with the given seeds.
inline Campaign pack_of(std::initializer_list<int> seeds, const std::string& name = "Gift") {
    PackDraft draft;
    draft.name = name;
    for (const int seed : seeds) {
        draft.add(custom_puzzle(generate_endless(Difficulty::Easy, static_cast<std::uint64_t>(seed))));
    }
    return draft.finished();
}

} // namespace refract::test
