#pragma once

#include "screens/screens.hpp"

#include "refract/play/game/history.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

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

/// The pack that is being edited or checked. Every change is saved at once, and can be undone. The first
/// change makes it a pack in the making, whose levels are those of My Levels: undo here does not reach into
/// them.
class PackDocument {
public:
    PackDocument(ShelfUses uses, const UserPacks::Entry& entry);

    /// The pack as it is now, as rows to edit and as a whole.
    [[nodiscard]] const PackDraft& draft() const { return draft_; }
    [[nodiscard]] const UserPacks::Entry& saved() const { return saved_; }
    /// Returns the row that refers to this entry of My Levels, if there is one.
    [[nodiscard]] std::optional<std::size_t> row_of(UserLevels::Id id) const;

    /// Applies `change` as one step of the undo history. If `change` throws `InputError`, or the pack would
    /// exceed a limit, this changes nothing, tells the player why, and returns false.
    bool change(const std::function<void(PackDraft&)>& change);
    /// Adds these entries of My Levels at the end, as one step.
    void add_levels(const std::vector<UserLevels::Id>& ids);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// Catches up with My Levels. It also loads a change that another program made to the pack's file, or an
    /// imported edition that has replaced the pack, as a step that can be undone.
    void reload_if_changed();

    /// Opens the level in this row in the Lab. If the pack holds it alone, and My Levels has another level of
    /// its name, the player is first asked which to go on with.
    void edit_in_lab(Navigator& screens, std::size_t row);

    /// Returns the pack as it is given to others, and remembers which edition that is.
    [[nodiscard]] Campaign publish(Date today);

private:
    /// Saves the history's present step, with its levels and its edition as they are now.
    void save_present();
    void save(Campaign pack);
    void show_saved();

    ShelfUses uses_;
    UserPacks::Entry saved_;
    History<PackDraft> history_;
    PackDraft draft_;
    std::map<UserLevels::Id, std::size_t> rows_of_levels_;
};

/// Makes the screen on which the player chooses the pack's levels.
[[nodiscard]] ScreenPtr make_level_picker(Navigator& screens, ShelfUses uses, PackDocument& document);

/// Makes the screen that checks each level of the pack, and exports it.
[[nodiscard]] ScreenPtr make_pack_review(Navigator& screens, ShelfUses uses,
                                         std::shared_ptr<PackDocument> document);

} // namespace refract::app
