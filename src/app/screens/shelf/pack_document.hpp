#pragma once

#include "screens/screens.hpp"

#include "refract/play/game/history.hpp"

// The pack that is open in the pack editor, and the rules that keep the names of the player's packs apart.
//
// Two packs with the same title and author count as editions of one pack.

namespace refract::app {

/// Throws `InputError` if `pack` has no title, or if it would count as an edition of another of the player's
/// packs. `own` is the pack's own entry, if it has one, which is not held against it.
void require_unique_name(UserPacks& packs, const Campaign& pack, std::optional<UserPacks::Id> own);

/// Brings back the pack that was deleted last, which requires `uses.packs.can_restore`. If another edition
/// has been added since, the restored pack is renamed.
void restore_pack(ShelfUses uses);

/// The pack that is open in the pack editor. Every change is saved at once, and can be undone.
class PackDocument {
public:
    PackDocument(ShelfUses uses, const UserPacks::Entry& entry)
        : uses_(uses), saved_(entry), history_(PackDraft{entry.item}) {}

    [[nodiscard]] const PackDraft& draft() const { return history_.present(); }
    [[nodiscard]] const UserPacks::Entry& saved() const { return saved_; }

    /// Applies `change` as one step of the undo history. If `change` throws `InputError`, or the pack would
    /// exceed a limit, this changes nothing, tells the player why, and returns false.
    bool change(const std::function<void(PackDraft&)>& change);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// Loads a change that another program made to the pack's file, or an imported edition that has replaced
    /// the pack, as a step that can be undone.
    void reload_if_changed();

private:
    void save(Campaign pack);

    ShelfUses uses_;
    UserPacks::Entry saved_;
    History<PackDraft> history_;
};

/// Makes the screen on which the player chooses the pack's levels.
[[nodiscard]] ScreenPtr make_level_picker(Navigator& screens, ShelfUses uses, PackDocument& document);

} // namespace refract::app
