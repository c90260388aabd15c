#include "refract/io/parcel.hpp"

#include "readers.hpp"

#include <algorithm>

namespace refract {
namespace {

/// Adds the readable levels to `parcel.levels`, and the errors of the others to `parcel.errors`.
void read_levels_into(Parcel& parcel, const FoundLevels& found) {
    if (found.size() > max_levels_in_text) {
        throw InputError(
            tr("it holds more than {most} levels, which is the limit for one text", max_levels_in_text));
    }
    for (const FoundLevel& level : found) {
        try {
            parcel.levels.push_back(read_valid_level(level));
        } catch (const InputError& error) {
            parcel.errors.push_back(error.message());
        }
    }
}

Parcel parcel_of_levels(const FoundLevels& found) {
    Parcel parcel;
    read_levels_into(parcel, found);
    if (parcel.levels.empty()) {
        throw InputError(parcel.errors.front());
    }
    for (const Phrase& error : parcel.errors) {
        parcel.levels.front().warnings.push_back(level_left_out_warning(error));
    }
    return parcel;
}

/// Reads the packs that `search` has found, and any levels in the rest of the text.
Parcel parcel_with_packs(const PackSearch& search) {
    if (!search.is_within_limit()) {
        throw InputError(
            tr("it holds more than {most} packs, which is the limit for one text", max_packs_in_text));
    }
    Parcel parcel;
    for (const auto& read_pack : search.packs) {
        try {
            parcel.packs.push_back(read_pack());
        } catch (const InputError& error) {
            if (parcel.packs.empty()) {
                parcel.is_first_pack_unreadable = true;
            }
            parcel.errors.push_back(error.message());
        }
    }
    try {
        require_level_size(search.rest.size());
        read_levels_into(parcel, find_levels(search.rest));
    } catch (const InputError& error) {
        parcel.errors.push_back(error.message());
    }
    if (parcel.packs.empty() && parcel.levels.empty()) {
        throw InputError(parcel.errors.front());
    }
    std::vector<Phrase>& warnings =
        parcel.packs.empty() ? parcel.levels.front().warnings : parcel.packs.front().warnings;
    for (const Phrase& error : parcel.errors) {
        warnings.push_back(tr("another part of the text is left out: {cause}", error));
    }
    return parcel;
}

Parcel read_parcel(const DecodedText& input) {
    const PackSearch search = find_packs(input.text);
    return search.packs.empty() ? parcel_of_levels(find_required_levels(input)) : parcel_with_packs(search);
}

} // namespace

Parcel parse_parcel(std::string_view bytes) {
    require_pack_size(bytes);
    return read_parcel(DecodedText{bytes});
}

LevelOrPacks parse_level_or_packs(std::string_view bytes) {
    require_pack_size(bytes);
    const DecodedText input{bytes};
    const PackSearch search = find_packs(input.text);
    if (search.packs.empty()) {
        return read_first_level(find_required_levels(input));
    }
    Parcel parcel = parcel_with_packs(search);
    if (parcel.packs.empty()) {
        throw InputError(parcel.errors.front());
    }
    return parcel;
}

ProgressOrParcel parse_import(std::string_view bytes) {
    const DecodedText input{bytes};
    if (std::optional<Progress> progress = read_progress(input.text)) {
        return *std::move(progress);
    }
    // A save may be larger than a pack, so this limit applies only once the text is known not to be one.
    require_pack_size(bytes);
    return read_parcel(input);
}

void require_playable_pack(const Parcel& parcel) {
    if (std::ranges::any_of(parcel.packs,
                            [](const LoadedPack& loaded) { return !loaded.pack.puzzles.empty(); })) {
        return;
    }
    const std::vector<LeftOut>& left_out = parcel.packs.front().left_out;
    throw InputError(left_out.empty() ? tr("the pack has no levels")
                                      : tr("none of the pack's levels can be read; level 1: {cause}",
                                           left_out.front().cause));
}

} // namespace refract
