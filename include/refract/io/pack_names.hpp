#pragma once

#include "refract/io/shelf.hpp"

/// No two packs on the shelf have the same title and author. One that would is kept with a number after its
/// title. Each of these waits until the whole shelf is read.
namespace refract {

/// True if a pack other than `own` has that id.
[[nodiscard]] bool is_pack_id_taken(UserPacks& packs, const std::string& id,
                                    std::optional<UserPacks::Id> own);

/// The pack's title, numbered if a pack other than `own` has it.
[[nodiscard]] std::string free_title(UserPacks& packs, const Campaign& pack,
                                     std::optional<UserPacks::Id> own);

/// The kept pack that an arriving one may be an edition of. Of those with its author and title, numbered or
/// not, that is the one with the most levels in common. A numbered one with none in common is unrelated.
[[nodiscard]] std::optional<UserPacks::Id> find_pack_with_same_name(UserPacks& packs,
                                                                    const Campaign& arriving);

} // namespace refract
