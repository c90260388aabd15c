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
    PackDocument document{uses, {id, *uses.packs.find(id)}};
    const std::string name = unused_title(uses.packs, *uses.packs.find(id), id);
    if (name != document.draft().name && document.change([&name](PackDraft& pack) { pack.name = name; })) {
        uses.notices.toast(tr("You have another edition, so this one is now called {title}.", name));
    }
}

bool PackDocument::change(const std::function<void(PackDraft&)>& change) {
    try {
        PackDraft next = draft();
        change(next);
        Campaign pack = next.finished();
        // Serializing the pack is the only way to find out whether it is within the size limit. It throws if
        // not.
        static_cast<void>(write_pack(pack));
        history_.push(std::move(next));
        save(std::move(pack));
        return true;
    } catch (const InputError& error) {
        uses_.notices.toast(as_sentence(error.message()));
        return false;
    }
}

void PackDocument::undo() {
    if (can_undo()) {
        history_.undo();
        save(draft().finished());
    }
}

void PackDocument::redo() {
    if (can_redo()) {
        history_.redo();
        save(draft().finished());
    }
}

void PackDocument::save(Campaign pack) {
    if (pack != saved_.item) {
        saved_.id = uses_.packs.store(saved_, pack);
        saved_.item = std::move(pack);
    }
}

void PackDocument::reload_if_changed() {
    const bool is_replaced = uses_.packs.find(saved_.id) == nullptr;
    if (is_replaced) {
        saved_.id =
            uses_.packs.first_where([this](const Campaign& pack) { return pack.id == saved_.item.id; })
                .value_or(saved_.id);
    }
    if (const Campaign* const now = uses_.packs.find(saved_.id); now != nullptr && *now != saved_.item) {
        saved_.item = *now;
        history_.push(PackDraft{saved_.item});
        if (!is_replaced) {
            uses_.notices.toast(tr("The pack was changed outside the game. Undo brings back yours."));
        }
    }
}

} // namespace refract::app
