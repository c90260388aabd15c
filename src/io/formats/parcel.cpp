#include "refract/io/parcel.hpp"

#include "readers.hpp"

#include "refract/core/text.hpp"

namespace refract {

Parcel parse_parcel(std::string_view bytes) {
    require_pack_size(bytes);
    const std::string text = normalize_line_endings(decode_text(bytes));
    const PackSearch search = find_packs(text);
    if (search.packs.empty()) {
        return {.levels = parse_levels(bytes)};
    }
    if (!search.is_within_limit()) {
        throw InputError(
            tr("it holds more than {most} packs, which is the limit for one text", max_packs_in_text));
    }

    Parcel parcel;
    std::vector<Phrase> faults;
    const auto attempt = [&faults](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            faults.push_back(error.message());
        }
    };
    for (const auto& read_pack : search.packs) {
        attempt([&] { parcel.packs.push_back(read_pack()); });
    }
    attempt([&] { parcel.levels = levels_if_any(search.rest); });
    if (parcel.packs.empty() && parcel.levels.empty()) {
        throw InputError(faults.front());
    }
    std::vector<Phrase>& warnings =
        parcel.packs.empty() ? parcel.levels.front().warnings : parcel.packs.front().warnings;
    for (const Phrase& fault : faults) {
        warnings.push_back(tr("another part of the text is left out: {cause}", fault));
    }
    return parcel;
}

} // namespace refract
