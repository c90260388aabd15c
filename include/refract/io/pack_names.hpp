#pragma once

#include "refract/io/shelf.hpp"

/// Keeps the names of the player's packs distinct. No two packs on the shelf may have the same title and
/// author, so a pack that would clash gets a number after its title. Each function here waits until the whole
/// shelf has been read.
namespace refract {

/// True if a pack on the shelf, other than `own`, has the id `id`. That is the text which `pack_id` makes of
/// a title and an author, whereas `own` is an id on the shelf.
[[nodiscard]] bool is_pack_id_taken(UserPacks& packs, const std::string& id,
                                    std::optional<UserPacks::Id> own);

/// Returns the pack's title, with a number added if a pack other than `own` has that title and author.
[[nodiscard]] std::string unused_title(UserPacks& packs, const Campaign& pack,
                                       std::optional<UserPacks::Id> own);

/// Returns the pack on the shelf that `arriving` may be another edition of, if any. The candidates have the
/// author of `arriving`, and either its title or that title with a number added. The one with the most levels
/// in common wins. A numbered candidate with no level in common counts as unrelated.
[[nodiscard]] std::optional<UserPacks::Id> find_pack_with_same_name(UserPacks& packs,
                                                                    const Campaign& arriving);

} // namespace refract
