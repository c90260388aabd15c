#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/io/parcel.hpp"

namespace refract::test {

/// The first pack in a text, or nothing if it has only levels. Throws `InputError`.
inline std::optional<LoadedPack> parse_pack(std::string_view text) {
    const Parcel parcel = parse_parcel(text);
    return parcel.packs.empty() ? std::nullopt : std::optional{parcel.packs.front()};
}

/// A pack of the Easy puzzles with those seeds.
inline Campaign pack_of(std::initializer_list<int> seeds, const std::string& name = "Gift") {
    PackDraft draft;
    draft.name = name;
    for (const int seed : seeds) {
        draft.add(custom_puzzle(generate_endless(Difficulty::Easy, static_cast<std::uint64_t>(seed))));
    }
    return draft.finished();
}

} // namespace refract::test
