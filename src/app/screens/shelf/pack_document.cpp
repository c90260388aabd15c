#include "screens/shelf/pack_document.hpp"

#include "refract/io/pack_names.hpp"
#include "refract/words/labels.hpp"

namespace refract::app {

void require_unique_name(UserPacks& packs, const Campaign& pack, std::optional<UserPacks::Id> own) {
    if (pack.title.empty()) {
        throw InputError(tr("a pack needs a name"));
    }
    if (is_pack_id_taken(packs, pack.id, own)) {
        throw InputError(tr("you have another pack with that name and author"));
    }
}

void restore_pack(ShelfUses uses) {
    const UserPacks::Id id = uses.packs.restore();
    const UserPacks::Entry restored{id, *uses.packs.find(id)};
    if (const std::string name = unused_title(uses.packs, restored.item, id); name != restored.item.title) {
        static_cast<void>(uses.packs.store(restored, renamed(restored.item, name)));
        uses.notices.toast(tr("You have another edition, so this one is now called {title}.", name));
    }
}

PackDocument::PackDocument(ShelfUses uses, const UserPacks::Entry& entry)
    : uses_(uses), saved_{entry.id, uses.making.current(entry.item)}, history_(PackDraft{saved_.item}),
      draft_(saved_.item) {
    show_saved();
}

std::optional<std::size_t> PackDocument::row_of(UserLevels::Id id) const {
    const auto found = rows_of_levels_.find(id);
    return found != rows_of_levels_.end() ? std::optional{found->second} : std::nullopt;
}

bool PackDocument::change(const std::function<void(PackDraft&)>& change) {
    try {
        PackDraft next = draft_.is_in_making ? draft_ : PackDraft{uses_.making.adopt(saved_.item)};
        change(next);
        // Serializing the pack is the only way to find out whether it is within the size limit. It throws if
        // not.
        static_cast<void>(write_pack(next.finished()));
        history_.push(std::move(next));
        save_present();
        return true;
    } catch (const InputError& error) {
        uses_.notices.toast(as_sentence(error.message()));
        return false;
    }
}

void PackDocument::add_levels(const std::vector<UserLevels::Id>& ids) {
    change([&](PackDraft& pack) {
        for (Level& level : uses_.making.ensure_identities(ids)) {
            if (!pack.row_of(level.identity)) {
                pack.add(custom_puzzle(std::move(level)));
            }
        }
    });
}

void PackDocument::undo() {
    if (can_undo()) {
        history_.undo();
        save_present();
    }
}

void PackDocument::redo() {
    if (can_redo()) {
        history_.redo();
        save_present();
    }
}

void PackDocument::save_present() {
    draft_ = history_.present();
    // An edition that has gone out cannot be undone, or two different ones would get the same number.
    if (draft_.is_in_making && saved_.item.is_in_making) {
        draft_.edition = saved_.item.edition;
        draft_.exported_hash = saved_.item.exported_hash;
    }
    save(uses_.making.current(draft_.finished()));
}

void PackDocument::save(Campaign pack) {
    // The shelf's item may lag behind My Levels, which is no change of the pack itself.
    const Campaign* const stored = uses_.packs.find(saved_.id);
    if (stored != nullptr && uses_.making.current(*stored) == uses_.making.current(saved_.item)) {
        saved_.item = *stored;
    }
    if (pack != saved_.item) {
        saved_.id = uses_.packs.store(saved_, pack);
        saved_.item = std::move(pack);
    }
    show_saved();
}

void PackDocument::show_saved() {
    // Only the levels are taken over, because the draft may have an empty chapter, which is not saved.
    const std::map<std::string, UserLevels::Id> holders =
        saved_.item.is_in_making ? uses_.making.holders() : std::map<std::string, UserLevels::Id>{};
    rows_of_levels_.clear();
    auto puzzle = saved_.item.puzzles.begin();
    for (std::size_t row = 0; row < draft_.rows.size(); ++row) {
        const Puzzle* const listed = PackDraft::puzzle_in(draft_.rows[row]);
        if (listed == nullptr) {
            continue;
        }
        if (listed->level != puzzle->level) {
            draft_.rows[row] = std::make_shared<const Puzzle>(*puzzle);
        }
        if (const auto holder = holders.find(puzzle->level.identity); holder != holders.end()) {
            rows_of_levels_.emplace(holder->second, row);
        }
        ++puzzle;
    }
}

void PackDocument::reload_if_changed() {
    const bool is_replaced = uses_.packs.find(saved_.id) == nullptr;
    if (is_replaced) {
        saved_.id =
            uses_.packs.first_where([this](const Campaign& pack) { return pack.id == saved_.item.id; })
                .value_or(saved_.id);
    }
    saved_.item = uses_.making.current(std::move(saved_.item));
    const Campaign* const stored = uses_.packs.find(saved_.id);
    if (Campaign now = stored != nullptr ? uses_.making.current(*stored) : saved_.item; now != saved_.item) {
        const bool looks_different = contents_hash(now) != contents_hash(saved_.item);
        saved_.item = std::move(now);
        draft_ = PackDraft{saved_.item};
        history_.push(draft_);
        if (!is_replaced && looks_different) {
            uses_.notices.toast(tr("The pack was changed outside the game. Undo brings back yours."));
        }
    }
    show_saved();
}

void PackDocument::edit_in_lab(Navigator& screens, std::size_t row) {
    if (!draft_.is_in_making && !change([](PackDraft& /*pack*/) {})) {
        return;
    }
    const Level level = PackDraft::puzzle_in(draft_.rows.at(row))->level;
    const auto edit_own = [this, &screens, level] { screens.edit(uses_.making.entry_for(level)); };
    const std::optional<UserLevels::Id> namesake = uses_.levels.first_where(
        [&](const Level& other) { return !level.name.empty() && other.name == level.name; });
    if (uses_.making.holders().contains(level.identity) || !namesake || row_of(*namesake)) {
        edit_own();
        return;
    }
    const auto edit_namesake = [this, &screens, level, id = *namesake] {
        for (const Level& other : uses_.making.ensure_identities({id})) {
            const std::optional<std::size_t> place = draft_.row_of(level.identity);
            if (place && change([&](PackDraft& pack) {
                    pack.rows[*place] = std::make_shared<const Puzzle>(custom_puzzle(other));
                })) {
                // The pack's own version may exist nowhere else, so it goes to the trash.
                uses_.levels.remove(uses_.levels.add(level));
                screens.edit(uses_.making.entry_for(other));
            }
        }
    };
    screens.choose(words::shown_name(level.name),
                   tr("My Levels has a level of this name, but it differs from the one in the pack."),
                   {{"keep-both", tr("Edit the pack's, and keep both"), edit_own},
                    {"use-mine", tr("Use the one in My Levels"), edit_namesake},
                    {"cancel", tr("Cancel")}});
}

Campaign PackDocument::publish(Date today) {
    save(ready_for_export(uses_.making.current(saved_.item), today));
    return snapshot_of(saved_.item);
}

} // namespace refract::app
