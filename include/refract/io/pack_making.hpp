#pragma once

#include "refract/io/shelf.hpp"

#include <map>
#include <optional>
#include <string>

/// A *pack in the making* is one that the player is still putting together. It refers to levels in My Levels,
/// the player's own collection, by `Level::identity`. So an edit of a level shows in every such pack, and
/// nothing has to be copied back.
///
/// The pack's file also holds a copy of each level as it was when the pack itself last changed. That copy is
/// used only if My Levels has no level with the identity, even in its trash. What is exported is a
/// *snapshot*, an ordinary pack that refers to nothing.
namespace refract {

/// Returns the pack as it is given to others: with the levels that it holds now, and no longer in the making.
[[nodiscard]] Campaign snapshot_of(Campaign pack);

/// Returns a hash of all that a player sees of a pack, apart from its edition.
[[nodiscard]] std::string contents_hash(const Campaign& pack);

/// Returns a pack in the making as it is about to be exported. If it has changed since its last export, or
/// has had none, it is the next edition, dated `today`. Any other pack is returned as it is.
[[nodiscard]] Campaign ready_for_export(Campaign pack, Date today);

/// Connects the packs in the making with My Levels. Except for `follow_levels`, each function waits until all
/// of My Levels have been read.
class PacksInMaking {
public:
    PacksInMaking(UserLevels& levels, UserPacks& packs) : levels_(levels), packs_(packs) {}

    /// Gives each of the player's packs in the making the present versions of its levels. It does so in
    /// memory only, since writing them would clash with another window that is editing one. Call it whenever
    /// the player's levels or packs have changed.
    ///
    /// The first call after both collections have been read also converts, with `adopt`, the player's own
    /// packs whose files lack identities, and saves them. A pack counts as such if it has no edition, and at
    /// least half its levels are in My Levels.
    void follow_levels();

    /// Returns the pack with its levels as they are now. A pack that is not in the making stays as it is.
    [[nodiscard]] Campaign current(Campaign pack);

    /// Turns any pack into a pack in the making, without changing the design of any level. A level is made to
    /// refer to one of My Levels only if the two are alike in everything but their identity. This may give
    /// that one of My Levels an identity, and save it.
    [[nodiscard]] Campaign adopt(Campaign pack);

    /// Returns these entries of My Levels, for a pack to refer to. One that has no identity, or shares it
    /// with another entry that `holders` prefers, is first given a new one and saved. Entries that are gone
    /// or in the trash are left out.
    [[nodiscard]] std::vector<Level> ensure_identities(const std::vector<UserLevels::Id>& ids);

    /// Returns the entry of My Levels that each identity stands for. If several levels have one identity, as
    /// when a file was copied by hand, it is the oldest. One in the trash counts last.
    [[nodiscard]] std::map<std::string, UserLevels::Id> holders();

    /// Returns the entry in which to edit a pack's level. It is brought back from the trash, or added to My
    /// Levels, if it is not there.
    [[nodiscard]] UserLevels::Entry entry_for(const Level& level);

private:
    UserLevels& levels_;
    UserPacks& packs_;
    bool has_migrated_ = false;
};

} // namespace refract
