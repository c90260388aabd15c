#pragma once

#include "refract/io/shelf.hpp"

#include <map>
#include <optional>
#include <string>

/// A *pack in the making* refers to My Levels by their identities, so an edit of a level is an edit of every
/// such pack, and nothing has to be copied back. The pack's file also holds each level as it was when the
/// pack itself last changed. That spare is used only if My Levels has no level with the identity, even in its
/// trash. What is exported is a *snapshot*, which refers to nothing.
namespace refract {

/// Returns the pack as it is given to others.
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

    /// Brings the shelf's packs in the making up to date, in memory only: writing them would clash with
    /// another window that is editing one. Call it whenever either shelf has changed.
    ///
    /// Once both shelves have been read, it also takes up the packs that were made before levels had
    /// identities. Those are the ones without an edition that have at least half their levels in My Levels.
    void follow_levels();

    /// Returns the pack with its levels as they are now. A pack that is not in the making stays as it is.
    [[nodiscard]] Campaign current(Campaign pack);

    /// Makes a pack in the making of any pack, without changing a level of it. A level refers to one of My
    /// Levels only if the two are alike in everything.
    [[nodiscard]] Campaign taken_up(Campaign pack);

    /// Returns one of My Levels for a pack to refer to, and first gives it an identity of its own if need be.
    [[nodiscard]] std::vector<Level> identified(const std::vector<UserLevels::Id>& ids);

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
