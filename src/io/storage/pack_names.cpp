#include "refract/io/pack_names.hpp"

#include "refract/core/text.hpp"
#include "refract/io/pack_making.hpp"
#include "refract/play/editing/editions.hpp"

namespace refract {
namespace {

bool is_numbered_form_of(const std::string& title, const std::string& plain) {
    const std::vector<std::string_view> parts = split(title, "()");
    const std::optional<int> number = parts.empty() ? std::nullopt : to_number(parts.back());
    return number && numbered_name(plain, *number) == title;
}

} // namespace

bool is_pack_id_taken(UserPacks& packs, const std::string& id, std::optional<UserPacks::Id> own) {
    return std::ranges::any_of(
        packs.all_ids(), [&](UserPacks::Id other) { return other != own && packs.find(other)->id == id; });
}

std::string unused_title(UserPacks& packs, const Campaign& pack, std::optional<UserPacks::Id> own) {
    std::string title = pack.title;
    for (int number = 2; is_pack_id_taken(packs, pack_id(title, pack.author), own); ++number) {
        title = numbered_name(pack.title, number);
    }
    return title;
}

std::optional<UserPacks::Id> find_pack_with_same_name(UserPacks& packs, const Campaign& arriving) {
    std::optional<UserPacks::Id> best;
    // Candidates are ranked by the levels in common, then by having the same contents, then by having the
    // same title.
    std::tuple<std::size_t, bool, bool> best_likeness{};
    for (const UserPacks::Id id : packs.all_ids()) {
        const Campaign& kept = *packs.find(id);
        const bool has_title = kept.title == arriving.title;
        if (kept.author != arriving.author ||
            (!has_title && !is_numbered_form_of(kept.title, arriving.title))) {
            continue;
        }
        const std::tuple likeness{compare_editions(kept, arriving).count_shared(),
                                  contents_hash(kept) == contents_hash(renamed(arriving, kept.title)),
                                  has_title};
        if (likeness > best_likeness) {
            best = id;
            best_likeness = likeness;
        }
    }
    return best;
}

} // namespace refract
