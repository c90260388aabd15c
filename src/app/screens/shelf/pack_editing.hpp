#pragma once

#include "screens/screens.hpp"

#include "refract/play/history.hpp"

namespace refract::app {

/// Throws `InputError` if the pack has no name, or would pass for an edition of one on the shelf other than
/// `own`.
void require_own_name(UserPacks& packs, const Campaign& pack, std::optional<UserPacks::Id> own);

/// Brings back the pack that was deleted last, under a name of its own if another edition has taken its
/// place.
void restore_pack(ShelfUses uses);

/// A pack being made. Each change is saved, and can be undone.
class PackEditing {
public:
    PackEditing(ShelfUses uses, const UserPacks::Entry& entry)
        : uses_(uses), saved_(entry), history_(PackDraft{entry.item}) {}

    [[nodiscard]] const PackDraft& draft() const { return history_.present(); }
    [[nodiscard]] const UserPacks::Entry& saved() const { return saved_; }

    /// If `change` throws `InputError`, or the pack would pass a limit, the player is told and nothing
    /// changes.
    bool change(const std::function<void(PackDraft&)>& change);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// Takes in a change that was made to the file, or an edition that has replaced it, as a step that can be
    /// undone.
    void follow_file();

private:
    void save(Campaign pack);

    ShelfUses uses_;
    UserPacks::Entry saved_;
    History<PackDraft> history_;
};

/// The screen on which levels are chosen for it.
[[nodiscard]] ScreenPtr make_level_picker(Navigator& screens, ShelfUses uses, PackEditing& editing);

} // namespace refract::app
